"""Makes every hex of a file's grid an ordinary area, and every listed hexside a link."""

import functools
import re
from collections.abc import Mapping

from pydantic import ValidationError

from model.files.hex_rows import END_JOINER, TYPE_JOINER, UNSET, HexLayer, HexRows, layer_fields
from model.files.leniency import lenient
from model.geometry.hexes import hexagons
from model.hexes.numbering import printed_numbers
from model.hexes.sides import side_id
from model.schema.complaints import complaint
from model.schema.grid import Grid
from model.schema.introspection import describe_fields
from model.schema.record import Item
from model.schema.scenario import Scenario, item_classes

_SIDE = re.compile(rf"(\w[\w.]{{0,20}}){END_JOINER}(\w[\w.]{{0,20}})")


class RowsError(ValueError):
    """Something wrong at one place under `hexes`."""

    def __init__(self, place: tuple[str, ...], cause: str) -> None:
        super().__init__(cause)
        self.place = place


def unpacked(scenario: Scenario, grid: Grid, rows: HexRows) -> Scenario:
    numbers = printed_numbers(grid).values()
    _refuse_strangers(rows, set(numbers))
    records = _records(item_classes(type(scenario))["areas"], grid, rows.layers)
    missing = set(rows.missing)
    areas, shapes = {}, {}
    for number, record, hexagon in zip(numbers, records, hexagons(grid.lattice), strict=True):
        if number not in missing:
            area_id = rows.ids.get(number, number)
            if area_id in areas:
                raise RowsError(("ids",), f"two hexes have the id “{area_id}”")
            areas[area_id], shapes[area_id] = record, hexagon
    for area_id, written in scenario.areas.items():
        areas[area_id] = _overlaid(areas[area_id], written) if area_id in areas else written
    parts = {
        "areas": {key: areas[key] for key in rows.order if key in areas} | areas,
        "links": {**scenario.links, **_links(scenario, rows.sides)},
        "shapes": {**shapes, **scenario.shapes},
    }
    return scenario.model_copy(update={name: part for name, part in parts.items() if part})


def _refuse_strangers(rows: HexRows, numbers: set[str]) -> None:
    for part, named in (("missing", rows.missing), ("ids", rows.ids)):
        if strangers := [number for number in named if number not in numbers]:
            raise RowsError((part,), f"the grid has no hex {strangers[0]}")


def _overlaid(record: Item, written: Item) -> Item:
    return record.model_copy(
        update={name: getattr(written, name) for name in written.model_fields_set}
    )


def _records(area_class: type[Item], grid: Grid, layers: Mapping[str, HexLayer]) -> list[Item]:
    """An area for every cell. Those that are alike are one and the same record."""

    @functools.cache
    def record(*values: object) -> Item:
        named = zip(layers, values, strict=True)
        return area_class.model_validate({name: each for name, each in named if each is not None})

    if not layers:
        return [record()] * (grid.columns * grid.rows)
    return list(map(record, *(_values(area_class, grid, *layer) for layer in layers.items())))


def _values(area_class: type[Item], grid: Grid, name: str, layer: HexLayer) -> list[object]:
    place = ("layers", name)
    if name not in layer_fields(area_class):
        usable = ", ".join(layer_fields(area_class))
        raise RowsError(place, f"there is no such layer; use one of {usable}")
    lines = [line.split() for line in layer.rows.strip().splitlines()]
    if len(lines) != grid.rows:
        raise RowsError(place, f"the grid has {grid.rows} rows, and here are {len(lines)}")
    meanings: dict[str, object] = {UNSET: None}
    for row, words in enumerate(lines, start=1):
        if len(words) != grid.columns:
            raise RowsError(
                place, f"row {row} has {len(words)} hexes, and the grid has {grid.columns} columns"
            )
        for word in sorted(set(words) - meanings.keys()):
            if layer.key and word not in layer.key:
                raise RowsError(place, f"row {row} has “{word}”, which is not in the key")
            meanings[word] = _checked(area_class, name, layer.key.get(word, word))
    return [meanings[word] for words in lines for word in words]


def _checked(area_class: type[Item], name: str, written: str) -> object:
    value = lenient(written, describe_fields(area_class)[name].type)
    try:
        return getattr(area_class.model_validate({name: value}), name)
    except ValidationError as error:
        cause = f"“{written}” does not fit: {complaint(error.errors()[0])}"
        raise RowsError(("layers", name), cause) from None


def _links(scenario: Scenario, sides: Mapping[str, str]) -> dict[str, Item]:
    link_class = item_classes(type(scenario))["links"]
    links = {}
    for joined, text in sides.items():
        place = ("sides", joined)
        types = tuple(part.strip() for part in joined.split(TYPE_JOINER.strip()))
        for word in text.split():
            side = _SIDE.fullmatch(word)
            if side is None:
                raise RowsError(place, f"write “{word}” as two hexes, such as 0101-0102")
            link_id = side_id(*side.groups())
            if link_id in links or link_id in scenario.links:
                raise RowsError(
                    place, f"{word} appears twice; list it once, as in “river{TYPE_JOINER}road”"
                )
            links[link_id] = link_class.model_validate(
                {"between": side.groups(), "kind": "border", "types": types}
            )
    return links
