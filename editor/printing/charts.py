"""The charts that players look things up in: unit types, terrains, combat results and the like."""

from collections.abc import Iterator, Mapping, Sequence

from editor.drawing.counters import force_class
from editor.printing.rich_text import escaped, section, table
from model.cell_text import cell_in, cell_text
from model.cells import columns
from model.columns import Column, columns_of, shown_fields
from model.schema.introspection import FieldDescription, FieldType
from model.schema.record import Item, Record, name_of
from model.schema.scenario import Scenario, item_classes
from model.tabular import Tabulation, fills_a_grid
from model.value_words import value_words

_PRINTED_ELSEWHERE = (
    *("map", "grid", "underlay", "options", "sides", "powers", "victory", "events"),
    *("areas", "regions", "links", "labels", "forces"),
)
_NOT_RULES = (
    "name",
    "notes",
    "picture",
    "tinted",
    "symbol",
    "colour",
    "pattern",
    "style",
    "echelon",
)
_USUAL_SHARE = 0.4


def charts(scenario: Scenario, rules: Sequence[str]) -> Iterator[str]:
    """The unit types come first. What the `rules` have said already is left out."""
    for field in sorted(shown_fields(type(scenario)), key=lambda field: field.name != "units"):
        value = getattr(scenario, field.name)
        if field.name in (*_PRINTED_ELSEWHERE, *scenario.idle_fields()) or not value:
            continue
        if field.name in item_classes(type(scenario)):
            titles = ((f"{name}: ", f"{name} (") for name in (name_of(value, k) for k in value))
            is_said = all(any(rule.startswith(each) for rule in rules) for each in titles)
            chart = "" if is_said else _catalogue(scenario, field.name, value)
        elif fills_a_grid(field.type):
            chart = _grid(scenario, field)
        else:
            chart = ""
            yield from section(field.title, _settings(scenario, value))
        if chart:
            yield f"<h2>{escaped(field.title)}</h2>{chart}"


def _settings(scenario: Scenario, value: object) -> list[str]:
    if not isinstance(value, Record):
        return []
    return [
        f"{column.title}: {text}."
        for column in columns_of(FieldType("record", classes=(type(value),)))
        if column.steps[0] not in value.idle_fields()
        and (text := _text(scenario, value, column)) not in ("", "0")
    ]


def _grid(scenario: Scenario, field: FieldDescription) -> str:
    grid = Tabulation(scenario, scenario, field.type, field.title, getattr(scenario, field.name))
    lines = [
        [cell_text(scenario, grid.cell(line, at)) for at in range(len(grid.columns))]
        for line in range(len(grid.lines))
    ]
    used = [at for at in range(len(grid.columns)) if any(line[at] for line in lines)]
    rows = [[grid.columns[at].title for at in used], *([line[at] for at in used] for line in lines)]
    if not grid.can_grow:
        headings = ["", *map(grid.heading, range(len(lines)))]
        rows = [[heading, *row] for heading, row in zip(headings, rows, strict=True)]
    titles, *body = zip(*rows, strict=True) if grid.is_turned and used else rows
    return table(titles, body) if used else ""


def _catalogue(scenario: Scenario, collection: str, items: Mapping[str, Item]) -> str:
    """A column for each number that many of them set, and the rest in words."""
    listed = [each for each in columns(scenario, collection) if each.steps[0] not in _NOT_RULES]
    common = [
        column
        for column in listed
        if column.type.form in ("integer", "number")
        and sum(column.steps[0] in item.model_fields_set for item in items.values())
        >= _USUAL_SHARE * len(items)
    ]
    cells = {
        "Name": [name_of(items, key) for key in items],
        "Counter": [_figures(scenario, key) for key in items if collection == "units"],
        **{each.title: [_text(scenario, item, each) for item in items.values()] for each in common},
        "Rules": [_rest(scenario, item, listed, common) for item in items.values()],
    }
    cells = {title: texts for title, texts in cells.items() if any(texts)}
    words = (at for at, title in enumerate(cells) if title in ("Name", "Rules"))
    return table(list(cells), zip(*cells.values(), strict=True), words) if len(cells) > 1 else ""


def _text(scenario: Scenario, item: Record, column: Column) -> str:
    return cell_text(scenario, cell_in(item, column, item))


def _figures(scenario: Scenario, unit: str) -> str:
    faces = map(scenario.face_of, scenario.sides_of(force_class(scenario)(unit=unit)))
    return " / ".join(filter(None, (face.figures for face in faces)))


def _rest(scenario: Scenario, item: Item, listed: list[Column], common: list[Column]) -> str:
    """Whatever is not as usual."""
    said = [
        (column.title, _text(scenario, item, column))
        for column in listed
        if column not in common
        and column.steps[0] not in item.idle_fields()
        and cell_in(item, column, item).value != column.default
    ]
    told = {*_NOT_RULES, *item.idle_fields(), *(column.steps[0] for column in listed)}
    said += [
        (field.title, value_words(scenario, field.type, getattr(item, field.name)))
        for field in shown_fields(type(item))
        if field.name in item.model_fields_set - told and not fills_a_grid(field.type)
    ]
    return ". ".join(
        title if text == "Yes" else f"{title}: {text or 'none'}" for title, text in said
    )
