"""Reads keys and choices in any letter case, and empty values, as their author meant them."""

from collections.abc import Iterable
from typing import Any

from model.schema.introspection import FieldType, describe_fields
from model.schema.markers import Colour
from model.schema.record import Record


def lenient(value: Any, field_type: FieldType) -> Any:
    """`value` spelt as the schema wants it. What cannot be understood is left for validation."""
    form = field_type.form
    if value is None:
        return value if field_type.optional else _empty(field_type)
    if form == "choice" and isinstance(value, str):
        return spelt_as(value, field_type.values)
    if form == "record" and isinstance(value, dict):
        return _lenient_record(value, field_type)
    if form == "mapping" and isinstance(value, dict):
        return {key: lenient(member, field_type.parts[1]) for key, member in value.items()}
    if form == "list" and isinstance(value, list | str):
        members = value if isinstance(value, list) else [value]
        return [lenient(member, field_type.parts[0]) for member in members]
    return value


def record_class_for(data: object, field_type: FieldType) -> type[Record] | None:
    """The class that will read this data: the only one, or the one that its kind names."""
    if len(field_type.classes) == 1:
        return field_type.classes[0]
    if not isinstance(data, dict):
        return None
    kind = next((_folded(str(data[key])) for key in data if _folded(key) == "kind"), None)
    named = (option for option in field_type.classes if option.model_fields["kind"].default == kind)
    return next(named, None)


def _empty(field_type: FieldType) -> object:
    # An unquoted #rrggbb is a comment in YAML, which should be reported rather than read as "".
    if field_type.form == "text" and not field_type.marker(Colour):
        return ""
    return {"record": {}, "mapping": {}, "list": []}.get(field_type.form)


def _lenient_record(data: dict[str, Any], field_type: FieldType) -> dict[str, Any]:
    record_class = record_class_for(data, field_type)
    if record_class is None:
        return data
    fields = describe_fields(record_class)
    tidied = {}
    for written, value in data.items():
        name = written if written in fields else spelt_as(written, fields)
        if name != written and (name in data or name in tidied):
            name = written
        tidied[name] = lenient(value, fields[name].type) if name in fields else value
    return tidied


def _folded(word: str) -> str:
    return word.strip().lower().replace(" ", "_").replace("-", "_").replace("color", "colour")


def spelt_as(word: str, spellings: Iterable[str]) -> str:
    folded = _folded(word)
    return next((spelling for spelling in spellings if _folded(spelling) == folded), word)
