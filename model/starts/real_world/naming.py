"""Giving each area the best name that is still free."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import TypeAlias

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from model.geometry.shapes import Shape

Wishes: TypeAlias = dict[str, float]
"""Names that an area could have, each with how well it fits: 1 is the very same ground."""

_COMPASS = {
    "Northern": (0, -1.15),
    "Southern": (0, 1.15),
    "Western": (-1, 0),
    "Eastern": (1, 0),
    "Northwest": (-0.6, -0.6),
    "Northeast": (0.6, -0.6),
    "Southwest": (-0.6, 0.6),
    "Southeast": (0.6, 0.6),
}
"""The shorter the heading, the less the word is liked."""
_COMPASS_FIT = 0.6
_CENTRAL = 0.45
"""How far from the middle “Central” reaches, against the mean distance of the parts."""
_MOST_COMPASS_PARTS = 7

_LEAST_OF_ZONE = 1 / 8
"""A sea must fill this share of a zone to lend it its name."""
_FILLING_BONUS = 0.2
_SHORE_FIT = 0.1


def choose_names(wishes: Sequence[Wishes], taken: Collection[str]) -> list[str]:
    """The best fits are granted first. An area whose names are all gone has its best numbered."""
    used = {name.casefold() for name in taken}
    chosen: dict[int, str] = {}
    offers = [(-fit, area, name) for area, each in enumerate(wishes) for name, fit in each.items()]
    for _, area, name in sorted(offers):
        if area not in chosen and name.casefold() not in used:
            chosen[area] = name
            used.add(name.casefold())
    for area in sorted(set(range(len(wishes))) - chosen.keys()):
        stem = max(wishes[area], key=wishes[area].__getitem__)
        numbered = (f"{stem} {number}" for number in count(2))
        chosen[area] = next(name for name in numbered if name.casefold() not in used)
        used.add(chosen[area].casefold())
    return [chosen[area] for area in range(len(wishes))]


def compass_wishes(whole: str, parts: Sequence[BaseGeometry]) -> list[Wishes]:
    """Such as “Southern France”, for each part of a whole that has a few."""
    if not 1 < len(parts) <= _MOST_COMPASS_PARTS or whole.startswith(("North", "South")):
        return [{} for _ in parts]
    centres = shapely.get_coordinates(shapely.centroid(parts))
    offsets = centres - centres.mean(axis=0)
    offsets /= np.hypot(*offsets.T).mean() or 1
    wishes = []
    for x, y in offsets.tolist():
        away = math.hypot(x, y)
        leanings = {
            word: (x * east + y * south) / max(away, _CENTRAL)
            for word, (east, south) in _COMPASS.items()
        }
        leanings["Central"] = 1 + 2 * (_CENTRAL - away)
        wishes.append(
            {
                f"{word} {whole}": _COMPASS_FIT + leaning / 100
                for word, leaning in leanings.items()
                if leaning > 2 / 3
            }
        )
    return wishes


def without_compass(name: str) -> str:
    """The whole that a name from `compass_wishes` is a part of, or else the name itself."""
    word, _, whole = name.partition(" ")
    return whole if word in (*_COMPASS, "Central") and whole not in ("", "Ocean", "Sea") else name


def sea_wishes(
    zones: Sequence[Shape],
    waters: Mapping[str, BaseGeometry],
    shores: Mapping[str, BaseGeometry],
) -> list[Wishes]:
    """Each zone is called after the named `waters` that it lies in, or else after its shore."""
    fits = [_water_wishes(zone, waters) for zone in zones]
    favourites = [max(each, key=each.__getitem__, default="") for each in fits]
    wishes = [_shore_wishes(zone, shores) | each for zone, each in zip(zones, fits, strict=True)]
    for name in dict.fromkeys(filter(None, favourites)):
        parts = [at for at, favourite in enumerate(favourites) if favourite == name]
        by_compass = compass_wishes(name, [zones[at] for at in parts])
        for at, more in zip(parts, by_compass, strict=True):
            wishes[at] |= {name: min(fits[at][name], _COMPASS_FIT), **more} if more else {}
    return [each or {"Open Water": 0} for each in wishes]


def _water_wishes(zone: Shape, waters: Mapping[str, BaseGeometry]) -> Wishes:
    common = {name: (zone & water).area for name, water in waters.items() if zone.intersects(water)}
    middle = shapely.get_point(shapely.maximum_inscribed_circle(zone), 0)
    return {
        name: held / (zone.area + waters[name].area - held)
        + _FILLING_BONUS * (held / zone.area + waters[name].contains(middle))
        for name, held in common.items()
        if held > _LEAST_OF_ZONE * zone.area
    }


def _shore_wishes(zone: BaseGeometry, shores: Mapping[str, BaseGeometry]) -> Wishes:
    outline = zone.boundary
    return {
        f"Off {name}": _SHORE_FIT * (1 + (outline & shore.boundary).length / outline.length)
        for name, shore in shores.items()
        if "&" not in name and zone.intersects(shore)
    }
