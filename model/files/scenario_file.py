"""Scenario files: from text to a checked scenario, and back."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from model.files import yaml_reader, yaml_writer
from model.files.bases import reference_to, with_pictures_written
from model.files.comments import with_comments_of
from model.files.disk import read_text, write_atomically
from model.files.errors import FileError, WriteError
from model.files.hex_packing import packed
from model.files.hex_rows import HexRows
from model.files.hex_unpacking import RowsError, unpacked
from model.files.images import copies_named_in, remove_unused_copies
from model.files.limits import excess
from model.files.patches import patch_between, patched
from model.files.records import HEXES, ContentError, brought_up_to_date, checked, dumped, rank
from model.files.versions import Upgrade
from model.hexes.index import hex_index
from model.schema.scenario import Scenario

SchemaFinder = Callable[[str], type[Scenario]]
"""Gives the schema of the ruleset with this id, or raises LookupError saying why it cannot."""

UPGRADES: tuple[Upgrade, ...] = ()
"""Of the parts that every ruleset shares. With each one added, raise `FORMAT`."""

PACK_SUFFIX = "wartable"

_HEADING = ("format", "ruleset", "ruleset_format")


def from_text(text: str, source: Path | str, find_schema: SchemaFinder) -> Scenario:
    try:
        return from_data(yaml_reader.parse(text, source), find_schema)
    except ContentError as error:
        raise FileError(source, str(error), yaml_reader.line_of(text, error.place)) from None


def from_data(data: object, find_schema: SchemaFinder) -> Scenario:
    written = data if isinstance(data, dict) else {}
    heading = {key.lower(): value for key, value in written.items()}
    if "extends" in heading:
        raise ContentError(("extends",), "this is a variant, which opens only from its own file")
    if "format" not in heading or "ruleset" not in heading:
        raise ContentError((), "this is not a Wartable scenario: it has no “format” and “ruleset”")
    if too_large := excess(heading):
        raise ContentError(too_large[:1], too_large[1])
    written = brought_up_to_date(written, "format", UPGRADES)
    ruleset = str(heading["ruleset"]).lower()
    try:
        schema = find_schema(ruleset)
    except LookupError as error:
        raise ContentError(("ruleset",), str(error)) from None
    written = brought_up_to_date(written, "ruleset_format", schema.UPGRADES)
    rows = next((written[key] for key in written if key.lower() == HEXES), None)
    own = {key: value for key, value in written.items() if key.lower() not in (HEXES, "ruleset")}
    return _with_hexes(checked(schema, own | {"ruleset": ruleset}), rows)


def to_data(scenario: Scenario) -> dict[str, Any]:
    """Plain data holding only what the author set."""
    index = hex_index(scenario)
    if index is None:
        return dumped(scenario)
    rest, rows = packed(scenario, index)
    data = dumped(rest) | ({HEXES: dumped(rows)} if rows.model_fields_set else {})
    return {key: data[key] for key in sorted(data, key=rank)}


def to_text(scenario: Scenario) -> str:
    """All of it, a variant too, so that it reads back away from its folder."""
    return yaml_writer.dump(to_data(scenario))


def file_text(scenario: Scenario, path: Path) -> str:
    """What saving writes: of a variant, only how it differs from its base."""
    if scenario.extends is None:
        return to_text(scenario)
    heading = dumped(
        scenario.model_construct(
            **{
                name: getattr(scenario, name)
                for name in _HEADING
                if name in scenario.model_fields_set
            }
        )
    )
    patch = patch_between(scenario.extends.scenario, scenario)
    return yaml_writer.dump(heading | {"extends": reference_to(scenario.extends, path)} | patch)


def save(scenario: Scenario, path: Path | str, *, comments_from: Path | None = None) -> None:
    """Write the scenario. The old file stays until the new one has been read back whole.

    It keeps the comments of the file that it replaces, or those of `comments_from` instead.
    """
    if Path(path).suffix.lower() == f".{PACK_SUFFIX}":
        raise WriteError(path, "is named as a pack is. Save it as .yaml, or pack it instead")
    scenario = with_pictures_written(scenario, Path(path))
    text = file_text(scenario, Path(path))

    def read_back(draft: Path) -> None:
        try:
            same = _holds(read_text(draft), scenario, text)
        except FileError as error:
            raise WriteError(path, f"was not saved, as it would not open ({error.cause})") from None
        except ContentError as error:
            raise WriteError(path, f"was not saved, as it would not open ({error})") from None
        if not same:
            raise WriteError(path, "was not saved, as it did not read back the same")

    dropped = {name for name in copies_named_in(Path(path)) if name not in text}
    commented = with_comments_of(_text_if_any(comments_from or Path(path)), text)
    write_atomically(Path(path), commented.encode("utf-8"), read_back)
    remove_unused_copies(Path(path).parent, dropped)


def _holds(written: str, scenario: Scenario, meant: str) -> bool:
    if scenario.extends is None:
        return to_text(from_text(written, "", lambda _: type(scenario))) == meant
    data = yaml_reader.parse(written, "")
    return isinstance(data, dict) and not patch_between(
        scenario, patched(scenario.extends.scenario, data)[0]
    )


def _text_if_any(path: Path) -> str:
    try:
        return read_text(path)
    except FileError:
        return ""


def _with_hexes(scenario: Scenario, written: object) -> Scenario:
    if scenario.grid is None:
        if written:
            raise ContentError((HEXES,), "these need a “grid” that gives their columns and rows")
        return scenario
    try:
        return unpacked(scenario, scenario.grid, checked(HexRows, written, (HEXES,)))
    except RowsError as error:
        raise ContentError((HEXES, *error.place), str(error)) from None
