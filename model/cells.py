"""A collection as rows of cells, and text back into its items: for spreadsheets."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence

from pydantic import ValidationError

from model.cell_text import Cell, cell_in, cell_text, cell_value
from model.columns import Column, columns_of, field_column
from model.edits.forces import as_counters
from model.edits.items import add_item
from model.edits.values import AnyScenario, EditError, set_value, with_part
from model.schema.board import Force
from model.schema.catalogues import Illustrated
from model.schema.complaints import first_complaint
from model.schema.introspection import FieldType
from model.schema.record import Item
from model.schema.scenario import Scenario, item_classes

_OWN_ART = Illustrated.model_fields.keys() - Item.model_fields.keys()
_PLACES = ("area", "aboard", "box")


def columns(scenario: Scenario, collection: str) -> list[Column]:
    """With the name first or, for forces, the place."""
    item_class = item_classes(type(scenario))[collection]
    found = columns_of(FieldType("record", classes=(item_class,)))
    if collection != "forces":
        return [column for column in found if column.steps[0] not in _OWN_ART]
    places = ("area", "box") if scenario.boxes() else ("area",)
    own = [column for column in found if column.steps[0] not in places]
    return [*(field_column(item_class, name) for name in places), *own]


def item_cell(scenario: Scenario, collection: str, item_id: str, column: Column) -> Cell:
    item = scenario.collection(collection)[item_id]
    if isinstance(item, Force) and column.steps == ("area",):
        return Cell(column.type, item, scenario.area_of(item_id))
    return cell_in(item, column, item)


@contextlib.contextmanager
def naming_the_place(place: str) -> Iterator[None]:
    """Turns the refusal of a cell into that of the whole edit."""
    try:
        yield
    except ValueError as error:
        cause = first_complaint(error) if isinstance(error, ValidationError) else error
        raise EditError(f"{place}{cause} Nothing was changed.") from None


def with_cells(
    scenario: AnyScenario,
    collection: str,
    rows: Sequence[tuple[str | None, Mapping[int, str]]],
) -> AnyScenario:
    """Each row is an item's id, or None for a new item, and its texts by column."""
    listed, items = columns(scenario, collection), dict(scenario.collection(collection))
    added = []
    for number, (item_id, texts) in enumerate(rows, start=1):
        cells = [(listed[column], text) for column, text in texts.items()]
        with naming_the_place(f"Row {number}: " if len(rows) > 1 else ""):
            if item_id is None:
                added.append(_new(scenario, item_classes(type(scenario))[collection], cells))
            else:
                items[item_id] = _changed(scenario, collection, item_id, cells)
    scenario = set_value(scenario, (collection,), items)
    touched = [item_id for item_id, _ in rows if item_id]
    for item in added:
        scenario, item_id = add_item(scenario, collection, item)
        touched.append(item_id)
    for force_id in touched if collection == "forces" else ():
        scenario = as_counters(scenario, force_id)
    return scenario


def _new(scenario: Scenario, item_class: type[Item], cells: list[tuple[Column, str]]) -> Item:
    bare = item_class.model_construct()
    values = {
        column.steps: cell_value(scenario, bare, column, text)
        for column, text in cells
        if text.strip()
    }
    item = item_class.model_validate(
        {str(steps[0]): value for steps, value in values.items() if len(steps) == 1}
    )
    for steps, value in values.items():
        item = with_part(item, steps, value)
    return item


def _changed(
    scenario: Scenario, collection: str, item_id: str, cells: list[tuple[Column, str]]
) -> Item:
    item = scenario.collection(collection)[item_id]
    for column, text in cells:
        cell = item_cell(scenario, collection, item_id, column)
        # A cell that reads as before keeps its value, even where two things have one name.
        if text == cell_text(scenario, cell):
            continue
        value = cell_value(scenario, cell.holder, column, text)
        if isinstance(item, Force) and column.steps[0] in _PLACES and value is not None:
            item = item.changed(**dict.fromkeys(_PLACES))
        item = with_part(item, column.steps, value)
    return item
