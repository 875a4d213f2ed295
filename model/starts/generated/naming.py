"""Names a world's areas and continents, so that neighbours sound alike."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from model.starts.generated import names
from model.starts.generated.dividing import Division
from model.starts.generated.mesh import Mesh
from model.starts.generated.outlines import Border
from model.starts.generated.spreading import NOBODY

_AREAS_PER_TONGUE = 15


class Gazetteer(NamedTuple):
    world: str
    areas: list[str]
    continents: dict[str, list[int]]


def name_places(
    mesh: Mesh, chance: Random, division: Division, borders: list[Border], mainland: list[int]
) -> Gazetteer:
    """`mainland` lists the areas that lie on a continent."""
    namer = names.Namer(chance)
    continents: dict[int, list[int]] = {}
    for area in mainland:
        continents.setdefault(division.bodies[area], []).append(area)
    tongues = _tongues(mesh, chance, division, list(continents.values()))
    world = namer.name(tongues[mainland[0]])
    regions = {namer.name(tongues[areas[0]]): areas for areas in continents.values()}
    shores: list[set[int]] = [set() for _ in tongues]
    for left, right, _ in borders:
        if right != NOBODY and division.is_land[left] != division.is_land[right]:
            shores[left].add(division.bodies[right])
            shores[right].add(division.bodies[left])
    sizes = Counter(division.bodies.tolist())

    def forms(area: int) -> Sequence[str]:
        body = division.bodies[area]
        if division.is_land[area]:
            return ("{}",) if body in continents else names.ISLANDS
        coasts = len(shores[area] & continents.keys())
        if coasts == 0:
            return names.ISLAND_WATERS if shores[area] else names.OPEN_WATERS
        if coasts > 1:
            return names.NARROW_WATERS
        is_lake = sizes[body] == 1 and len(sizes) > len(continents) + 1
        return names.LAKES if is_lake and len(shores[area]) == 1 else names.COASTAL_WATERS

    areas = [namer.name(tongue, forms(area)) for area, tongue in enumerate(tongues)]
    return Gazetteer(world, areas, regions)


def _tongues(
    mesh: Mesh, chance: Random, division: Division, continents: list[list[int]]
) -> list[names.Tongue]:
    """Each area speaks like the nearest homeland, on its own continent if it lies on one."""
    homelands = [
        area for areas in continents for area in areas[: max(1, len(areas) // _AREAS_PER_TONGUE)]
    ]
    points = mesh.points[division.hearts]
    apart = mesh.apart(points[:, np.newaxis], points[homelands]).round()
    is_overseas = division.bodies[:, np.newaxis] != division.bodies[homelands]
    nearest = (apart + is_overseas * apart.max()).argmin(axis=1)
    tongues = chance.sample(names.TONGUES, len(names.TONGUES))
    return [tongues[homeland % len(tongues)] for homeland in nearest]
