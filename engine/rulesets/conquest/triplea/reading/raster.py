"""Outlines painted into pixels, where the lines between them are easily closed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from model.geometry.segments import Coordinates, Indices

Labels = NDArray[np.uint16]

NOBODY = 0
_OUTSIDE = np.iinfo(np.uint16).max
_REACH = 6
"""Gaps of up to twice this many pixels are border lines."""


class Raster:
    """It has a rim of one pixel, so that no step to a neighbour leaves the array."""

    def __init__(self, width: int, height: int) -> None:
        self._padded = np.full((height + 2, width + 2), _OUTSIDE, np.uint16)
        self.labels: Labels = self._padded[1:-1, 1:-1]
        self.labels[:] = NOBODY

    def paint(self, ring: Coordinates, label: int) -> None:
        """The pixels whose centres the ring holds, by the even-odd rule."""
        size = self.labels.shape[::-1]
        left, top = ring.min(axis=0).clip(0, size).astype(int)
        right, bottom = ring.max(axis=0).clip(0, size).astype(int)
        (x0, y0), (x1, y1) = ring.T, np.roll(ring, -1, axis=0).T
        first = np.minimum(y0, y1).clip(top, bottom).astype(int)
        counts = np.maximum(y0, y1).clip(top, bottom).astype(int) - first
        edge = np.repeat(np.arange(len(ring)), counts)
        rows = first[edge] + np.arange(len(edge)) - (counts.cumsum() - counts)[edge]
        crossings = x0[edge] + (rows + 0.5 - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
        columns = np.ceil(crossings - 0.5).clip(left, right).astype(int)
        flips = np.zeros((bottom - top, right - left + 1), np.uint8)
        np.bitwise_xor.at(flips, (rows - top, columns - left), 1)
        inside = np.bitwise_xor.accumulate(flips, axis=1)[:, :-1].view(bool)
        self.labels[top:bottom, left:right][inside] = label

    def close_gaps(self) -> int:
        """Grow the areas over narrow gaps, and leave wide ones. Returns the pixels filled."""
        flat, stride = self._padded.ravel(), self._padded.shape[1]
        straight = (-1, 1, -stride, stride)
        around = (*straight, -stride - 1, -stride + 1, stride - 1, stride + 1)
        empty = self._padded == NOBODY
        was_empty = empty.ravel()
        inner = empty[1:-1, 1:-1] & empty[:-2, 1:-1] & empty[2:, 1:-1]
        inner &= empty[1:-1, :-2] & empty[1:-1, 2:]
        front = np.flatnonzero(empty ^ np.pad(inner, 1))
        filled = 0
        for _ in range(_REACH):
            found = np.zeros(len(front), np.uint16)
            for step in straight:
                beside = flat[front + step]
                found = np.where((found == NOBODY) & (beside != _OUTSIDE), beside, found)
            flat[front] = found
            grown = front[found != NOBODY]
            filled += len(grown)
            front = _neighbours(grown, straight)
            front = front[flat[front] == NOBODY]
        for _ in range(_REACH):
            front = _neighbours(front, around)
            front = front[was_empty[front] & (flat[front] != NOBODY)]
            flat[front] = NOBODY
            filled -= len(front)
        return filled

    def at(self, points: Coordinates) -> list[int]:
        columns, rows = points.astype(int).clip(0, np.array(self.labels.shape[::-1]) - 1).T
        found: list[int] = self.labels[rows, columns].tolist()
        return found


def _neighbours(pixels: Indices, steps: Sequence[int]) -> Indices:
    found = np.sort(np.concatenate([pixels + step for step in steps]))
    return found[np.diff(found, prepend=-1) > 0]
