"""Finds out whether a map looks the same mirrored or turned, however it was made."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from model.caching import remember_by_identity
from model.schema.scenario import Scenario
from model.starts.territories.ground import Ground, ground_of

_SAMPLE = 200
_SINE = math.sqrt(3) / 2
_CANDIDATES: list[tuple[int, list[list[float]]]] = [
    (4, [[0, 1], [-1, 0]]),
    (3, [[-0.5, _SINE], [-_SINE, -0.5]]),
    (2, [[-1, 0], [0, -1]]),
    (2, [[-1, 0], [0, 1]]),
    (2, [[1, 0], [0, -1]]),
]


class Symmetry(NamedTuple):
    order: int
    following: Sequence[int]
    """Each area's next copy."""

    def copies(self, area: int) -> list[int]:
        found = [area]
        while len(found) < self.order:
            found.append(self.following[found[-1]])
        return found

    def can_share(self, area: int) -> bool:
        """Whether there is a copy of the area for everyone, unlike one in the very middle."""
        return len(set(self.copies(area))) == self.order


def no_symmetry(ground: Ground) -> Symmetry:
    return Symmetry(1, range(len(ground.ids)))


@remember_by_identity
def symmetries(scenario: Scenario) -> list[Symmetry]:
    """Those that keep every adjacency and kind of area, with the most copies first."""
    ground = ground_of(scenario)
    shapes = [scenario.shapes.get(area_id) for area_id in ground.ids]
    if not shapes or not all(shapes):
        return []
    middles = shapely.get_coordinates(shapely.centroid(np.array(shapes)))
    middles -= middles.mean(axis=0)
    tree = shapely.STRtree(np.asarray(shapely.points(middles)))
    found = []
    for order, matrix in _CANDIDATES:
        turned = np.asarray(shapely.points(middles @ np.array(matrix)))
        # A few areas nearly always show that there is no such symmetry, and searching is slow.
        if _keeps_kinds(ground, tree.nearest(turned[:_SAMPLE]).tolist()):
            symmetry = Symmetry(order, tree.nearest(turned).tolist())
            found += [symmetry] if _holds(ground, symmetry) else []
    return found


def _keeps_kinds(ground: Ground, following: Sequence[int]) -> bool:
    return all(
        (ground.is_land[area], ground.is_sea[area], len(ground.around[area]))
        == (ground.is_land[copy], ground.is_sea[copy], len(ground.around[copy]))
        for area, copy in enumerate(following)
    )


def _holds(ground: Ground, symmetry: Symmetry) -> bool:
    following = symmetry.following
    return _keeps_kinds(ground, following) and all(
        following[symmetry.copies(area)[-1]] == area
        and {following[other] for other in around} == set(ground.around[following[area]])
        for area, around in enumerate(ground.around)
    )
