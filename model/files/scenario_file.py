"""Scenario files: from text to a checked scenario, and back."""

import difflib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from model.files import yaml_reader, yaml_writer
from model.files.comments import with_comments_of
from model.files.disk import read_text, write_atomically
from model.files.errors import FileError, WriteError
from model.files.hex_packing import packed
from model.files.hex_rows import HexRows
from model.files.hex_unpacking import RowsError, unpacked
from model.files.images import copies_named_in, remove_unused_copies, with_images_read, write_images
from model.files.leniency import lenient, record_class_for
from model.files.limits import excess
from model.files.versions import NewerFormatError, Upgrade, upgraded, upgrades_due
from model.files.yaml_reader import Place
from model.hexes.index import hex_index
from model.schema.complaints import complaint
from model.schema.introspection import FieldType, describe_fields
from model.schema.record import AnyRecord, Record
from model.schema.scenario import Scenario

SchemaFinder = Callable[[str], type[Scenario]]
"""Gives the schema of the ruleset with this id, or raises LookupError saying why it cannot."""

UPGRADES: tuple[Upgrade, ...] = ()
"""Of the parts that every ruleset shares. With each one added, raise `FORMAT`."""

_FIRST_KEYS = ("format", "ruleset", "ruleset_format", "name", "kind")
_HEXES = "hexes"
_LAST_KEYS = ("notes", "dismissed", _HEXES, "shapes")


