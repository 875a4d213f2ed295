"""The arithmetic of a hex grid: cells, their corners and sides, and the ways between them."""

import functools
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from shapely import Polygon

from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import DECIMALS, Point

Cell: TypeAlias = tuple[int, int]
"""A column and a row, counted from 0 at the top left. It may lie off the grid."""
Axial: TypeAlias = tuple[int, int]
"""A cell on two slanting axes, along which a step is the same from every row and column."""
Node: TypeAlias = tuple[int, int]
"""A centre or a corner, in whole steps across the straight lines of hexes and along them."""
Side: TypeAlias = tuple[Cell, Cell]
"""The two cells that it parts, in order."""

LINE_SPACING = math.sqrt(3) / 2
"""From one straight line of hexes to the next, in hex sizes."""

_DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
# A vertex halfway between two hundredths must round the same way after the grid has moved.
_ROUND_UP_FROM = 0.4999


class Lattice(NamedTuple):
    columns: int
    rows: int
    size: float
    """From the centre of a hex to that of its neighbour."""
    pointy: bool = False
    first_shifted: bool = False
    left: float = 0
    top: float = 0

    def cells(self) -> list[Cell]:
        """Row by row, which is the order of every list of hexes."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def extent(self) -> Point:
        """The width and the height of the whole grid."""
        lines, length = self._upright(self.columns, self.rows)
        stagger = 0.5 if lines > 1 or self.first_shifted else 0
        across, along = (lines + 1 / 3) * LINE_SPACING * self.size, (length + stagger) * self.size
        return (along, across) if self.pointy else (across, along)

    def spacing(self) -> Point:
        """From one column to the next, and from one row to the next."""
        across = LINE_SPACING * self.size
        return (self.size, across) if self.pointy else (across, self.size)

    def axial(self, cell: Cell) -> Axial:
        line, place = self._upright(*cell)
        return self._upright(line, place - (line + self.first_shifted) // 2)

    def from_axial(self, axial: Axial) -> Cell:
        line, slant = self._upright(*axial)
        return self._upright(line, slant + (line + self.first_shifted) // 2)

    def offset(self, start: Cell, end: Cell) -> Axial:
        (start_q, start_r), (end_q, end_r) = self.axial(start), self.axial(end)
        return end_q - start_q, end_r - start_r

    def moved(self, cell: Cell, offset: Axial) -> Cell:
        q, r = self.axial(cell)
        return self.from_axial((q + offset[0], r + offset[1]))

    def mirrored(self, offset: Axial) -> Axial:
        """With left and right exchanged."""
        q, r = offset
        return (-q - r, r) if self.pointy else (-q, q + r)

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [self.moved(cell, direction) for direction in _DIRECTIONS]

    def distance(self, start: Cell, end: Cell) -> int:
        q, r = self.offset(start, end)
        return max(abs(q), abs(r), abs(q + r))

    def centre(self, cell: Cell) -> Point:
        return self.position(self._centre_node(cell))

    def position(self, node: Node) -> Point:
        across, along = node[0] * self.size * LINE_SPACING / 3, node[1] * self.size / 2
        x, y = (along, across) if self.pointy else (across, along)
        return self.left + x, self.top + y

    def cell_at(self, point: Point) -> Cell:
        return self.cells_at(np.array([point]))[0]

    def cells_at(self, points: Coordinates) -> list[Cell]:
        x, y = ((points - (self.left, self.top)) / self.size).T
        across, along = (y, x) if self.pointy else (x, y)
        # The nearest centre is in one of the two lines that the point lies between.
        exact_line = across / LINE_SPACING - 2 / 3
        lines = np.floor(exact_line) + np.array([[0], [1]])
        exact_place = along - (1 + (lines + self.first_shifted) % 2) / 2
        places = np.rint(exact_place)
        away = np.hypot((exact_line - lines) * LINE_SPACING, exact_place - places)
        line, place = (np.where(away[0] <= away[1], *both).astype(int) for both in (lines, places))
        columns, rows = (place, line) if self.pointy else (line, place)
        return list(zip(columns.tolist(), rows.tolist(), strict=True))

    def side_at(self, point: Point) -> Side:
        cell = self.cell_at(point)
        other = min(self.neighbours(cell), key=lambda near: math.dist(self.centre(near), point))
        return side_of(cell, other)

    def corners(self, cell: Cell) -> list[Node]:
        across, along = self._centre_node(cell)
        return [(across + out, along + down) for out, down in _CORNERS]

    def corner_at(self, point: Point) -> Node:
        corners = self.corners(self.cell_at(point))
        return min(corners, key=lambda corner: math.dist(self.position(corner), point))

    def cells_between(self, start: Cell, end: Cell) -> list[Cell]:
        """The straightest of the shortest chains of cells, with both ends."""
        return _walk(start, end, self.neighbours, self.distance, self.centre)

    def corners_between(self, start: Node, end: Node) -> list[Node]:
        """The straightest of the shortest runs of sides, as its corners with both ends."""
        return _walk(start, end, _next_corners, self._sides_apart, self.position)

    def cells_round(self, corner: Node) -> list[Cell]:
        across, along = corner
        out = _outward(corner)
        centres = ((across - 2 * out, along), (across + out, along - 1), (across + out, along + 1))
        return [self._upright(line // 3, (place - 1) // 2) for line, place in centres]

    def side_between(self, start: Node, end: Node) -> Side:
        """The side that joins two neighbouring corners."""
        return side_of(*{*self.cells_round(start)} & {*self.cells_round(end)})

    def _upright(self, first: int, second: int) -> tuple[int, int]:
        """A pointy grid is a flat one with its axes exchanged."""
        return (second, first) if self.pointy else (first, second)

    def _centre_node(self, cell: Cell) -> Node:
        line, place = self._upright(*cell)
        return 3 * line + 2, 2 * place + 1 + (line + self.first_shifted) % 2

    def _sides_apart(self, start: Node, end: Node) -> int:
        # Each side crosses one line of centres, and those lines run in three directions.
        def lines_passed(corner: Node) -> tuple[int, int, int]:
            across, along = corner[0] - 2, 3 * (corner[1] - 1 - self.first_shifted)
            return across // 3, (along - across) // 6, (along + across) // 6

        passed = zip(lines_passed(start), lines_passed(end), strict=True)
        return sum(abs(here - there) for here, there in passed)


def side_of(first: Cell, second: Cell) -> Side:
    return (first, second) if first < second else (second, first)


def turned(offset: Axial, turns: int) -> Axial:
    """Clockwise, by sixths of a full turn."""
    q, r = offset
    for _ in range(turns % len(_DIRECTIONS)):
        q, r = -r, q + r
    return q, r


@functools.lru_cache(maxsize=4)
def hexagons(lattice: Lattice) -> tuple[Polygon, ...]:
    """The shape of every cell. Neighbours get each shared vertex from the same whole numbers."""
    rows, columns = np.divmod(np.arange(lattice.columns * lattice.rows), lattice.columns)
    lines, places = (rows, columns) if lattice.pointy else (columns, rows)
    centres = np.column_stack([3 * lines + 2, 2 * places + 1 + (lines + lattice.first_shifted) % 2])
    corners = _positions(lattice, centres[:, np.newaxis] + _CORNERS)
    return tuple(np.asarray(shapely.polygons(corners)))


def _positions(lattice: Lattice, nodes: Indices) -> Coordinates:
    exact = nodes * (lattice.size * LINE_SPACING / 3, lattice.size / 2)
    if lattice.pointy:
        # The corners are reversed too, so that they run the same way round.
        exact = exact[:, ::-1, ::-1]
    steps = 10**DECIMALS
    origin = np.array([lattice.left, lattice.top])
    rounded: Coordinates = (np.floor((exact + origin) * steps - _ROUND_UP_FROM) + 1) / steps
    return rounded


def _outward(corner: Node) -> int:
    """Which way the one side points that leaves the corner straight across the lines of hexes."""
    return 1 if corner[0] % 3 == 1 else -1


def _next_corners(corner: Node) -> list[Node]:
    across, along = corner
    out = _outward(corner)
    return [(across + 2 * out, along), (across - out, along - 1), (across - out, along + 1)]


def _walk(
    start: Node,
    end: Node,
    next_to: Callable[[Node], Iterable[Node]],
    steps_between: Callable[[Node, Node], int],
    position: Callable[[Node], Point],
) -> list[Node]:
    (start_x, start_y), (end_x, end_y) = position(start), position(end)

    def rank(node: Node) -> tuple[int, float]:
        x, y = position(node)
        astray = (x - start_x) * (end_y - start_y) - (y - start_y) * (end_x - start_x)
        return steps_between(node, end), round(abs(astray), DECIMALS)

    path = [start]
    while path[-1] != end:
        path.append(min(next_to(path[-1]), key=rank))
    return path
