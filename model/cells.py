"""A collection as rows of text, and text back into values: for spreadsheets."""

import difflib
import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from model.edits.items import add_item
from model.edits.values import AnyScenario, EditError, set_value
from model.references import picker_values
from model.schema.board import Force
from model.schema.complaints import first_complaint
from model.schema.introspection import FieldDescription, FieldType, describe_fields
from model.schema.markers import Blank, Hidden, Ref
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario, item_classes

_PLAIN_FORMS = ("text", "integer", "number", "switch", "choice")
_SWITCH_WORDS = {
    **dict.fromkeys(("yes", "true", "on", "x", "1"), True),
    **dict.fromkeys(("no", "false", "off", "", "0"), False),
}
_COUNT_FIRST = re.compile(r"(\d+)\s*[x×]?\s+(.+)")


def columns(scenario: Scenario, collection: str) -> list[FieldDescription]:
    """The fields that fit in a cell, with the name, or a force's area, first and notes last."""
    fields = describe_fields(item_classes(type(scenario))[collection])
    leading = "area" if collection == "forces" else "name"
    others = [
        field
        for field in fields.values()
        if field.name != leading and _fits(field.type) and not field.type.marker(Hidden)
    ]
    return [fields[leading], *sorted(others, key=lambda field: field.name == "notes")]


def _fits(field_type: FieldType) -> bool:
    if field_type.form == "mapping":
        return field_type.parts[1].form == "integer"
    return (field_type.parts[0] if field_type.form == "list" else field_type).form in _PLAIN_FORMS


def cell_text(scenario: Scenario, collection: str, item_id: str, field: FieldDescription) -> str:
    item = scenario.collection(collection)[item_id]
    is_place = isinstance(item, Force) and field.name == "area"
    value = scenario.area_of(item_id) if is_place else getattr(item, field.name)
    return _text(scenario, item, field.type, value)


def _text(scenario: Scenario, item: Item, field_type: FieldType, value: Any) -> str:
    if value is None:
        return ""
    if field_type.form == "switch":
        return "Yes" if value else "No"
    if field_type.form == "list":
        return ", ".join(_text(scenario, item, field_type.parts[0], each) for each in value)
    if field_type.form == "mapping":
        named = ((_text(scenario, item, field_type.parts[0], key), value[key]) for key in value)
        return ", ".join(f"{count} {name}" for name, count in named)
    if ref := field_type.marker(Ref):
        holders = (scenario.collection(name) for name in ref.collections)
        return next((name_of(items, value) for items in holders if value in items), str(value))
    return (picker_values(scenario, field_type, item) or {}).get(value, str(value))


def with_cells(
    scenario: AnyScenario,
    collection: str,
    rows: Sequence[tuple[str | None, Mapping[str, str]]],
) -> AnyScenario:
    """Set fields from text. Each row is an item's id, or None for a new item, and its cells."""
    item_class = item_classes(type(scenario))[collection]
    items = dict(scenario.collection(collection))
    added = []
    for number, (item_id, cells) in enumerate(rows, start=1):
        try:
            if item_id is None:
                values = _values(scenario, item_class.model_construct(), cells)
                added.append(item_class.model_validate(values))
            else:
                items[item_id] = _changed(scenario, collection, item_id, cells)
        except ValueError as error:
            place = f"Row {number}: " if len(rows) > 1 else ""
            cause = first_complaint(error) if isinstance(error, ValidationError) else error
            raise EditError(f"{place}{cause} Nothing was changed.") from None
    scenario = set_value(scenario, (collection,), items)
    for item in added:
        scenario, _ = add_item(scenario, collection, item)
    return scenario


def _changed(scenario: Scenario, collection: str, item_id: str, cells: Mapping[str, str]) -> Item:
    item = scenario.collection(collection)[item_id]
    fields = describe_fields(type(item))
    # A cell that reads as before keeps its value, even where two things have one name.
    edited = {
        name: text
        for name, text in cells.items()
        if text != cell_text(scenario, collection, item_id, fields[name])
    }
    values = _values(scenario, item, edited)
    if isinstance(item, Force) and "area" in values:
        values["aboard"] = None
    return item.changed(**values) if values else item


def _values(scenario: Scenario, item: Item, cells: Mapping[str, str]) -> dict[str, object]:
    fields, values = describe_fields(type(item)), {}
    for name, text in cells.items():
        default = type(item).model_fields[name]
        if not text.strip() and not default.is_required():
            values[name] = default.default
            continue
        try:
            values[name] = _value(scenario, item, fields[name].type, text.strip())
        except ValueError as error:
            raise ValueError(f"{fields[name].title}: {error}") from None
    return values


def _value(scenario: Scenario, item: Item, field_type: FieldType, text: str) -> object:
    members = [member.strip() for member in re.split("[,;]", text) if member.strip()]
    if field_type.form == "list":
        return tuple(_value(scenario, item, field_type.parts[0], member) for member in members)
    if field_type.form == "mapping":
        matches = ((_COUNT_FIRST.fullmatch(member), member) for member in members)
        pairs = (match.groups() if match else ("1", member) for match, member in matches)
        return {_value(scenario, item, field_type.parts[0], name): count for count, name in pairs}
    if field_type.form == "switch":
        return _SWITCH_WORDS.get(text.casefold(), text)
    choices = picker_values(scenario, field_type, item)
    return text if choices is None else _chosen(choices, field_type, text)


def _chosen(choices: Mapping[str, str], field_type: FieldType, text: str) -> str | None:
    """By name or by id, in any letter case."""
    wanted = text.casefold()
    named = [value for value, name in choices.items() if name.casefold() == wanted]
    matches = named or [value for value in choices if value.casefold() == wanted]
    if len(matches) == 1 or text in matches:
        return text if text in matches else matches[0]
    if matches:
        raise ValueError(f"several are called “{text}”. Use the id: {', '.join(matches[:5])}.")
    blank = field_type.marker(Blank) or Blank("None")
    if field_type.optional and wanted in (blank.label.casefold(), "none", "-"):
        return None
    nearest = difflib.get_close_matches(text, choices.values(), n=1)
    hint = f" Did you mean “{nearest[0]}”?" if nearest else ""
    raise ValueError(f"there is no “{text}”.{hint}")
