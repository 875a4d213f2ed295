"""A value as the text of a cell, and typed or pasted text back into a value."""

import difflib
import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from model.columns import Column
from model.edits.values import value_at
from model.references import picker_values
from model.schema.introspection import FieldType
from model.schema.markers import Blank, Ref
from model.schema.record import REQUIRED, Record, name_of
from model.schema.scenario import Path, Scenario

_SWITCH_WORDS = {
    **dict.fromkeys(("yes", "true", "on", "x", "1"), True),
    **dict.fromkeys(("no", "false", "off", "", "0"), False),
}
_COUNT_FIRST = re.compile(r"(-?\d+)\s*[x×]?\s+(.+)")
_LONGEST_QUOTE = 40
_MOST_LISTED = 10


class Cell(NamedTuple):
    type: FieldType
    holder: Record
    """The nearest record round it, on which its choices may depend."""
    value: Any


def holder_at(root: object, path: Path, outer: Record) -> Record:
    """The last record on the way to the path's end, or `outer` if there is none."""
    enclosing = (value_at(root, path[:end]) for end in reversed(range(len(path))))
    return next((value for value in enclosing if isinstance(value, Record)), outer)


def cell_in(row: object, column: Column, outer: Record) -> Cell:
    return Cell(column.type, holder_at(row, column.steps, outer), value_at(row, column.steps))


def cell_text(scenario: Scenario, cell: Cell) -> str:
    kind, holder, value = cell

    def member_text(member: object) -> str:
        return cell_text(scenario, Cell(kind.parts[0], holder, member))

    if value is None:
        return ""
    if kind.form == "switch":
        return "Yes" if value else "No"
    if kind.form == "number":
        return str(value).removesuffix(".0")
    if kind.form == "list":
        return ", ".join(map(member_text, value))
    if kind.form == "mapping":
        return ", ".join(f"{count} {member_text(key)}" for key, count in value.items())
    if ref := kind.marker(Ref):
        holders = (scenario.collection(name) for name in ref.collections)
        return next((name_of(items, value) for items in holders if value in items), str(value))
    return (picker_values(scenario, kind, holder) or {}).get(value, str(value))


def limits_text(kind: FieldType) -> str:
    """Such as “from 0 to 6”, or nothing if it has no limits."""
    least, most = kind.limit("ge"), kind.limit("le")
    if least is None:
        return "" if most is None else f"up to {most:,}"
    return f"from {least:,} {'up' if most is None else f'to {most:,}'}"


def cell_value(scenario: Scenario, holder: Record, column: Column, text: str) -> object:
    """Raises ValueError, with the column's title and the cause."""
    if not text.strip() and column.type.optional:
        return None
    if not text.strip() and column.default is not REQUIRED:
        return column.default
    try:
        return _value(scenario, holder, column.type, text.strip())
    except ValueError as error:
        raise ValueError(f"{column.title}: {error}") from None


def _value(scenario: Scenario, holder: Record, kind: FieldType, text: str) -> object:
    members = [member.strip() for member in re.split("[,;]", text) if member.strip()]
    if kind.form == "list":
        return tuple(_value(scenario, holder, kind.parts[0], member) for member in members)
    if kind.form == "mapping":
        matches = ((_COUNT_FIRST.fullmatch(member), member) for member in members)
        pairs = (match.groups() if match else ("1", member) for match, member in matches)
        return {
            _value(scenario, holder, kind.parts[0], name): _number(kind.parts[1], count)
            for count, name in pairs
        }
    if kind.form == "switch":
        if text.casefold() not in _SWITCH_WORDS:
            raise _unexpected("yes or no", text)
        return _SWITCH_WORDS[text.casefold()]
    if kind.form in ("integer", "number"):
        return _number(kind, text)
    choices = picker_values(scenario, kind, holder)
    return text if choices is None else _chosen(choices, kind, text)


def _number(kind: FieldType, text: str) -> float:
    is_whole, least, most = kind.form == "integer", kind.limit("ge"), kind.limit("le")
    try:
        number = float(text.replace("−", "-"))
    except ValueError:
        number = math.nan
    if (
        not math.isfinite(number)
        or (is_whole and not number.is_integer())
        or (least is not None and number < least)
        or (most is not None and number > most)
    ):
        raise _unexpected(f"a {'whole ' * is_whole}number {limits_text(kind)}".strip(), text)
    return int(number) if is_whole else number


def _unexpected(expected: str, text: str) -> ValueError:
    found = f"“{text[:_LONGEST_QUOTE]}”" if text else "nothing"
    return ValueError(f"expected {expected}, but found {found}.")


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
    if not hint and 0 < len(choices) <= _MOST_LISTED:
        hint = f" Choose from {', '.join(choices.values())}."
    lack = f"there is no “{text[:_LONGEST_QUOTE]}”" if text else "it cannot be empty"
    raise ValueError(f"{lack}.{hint}")
