"""What the land is like: terrain in ranges and belts, and the resources that suit it."""

from collections.abc import Mapping
from random import Random

import numpy as np

from model.schema.catalogues import Pattern, Resource
from model.starts.generated import noise
from model.starts.generated.dividing import Division
from model.starts.generated.mesh import STEP, Field, Mesh
from model.starts.generated.spreading import distance_from

_RANGE_SPACING = 70 * STEP
_WEATHER_SPACING = 26 * STEP
_DESERT_LATITUDE = 0.3
_FOUND_IN: Mapping[str, tuple[Pattern, ...]] = {
    "ore": ("mountains", "hills"),
    "gold": ("mountains", "hills", "desert"),
    "oil": ("desert", "swamp", "snow"),
    "timber": ("forest",),
    "grain": ("plain",),
}
"""By the resource's symbol."""


def terrains(mesh: Mesh, chance: Random, division: Division) -> dict[int, Pattern]:
    """For each land area. Each terrain in turn takes its share of the areas that suit it best."""
    ridge = -np.abs(noise.fractal(mesh, chance, _RANGE_SPACING, octaves=1))
    rain = noise.fractal(mesh, chance, _WEATHER_SPACING, octaves=2)
    is_wet = ~division.is_land[division.labels] | ~mesh.inside
    inland = np.minimum(distance_from(mesh, is_wet) / 5, 1)
    latitude = _latitude(mesh)
    suits: list[tuple[Pattern, float, Field]] = [
        ("mountains", 0.14, ridge + inland / 4),
        ("snow", 0.08, latitude + rain / 50),
        ("hills", 0.10, ridge),
        ("desert", 0.12, -np.abs(latitude - _DESERT_LATITUDE) * 4 - rain),
        ("swamp", 0.04, rain - inland - ridge),
        ("forest", 0.22, rain + latitude * 2),
    ]
    hearts = mesh.original[division.hearts]
    left = np.unique(hearts[division.is_land])
    total = len(left)
    found: dict[int, Pattern] = {}
    for pattern, share, suitability in suits:
        ranked = left[np.argsort(-suitability[left].round(6), kind="stable")]
        chosen, left = np.split(ranked, [round(share * total)])
        found |= dict.fromkeys(chosen.tolist(), pattern)
    lands = np.flatnonzero(division.is_land).tolist()
    return {area: found.get(hearts[area], "plain") for area in lands}


def _latitude(mesh: Mesh) -> Field:
    """0 at the equator and 1 at a pole. A world for three or four is cold round its rim."""
    from_equator = np.abs(mesh.points[:, 1])
    if mesh.order > 2:
        from_equator = mesh.apart(mesh.points, np.zeros(2))
    return from_equator / (mesh.frame.height / 2)


def deposits(
    chance: Random,
    grounds: Mapping[int, Pattern],
    originals: list[int],
    resources: Mapping[str, Resource],
    share: float,
) -> dict[int, str]:
    """The resource of each area that has one. Areas with the same original fare alike."""
    ground_of = {originals[area]: ground for area, ground in grounds.items()}
    barren = list(ground_of)
    chance.shuffle(barren)
    kinds = list(resources)
    found: dict[int, str] = {}
    for turn in range(round(share * len(barren)) if kinds else 0):
        kind = kinds[turn % len(kinds)]
        liked = _FOUND_IN.get(resources[kind].symbol, ())
        place = next((place for place in barren if ground_of[place] in liked), barren[0])
        barren.remove(place)
        found[place] = kind
    return {area: found[originals[area]] for area in grounds if originals[area] in found}
