"""Records from plain data and back, with the place of whatever is wrong."""

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from model.files.leniency import lenient, record_class_for
from model.files.versions import NewerFormatError, Upgrade, upgraded, upgrades_due
from model.files.yaml_reader import Place
from model.schema.complaints import complaint
from model.schema.introspection import FieldType, describe_fields
from model.schema.record import AnyRecord, Record

_FIRST_KEYS = ("format", "ruleset", "ruleset_format", "extends", "name", "kind")
HEXES = "hexes"
_LAST_KEYS = ("notes", "dismissed", HEXES, "shapes")


class ContentError(ValueError):
    """Something wrong at one place in a scenario's data."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{' > '.join(map(str, place))}: {cause}" if place else cause)
        self.place = place


def checked(record_class: type[AnyRecord], data: object, within: Place = ()) -> AnyRecord:
    root = FieldType("record", classes=(record_class,))
    tidied = lenient(data, root)
    try:
        return record_class.model_validate(tidied)
    except ValidationError as error:
        place, cause = _explained(error.errors(), tidied, root)
        raise ContentError((*within, *place), cause) from None


def dumped(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = _in_reading_order(
        record.model_dump(mode="json", exclude_unset=True), record
    )
    return data


def _in_reading_order(data: Any, value: object) -> Any:
    if isinstance(value, Record):
        keys = sorted(data, key=rank)
        return {key: _in_reading_order(data[key], getattr(value, key)) for key in keys}
    if isinstance(value, Mapping):
        return dict(zip(data, map(_in_reading_order, data.values(), value.values()), strict=True))
    if isinstance(value, tuple):
        return list(map(_in_reading_order, data, value))
    return data


def rank(key: str) -> int:
    if key in _FIRST_KEYS:
        return _FIRST_KEYS.index(key) - len(_FIRST_KEYS)
    return _LAST_KEYS.index(key) + 1 if key in _LAST_KEYS else 0


def brought_up_to_date(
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
