"""Cells of equal size over any ground: a power diagram, whose sites and weights are tuned."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from shapely import MultiLineString

from model.geometry.pieces import polygons_of
from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import Shape

SAMPLES_PER_CELL = 60
FEWEST_SAMPLES = 1500
MOST_PROBES = 400_000
MOVING_ROUNDS = 40
WEIGHING_ROUNDS = 30
WEIGHT_STEP = 0.15


class Cells(NamedTuple):
    sites: Coordinates
    weights: Coordinates

    def holding(self, points: Coordinates) -> Indices:
        """The number of the cell that each point lies in."""
        found: Indices = (self._offsets - 2 * points @ self.sites.T).argmin(axis=1)
        return found

    def walls(self, reach: float) -> MultiLineString:
        """The straight lines between the cells. Those without an end stop after about `reach`."""
        walls = (self._wall(*both, reach) for both in combinations(range(len(self.sites)), 2))
        return MultiLineString([wall for wall in walls if wall is not None])

    @property
    def _offsets(self) -> Coordinates:
        return np.asarray((self.sites**2).sum(axis=1) - self.weights)

    def _wall(self, first: int, second: int, reach: float) -> Coordinates | None:
        # A point belongs to `first` rather than to each other cell while point·normal <= limit.
        normals = 2 * (self.sites - self.sites[first])
        limits = self._offsets - self._offsets[first]
        normal, length = normals[second], np.hypot(*normals[second])
        if not length:
            return None
        start = self.sites[first]
        start = start + normal * (limits[second] - start @ normal) / length**2
        heading = np.array([-normal[1], normal[0]]) / length
        rates = np.delete(normals @ heading, [first, second])
        room = np.delete(limits - normals @ start, [first, second])
        begin = (room[rates < 0] / rates[rates < 0]).max(initial=-reach)
        end = (room[rates > 0] / rates[rates > 0]).min(initial=reach)
        if begin >= end or (room[rates == 0] < 0).any():
            return None
        return np.asarray(start + np.outer([begin, end], heading))


def samples_of(ground: Shape, cells: int, random: np.random.Generator) -> Coordinates:
    """Points spread evenly over the ground, enough to weigh so many cells by."""
    step = (ground.area / max(FEWEST_SAMPLES, SAMPLES_PER_CELL * cells)) ** 0.5
    found = []
    for part in polygons_of(ground):
        left, top, right, bottom = part.bounds
        spacing = max(step, (part.envelope.area / MOST_PROBES) ** 0.5)
        lattice = np.mgrid[left:right:spacing, top:bottom:spacing].reshape(2, -1).T
        probes = lattice + random.uniform(0, spacing, lattice.shape)
        found.append(probes[shapely.contains_xy(part, *probes.T)])
    return np.concatenate(found)


def balanced_cells(
    samples: Coordinates, count: int, area: float, random: np.random.Generator
) -> Cells:
    """Compact cells that hold about as many of the samples each, which stand for `area`."""
    cells = Cells(random.choice(samples, count, replace=False), np.zeros(count))
    for round_number in range(MOVING_ROUNDS + WEIGHING_ROUNDS):
        holders = cells.holding(samples)
        sizes = np.bincount(holders, minlength=count)
        if round_number < MOVING_ROUNDS:
            sums = np.column_stack([np.bincount(holders, axis, count) for axis in samples.T])
            cells.sites[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, np.newaxis]
        cells.weights[:] += WEIGHT_STEP * area * (1 / count - sizes / len(samples))
    return cells
