"""Reads a table that has a row for each area or force."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from engine.tables.columns import ID, SKIPPED, Texts, text_in, titled, value_in
from engine.tables.matching import LEAVE_OUT, Matcher, Names, Question, is_total, quoted
from engine.tables.nearness import words_of
from engine.tables.settling import Entry
from model.columns import Column
from model.edits.items import taken_ids, unused_id
from model.edits.values import set_value, with_part
from model.files.csv_file import Row, Table
from model.schema.complaints import first_complaint
from model.schema.record import Item
from model.schema.scenario import Scenario, item_classes

NEW_AREA = "(new)"

_MOST_TITLE_ROWS = 50
_ROWS_BETWEEN_REPORTS = 200
_PLACES = ("area", "aboard", "box")


class Listing(NamedTuple):
    collection: str
    header: Row
    rows: Sequence[Row]


def find_listing(matcher: Matcher, table: Table) -> Listing | None:
    """By its row of titles, which may stand below other text."""
    for_areas, for_forces = (titled(matcher.scenario, name) for name in ("areas", "forces"))
    for place, row in enumerate(table.rows[:_MOST_TITLE_ROWS]):
        titles = list(map(words_of, row.cells))
        forces = {for_forces[title].steps[0] for title in titles if title in for_forces}
        areas = {for_areas[title].steps[0] for title in titles if title in for_areas}
        rest = [each for each in table.rows[place + 1 :] if each.cells != row.cells]
        if "unit" in forces and forces & {"area", "box", "id"}:
            return Listing("forces", row, rest)
        others = [cell for cell in row.cells if words_of(cell) not in for_areas]
        is_chart = len(areas) <= 2 and any(map(matcher.pieces().nearest, others))
        if areas & {"id", "name"} and len(areas) > 1 and not is_chart:
            return Listing("areas", row, rest)
    return None


@contextlib.contextmanager
def naming_the_line(matcher: Matcher, line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        cause = first_complaint(error) if isinstance(error, ValidationError) else str(error)
        raise matcher.refusal(cause, line) from None


def with_areas(matcher: Matcher, listing: Listing) -> Scenario:
    """Areas that it does not list, and fields without a column, stay as they are."""
    scenario, names = matcher.scenario, matcher.names("areas")
    areas: dict[str, Item] = dict(scenario.areas)
    taken = taken_ids(scenario, "areas")
    lines: dict[str, int] = {}
    for row, cells in _rows(matcher, listing):
        texts = cells
        written_id, label = _text_of("id", texts), _text_of("name", texts)
        if not (written_id or label):
            raise matcher.refusal("this row has neither an id nor a name", row.line)
        key = names.exact(written_id) if written_id else None
        if key is None:
            further = {NEW_AREA: "Add it as a new area"}
            key = matcher.find(names, label or written_id, row.line, further)
            if key != NEW_AREA:
                texts = [cell for cell in texts if cell[0].steps != ("name",)]
        if key == NEW_AREA:
            key = unused_id(taken, written_id or label)
            taken.add(key)
            areas[key] = item_classes(type(scenario))["areas"]()
        if key != LEAVE_OUT:
            with naming_the_line(matcher, row.line):
                before = scenario.areas.get(key, areas[key])
                area = _filled(matcher, "areas", key, before, texts, row.line)
                if lines.setdefault(key, row.line) != row.line and area != areas[key]:
                    raise ValueError(f"{quoted(label or key)} differs from line {lines[key]}")
                areas[key] = area
    return set_value(scenario, ("areas",), areas)


def entries_in(matcher: Matcher, listing: Listing) -> Iterator[Entry]:
    scenario = matcher.scenario
    bare = item_classes(type(scenario))["forces"].model_construct()
    for row, texts in _rows(matcher, listing):
        key = _text_of("id", texts)
        values: dict[tuple[str | int, ...], object] = {}
        is_remark = sum(map(bool, row.cells)) == 1 or any(map(is_total, row.cells))
        if is_remark and not _text_of("unit", texts):
            matcher.notes.append(f"Line {row.line} names no unit, and is left out.")
            continue
        with naming_the_line(matcher, row.line):
            for column, text in (cell for cell in texts if cell[0] is not ID):
                is_same = key in scenario.forces and text == text_in(matcher, "forces", key, column)
                if column.steps == ("count",) and text == "0":
                    values[column.steps] = 0
                elif not is_same:
                    values[column.steps] = value_in(matcher, bare, column, text, row.line)
        if not any(values.get((name,)) is SKIPPED for name in ("unit", "power", *_PLACES)):
            yield Entry(row.line, key, {at: v for at, v in values.items() if v is not SKIPPED})


def _text_of(field: str, texts: Texts) -> str:
    return next((text for column, text in texts if column.steps == (field,)), "")


def _filled(
    matcher: Matcher, collection: str, key: str, item: Item, texts: Texts, line: int
) -> Item:
    is_known = key in matcher.scenario.collection(collection)
    for column, text in (cell for cell in texts if cell[0] is not ID):
        # A cell that reads as it was written keeps its value, however that is spelt.
        if not is_known or text != text_in(matcher, collection, key, column).strip():
            value = value_in(matcher, item, column, text, line)
            item = item if value is SKIPPED else with_part(item, column.steps, value)
    return item


def _rows(matcher: Matcher, listing: Listing) -> Iterator[tuple[Row, Texts]]:
    columns = _columns(matcher, listing)
    for number, row in enumerate(listing.rows):
        if not number % _ROWS_BETWEEN_REPORTS:
            matcher.progress(number / len(listing.rows), "Reading rows")
        if len(row.cells) > len(listing.header.cells):
            raise matcher.refusal(f"{quoted(row.cells[-1])} is past the last column", row.line)
        yield row, [(column, row.cell(place)) for place, column in columns.items()]


def _columns(matcher: Matcher, listing: Listing) -> dict[int, Column]:
    known, header = titled(matcher.scenario, listing.collection), listing.header
    by_title = {column.title: column for column in known.values()}
    names = Names("Column", {title: title for title in by_title})
    columns: dict[int, Column] = {}
    for place, title in enumerate(header.cells):
        column = known.get(words_of(title))
        if title and column is None:
            options = {key: key for _, key in names.ranked(title) if key not in header.cells}
            guess = nearest if (nearest := names.nearest(title)) in options else LEAVE_OUT
            column = by_title.get(
                matcher.ask(Question("Column", title, header.line, options, guess))
            )
        if column in columns.values():
            raise matcher.refusal(f"{quoted(title)} repeats an earlier column", header.line)
        if column:
            columns[place] = column
    return columns


def has_boxes(matcher: Matcher, listing: Listing) -> bool:
    """Whether it speaks of the forces off the map too."""
    return any(column.steps == ("box",) for column in _columns(matcher, listing).values())
