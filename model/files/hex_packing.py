"""Takes out of a scenario all that its grid and rows of keys can say."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from model.files.hex_rows import END_JOINER, TYPE_JOINER, UNSET, HexLayer, HexRows, layer_fields
from model.geometry.hexes import Cell
from model.hexes.index import HexIndex
from model.hexes.sides import side_id
from model.schema.board import Area, Link
from model.schema.record import AnyRecord
from model.schema.scenario import Scenario, item_classes

_SIDE_FIELDS = {"between", "kind", "types"}


def packed(scenario: Scenario, index: HexIndex) -> tuple[Scenario, HexRows]:
    """What is left to be written out in full, and the rows that say the rest."""
    ids = {cell: area_id for cell, area_id in index.ids.items() if area_id in scenario.areas}
    hexes = {area_id: scenario.areas[area_id] for area_id in ids.values()}
    others = {key: area for key, area in scenario.areas.items() if key not in hexes}
    fields = layer_fields(item_classes(type(scenario))["areas"])
    in_cells = [hexes[ids[cell]] if cell in ids else None for cell in index.numbers]
    layers = {name: _layer(in_cells, name, index.grid.columns) for name in fields}
    sides, links = _sides(scenario.links, index)
    rows = HexRows().changed(
        layers={name: layer for name, layer in layers.items() if layer},
        sides=sides,
        missing=[number for cell, number in index.numbers.items() if cell not in ids],
        ids={index.numbers[cell]: key for cell, key in ids.items() if key != index.numbers[cell]},
        order=() if [*hexes, *others] == [*scenario.areas] else [*scenario.areas],
    )
    shapes = {
        key: scenario.shapes[key]
        for key in sorted((scenario.shapes.keys() - hexes.keys()) | index.irregular.keys())
    }
    parts = {"areas": _beyond_layers(hexes, fields) | others, "links": links, "shapes": shapes}
    rest = _without(scenario, parts)
    return rest.model_copy(update={name: part for name, part in parts.items() if part}), rows


def _without(record: AnyRecord, names: Iterable[str]) -> AnyRecord:
    kept = record.model_fields_set.difference(names)
    return record.model_construct(**{name: getattr(record, name) for name in kept})


def _beyond_layers(hexes: Mapping[str, Area], fields: Sequence[str]) -> dict[str, Area]:
    layered = set(fields)
    return {
        area_id: _without(area, layered)
        for area_id, area in hexes.items()
        if not area.model_fields_set <= layered
    }


def _layer(areas: Sequence[Area | None], name: str, columns: int) -> HexLayer | None:
    values = [
        getattr(area, name) if area is not None and name in area.model_fields_set else None
        for area in areas
    ]
    used = sorted({value for value in values if value is not None})
    if not used:
        return None
    key = _key_for(used) if isinstance(used[0], str) else {}
    words = {value: word for word, value in key.items()} or {value: str(value) for value in used}
    width = max(map(len, words.values()))
    padded = {value: word.rjust(width) for value, word in (words | {None: UNSET}).items()}
    lines = [
        " ".join(map(padded.__getitem__, values[start : start + columns]))
        for start in range(0, len(values), columns)
    ]
    return HexLayer(rows="\n".join(lines) + "\n").changed(key=key)


def _key_for(values: Sequence[str]) -> dict[str, str]:
    """A letter for each value: its initial if that is free, so that the rows can be read."""
    key: dict[str, str] = {}
    for value in values:
        letters = [letter for letter in value if letter.isascii() and letter.isalnum()] or ["x"]
        wishes = itertools.chain(
            (case for letter in letters for case in (letter.lower(), letter.upper())),
            (f"{letters[0]}{number}" for number in itertools.count(2)),
        )
        key[next(wish for wish in wishes if wish not in key)] = value
    return key


def _sides(links: Mapping[str, Link], index: HexIndex) -> tuple[dict[str, str], dict[str, Link]]:
    """The plain links between hexes as text, and the links that have more to say."""
    found: dict[str, list[tuple[Cell, str]]] = defaultdict(list)
    rest = {}
    for link_id, link in links.items():
        if _is_plain_side(link_id, link, index):
            column, row = index.cells[link.between[0]]
            found[TYPE_JOINER.join(link.types)].append(
                ((row, column), END_JOINER.join(link.between))
            )
        else:
            rest[link_id] = link
    return {types: _by_rows(found[types]) for types in sorted(found)}, rest


def _is_plain_side(link_id: str, link: Link, index: HexIndex) -> bool:
    return (
        link.kind == "border"
        and link.model_fields_set == _SIDE_FIELDS
        and link_id == side_id(*link.between)
        and all(index.labels.get(end) == end for end in link.between)
        and bool(link.types)
        and all(type_id.split() == [type_id] and "+" not in type_id for type_id in link.types)
    )


def _by_rows(sides: Iterable[tuple[Cell, str]]) -> str:
    rows = itertools.groupby(sorted(sides), key=lambda side: side[0][0])
    return "".join(" ".join(word for _, word in row) + "\n" for _, row in rows)
