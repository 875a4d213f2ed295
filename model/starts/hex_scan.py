"""Fits a hex grid to a scanned board, which may be rotated, stretched and skewed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from model.edits.values import EditError
from model.geometry.hexes import Lattice
from model.geometry.segments import Coordinates
from model.geometry.shapes import Point
from model.schema.grid import LARGEST_HEX, SMALLEST_HEX, Grid
from model.starts.hex_grid import HexLayout

MARKED_HEXES = ("the top left hex", "the top right hex", "the bottom left hex")

_MOST_DISTORTION = 1.3
_SIZE_DECIMALS = 3


class ScanFit(NamedTuple):
    grid: Grid
    """Upright and regular, with hexes as large as they are in the picture."""
    to_map: Coordinates
    """Takes a row of (x, y, 1) in the picture to the straightened picture, which starts at 0, 0."""
    size: tuple[int, int]
    """Of the straightened picture."""


def onto_picture(lattice: Lattice, marks: Sequence[Point]) -> Coordinates:
    """The matrix that takes a row of (x, y, 1) on the lattice to its place in the picture."""
    cells = ((0, 0), (lattice.columns - 1, 0), (0, lattice.rows - 1))
    centres = _with_ones(np.array([lattice.centre(cell) for cell in cells]))
    return np.linalg.solve(centres, np.array(marks, dtype=float)).astype(float)


def fit_scan(
    layout: HexLayout, columns: int, rows: int, marks: Sequence[Point], picture_size: Point
) -> ScanFit:
    """`marks` are the centres of `MARKED_HEXES` in the picture."""
    grid = layout.grid(columns, rows)
    unit = grid.lattice._replace(size=1, left=0, top=0)
    size = _hex_size(onto_picture(unit, marks)[:2], grid)
    lattice = unit._replace(size=size)
    to_picture = np.column_stack([onto_picture(lattice, marks), (0, 0, 1)])
    to_lattice = np.linalg.inv(to_picture)[:, :2]
    corners = np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * picture_size
    covered = np.vstack([_with_ones(corners) @ to_lattice, (0, 0), lattice.extent()])
    left, top = np.ceil(-covered.min(axis=0)).tolist()
    width, height = np.ceil(covered.max(axis=0) + np.array([left, top])).astype(int).tolist()
    to_map = to_lattice + np.array([(0, 0), (0, 0), (left, top)])
    return ScanFit(grid.changed(size=size, left=left, top=top), to_map, (width, height))


def _with_ones(points: Coordinates) -> Coordinates:
    return np.column_stack([points, np.ones(len(points))])


def _hex_size(stretch: Coordinates, grid: Grid) -> float:
    """In pixels, given what the picture makes of a hex of size 1."""
    if np.linalg.det(stretch) <= 0:
        raise EditError(
            f"The marks are out of order. Put 1 on {MARKED_HEXES[0]}, 2 on {MARKED_HEXES[1]} "
            f"and 3 on {MARKED_HEXES[2]}."
        )
    longest, shortest = np.linalg.svd(stretch, compute_uv=False)
    if longest > _MOST_DISTORTION * shortest:
        raise EditError(
            f"{grid.columns} columns and {grid.rows} rows do not fit between the marks. "
            "Count them on the picture, and check whether its hexes are flat or pointy."
        )
    size = round(float(np.sqrt(longest * shortest)), _SIZE_DECIMALS)
    if not SMALLEST_HEX <= size <= LARGEST_HEX:
        raise EditError(
            f"The hexes would be {size:.0f} pixels across, and must be {SMALLEST_HEX} to "
            f"{LARGEST_HEX:,}. Check the columns and rows, or scan the board at another size."
        )
    return size
