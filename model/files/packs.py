"""A scenario and its pictures in one zip file, to send. It is read in memory, never unpacked."""

import io
import json
import zipfile
import zlib
from pathlib import Path

from model.files.disk import (
    MAX_FILE_BYTES,
    MEGABYTE,
    decoded,
    leads_out,
    read_bytes,
    write_atomically,
)
from model.files.errors import FileError, WriteError
from model.files.images import stored_name
from model.files.scenario_file import PACK_SUFFIX, SchemaFinder, from_text, to_text
from model.files.versions import NewerFormatError, upgrades_due
from model.pictures import named_pictures, used_images, with_images, with_pictures_renamed
from model.schema.scenario import Scenario

SUFFIX = PACK_SUFFIX
PACK_FORMAT = 1
MAX_MEMBERS = 5_000
MAX_UNPACKED_BYTES = 128 * MEGABYTE

_ABOUT, _TEXT = "pack.json", "scenario.yaml"
_NO_DATE = (1980, 1, 1, 0, 0, 0)
"""So that the same scenario always gives the same bytes."""
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, OSError, EOFError),
    *(ValueError, RuntimeError, OverflowError),
)


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == f".{SUFFIX}"


def write_pack(scenario: Scenario, path: Path) -> None:
    """A variant goes in whole, so that it needs no base."""
    unfit = {
        name: stored_name(name.replace("\\", "/"), content)
        for name, content in used_images(scenario).items()
        if leads_out(name) or "\\" in name or name in (_ABOUT, _TEXT)
    }
    scenario = with_pictures_renamed(scenario, unfit)
    members = {
        _ABOUT: json.dumps({"format": PACK_FORMAT}).encode(),
        _TEXT: to_text(scenario).encode("utf-8"),
        **used_images(scenario),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name, _NO_DATE)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)

    def read_back(draft: Path) -> None:
        try:
            read_pack(draft, lambda _: type(scenario))
        except FileError as error:
            raise WriteError(
                path, f"was not written, as it would not open ({error.cause})"
            ) from None

    write_atomically(path, packed.getvalue(), read_back)


def read_pack(path: Path, find_schema: SchemaFinder) -> Scenario:
    members = _members(path)
    if missing := [name for name in (_ABOUT, _TEXT) if name not in members]:
        raise FileError(path, f"is not a Wartable pack: it has no {missing[0]}")
    try:
        upgrades_due(json.loads(decoded(members[_ABOUT], path))["format"], ())
    except NewerFormatError as error:
        raise FileError(path, str(error)) from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise FileError(path, f"{_ABOUT} does not give the pack's format") from None
    source = f"{path} > {_TEXT}"
    scenario = from_text(decoded(members[_TEXT], source), source, find_schema)
    names = named_pictures(scenario).values()
    return with_images(scenario, {name: members[name] for name in names if name in members})


def _members(path: Path) -> dict[str, bytes]:
    content = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = archive.infolist()
            _refuse_unfit(path, listed)
            # No more is read than each member owns up to.
            return {each.filename: archive.open(each).read(each.file_size) for each in listed}
    except _DAMAGE as error:
        raise FileError(path, f"is damaged, or is not a pack ({error})") from None


def _refuse_unfit(path: Path, members: list[zipfile.ZipInfo]) -> None:
    if len(members) > MAX_MEMBERS:
        raise FileError(path, f"holds {len(members):,} files, and the limit is {MAX_MEMBERS:,}")
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise FileError(
            path, f"unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB"
        )
    for member in members:
        name = member.filename
        if leads_out(name):
            raise FileError(path, f"holds “{name}”, a path that leads outside the pack")
        if member.file_size > MAX_FILE_BYTES:
            raise FileError(
                path, f"“{name}” is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB"
            )
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(path, f"“{name}” is compressed in an unusual way. Pack it again")
