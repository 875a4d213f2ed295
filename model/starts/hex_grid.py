"""A new hex map: the grid on its sheet, and the terrains and link types that such maps use."""

import functools
import math
from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from model.edits.items import new_item
from model.edits.values import AnyScenario, EditError
from model.geometry.hexes import Cell, hexagons
from model.hexes.numbering import printed_numbers
from model.schema.board import SMALLEST_SHEET, AreaKind
from model.schema.catalogues import Pattern
from model.schema.grid import Grid, Numbering, Orientation, Stagger, too_many_hexes
from model.schema.record import Item, Record, field
from model.starts.borrowing import RAILWAY, RIVER, ROAD, link_type_like, terrain_like

Ground: TypeAlias = Pattern | Literal["sea"]

HEX_SIZE = 80
MARGIN = 24


class HexLayout(Record):
    """What every hex map asks for, whatever gives it its size."""

    orientation: Orientation = "flat_top"
    stagger: Stagger = "second_shifted"
    numbering: Numbering = field(Numbering(), "Numbering", group="Numbering")

    def grid(self, columns: int, rows: int, size: float = HEX_SIZE) -> Grid:
        if reason := too_many_hexes(columns, rows):
            raise EditError(f"{reason}. Ask for fewer hexes.")
        return Grid().changed(
            **vars(self), columns=columns, rows=rows, size=size, left=MARGIN, top=MARGIN
        )


def hex_map(
    template: AnyScenario, name: str, grid: Grid, grounds: Mapping[Cell, Ground] | None = None
) -> AnyScenario:
    """Every hex is plain land, unless `grounds` says otherwise."""
    scenario = template
    for way in (RIVER, ROAD, RAILWAY):
        scenario, _ = link_type_like(scenario, way)
    terrains: dict[Ground, str | None] = {}
    for pattern in get_args(Pattern):
        scenario, terrains[pattern] = terrain_like(scenario, pattern)

    @functools.cache
    def record(ground: Ground) -> Item:
        kind: AreaKind = "sea" if ground == "sea" else "land"
        return new_item(scenario, "areas", kind=kind, terrain=terrains.get(ground))

    numbers, grounds = printed_numbers(grid), grounds or {}
    width, height = grid.lattice.extent()
    sheet = scenario.map.changed(
        width=max(SMALLEST_SHEET, math.ceil(width + 2 * grid.left)),
        height=max(SMALLEST_SHEET, math.ceil(height + 2 * grid.top)),
        wrap_x=False,
        wrap_y=False,
    )
    return scenario.changed(
        name=name,
        map=sheet,
        grid=grid,
        areas={number: record(grounds.get(cell, "plain")) for cell, number in numbers.items()},
        shapes=dict(zip(numbers.values(), hexagons(grid.lattice), strict=True)),
    )
