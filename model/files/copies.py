"""Safety copies of a scenario: backups of what a save replaced, and unsaved work to recover.

A copy is a zip of the scenario's text and its pictures, so it can be unpacked by hand too.
That of a variant is whole, and also holds the base as it then was.
"""

import contextlib
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from model.files.disk import MAX_FILE_BYTES, MEGABYTE, decoded, read_bytes, write_atomically
from model.files.errors import FileError, WriteError
from model.files.home import own_folder
from model.files.scenario_file import SchemaFinder, from_text, to_text
from model.pictures import used_images, with_images
from model.schema.scenario import Base, Scenario

COPY_FORMAT = 1
SUFFIX = ".zip"
NEWEST_KEPT = 10
DAYS_KEPT = 20
"""Besides the newest, the first backup of each of this many days on which there was one."""
MOST_BYTES_KEPT = 500 * MEGABYTE

_ABOUT, _TEXT, _PICTURES = "about.json", "scenario.yaml", "pictures/"
_BASE, _AS_WRITTEN = "base.yaml", "variant.yaml"
_FAULTS = (OSError, KeyError, TypeError, ValueError, zipfile.BadZipFile, NotImplementedError)


class Copy(NamedTuple):
    path: Path
    name: str
    """The scenario's."""
    origin: Path | None
    """The file that it is a copy of, if the scenario has one."""
    made: datetime


def write_copy(path: Path, scenario: Scenario, origin: Path | None) -> None:
    text = to_text(scenario).encode("utf-8")
    _write(path, scenario.name, origin, {_TEXT: text}, used_images(scenario), scenario.extends)


def _write(
    path: Path,
    name: str,
    origin: Path | None,
    texts: Mapping[str, bytes],
    pictures: Mapping[str, bytes],
    base: Base | None,
) -> None:
    about: dict[str, object] = {
        "format": COPY_FORMAT,
        "name": name,
        "origin": origin and str(origin.resolve()),
        "made": datetime.now(UTC).isoformat(),
    }
    if base:
        about["base"] = {"path": str(base.path), "shipped_id": base.shipped_id}
        about["base_pictures"] = [
            key for key in pictures if base.scenario.images.get(key) == pictures[key]
        ]
        texts = {**texts, _BASE: to_text(base.scenario).encode("utf-8")}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(_ABOUT, json.dumps(about))
        for member, text in texts.items():
            archive.writestr(member, text, zipfile.ZIP_DEFLATED, compresslevel=1)
        for picture, content in pictures.items():
            archive.writestr(_PICTURES + picture, content)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteError(path, f"cannot be written ({error.strerror})") from None
    write_atomically(path, packed.getvalue())


def copies_in(folder: Path) -> list[Copy]:
    """Newest first, leaving out what cannot be read."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with contextlib.suppress(*_FAULTS), zipfile.ZipFile(path) as archive:
            about = json.loads(_member(archive, _ABOUT))
            if about["format"] <= COPY_FORMAT:
                origin = Path(about["origin"]) if about["origin"] else None
                made = datetime.fromisoformat(about["made"]).astimezone()
                found.append(Copy(path, str(about["name"]), origin, made))
    return sorted(found, key=lambda copy: copy.made, reverse=True)


def read_copy(copy: Copy, find_schema: SchemaFinder) -> Scenario:
    try:
        with zipfile.ZipFile(copy.path) as archive:
            text = decoded(_member(archive, _TEXT), copy.path)
            names = (name for name in archive.namelist() if name.startswith(_PICTURES))
            pictures = {name.removeprefix(_PICTURES): _member(archive, name) for name in names}
            base = _base_in(archive, copy.path, pictures, find_schema)
    except _FAULTS as error:
        raise FileError(copy.path, f"this copy is damaged ({error})") from None
    scenario = with_images(from_text(text, copy.origin or copy.path, find_schema), pictures)
    return scenario.model_copy(update={"extends": base}) if base else scenario


def _base_in(
    archive: zipfile.ZipFile, path: Path, pictures: Mapping[str, bytes], find_schema: SchemaFinder
) -> Base | None:
    about = json.loads(_member(archive, _ABOUT))
    if "base" not in about:
        return None
    scenario = from_text(decoded(_member(archive, _BASE), path), path, find_schema)
    scenario = with_images(scenario, {name: pictures[name] for name in about["base_pictures"]})
    return Base(scenario, Path(about["base"]["path"]), str(about["base"]["shipped_id"]))


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > MAX_FILE_BYTES:
        raise ValueError(f"{name} is too large")
    return archive.read(name)


def _backup_folder(path: Path) -> Path:
    fingerprint = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
    return own_folder("backups") / fingerprint


def backups_of(path: Path) -> list[Copy]:
    return copies_in(_backup_folder(path))


def back_up(path: Path, pictures: Mapping[str, bytes], variant: Scenario | None = None) -> None:
    """Keep the file byte for byte and, if it is a `variant`, whole too. Raises FileError."""
    texts, base = {_TEXT: read_bytes(path)}, variant.extends if variant else None
    if variant:
        texts = {_TEXT: to_text(variant).encode("utf-8"), _AS_WRITTEN: texts[_TEXT]}
        pictures = used_images(variant)
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    _write(_backup_folder(path) / f"{stamp}{SUFFIX}", path.stem, path, texts, pictures, base)
    with contextlib.suppress(OSError):
        _thin_out(backups_of(path))


def _thin_out(backups: list[Copy]) -> None:
    first_of_day = {copy.made.date(): copy for copy in backups}
    wanted = {*backups[:NEWEST_KEPT], *list(first_of_day.values())[:DAYS_KEPT]}
    room = MOST_BYTES_KEPT
    for copy in backups[1:]:
        room -= copy.path.stat().st_size if copy in wanted else 0
        if copy not in wanted or room < 0:
            copy.path.unlink()
