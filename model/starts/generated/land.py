"""Where the land is: continents on plates that the sea keeps apart, and islands between them."""

import heapq
import math
from random import Random
from typing import NamedTuple

import numpy as np

from model.geometry.segments import Indices
from model.starts.generated import noise
from model.starts.generated.mesh import STEP, Field, Mask, Mesh
from model.starts.generated.spreading import (
    NOBODY,
    distance_from,
    flood,
    pieces,
    planted,
    recentred,
    sow,
)

ISLAND_NODES = 36

_CHANNEL = 1.2
"""Half of the narrowest sea between two continents, in steps."""
_RAGGEDNESS = 0.4
_WIDEST_BAY = 45 * STEP
_SHELF_BAY, _SHELF_DEPTH = 8 * STEP, 3.0
_SMALLEST_LAKE = 110
_ISLAND_BERTH = 5.0
"""The open water that an island needs round its middle, in steps."""
_ISLAND_CHANNEL = 2.1
_SHORE_TRIALS, _ISLAND_TRIALS = 5, 3
_MOST_SMOOTHED_AWAY = 0.06
_SEA_TOLERANCE = 0.01


class Land(NamedTuple):
    continents: Mask
    islands: Mask

    @property
    def dry(self) -> Mask:
        return self.continents | self.islands


def raise_land(mesh: Mesh, chance: Random, sea: float, continents: int, islands: int) -> Land:
    if not sea:
        return Land(mesh.inside, np.zeros_like(mesh.inside))
    plates = _plates(mesh, chance, continents)
    dry_nodes = (1 - sea) * mesh.inside.sum()
    rising = _rising(mesh, plates, _height(mesh, chance, plates, sea), dry_nodes * 1.2)
    on_islands = min(islands * ISLAND_NODES, dry_nodes * 2 / 3)
    for _ in range(_ISLAND_TRIALS):
        mainland = _mainland(mesh, plates, rising, dry_nodes - on_islands)
        land = Land(mainland, _islands(mesh, chance, mainland, islands))
        # The continents make up for the islands that found no room.
        if on_islands - land.islands.sum() < 2 * _SEA_TOLERANCE * mesh.inside.sum():
            break
        on_islands = int(land.islands.sum())
    return land


