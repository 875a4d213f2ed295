"""The fine net of triangles on which a world is laid out. Areas are groups of its nodes."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import Frame
from model.starts.generated.settings import Symmetry

Mask: TypeAlias = NDArray[np.bool_]
Field: TypeAlias = NDArray[np.float64]
"""A number for each node."""

STEP = 18
"""From one node to the next, in map units."""

_ASPECT = 1.6
_DISC_MARGIN = 1.5 * STEP
_ROW_HEIGHT = math.sqrt(3) / 2
_GENERATORS: dict[Symmetry, tuple[int, list[list[float]]]] = {
    "none": (1, [[1, 0], [0, 1]]),
    "mirrored": (2, [[-1, 0], [0, 1]]),
    "two_players": (2, [[-1, 0], [0, -1]]),
    "three_players": (3, [[-0.5, _ROW_HEIGHT], [-_ROW_HEIGHT, -0.5]]),
    "four_players": (4, [[0, 1], [-1, 0]]),
}
"""How many copies a symmetry makes, and the matrix that leads from one to the next."""


class UnluckyError(Exception):
    """These random numbers give no sound world. Others will."""


@dataclass(frozen=True)
class Mesh:
    """Points are measured from the middle of the sheet. A ring of nodes lies beyond the rim."""

    frame: Frame
    symmetry: Symmetry
    points: Coordinates
    triangles: Indices
    """All wound the same way."""

    @cached_property
    def turns(self) -> list[Coordinates]:
        """For each copy that the symmetry makes, the matrix to multiply points by."""
        order, matrix = _GENERATORS[self.symmetry]
        return [np.linalg.matrix_power(np.array(matrix, float), copy) for copy in range(order)]

    @property
    def order(self) -> int:
        return len(self.turns)

    @property
    def is_round(self) -> bool:
        return self.symmetry == "three_players"

    @cached_property
    def copies(self) -> Indices:
        """Row k holds each node's k-th copy."""
        keys = _keys(self.points)
        ranked = np.argsort(keys)
        found = [np.searchsorted(keys[ranked], _keys(self.points @ turn)) for turn in self.turns]
        return np.where(self.inside, ranked[np.minimum(found, len(keys) - 1)], np.arange(len(keys)))

    @cached_property
    def original(self) -> Indices:
        """For each node, the one among its copies that stands for them all."""
        first: Indices = self.copies.min(axis=0)
        return first

    @cached_property
    def inside(self) -> Mask:
        return self.inset(self.points) > STEP / 3

    @cached_property
    def fixed(self) -> Mask:
        """The nodes that are their own copies: a mirror's axis, or the hub of a rotation."""
        is_own_copy: Mask = (self.copies == self.original).all(axis=0)
        return is_own_copy & self.inside & (self.order > 1)

    @cached_property
    def neighbours(self) -> Indices:
        """A row for each node, padded with the node itself."""
        starts, ends = self.triangles.ravel(), np.roll(self.triangles, -1, axis=1).ravel()
        ranked = np.argsort(starts, kind="stable")
        starts, ends = starts[ranked], ends[ranked]
        slots = np.arange(len(starts)) - np.searchsorted(starts, starts)
        table = np.repeat(np.arange(len(self.points))[:, np.newaxis], slots.max() + 1, axis=1)
        table[starts, slots] = ends
        return table

    @cached_property
    def lengths(self) -> Coordinates:
        """From each node to each of its `neighbours`, in steps."""
        return self.apart(self.points[:, np.newaxis], self.points[self.neighbours]) / STEP

    def offsets(self, start: Coordinates, end: Coordinates) -> Coordinates:
        """The shortest way, which may cross the seam."""
        ways = end - start
        if self.frame.wrap_x:
            ways[..., 0] -= np.rint(ways[..., 0] / self.frame.width) * self.frame.width
        return ways

    def apart(self, start: Coordinates, end: Coordinates) -> Coordinates:
        return _length(self.offsets(start, end))

    def inset(self, points: Coordinates) -> Coordinates:
        """How far within the rim each point is. A seam is no rim."""
        if self.is_round:
            return self.frame.width / 2 - _DISC_MARGIN - _length(points)
        across, down = (self._half_sheet - np.abs(points)).T
        nearest: Coordinates = down if self.frame.wrap_x else np.minimum(across, down)
        return nearest

    def onto_rim(self, points: Coordinates) -> Coordinates:
        """For points that are within half a step of it."""
        if self.is_round:
            radius = self.frame.width / 2 - _DISC_MARGIN
            on_circle: Coordinates = points * (radius / _length(points))[:, np.newaxis]
            return on_circle
        is_near = np.abs(points) > self._half_sheet - STEP / 2
        is_near[:, 0] &= not self.frame.wrap_x
        return np.where(is_near, np.sign(points) * self._half_sheet, points)

    @property
    def _half_sheet(self) -> Coordinates:
        return np.array([self.frame.width / 2, self.frame.height / 2])


def make_mesh(nodes: int, symmetry: Symmetry, wraps: bool) -> Mesh:
    """A mesh with about this many nodes inside its rim."""
    if symmetry == "three_players":
        return _disc(nodes)
    aspect = 1 if symmetry == "four_players" else _ASPECT
    reach_down = round(math.sqrt(nodes / aspect) / 2)
    reach_across = round(reach_down * aspect)
    across = np.arange(-reach_across, reach_across + (not wraps))
    down = np.arange(-reach_down, reach_down + 1)
    frame = Frame((2 * reach_across - (not wraps)) * STEP, (2 * reach_down - 1) * STEP, wraps)
    lattice = _lattice(across, down)
    # Diagonals that alternate like a chessboard look the same mirrored and turned.
    triangles = _triangles(len(across), len(down), lattice.sum(axis=1) % 2 == 0, wraps)
    return Mesh(frame, symmetry, lattice * STEP, triangles)


def _disc(nodes: int) -> Mesh:
    """No rectangle has three equal parts."""
    radius = math.sqrt(nodes / math.pi)
    reach = math.ceil(radius / _ROW_HEIGHT) + 2
    steps = np.arange(-reach, reach + 1)
    lattice = _lattice(steps, steps)
    points = lattice @ np.array([[1, 0], [-0.5, _ROW_HEIGHT]]) * STEP
    side = 2 * round(radius * STEP + _DISC_MARGIN)
    triangles = _triangles(len(steps), len(steps), np.ones(len(points), bool), wraps=False)
    return Mesh(Frame(side, side), "three_players", points, triangles)


def _lattice(across: Indices, down: Indices) -> Coordinates:
    return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2).astype(float)


def _triangles(columns: int, rows: int, falls: Mask, wraps: bool) -> Indices:
    """`falls` says of each square, by its top left node, whether the diagonal starts there."""
    nodes = np.arange(columns * rows).reshape(rows, columns)
    if wraps:
        nodes = np.column_stack([nodes, nodes[:, 0]])
    corners = [nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]]
    squares = np.stack(corners, axis=-1).reshape(-1, 4)
    squares = np.where(falls[squares[:, :1]], squares, np.roll(squares, 1, axis=1))
    return np.concatenate([squares[:, [0, 1, 2]], squares[:, [0, 2, 3]]])


def _keys(points: Coordinates) -> NDArray[np.int64]:
    across, down = np.rint(points).astype(np.int64).T
    keys: NDArray[np.int64] = (down << 32) + across
    return keys


def _length(ways: Coordinates) -> Coordinates:
    lengths: Coordinates = np.sqrt(ways[..., 0] * ways[..., 0] + ways[..., 1] * ways[..., 1])
    return lengths
