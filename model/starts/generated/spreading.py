"""Flooding a mesh: what is connected, what is nearest, and where to sow evenly."""

from random import Random
from typing import NamedTuple

import numpy as np

from model.geometry.segments import Indices
from model.starts.generated.mesh import Field, Mask, Mesh, UnluckyError

NOBODY = -1

_CANDIDATES_PER_SEED = 25


class Flood(NamedTuple):
    labels: Indices
    distance: Field


def flood(
    mesh: Mesh, sources: Indices, effort: Field | None = None, basins: Indices | None = None
) -> Flood:
    """Give each node the label of the source that reaches it first, without leaving its basin.

    `sources` has a label or NOBODY for each node, and `effort` says how slow the going is there.
    """
    neighbours, costs = mesh.neighbours, mesh.lengths
    if effort is not None:
        costs = costs * (effort[:, np.newaxis] + effort[neighbours]) / 2
    basin = mesh.inside if basins is None else basins
    costs = np.where(basin[:, np.newaxis] == basin[neighbours], costs, np.inf)
    labels = sources.copy()
    distance = np.where(sources == NOBODY, np.inf, 0.0)
    front = np.flatnonzero(sources != NOBODY)
    while len(front):
        targets, offers = neighbours[front], distance[front, np.newaxis] + costs[front]
        rows, slots = np.nonzero(offers < distance[targets])
        targets, offers = targets[rows, slots], offers[rows, slots]
        np.minimum.at(distance, targets, offers)
        wins = offers == distance[targets]
        labels[targets[wins]] = labels[front[rows[wins]]]
        front = np.unique(targets[wins])
    return Flood(labels, distance)


def distance_from(mesh: Mesh, nodes: Mask) -> Field:
    """In steps. Rounded, so that copies get exactly the same."""
    everywhere = np.zeros(len(nodes), np.intp)
    distance = flood(mesh, np.where(nodes, 0, NOBODY), basins=everywhere).distance
    return distance.round(6)[mesh.original]


def pieces(mesh: Mesh, kinds: Mask | Indices) -> Indices:
    """For each node, the lowest node that it is connected to through its own kind."""
    nodes = np.arange(len(kinds))
    is_alike = kinds[mesh.neighbours] == kinds[:, np.newaxis]
    is_alike &= mesh.inside[mesh.neighbours] & mesh.inside[:, np.newaxis]
    alike = np.where(is_alike, mesh.neighbours, nodes[:, np.newaxis])
    lowest = nodes.copy()
    while ((seen := lowest[alike].min(axis=1)) < lowest).any():
        np.minimum.at(lowest, lowest.copy(), seen)
        while (lowest[lowest] != lowest).any():
            lowest = lowest[lowest]
    return lowest


def sow(mesh: Mesh, chance: Random, ground: Mask, count: int, taken: Indices) -> list[int]:
    """Nodes of the ground, far from each other, from their own copies and from those taken."""
    if count <= 0:
        return []
    choice = np.flatnonzero(ground & ~mesh.fixed & (mesh.original == np.arange(len(ground))))
    choice = np.setdiff1d(choice, mesh.original[taken])
    if len(choice) < count:
        raise UnluckyError
    picks = chance.sample(range(len(choice)), min(len(choice), count * _CANDIDATES_PER_SEED))
    choice = choice[picks]
    points = mesh.points[choice]
    room = np.full(len(choice), np.inf)
    for copies in mesh.copies[1:]:
        room = np.minimum(room, mesh.apart(points, mesh.points[copies[choice]]))
    for node in taken:
        room = np.minimum(room, mesh.apart(points, mesh.points[node]))
    seeds = []
    for _ in range(count):
        seeds.append(int(choice[room.round().argmax()]))
        for node in mesh.copies[:, seeds[-1]]:
            room = np.minimum(room, mesh.apart(points, mesh.points[node]))
    return seeds


def planted(mesh: Mesh, seeds: list[int]) -> Indices:
    """Sources for a flood: seed 0 and its copies are labelled first, then seed 1, and so on."""
    sources = np.full(len(mesh.points), NOBODY)
    sources[mesh.copies[:, seeds].T.ravel()] = np.arange(len(seeds) * mesh.order)
    return sources


def recentred(mesh: Mesh, labels: Indices, seeds: list[int]) -> list[int]:
    """Each seed moved to the middle of what it has flooded."""
    seed_of = np.full(labels.max() + 2, NOBODY)
    seed_of[labels[seeds]] = np.arange(len(seeds))
    nodes = np.flatnonzero(seed_of[labels] != NOBODY)
    owners = seed_of[labels[nodes]]
    ways = mesh.offsets(mesh.points[seeds][owners], mesh.points[nodes])
    middles = np.column_stack([np.bincount(owners, way) / np.bincount(owners) for way in ways.T])
    ranked = np.lexsort((mesh.apart(ways, middles[owners]).round(3), mesh.fixed[nodes], owners))
    return [int(node) for node in nodes[ranked][np.searchsorted(owners[ranked], range(len(seeds)))]]


def nearest_symmetric(count: int, order: int) -> int:
    """The count closest to this that is made of whole sets of copies, and one in the middle."""
    spare = count % order
    if spare <= 1:
        return count
    return count + 1 if spare == order - 1 else count - spare + 1
