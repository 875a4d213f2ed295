"""The rivers and railways that a recipe names, as hexsides."""

import itertools
from collections.abc import Container, Iterator

import numpy as np
from shapely import LineString

from model.geometry.atlas import Feature, Layer, read_layer
from model.geometry.hexes import Cell, Side, side_of
from model.hexes.index import HexIndex
from model.hexes.projection import GridOnGlobe
from scripts.hexes.recipe import HexRecipe


def named_rivers(recipe: HexRecipe) -> list[Feature]:
    rivers = [river for river in read_layer(Layer.RIVERS) if river.name in recipe.rivers]
    if unknown := sorted(set(recipe.rivers) - {river.name for river in rivers}):
        raise ValueError(f"The atlas has no {', '.join(unknown)}. Check the spelling.")
    least = max((river.rank for river in rivers), default=0) + 1
    return rivers + [
        Feature(LineString(course), name, "River", country="", continent="", rank=least)
        for name, course in recipe.courses.items()
    ]


def railway_sides(
    recipe: HexRecipe, index: HexIndex, globe: GridOnGlobe, land: Container[Cell]
) -> Iterator[Side]:
    lattice = index.lattice
    points = globe.to_map(np.array(list(recipe.junctions.values())).reshape(-1, 2))
    stops = {
        **index.cells,
        **dict(zip(recipe.junctions, lattice.cells_at(points), strict=True)),
        **{city: index.cells[number] for city, number in recipe.cities.items()},
    }
    if unknown := sorted({stop for line in recipe.railways for stop in line} - stops.keys()):
        raise ValueError(f"No city, junction or hex is called {', '.join(unknown)}.")
    for line in recipe.railways:
        for start, end in itertools.pairwise(line):
            route = lattice.cells_between(stops[start], stops[end])
            if not all(cell in land for cell in route):
                raise ValueError(f"The railway from {start} to {end} leaves the land. Add a stop.")
            yield from itertools.starmap(side_of, itertools.pairwise(route))
