"""The columns of a table of areas or forces, and the text in their cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Final

from engine.tables.matching import Matcher, Names, quoted
from engine.tables.nearness import words_of
from model import cells
from model.cell_text import Cell, cell_text, cell_value
from model.columns import Column, field_column
from model.schema.introspection import FieldType
from model.schema.markers import Blank, Ref
from model.schema.record import Item
from model.schema.scenario import Scenario, item_classes

Texts = list[tuple[Column, str]]
"""The cells of a row."""

ID = Column(("id",), "Id", "", FieldType("text"))
SKIPPED: Final = object()
"""The value of a cell whose name is to be left out."""

_OTHER_TITLES = {
    ("areas", "name"): ("area", "territory", "province", "hex"),
    ("areas", "owner"): ("power", "nation", "player"),
    ("areas", "value"): ("income", "ipc", "ipcs"),
    ("forces", "area"): ("territory", "province", "hex", "location", "place"),
    ("forces", "power"): ("owner", "nation", "player", "faction"),
    ("forces", "unit"): ("type",),
    ("forces", "count"): ("number", "quantity", "qty", "amount"),
}
_SEPARATOR = re.compile("[,;]")
_COUNTED = re.compile(r"(\d{1,9})\s*[x×]?\s+(.+)")
_THOUSANDS_OR_NOT = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")


def table_columns(scenario: Scenario, collection: str) -> list[Column]:
    found = [ID, *cells.columns(scenario, collection)]
    if collection == "forces":
        found.append(field_column(item_classes(type(scenario))["forces"], "aboard"))
    return found


def titled(scenario: Scenario, collection: str) -> dict[tuple[str, ...], Column]:
    """The columns by the words of every title that they may go by."""
    listed = table_columns(scenario, collection)
    return {
        **{
            words_of(title): column
            for column in listed
            for title in _OTHER_TITLES.get((collection, str(column.steps[0])), ())
        },
        **{words_of(" ".join(map(str, column.steps))): column for column in listed},
        **{words_of(column.title): column for column in reversed(listed)},
    }


def rows_of(scenario: Scenario, collection: str) -> Iterator[list[str]]:
    """With the titles first."""
    listed, matcher = table_columns(scenario, collection), Matcher(scenario)
    yield [column.title for column in listed]
    for key in scenario.collection(collection):
        yield [key, *(text_in(matcher, collection, key, column) for column in listed[1:])]


def text_in(matcher: Matcher, collection: str, key: str, column: Column) -> str:
    cell = cells.item_cell(matcher.scenario, collection, key, column)
    names = _names_for(matcher, column.type)
    if names is None or cell.value is None:
        return cell_text(matcher.scenario, Cell(*cell))
    if column.steps == ("aboard",):
        return str(cell.value)
    if not column.type.parts:
        return names.written(cell.value)
    words = [key if _SEPARATOR.search(word := names.written(key)) else word for key in cell.value]
    if column.type.form == "mapping":
        words = [f"{n} {word}" for n, word in zip(cell.value.values(), words, strict=True)]
    return ", ".join(words)


def value_in(matcher: Matcher, holder: Item, column: Column, text: str, line: int) -> Any:
    """Raises ValueError, with the column's title and the cause."""
    kind, names = column.type, _names_for(matcher, column.type)
    if kind.form in ("integer", "number"):
        text = _with_a_point(column, text)
    if names is None or not text:
        return cell_value(matcher.scenario, holder, column, text)
    if column.steps == ("aboard",):
        return text
    if kind.parts:
        return _members(matcher, names, kind, _parts(names, text), line)
    blanks = ("none", "-", (kind.marker(Blank) or Blank("")).label.casefold())
    if kind.optional and text.casefold() in blanks and not names.exact(text):
        return None
    return matcher.find(names, text, line) or SKIPPED


def _names_for(matcher: Matcher, kind: FieldType) -> Names | None:
    ref = (kind.parts[0] if kind.parts else kind).marker(Ref)
    return matcher.names(*ref.collections) if ref else None


def _parts(names: Names, text: str) -> list[str]:
    return [text] if names.exact(text) else [*filter(None, map(str.strip, _SEPARATOR.split(text)))]


def _members(
    matcher: Matcher, names: Names, kind: FieldType, parts: Sequence[str], line: int
) -> object:
    counts = {}
    for part in parts:
        counted = kind.form == "mapping" and not names.exact(part) and _COUNTED.fullmatch(part)
        if key := matcher.find(names, counted[2] if counted else part, line):
            counts[key] = int(counted[1]) if counted else 1
    return counts if kind.form == "mapping" else tuple(counts)


def _with_a_point(column: Column, text: str) -> str:
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text)
    if _THOUSANDS_OR_NOT.fullmatch(text) and ("," in text or column.type.form == "integer"):
        raise ValueError(
            f"{column.title}: {quoted(text)} may be thousands or a fraction. "
            "Write it without a separator for thousands."
        )
    return text.replace(",", ".") if re.fullmatch(r"[+−-]?\d*,\d+", text) else text
