"""Divides the land and the sea of a mesh into exactly the wanted number of areas."""

import heapq
import math
from random import Random
from typing import NamedTuple

import numpy as np

from model.geometry.segments import Indices
from model.starts.generated import noise
from model.starts.generated.land import Land
from model.starts.generated.mesh import STEP, Field, Mask, Mesh, UnluckyError
from model.starts.generated.spreading import NOBODY, flood, pieces, planted, recentred, sow

LAND_AREA_NODES = 80
SEA_ZONE_NODES = 210

_SETTLING_ROUNDS = 3
_SMALLEST_AREA_NODES = 10
_ISLET_REACH = 3.3
_ISLET_RARITY = 0.8


class Division(NamedTuple):
    labels: Indices
    """The area of each node, or NOBODY."""
    hearts: Indices
    """A node near the middle of each area."""
    bodies: Indices
    """For each area, a number that it shares with the rest of its land mass or sea."""
    is_land: Mask


def divide(mesh: Mesh, chance: Random, land: Land, count: int) -> Division:
    ground = mesh.inside.copy()
    if mesh.symmetry != "mirrored" and count % mesh.order == 0:
        # With no area in the middle, the copies meet there at a point.
        ground &= ~mesh.fixed
    bodies = pieces(mesh, np.where(ground, land.dry, NOBODY))
    weight = np.where(land.dry, 1 / LAND_AREA_NODES, 1 / SEA_ZONE_NODES) * ground
    weight *= count / weight.sum()
    central = _central_areas(mesh, ground, bodies, weight, count)
    seeds = _seeds(mesh, chance, bodies, weight * ~land.islands, ground, central, count)
    ridges = np.abs(noise.fractal(mesh, chance, 7 * STEP))
    effort = np.where(land.dry, 0.3 + 1 / (0.35 + ridges), 1) * noise.uneven(mesh, chance)

    def flooded() -> Indices:
        sources = planted(mesh, seeds)
        for label, nodes in enumerate(central, start=len(seeds) * mesh.order):
            sources[nodes] = label
        return flood(mesh, sources, effort, bodies).labels

    for _ in range(_SETTLING_ROUNDS if seeds else 0):
        seeds = recentred(mesh, flooded(), seeds)
    labels = flooded()
    if np.bincount(labels[ground] + 1, minlength=count + 1)[1:].min() < _SMALLEST_AREA_NODES:
        raise UnluckyError
    middles = [nodes[len(nodes) // 2] for nodes in central]
    hearts = np.array([*mesh.copies[:, seeds].T.ravel(), *middles], np.intp)
    return Division(labels, hearts, bodies[hearts], land.dry[hearts])


def with_islets(mesh: Mesh, chance: Random, division: Division) -> Division:
    """Specks off the coast. Each belongs to an area that its sea borders already."""
    labels, around = division.labels, mesh.neighbours
    is_dry = division.is_land[labels] & (labels != NOBODY)
    nearest, offshore = flood(mesh, np.where(is_dry, labels, NOBODY), noise.uneven(mesh, chance))
    is_open = (labels[around] == labels[:, np.newaxis]).all(axis=1) & ~mesh.fixed
    is_open = is_open[around].all(axis=1) & ~is_dry & (offshore < _ISLET_REACH)
    # Round a node with fewer neighbours, an islet would be too small to see.
    is_open &= (mesh.lengths > 0).all(axis=1)
    luck = noise.fractal(mesh, chance, 9 * STEP, octaves=1) + noise.speckle(mesh, chance)
    luck = np.where(is_open, luck, -np.inf)
    is_islet = (luck > _ISLET_RARITY) & (luck >= luck[around].max(axis=1))
    shore = np.flatnonzero(is_dry)
    coasts = labels[shore, np.newaxis] * len(labels) + labels[around[shore]]
    is_islet &= np.isin(nearest * len(labels) + labels, coasts)
    return division._replace(labels=np.where(is_islet, nearest, labels))


def _central_areas(
    mesh: Mesh, ground: Mask, bodies: Indices, weight: Field, count: int
) -> list[Indices]:
    """The nodes on the axis or hub of each area that is its own copy."""
    axis = np.flatnonzero(mesh.fixed & ground)
    if not len(axis):
        return []
    runs = np.split(axis, np.flatnonzero(np.diff(bodies[axis])) + 1)
    spans = np.array([len(run) * math.sqrt(weight[run[0]]) for run in runs])
    shares = np.maximum(1, np.rint(spans)).astype(np.intp)
    if (count - shares.sum()) % mesh.order:
        shares[(spans / shares).argmax()] += 1
    return [
        part for run, share in zip(runs, shares, strict=True) for part in np.array_split(run, share)
    ]


def _seeds(
    mesh: Mesh,
    chance: Random,
    bodies: Indices,
    weight: Field,
    ground: Mask,
    central: list[Indices],
    count: int,
) -> list[int]:
    """One for each set of copies. Every body gets some, and the rest go by `weight`."""
    family = bodies[mesh.copies].min(axis=0)
    due = np.bincount(family, weight)
    has = np.bincount([family[nodes[0]] for nodes in central], minlength=len(due)).astype(np.intp)
    sown = {int(body): int(not has[body]) for body in np.unique(family[ground])}
    spare = (count - len(central)) // mesh.order - sum(sown.values())
    if spare < 0:
        raise UnluckyError

    def claim(body: int) -> tuple[float, int]:
        return -round(due[body] / (has[body] + (sown[body] + 0.5) * mesh.order), 6), body

    queue = sorted(map(claim, sown))
    for _ in range(spare):
        neediest = queue[0][1]
        sown[neediest] += 1
        heapq.heapreplace(queue, claim(neediest))
    axis = np.flatnonzero(mesh.fixed & ground)
    return [
        seed
        for body, share in sown.items()
        for seed in sow(mesh, chance, ground & (family == body), share, axis[family[axis] == body])
    ]
