"""A field that is marked Tabular, as lines of cells that can be changed, added and ordered."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from model.cell_text import Cell, cell_in, cell_text, cell_value
from model.cells import naming_the_place
from model.columns import Column, columns_of, is_flat, shown_fields
from model.edits.creating import starting_value
from model.edits.items import unused_id
from model.edits.values import EditError, with_part
from model.references import picker_values
from model.schema.introspection import FieldType, humanise
from model.schema.markers import Ref, Tabular
from model.schema.record import Record
from model.schema.scenario import Scenario, item_classes

MOST_LINES = 1_000

_KEY, _MEMBER = 0, 1


class Line(NamedTuple):
    key: Any
    member: Any


def member_type(kind: FieldType) -> FieldType:
    if kind.form == "record":
        return shown_fields(kind.classes[0])[0].type
    return kind.parts[-1]


def fills_a_grid(kind: FieldType) -> bool:
    """Whether it asks for a grid, and a grid can hold all of it."""
    if not kind.marker(Tabular) or not (kind.parts or len(kind.classes) == 1):
        return False
    member = member_type(kind)
    if kind.form == "record":
        others = (field.type for field in shown_fields(kind.classes[0]))
        return is_flat(member) and all(other == member for other in others)
    return is_flat(member)


class Tabulation:
    """A line is a row, or a column if the table is turned. Each edit returns the field's value."""

    def __init__(
        self, scenario: Scenario, holder: Record, kind: FieldType, title: str, value: Any
    ) -> None:
        self._scenario, self._holder, self._kind, self._value = scenario, holder, kind, value
        self._title = title
        self.is_turned = (kind.marker(Tabular) or Tabular()).turned
        self.noun = "column" if self.is_turned else "row"
        self.is_keyed = kind.form == "mapping"
        self.can_grow = kind.form in ("list", "mapping")
        self.lines = self._lines()
        self.columns = [
            column._replace(steps=(_MEMBER, *column.steps))
            for column in columns_of(member_type(kind), title)
        ]
        if self.is_keyed:
            self.columns.insert(0, Column((_KEY,), self._key_title(), "", kind.parts[0]))

    @property
    def can_reorder(self) -> bool:
        return self._kind.form != "record"

    def heading(self, line: int) -> str:
        if self._kind.form == "record":
            return shown_fields(self._kind.classes[0])[line].title
        return str(line + 1)

    def cell(self, line: int, column: int) -> Cell:
        return cell_in(self.lines[line], self.columns[column], self._holder)

    def with_texts(self, rows: Sequence[tuple[int, Mapping[int, str]]]) -> object:
        """Texts by line and column. A line past the last is a new one."""
        lines, count = list(self.lines), max((line + 1 for line, _ in rows), default=0)
        while len(lines) < count:
            lines.append(self._new_line(lines))
        for line, texts in rows:
            with naming_the_place(f"{self.noun.title()} {line + 1}, " if len(rows) > 1 else ""):
                for column, text in texts.items():
                    lines[line] = self._with_text(lines[line], self.columns[column], text)
        return self._value_of(lines)

    def with_line(self, at: int) -> object:
        return self._value_of([*self.lines[:at], self._new_line(self.lines), *self.lines[at:]])

    def without_lines(self, gone: Collection[int]) -> object:
        return self._value_of([line for at, line in enumerate(self.lines) if at not in gone])

    def with_line_moved(self, line: int, to: int) -> object:
        lines = list(self.lines)
        lines.insert(to, lines.pop(line))
        return self._value_of(lines)

    def _lines(self) -> list[Line]:
        if self._kind.form == "record":
            names = (field.name for field in shown_fields(self._kind.classes[0]))
            return [Line(name, getattr(self._value, name)) for name in names]
        pairs = self._value.items() if self.is_keyed else enumerate(self._value)
        return [Line(*pair) for pair in pairs]

    def _key_title(self) -> str:
        ref = self._kind.parts[0].marker(Ref)
        if ref is None:
            return "For"
        return humanise(item_classes(type(self._scenario))[ref.collections[-1]].noun)

    def _with_text(self, line: Line, column: Column, text: str) -> Line:
        cell = cell_in(line, column, self._holder)
        if text == cell_text(self._scenario, cell):
            return line
        value = cell_value(self._scenario, cell.holder, column, text)
        return Line(*with_part(line, column.steps, value))

    def _new_line(self, lines: Sequence[Line]) -> Line:
        if not self.can_grow:
            raise EditError(f"“{self._title}” always has {len(lines)} {self.noun}s.")
        if len(lines) >= MOST_LINES:
            raise EditError(f"A table can have {MOST_LINES:,} {self.noun}s at most.")
        member = starting_value(self._scenario, self._holder, self._kind.parts[-1], self._title)
        return Line(self._new_key({line.key for line in lines}) if self.is_keyed else None, member)

    def _new_key(self, taken: set[Any]) -> object:
        key_type = self._kind.parts[0]
        choices = picker_values(self._scenario, key_type, self._holder)
        if choices is None and key_type.form != "integer":
            return unused_id(taken, "new")
        least, most = key_type.limit("ge"), key_type.limit("le")
        first = 1 if least is None else int(least)
        numbers = range(first, first + MOST_LINES if most is None else int(most) + 1)
        for key in numbers if choices is None else choices:
            if key not in taken:
                return key
        raise EditError(f"“{self._title}” has a {self.noun} for everything that it can.")

    def _value_of(self, lines: Sequence[Line]) -> object:
        if self._kind.form == "record":
            changes = {new.key: new.member for new in lines if new not in self.lines}
            with naming_the_place(""):
                return self._value.changed(**changes)
        if not self.is_keyed:
            return tuple(line.member for line in lines)
        members: dict[object, object] = {}
        for key, member in lines:
            if key in members:
                name = cell_text(self._scenario, Cell(self._kind.parts[0], self._holder, key))
                raise EditError(f"There is a {self.noun} for “{name}” already.")
            members[key] = member
        return members
