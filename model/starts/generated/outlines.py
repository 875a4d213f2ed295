"""Turns labelled nodes into borders: traced through the triangles, smoothed, then roughened."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from model.geometry.segments import Coordinates, Indices
from model.starts.generated import noise
from model.starts.generated.dividing import Division
from model.starts.generated.mesh import STEP, Mask, Mesh
from model.starts.generated.spreading import NOBODY

_SMOOTHING_ROUNDS = 2
_SHORT_CHAIN = 4
"""A border through fewer triangles pulls less on its ends, and so comes out longer."""
_COAST_PULL = 8
"""A coast pulls this much harder, so that it runs on unbent where a border meets it."""
_CUTS = 4
_RIPPLES = ((60, 10), (44, 8), (32, 6), (24, 4.8), (17, 3.4), (12, 2.4), (8, 1.5), (6, 1))
"""Wavelength and strength. Each is too gentle to fold the sheet, so borders cannot cross."""
_CALM_RIM = 2 * STEP


class Border(NamedTuple):
    """It runs from one meeting of three areas to the next, or all round an island."""

    left: int
    right: int
    points: Coordinates
    """On a wrapping map they run on past the seam."""


class _Chain(NamedTuple):
    left: int
    right: int
    triangles: list[int]


def trace(mesh: Mesh, chance: Random, division: Division) -> list[Border]:
    chains = list(_chains(mesh, division.labels))
    spots, pinned = _spots(mesh, division.labels)
    spots = _smoothed(mesh, spots, pinned, chains, division.is_land)
    lines = [_finely(mesh, spots[chain.triangles]) for chain in chains]
    points = _roughened(mesh, chance, np.concatenate(lines))
    lines = np.split(points, np.cumsum([len(line) for line in lines])[:-1])
    return [
        Border(chain.left, chain.right, line)
        for chain, line in zip(chains, lines, strict=True)
        if np.ptp(line, axis=0).max() > 1
    ]


def _chains(mesh: Mesh, labels: Indices) -> Iterator[_Chain]:
    """The triangles that each border passes through, in order."""
    starts, ends = mesh.triangles.ravel(), np.roll(mesh.triangles, -1, axis=1).ravel()
    crossed = np.flatnonzero(labels[starts] != labels[ends])
    edges = zip(starts[crossed].tolist(), ends[crossed].tolist(), strict=True)
    triangle_of = dict(zip(edges, (crossed // 3).tolist(), strict=True))
    label_of = labels.tolist()
    steps: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for (start, end), triangle in triangle_of.items():
        if label_of[start] > label_of[end]:
            steps[label_of[start], label_of[end]][triangle] = triangle_of[end, start]
    for (left, right), following in steps.items():
        heads = sorted(following.keys() - following.values())
        for first in (*heads, *following):
            triangles = [first]
            while triangles[-1] in following:
                triangles.append(following.pop(triangles[-1]))
            if len(triangles) > 1:
                yield _Chain(left, right, triangles)


def _spots(mesh: Mesh, labels: Indices) -> tuple[Coordinates, Mask]:
    """Where a border passes through each triangle, and which of those places must not move."""
    corners = mesh.points[mesh.triangles]
    spots = corners[:, 0] + mesh.offsets(corners[:, :1], corners).mean(axis=1)
    on_rim = ~mesh.inside[mesh.triangles].all(axis=1)
    spots[on_rim] = mesh.onto_rim(spots[on_rim])
    at_hub = (mesh.fixed & (labels == NOBODY))[mesh.triangles].any(axis=1)
    spots[at_hub] = 0
    return spots, on_rim | at_hub


def _smoothed(
    mesh: Mesh, spots: Coordinates, pinned: Mask, chains: list[_Chain], is_land: Mask
) -> Coordinates:
    before = [triangle for chain in chains for triangle in chain.triangles[:-1]]
    after = [triangle for chain in chains for triangle in chain.triangles[1:]]
    links = np.array([len(chain.triangles) - 1 for chain in chains])
    is_coast = np.array([is_land[chain.left] != is_land[chain.right] for chain in chains])
    pulls = np.minimum(1, links / _SHORT_CHAIN) * np.where(is_coast, _COAST_PULL, 1)
    here, there = np.array(before + after), np.array(after + before)
    pull = np.tile(np.repeat(pulls, links), 2)
    share = (pull / np.bincount(here, pull)[here] * ~pinned[here] / 2)[:, np.newaxis]
    spots = spots.copy()
    for _ in range(_SMOOTHING_ROUNDS):
        np.add.at(spots, here, share * mesh.offsets(spots[here], spots[there]))
    return spots


def _finely(mesh: Mesh, spots: Coordinates) -> Coordinates:
    """The line through the spots, unbroken at the seam, with more points between them."""
    if mesh.frame.wrap_x:
        spots[:, 0] = np.unwrap(spots[:, 0], period=mesh.frame.width)
    shares = (np.arange(_CUTS) / _CUTS)[:, np.newaxis]
    between = spots[:-1, np.newaxis] + shares * np.diff(spots, axis=0)[:, np.newaxis]
    return np.concatenate([between.reshape(-1, 2), spots[-1:]])


def _roughened(mesh: Mesh, chance: Random, points: Coordinates) -> Coordinates:
    freedom = np.clip((mesh.inset(points) - 1) / _CALM_RIM, 0, 1)[:, np.newaxis]
    for wavelength, strength in _RIPPLES:
        points = points + strength * freedom * noise.drift(mesh, chance, points, wavelength)
    return points
