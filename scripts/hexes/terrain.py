"""The ground of each hex: the atlas's coasts and mountains, with the recipe's cover and cities."""

import random

import numpy as np
import shapely

from model.geometry.atlas import Layer, read_layer
from model.geometry.hexes import Cell, Lattice
from model.hexes.index import HexIndex
from model.hexes.projection import GridOnGlobe
from model.schema.scenario import Scenario
from model.starts.borrowing import terrain_like
from scripts.hexes.recipe import Cover, HexRecipe

SEA, CLOSED = "sea", "closed"
CLUMPING = 0.3
"""How much a hex's chance of cover depends on each neighbour's."""


def grounds_of(
    survey: Scenario, index: HexIndex, globe: GridOnGlobe, recipe: HexRecipe
) -> dict[str, str]:
    """For each hex a terrain's id, SEA or CLOSED. `survey` is the map as the atlas has it."""
    grounds = {key: area.terrain or SEA for key, area in survey.areas.items()}
    centres = np.array([index.lattice.centre(index.cells[key]) for key in grounds])
    places = dict(zip(grounds, shapely.MultiPoint(globe.to_degrees(centres)).geoms, strict=True))
    provinces = read_layer(Layer.PROVINCES)
    nearest = shapely.STRtree([each.shape for each in provinces]).nearest(list(places.values()))
    for key, province in zip(places, nearest, strict=True):
        if grounds[key] != SEA and provinces[province].country in recipe.closed:
            grounds[key] = CLOSED
    _, clear = terrain_like(survey, "plain")
    for cover in recipe.cover.values():
        outline, under = shapely.Polygon(cover.outline), cover.over or [str(clear)]
        inside = [key for key in grounds if grounds[key] in under and outline.contains(places[key])]
        grounds |= dict.fromkeys(_clumps(inside, cover, index), cover.terrain)
    for ground, hexes in recipe.repainted.items():
        grounds |= dict.fromkeys(hexes, ground)
    _, city = terrain_like(survey, "city")
    return grounds | dict.fromkeys(recipe.cities.values(), str(city))


def _clumps(hexes: list[str], cover: Cover, index: HexIndex) -> list[str]:
    ranked = sorted(hexes, key=lambda key: _chance(index.cells[key], index.lattice, cover.terrain))
    return ranked[: round(cover.share * len(hexes))]


def _chance(cell: Cell, lattice: Lattice, terrain: str) -> float:
    """Seeded by the hex, so that moving one outline leaves the rest of the map as it was."""
    own, *others = (
        random.Random(f"{terrain} {each}").random() for each in [cell, *lattice.neighbours(cell)]
    )
    return own + CLUMPING * sum(others)