def _plates(mesh: Mesh, chance: Random, count: int) -> Indices:
    """One for each continent. Where a mirror's axis lies between two, it is one of its own."""
    has_middle = mesh.order > 1 and count % mesh.order == 1
    middle = np.flatnonzero((mesh.points == 0).all(axis=1) & has_middle)
    seeds = sow(mesh, chance, mesh.inside, count // mesh.order, middle)
    slope = noise.fractal(mesh, chance, mesh.frame.height / 2.5, octaves=3)
    effort = _effort(slope * 0.8) * noise.uneven(mesh, chance)

    def flooded() -> Indices:
        sources = planted(mesh, seeds)
        sources[middle] = count - 1
        return flood(mesh, sources, effort).labels

    if seeds:
        seeds = recentred(mesh, flooded(), seeds)
    plates = flooded()
    plates[mesh.fixed & ((plates != count - 1) | (not has_middle))] = NOBODY
    return plates


def _effort(slope: Field) -> Field:
    """Always above zero, and rising with the slope."""
    return np.where(slope > 0, 1 + slope, 1 / (1 + np.abs(slope)))


def _height(mesh: Mesh, chance: Random, plates: Indices, sea: float) -> Field:
    """Highest in the middle of each plate. What must be sea is infinitely low."""
    between = _edges(mesh, plates) & mesh.inside & mesh.inside[mesh.neighbours].all(axis=1)
    from_rift = distance_from(mesh, between)
    # The less sea there is, the more the land runs off the sheet.
    overhang = max(0.0, 0.45 - sea) * mesh.frame.height / STEP
    inland = np.minimum(from_rift, np.maximum(mesh.inset(mesh.points), 0) / STEP + overhang)
    summits = np.ones(plates.max() + 2)
    np.maximum.at(summits, plates, inland)
    dome = inland / summits[plates]
    breadth = math.sqrt(mesh.inside.sum() / (plates.max() + 1)) * STEP
    relief = noise.fractal(mesh, chance, min(breadth / 3.2, _WIDEST_BAY))
    height = dome * (2 - dome) + _RAGGEDNESS * relief
    # Shelving keeps a coast from running straight along the rift or the rim.
    shelf = inland * _effort(noise.fractal(mesh, chance, _SHELF_BAY) * 0.7)
    height -= _SHELF_DEPTH / (1 + shelf * shelf / 2)
    is_open = (from_rift > _CHANNEL) & (plates != NOBODY)
    return np.where(is_open, height, -np.inf)[mesh.original]


def _edges(mesh: Mesh, labels: Indices) -> Mask:
    differs: Mask = (labels[mesh.neighbours] != labels[:, np.newaxis]).any(axis=1)
    return differs


def _rising(mesh: Mesh, plates: Indices, height: Field, nodes: float) -> Indices:
    """Original nodes in the order that they join a continent, which grows from its summit."""
    depth = -height.round(6)
    by_depth = np.argsort(depth, kind="stable")
    summits = by_depth[np.unique(plates[by_depth], return_index=True)[1]]
    shore = sorted({(float(depth[node]), int(mesh.original[node])) for node in summits})
    seen = {node for _, node in shore}
    around, depths = mesh.original[mesh.neighbours], depth.tolist()
    risen: list[int] = []
    while shore and shore[0][0] < math.inf and len(risen) * mesh.order < nodes:
        risen.append(heapq.heappop(shore)[1])
        for other in around[risen[-1]].tolist():
            if other not in seen:
                seen.add(other)
                heapq.heappush(shore, (depths[other], other))
    return np.array(risen, np.intp)


def _mainland(mesh: Mesh, plates: Indices, rising: Indices, nodes: float) -> Mask:
    """Tidying a coast changes its size, so how much to raise is found by trial."""
    raised = nodes
    for _ in range(_SHORE_TRIALS):
        rough = np.isin(mesh.original, rising[: max(1, round(raised / mesh.order))])
        land = _largest_on_each(mesh, plates, _smoothed(mesh, rough))
        if (rough & ~land).sum() > _MOST_SMOOTHED_AWAY * rough.sum():
            # Smoothing has cut an isthmus.
            land = _largest_on_each(mesh, plates, rough | _smoothed(mesh, rough))
        land = _without_ponds(mesh, land)
        lacking = nodes - land.sum()
        if abs(lacking) < _SEA_TOLERANCE * mesh.inside.sum():
            break
        raised += lacking * 0.7
    return land


def _smoothed(mesh: Mesh, land: Mask) -> Mask:
    """Without spits and creeks that are one node wide."""
    is_real = (mesh.lengths > 0) & mesh.inside[mesh.neighbours]
    around = (land[mesh.neighbours] & is_real).sum(axis=1)
    smooth: Mask = (2 * (around + land) > is_real.sum(axis=1) + 1) & mesh.inside
    return smooth


def _largest_on_each(mesh: Mesh, plates: Indices, land: Mask) -> Mask:
    sizes = _sizes(mesh, land)
    largest = np.ones(plates.max() + 2, np.intp)
    np.maximum.at(largest, plates, sizes)
    kept: Mask = land & (sizes == largest[plates])
    return kept


def _without_ponds(mesh: Mesh, land: Mask) -> Mask:
    water = mesh.inside & ~land
    return land | (water & (_sizes(mesh, water) < _SMALLEST_LAKE))


def _sizes(mesh: Mesh, nodes: Mask) -> Indices:
    """For each of the nodes, how many of them it is connected to. For the others, 0."""
    piece = pieces(mesh, nodes)
    return np.bincount(piece)[piece] * nodes


def _islands(mesh: Mesh, chance: Random, mainland: Mask, count: int) -> Mask:
    islands = np.zeros_like(mainland)
    clearance = distance_from(mesh, mainland | ~mesh.inside)
    seeds = _island_seeds(mesh, chance, clearance, round(count / mesh.order))
    if not seeds:
        return islands
    effort = _effort(noise.fractal(mesh, chance, 4 * STEP) * 1.6)
    labels, reach = flood(mesh, planted(mesh, seeds), effort)
    has_room = (clearance > _ISLAND_CHANNEL) & ~_edges(mesh, labels) & ~mesh.fixed
    for seed in seeds:
        nodes = np.flatnonzero((labels == labels[seed]) & has_room)
        size = round(ISLAND_NODES * (0.7 + 0.8 * chance.random()))
        islands[mesh.copies[:, nodes[np.argsort(reach[nodes], kind="stable")[:size]]]] = True
    islands &= _sizes(mesh, islands) >= ISLAND_NODES / 2
    islands = _without_ponds(mesh, islands | mainland) & ~mainland
    return islands[mesh.original]


def _island_seeds(mesh: Mesh, chance: Random, clearance: Field, count: int) -> list[int]:
    spots = np.flatnonzero(clearance > _ISLAND_BERTH)
    gap = 1.7 * _ISLAND_BERTH * STEP
    for copies in mesh.copies[1:]:
        spots = spots[mesh.apart(mesh.points[spots], mesh.points[copies[spots]]) > gap]
    # Islands gather where this is high, as archipelagos do, and not far from a coast.
    appeal = noise.fractal(mesh, chance, mesh.frame.height / 3, octaves=3) - clearance / 4
    seeds: list[int] = []
    while len(spots) and len(seeds) < count:
        seeds.append(int(spots[appeal[spots].argmax()]))
        for node in mesh.copies[:, seeds[-1]]:
            spots = spots[mesh.apart(mesh.points[spots], mesh.points[node]) > gap]
    return seeds
