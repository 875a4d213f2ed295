"""Finding room for a rectangle, on a coarse raster of the space that it may cover."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainterPath

from editor.drawing.boxes import Box
from editor.drawing.paths import painting
from model.geometry.segments import Coordinates
from model.geometry.shapes import GRID, Point

_OPAQUE = 255
_MOST_CELLS_IN_A_ROW = 2048


class Room:
    """The space inside some paths, as about `cells` square cells over `box`."""

    def __init__(self, paths: Iterable[QPainterPath], box: Box, cells: int) -> None:
        self._box = box
        thinnest = max(box.width, box.height) / _MOST_CELLS_IN_A_ROW
        self._cell = max(math.sqrt(box.width * box.height / cells), thinnest, GRID)
        inside = self._rasterised(paths) == _OPAQUE
        # A summed-area table, which counts the cells of any rectangle in four look-ups.
        self._sums = np.zeros((len(inside) + 1, len(inside[0]) + 1), np.int32)
        inside.cumsum(0, np.int32).cumsum(1, out=self._sums[1:, 1:])

    def find(self, width: float, height: float, near: Point, taken: Sequence[Box]) -> Box | None:
        """The place nearest to `near` that is wholly inside and clear of what is taken."""
        ideal = Box.around(near, width, height)
        if self._holds(ideal) and not any(map(ideal.meets, taken)):
            return ideal
        columns, rows = (max(1, math.ceil(side / self._cell)) for side in (width, height))
        sums = self._sums
        if rows >= sums.shape[0] or columns >= sums.shape[1]:
            return None
        strips = sums[rows:] - sums[:-rows]
        fits = strips[:, columns:] - strips[:, :-columns] == rows * columns
        across = self._box.left + (np.arange(fits.shape[1]) + columns / 2) * self._cell
        down = self._box.top + (np.arange(fits.shape[0]) + rows / 2) * self._cell
        for box in taken:
            left, right = across.searchsorted((box.left - width / 2, box.right + width / 2))
            top, bottom = down.searchsorted((box.top - height / 2, box.bottom + height / 2))
            fits[top:bottom, left:right] = False
        row, column = fits.nonzero()
        if not len(row):
            return None
        best = ((across[column] - near[0]) ** 2 + (down[row] - near[1]) ** 2).argmin()
        return Box.around((float(across[column[best]]), float(down[row[best]])), width, height)

    def share_inside(self, boxes: Coordinates) -> Coordinates:
        """How much of each box is inside, from 0 to 1."""
        corner = (self._box.left, self._box.top) * 2
        edges = np.rint((boxes - corner) / self._cell).astype(np.intp)
        cells = np.maximum((edges[:, 2] - edges[:, 0]) * (edges[:, 3] - edges[:, 1]), 1)
        sums = self._sums
        left, right = edges[:, ::2].clip(0, sums.shape[1] - 1).T
        top, bottom = edges[:, 1::2].clip(0, sums.shape[0] - 1).T
        inside = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        shares: Coordinates = inside / cells
        return shares

    def _holds(self, box: Box) -> bool:
        on_raster = box.moved(-self._box.left, -self._box.top)
        left, top = (math.floor(edge / self._cell) for edge in on_raster[:2])
        right, bottom = (math.ceil(edge / self._cell) for edge in on_raster[2:])
        sums = self._sums
        if min(left, top) < 0 or bottom >= sums.shape[0] or right >= sums.shape[1]:
            return False
        inside = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return bool(inside == (right - left) * (bottom - top))

    def _rasterised(self, paths: Iterable[QPainterPath]) -> NDArray[np.uint8]:
        columns = max(1, math.ceil(self._box.width / self._cell))
        rows = max(1, math.ceil(self._box.height / self._cell))
        image = QImage(columns, rows, QImage.Format.Format_Alpha8)
        image.fill(0)
        with painting(image) as painter:
            painter.setCompositionMode(painter.CompositionMode.CompositionMode_Plus)
            painter.scale(1 / self._cell, 1 / self._cell)
            painter.translate(-self._box.left, -self._box.top)
            for path in paths:
                painter.fillPath(path, Qt.GlobalColor.black)
        return np.frombuffer(bytes(image.constBits()), np.uint8).reshape(rows, -1)[:, :columns]