class ContentError(ValueError):
    """Something wrong at one place in a scenario's data."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{' > '.join(map(str, place))}: {cause}" if place else cause)
        self.place = place


def read(path: Path, find_schema: SchemaFinder) -> Scenario:
    return with_images_read(from_text(read_text(path), path, find_schema), path.parent)


def from_text(text: str, source: Path | str, find_schema: SchemaFinder) -> Scenario:
    try:
        return from_data(yaml_reader.parse(text, source), find_schema)
    except ContentError as error:
        raise FileError(source, str(error), yaml_reader.line_of(text, error.place)) from None


def from_data(data: object, find_schema: SchemaFinder) -> Scenario:
    written = data if isinstance(data, dict) else {}
    heading = {key.lower(): value for key, value in written.items()}
    if "format" not in heading or "ruleset" not in heading:
        raise ContentError((), "this is not a Wartable scenario: it has no “format” and “ruleset”")
    if too_large := excess(heading):
        raise ContentError(too_large[:1], too_large[1])
    written = _brought_up_to_date(written, "format", UPGRADES)
    ruleset = str(heading["ruleset"]).lower()
    try:
        schema = find_schema(ruleset)
    except LookupError as error:
        raise ContentError(("ruleset",), str(error)) from None
    written = _brought_up_to_date(written, "ruleset_format", schema.UPGRADES)
    rows = next((written[key] for key in written if key.lower() == _HEXES), None)
    own = {key: value for key, value in written.items() if key.lower() not in (_HEXES, "ruleset")}
    return _with_hexes(_checked(schema, own | {"ruleset": ruleset}), rows)


def to_data(scenario: Scenario) -> dict[str, Any]:
    """Plain data holding only what the author set."""
    index = hex_index(scenario)
    if index is None:
        return _dumped(scenario)
    rest, rows = packed(scenario, index)
    data = _dumped(rest) | ({_HEXES: _dumped(rows)} if rows.model_fields_set else {})
    return {key: data[key] for key in sorted(data, key=_rank)}


def to_text(scenario: Scenario) -> str:
    return yaml_writer.dump(to_data(scenario))


def save(scenario: Scenario, path: Path | str, *, comments_from: Path | None = None) -> None:
    """Write the scenario. The old file stays until the new one has been read back whole.

    It keeps the comments of the file that it replaces, or those of `comments_from` instead.
    """
    text = to_text(write_images(scenario, Path(path).parent))

    def read_back(draft: Path) -> None:
        try:
            same = to_text(from_text(read_text(draft), draft, lambda _: type(scenario))) == text
        except FileError as error:
            raise WriteError(path, f"was not saved, as it would not open ({error.cause})") from None
        if not same:
            raise WriteError(path, "was not saved, as it did not read back the same")

    dropped = {name for name in copies_named_in(Path(path)) if name not in text}
    commented = with_comments_of(_text_if_any(comments_from or Path(path)), text)
    write_atomically(Path(path), commented.encode("utf-8"), read_back)
    remove_unused_copies(Path(path).parent, dropped)


def _text_if_any(path: Path) -> str:
    try:
        return read_text(path)
    except FileError:
        return ""


def _checked(record_class: type[AnyRecord], data: object, within: Place = ()) -> AnyRecord:
    root = FieldType("record", classes=(record_class,))
    tidied = lenient(data, root)
    try:
        return record_class.model_validate(tidied)
    except ValidationError as error:
        place, cause = _explained(error.errors(), tidied, root)
        raise ContentError((*within, *place), cause) from None


def _with_hexes(scenario: Scenario, written: object) -> Scenario:
    if scenario.grid is None:
        if written:
            raise ContentError((_HEXES,), "these need a “grid” that gives their columns and rows")
        return scenario
    try:
        return unpacked(scenario, scenario.grid, _checked(HexRows, written, (_HEXES,)))
    except RowsError as error:
        raise ContentError((_HEXES, *error.place), str(error)) from None


def _dumped(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = _in_reading_order(
        record.model_dump(mode="json", exclude_unset=True), record
    )
    return data


def _in_reading_order(dumped: Any, value: object) -> Any:
    if isinstance(value, Record):
        keys = sorted(dumped, key=_rank)
        return {key: _in_reading_order(dumped[key], getattr(value, key)) for key in keys}
    if isinstance(value, Mapping):
        return dict(
            zip(dumped, map(_in_reading_order, dumped.values(), value.values()), strict=True)
        )
    if isinstance(value, tuple):
        return list(map(_in_reading_order, dumped, value))
    return dumped


def _rank(key: str) -> int:
    if key in _FIRST_KEYS:
        return _FIRST_KEYS.index(key) - len(_FIRST_KEYS)
    return _LAST_KEYS.index(key) + 1 if key in _LAST_KEYS else 0


def _brought_up_to_date(
    data: dict[str, Any], key: str, upgrades: Sequence[Upgrade]
) -> dict[str, Any]:
    spelling = next((each for each in data if each.lower() == key), key)
    try:
        due = upgrades_due(data.get(spelling, 1), upgrades)
    except NewerFormatError as error:
        raise ContentError((spelling,), str(error)) from None
    return upgraded(data, due) | {spelling: len(upgrades) + 1} if due else data


def _explained(errors: list[ErrorDetails], data: object, root: FieldType) -> tuple[Place, str]:
    # A misspelt key also makes the right one missing; the misspelling is the better clue.
    error = min(errors, key=lambda error: error["type"] == "missing")
    place, keys = _locate(error["loc"], data, root)
    cause = complaint(error)
    if error["type"] == "extra_forbidden":
        nearest = difflib.get_close_matches(str(place[-1]), keys, n=1)
        hint = f"did you mean “{nearest[0]}”?" if nearest else f"use one of {', '.join(keys)}"
        cause = f"there is no such setting; {hint}"
    if len(errors) > 1:
        cause += f" (and {len(errors) - 1} more)"
    return place, cause


def _locate(location: Place, data: Any, field_type: FieldType) -> tuple[Place, list[str]]:
    """Pydantic's location without its union tags, and the keys of the last record on the way."""
    place: list[str | int] = []
    keys: list[str] = []
    for step in (step for step in location if step != "[key]"):
        if field_type.form == "record":
            record_class = record_class_for(data, field_type)
            if record_class is None:
                break
            if len(field_type.classes) > 1:
                field_type = FieldType("record", classes=(record_class,))
                continue
            fields = describe_fields(record_class)
            keys = list(fields)
            field_type = fields[str(step)].type if step in fields else FieldType("opaque")
        elif field_type.parts:
            field_type = field_type.parts[-1]
        else:
            break
        place.append(step)
        try:
            data = data[step]
        except (LookupError, TypeError):
            break
    return tuple(place), keys
