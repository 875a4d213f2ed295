"""A hex map of a part of the real world."""

import math
from collections.abc import Mapping
from typing import Literal

import numpy as np
import shapely

from model.edits.hex_sides import draw_on_sides
from model.edits.values import AnyScenario
from model.geometry.atlas import Layer, read_layer
from model.geometry.hexes import LINE_SPACING, Cell, hexagons
from model.hexes.numbering import printed_numbers
from model.hexes.projection import GridOnGlobe, Soundings, hexes_per_degree
from model.hexes.railways import railway_sides
from model.hexes.rivers import river_sides
from model.progress import Progress, unwatched
from model.schema.grid import Grid
from model.schema.record import Record, field
from model.starts.borrowing import RAILWAY, RIVER, link_type_like
from model.starts.hex_grid import Ground, HexLayout, hex_map
from model.starts.places import GeoBox

KM_PER_MILE = 1.609344

_TAKE = "Take from the atlas"
_ROUND_SCALES = (1, 2, 3, 5, 8, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100, 125, 150, 200, 300, 500)
_PLAYABLE_HEXES = 2_500
_SOUNDING_SHARES = (0.35, 0.75)
"""Each hex is sounded at its centre, and at these shares of the way to each corner."""
_LEAST_LAND = 0.45
_LEAST_MOUNTAINS, _LEAST_HILLS, _LEAST_DESERT = 0.6, 0.25, 0.5
_LAND_HEXES_PER_CITY = 24


class AtlasHexes(Record):
    scale: float = field(30, "One hex is", "From side to side.", least=1, most=2_000)
    unit: Literal["miles", "kilometres"] = field("miles", "Measured in")
    coast: bool = field(True, "Coast", group=_TAKE)
    lakes: bool = field(True, "Lakes", group=_TAKE)
    mountains: bool = field(True, "Mountains", group=_TAKE)
    deserts: bool = field(True, "Deserts", group=_TAKE)
    rivers: bool = field(True, "Rivers", "Larger hexes take only the greater ones.", group=_TAKE)
    railways: bool = field(True, "Railways", "Today's lines between the cities.", group=_TAKE)
    cities: bool = field(True, "Cities", "The most important, by today's names.", group=_TAKE)

    @property
    def km_per_hex(self) -> float:
        return self.scale * (KM_PER_MILE if self.unit == "miles" else 1)


def suited_to(settings: AtlasHexes, box: GeoBox) -> AtlasHexes:
    """With the round scale that comes nearest to a map that fits on a table."""

    def misfit(scaled: AtlasHexes) -> float:
        hexes = math.prod(_size_in_hexes(box, scaled)) / LINE_SPACING
        return abs(math.log(hexes / _PLAYABLE_HEXES))

    return min((settings.changed(scale=scale) for scale in _ROUND_SCALES), key=misfit)


def atlas_hex_map(
    template: AnyScenario,
    name: str,
    box: GeoBox,
    layout: HexLayout,
    settings: AtlasHexes,
    progress: Progress = unwatched,
) -> AnyScenario:
    grid = _grid_over(box, layout, settings)
    globe = GridOnGlobe(grid.lattice, box, settings.km_per_hex)
    progress(0.1, "Finding the coast")
    grounds = _grounds(globe, settings)
    progress(0.4, "Placing cities")
    cities = _cities(globe, sum(ground != "sea" for ground in grounds.values()))
    if settings.cities:
        grounds.update(dict.fromkeys(cities, "city"))
    land = {cell for cell, ground in grounds.items() if ground != "sea"}
    scenario = hex_map(template, name, grid, grounds)
    if settings.rivers:
        progress(0.5, "Following rivers")
        scenario, river = link_type_like(scenario, RIVER)
        scenario = draw_on_sides(scenario, river_sides(globe, land), river)
    if settings.railways:
        progress(0.75, "Laying railways")
        scenario, railway = link_type_like(scenario, RAILWAY)
        scenario = draw_on_sides(scenario, railway_sides(globe, land, list(cities)), railway)
    scenario = scenario.changed(
        description=f"One hex is {settings.scale:g} {settings.unit} across."
    )
    return _named(scenario, grid, cities) if settings.cities else scenario


def _size_in_hexes(box: GeoBox, settings: AtlasHexes) -> tuple[float, float]:
    west, south, east, north = box
    eastwards, southwards = hexes_per_degree(box, settings.km_per_hex)
    return (east - west) * eastwards, (north - south) * southwards


def _grid_over(box: GeoBox, layout: HexLayout, settings: AtlasHexes) -> Grid:
    width, height = _size_in_hexes(box, settings)
    across, down = layout.grid(1, 1).lattice._replace(size=1).spacing()
    return layout.grid(round(width / across) + 1, round(height / down) + 1)


def _grounds(globe: GridOnGlobe, settings: AtlasHexes) -> dict[Cell, Ground]:
    corners = shapely.get_coordinates(hexagons(globe.lattice)).reshape(-1, 7, 2)[:, 1:]
    centres = corners.mean(axis=1, keepdims=True)
    rings = [centres + (corners - centres) * share for share in _SOUNDING_SHARES]
    points = np.concatenate([centres, *rings], axis=1)
    soundings = Soundings(globe, points)
    dry = np.ones(points.shape[:-1], dtype=bool)
    lakes = read_layer(Layer.LAKES)
    if settings.coast:
        # The provinces leave out the greatest lakes, and lakes have their own switch.
        dry = soundings.within([*read_layer(Layer.PROVINCES), *lakes])
    if settings.lakes:
        dry &= ~soundings.within(lake for lake in lakes if lake.kind != "Reservoir")
    high = soundings.within(read_layer(Layer.MOUNTAINS)) & settings.mountains
    arid = soundings.within(read_layer(Layer.DESERTS)) & settings.deserts
    shares = (inside.mean(axis=1).tolist() for inside in (dry, high, arid))
    return dict(zip(globe.lattice.cells(), map(_ground, *shares), strict=True))


def _ground(dry: float, high: float, arid: float) -> Ground:
    if dry < _LEAST_LAND:
        return "sea"
    if high >= _LEAST_HILLS:
        return "mountains" if high >= _LEAST_MOUNTAINS else "hills"
    return "desert" if arid >= _LEAST_DESERT else "plain"


def _cities(globe: GridOnGlobe, land_hexes: int) -> dict[Cell, str]:
    """The most important that the map has room for: none side by side, and no name twice."""
    lattice = globe.lattice
    cities = sorted(
        globe.on_map(read_layer(Layer.CITIES)),
        key=lambda city: (city.rank, "capital" not in city.kind),
    )
    cells = lattice.cells_at(shapely.get_coordinates([city.shape for city in cities]))
    chosen: dict[Cell, str] = {}
    names = set()
    for cell, city in zip(cells, cities, strict=True):
        if len(chosen) > land_hexes // _LAND_HEXES_PER_CITY:
            break
        has_room = chosen.keys().isdisjoint([cell, *lattice.neighbours(cell)])
        if lattice.holds(cell) and has_room and city.name.casefold() not in names:
            chosen[cell] = city.name
            names.add(city.name.casefold())
    return chosen


def _named(scenario: AnyScenario, grid: Grid, names: Mapping[Cell, str]) -> AnyScenario:
    numbers = printed_numbers(grid)
    named = {
        numbers[cell]: scenario.areas[numbers[cell]].as_city(name) for cell, name in names.items()
    }
    return scenario.changed(areas={**scenario.areas, **named})
