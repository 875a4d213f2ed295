"""Runs of hexsides with their corners rounded off, so that coasts and rivers wind."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath

from editor.drawing.linework import Linework
from editor.drawing.paths import path_along, path_through
from model.geometry.segments import Coordinates
from model.geometry.shapes import GRID

REACH = 0.3
"""How far from its corner a bend shows, in hexes."""

_STEPS = np.linspace(0, 1, 13)[:, np.newaxis]
_BEND = np.hstack([(1 - _STEPS) ** 2, 2 * _STEPS * (1 - _STEPS), _STEPS**2])
_STRIDES = ((72, 1), (40, 2), (0, 3))
"""From each size of hex in pixels, how many steps are taken at once. Each keeps the apex."""
_SWAY = np.sin(_STEPS * math.pi) ** 1.5
"""Nothing at the middle of a side, where one bend meets the next."""
_CRAGS = 0.42
"""How much farther from its corner than a smooth bend a coast may pass, in halves of a side."""
_WAVES = np.array([[7.3, -11.9, 23.1, -31.7], [9.1, 6.7, -19.3, -27.9]])
"""Across and down, in radians to a hex. They never fall in step with the grid."""


class Sliver(NamedTuple):
    """Ground between a corner and its curve, which now looks like the hex across the side."""

    outline: Coordinates
    like: str


class Curves:
    """Each bend runs from the middle of one side to the middle of the next, and needs no others."""

    def __init__(
        self, linework: Linework, hex_size: float, scale: float, is_coast: bool = False
    ) -> None:
        lines, self._size = linework.lines, hex_size
        is_side = np.isclose(shapely.length(lines), hex_size / math.sqrt(3), atol=5 * GRID)
        is_side &= shapely.get_num_coordinates(lines) == 2
        ends = shapely.get_coordinates(lines[is_side])
        middles = ends.reshape(-1, 2, 2).mean(axis=1).repeat(2, axis=0)
        _, corner, counts = np.unique(_keys(ends), return_inverse=True, return_counts=True)
        is_bend, by_corner = counts[corner] == 2, np.argsort(corner, kind="stable")
        pairs = by_corner[is_bend[by_corner]].reshape(-1, 2)
        first, second = pairs.T
        self._reshaped = lines[~is_side]
        self._spokes = np.stack([middles, ends], axis=1)[~is_bend]
        self._corners = ends[first]
        self._sides = linework.sides[is_side].repeat(2, axis=0)[pairs]
        stride = next(each for least, each in _STRIDES if hex_size * scale >= least)
        self._apex = len(_STEPS) // 2 // stride
        self._bends = _BEND[::stride] @ np.stack(
            [middles[first], ends[first], middles[second]], axis=1
        )
        if is_coast:
            inwards = (middles[first] + middles[second] - 2 * ends[first])[:, np.newaxis]
            self._bends += inwards * _SWAY[::stride] * self._crags(self._bends)

    def path(self, down_to: "Curves | None" = None) -> QPainterPath:
        """An end that lies on the coast `down_to` runs on to where that has drawn back."""
        spokes = self._spokes.copy()
        if down_to:
            apexes = down_to._bends[:, down_to._apex]
            shore = dict(zip(_keys(down_to._corners), apexes, strict=True))
            for spoke, key in zip(spokes, _keys(spokes[:, 1]), strict=True):
                spoke[1] = shore.get(key, spoke[1])
        path = path_along(self._reshaped)
        path.addPath(path_through(self._bends))
        path.addPath(path_through(spokes))
        return path

    def slivers(self) -> list[Sliver]:
        found = []
        for bend, corner, sides in zip(
            self._bends, self._corners, self._sides.tolist(), strict=True
        ):
            inner = set(sides[0]) & set(sides[1])
            for half, hexes in zip(
                (bend[: self._apex + 1], bend[self._apex :]), sides, strict=True
            ):
                outer = hexes[1] if hexes[0] in inner else hexes[0]
                found.append(Sliver(np.vstack([half, corner]), outer))
        return found

    def _crags(self, points: Coordinates) -> Coordinates:
        """It depends on the place alone, so every tile draws the same coast."""
        swell = np.sin(points / self._size @ _WAVES).mean(axis=-1, keepdims=True)
        crags: Coordinates = _CRAGS * np.clip(0.35 + swell, -0.2, 1)
        return crags


def _keys(points: Coordinates) -> list[complex]:
    """Neighbours share their corners exactly."""
    keys: list[complex] = (points @ np.array([1, 1j])).tolist()
    return keys
