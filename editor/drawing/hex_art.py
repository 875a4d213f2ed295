"""Terrain as a hex wargame prints it: woods, peaks, knolls and towns in solid colour."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from editor.drawing import inks
from editor.drawing.art import Texture
from editor.drawing.paths import path_through
from editor.drawing.patterns import paint_motifs
from model.geometry.segments import Coordinates
from model.geometry.shapes import Point, Shape


class _Coat(NamedTuple):
    """One colour of a motif: a shape in a cell one wide, and what is stirred into the ground."""

    shape: Sequence[Point]
    tint: str
    share: float


def _oval(x: float, y: float, across: float, down: float) -> list[Point]:
    angles = np.linspace(0, math.tau, 12, endpoint=False)
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def _crown(x: float, y: float, radius: float) -> list[Point]:
    """Of a tree, seen from above."""
    angles = np.linspace(0, math.tau, 21, endpoint=False)
    reaches = radius * (0.8 + 0.2 * np.abs(np.sin(3.5 * angles)))
    return list(zip(x + reaches * np.cos(angles), y + reaches * np.sin(angles), strict=True))


def _mound(left: float, right: float, foot: float, height: float) -> list[Point]:
    steps = np.linspace(0, 1, 9)
    return [(left + (right - left) * s, foot - height * math.sin(s * math.pi)) for s in steps]


def _block(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


_LEAF, _EARTH, _POOL = "#24501f", "#54391c", "#5d9fc4"
_COATS: Mapping[Texture, tuple[_Coat, ...]] = {
    "forest": (
        _Coat(_crown(0.03, 0.06, 0.56), _LEAF, 0.46),
        _Coat(_crown(-0.03, -0.04, 0.45), _LEAF, 0.2),
    ),
    "mountains": (
        _Coat(
            [(-0.56, 0.32), (-0.04, -0.46), (0.2, -0.12), (0.29, -0.2), (0.58, 0.32)], _EARTH, 0.55
        ),
        _Coat(
            [(-0.5, 0.32), (-0.04, -0.4), (0.02, -0.1), (-0.08, 0.06), (0.04, 0.32)],
            inks.WHITE,
            0.45,
        ),
    ),
    "hills": (
        _Coat(_mound(-0.46, 0.48, 0.16, 0.36), _EARTH, 0.36),
        _Coat(_mound(-0.42, 0.26, 0.17, 0.3), inks.WHITE, 0.16),
    ),
    "swamp": (_Coat(_oval(0.02, 0.15, 0.42, 0.12), _POOL, 0.55),),
    "city": (
        _Coat(_block(-0.36, -0.34, 0.34, 0.26), inks.INK, 0.5),
        _Coat(_block(0.06, -0.34, 0.26, 0.44), inks.RED, 0.48),
        _Coat(_block(-0.3, 0, 0.28, 0.3), inks.INK, 0.36),
    ),
}

_THREE = [(0, -0.17), (-0.2, 0.15), (0.2, 0.15)]
_SEVEN = [
    (-0.15, -0.22),
    (0.15, -0.22),
    (-0.3, 0.02),
    (0, 0.02),
    (0.3, 0.02),
    (-0.15, 0.26),
    (0.15, 0.26),
]
_NEAR_FROM_PX, _MIDDLING_FROM_PX = 60, 24
_NEIGHBOURS_WITHIN = 1.05
_WANDER = 0.035
"""How far a motif strays from its place, in hexes, so that no two hexes are alike."""


def paint_hex_terrain(
    painter: QPainter,
    pattern: Texture,
    ground: str,
    hexes: Sequence[Shape],
    size: float,
    scale: float,
) -> None:
    cell, places = _cluster(pattern, size * scale)
    centres = shapely.bounds(hexes).reshape(-1, 2, 2).mean(axis=1, keepdims=True)
    spots = (centres / size + places).reshape(-1, 2)
    if pattern == "forest" and len(places) > 1:
        spots = np.vstack([spots, _between(centres[:, 0] / size)])
    if pattern != "city":
        spots += _WANDER * np.sin(spots @ np.array([[127.1, 269.5], [311.7, 183.3]]))
    paint_hex_motifs(painter, pattern, ground, spots * size, cell * size)


def paint_hex_motifs(
    painter: QPainter, pattern: Texture, ground: str, spots: Coordinates, cell: float
) -> None:
    for shape, tint, share in _COATS.get(pattern, ()):
        path = path_through(spots[:, np.newaxis] + np.multiply(shape, cell))
        path.setFillRule(Qt.FillRule.WindingFill)
        painter.fillPath(path, QColor(inks.mix(ground, tint, share)))
    if pattern == "swamp" or pattern not in _COATS:
        paint_motifs(painter, pattern, ground, spots, cell, bold=True)


def _between(centres: Coordinates) -> Coordinates:
    """The middle of each side that two of the hexes share, where trees join them into one wood."""
    points = np.asarray(shapely.points(centres))
    first, second = shapely.STRtree(points).query(points, "dwithin", _NEIGHBOURS_WITHIN)
    middles: Coordinates = (centres[first] + centres[second])[first < second] / 2
    return middles


def _cluster(pattern: Texture, pixels: float) -> tuple[float, Sequence[Point]]:
    """The size and places of a hex's motifs, in hexes."""
    if pixels < _MIDDLING_FROM_PX:
        return 0.62, [(0, 0)]
    if pattern == "forest":
        return 0.31, _SEVEN
    if pixels < _NEAR_FROM_PX or pattern in ("mountains", "hills"):
        return 0.42, _THREE
    return 0.28, _SEVEN
