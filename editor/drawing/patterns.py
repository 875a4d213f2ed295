"""Terrain patterns: small line drawings scattered over an area, as on a printed map."""

import math
import random
from collections.abc import Mapping

import numpy as np
import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.figures import Figure
from editor.drawing.paths import polygon_of, restoring
from model.geometry.shapes import Point
from model.schema.catalogues import Pattern

_Lines = tuple[tuple[Point, ...], ...]


def _hump(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    return tuple(
        (x + width * (step / 8 - 0.5), y - height * math.sin(step * math.pi / 8))
        for step in range(9)
    )


def _dash(x: float, y: float, across: float, down: float = 0) -> tuple[Point, ...]:
    return (x, y), (x + across, y + down)


def _square(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)


_MOTIFS: Mapping[Pattern, _Lines] = {
    "hills": (_hump(-0.08, 0.12, 0.48, 0.2), _hump(0.17, 0.0, 0.34, 0.13)[2:]),
    "mountains": (
        ((-0.33, 0.2), (-0.07, -0.24), (0.18, 0.2)),
        ((0.09, 0.03), (0.18, -0.1), (0.35, 0.2)),
        ((-0.07, -0.24), (-0.04, -0.04), (-0.1, 0.06)),
    ),
    "forest": (
        (
            (0, -0.27),
            (0.11, -0.07),
            (0.05, -0.07),
            (0.17, 0.13),
            (-0.17, 0.13),
            (-0.05, -0.07),
            (-0.11, -0.07),
            (0, -0.27),
        ),
        _dash(0, 0.13, 0, 0.12),
    ),
    "desert": tuple(
        _dash(x, y, 0.025)
        for x, y in (
            (-0.28, 0.1),
            (-0.1, -0.14),
            (0.02, 0.16),
            (0.16, -0.05),
            (0.3, 0.2),
            (-0.3, -0.2),
            (0.26, -0.27),
        )
    ),
    "swamp": (
        _dash(-0.28, 0.1, 0.56),
        _dash(-0.14, 0.21, 0.28),
        _dash(0, 0.1, 0, -0.28),
        _dash(-0.07, 0.1, -0.1, -0.2),
        _dash(0.07, 0.1, 0.1, -0.2),
    ),
    "snow": (
        _dash(0, -0.17, 0, 0.34),
        _dash(-0.15, -0.085, 0.3, 0.17),
        _dash(-0.15, 0.085, 0.3, -0.17),
    ),
    "city": (
        _square(-0.25, -0.2, 0.2, 0.16),
        _square(0.04, -0.2, 0.16, 0.26),
        _square(-0.2, 0.05, 0.15, 0.16),
    ),
}
"""Each is drawn about (0, 0) in a cell one wide."""

_CELL = 1.0
"""The width of a cell, in counters."""
_ROW_HEIGHT = 0.8
_JITTER = 0.1
_CLEARANCE = 0.36
_LINE_WIDTH = 0.042
_PATCH_CELLS = 6
"""Motifs are worked out in square patches of this many cells, and only where they are seen."""


def paint_pattern(
    painter: QPainter, pattern: Pattern, figure: Figure, ground: str, window: Box, unit: float
) -> None:
    if pattern not in _MOTIFS:
        return
    cell = _CELL * unit
    width, height = _PATCH_CELLS * cell, _PATCH_CELLS * cell * _ROW_HEIGHT
    left, top, right, bottom = window.within(figure.box).grown(cell)
    pen = inks.round_pen(inks.mix(ground, inks.INK, 0.24), _LINE_WIDTH * cell)
    for column in range(math.floor(left / width), math.floor(right / width) + 1):
        for row in range(math.floor(top / height), math.floor(bottom / height) + 1):
            painter.strokePath(_patch(pattern, figure, cell, column, row), pen)


def paint_motif(painter: QPainter, pattern: Pattern, ground: str, box: Box) -> None:
    """One motif, for a swatch."""
    with restoring(painter):
        painter.translate(QPointF(*box.centre))
        painter.scale(box.height * 1.15, box.height * 1.15)
        painter.strokePath(
            _motif(pattern), inks.round_pen(inks.mix(ground, inks.INK, 0.6), _LINE_WIDTH)
        )


@cached_per_thread(len(_MOTIFS) + 1)
def _motif(pattern: Pattern) -> QPainterPath:
    path = QPainterPath()
    for line in _MOTIFS.get(pattern, ()):
        path.addPolygon(polygon_of(line))
    return path


@cached_per_thread(PER_AREA)
def _patch(pattern: Pattern, figure: Figure, cell: float, column: int, row: int) -> QPainterPath:
    chance = random.Random(f"{column},{row}")
    spots = cell * np.array(
        [
            (
                column * _PATCH_CELLS + across + down % 2 / 2 + chance.uniform(-_JITTER, _JITTER),
                (row * _PATCH_CELLS + down + chance.uniform(-_JITTER, _JITTER)) * _ROW_HEIGHT,
            )
            for across in range(_PATCH_CELLS)
            for down in range(_PATCH_CELLS)
        ]
    )
    inside = shapely.contains_xy(_inland(figure, cell), *spots.T)
    motif = QTransform.fromScale(cell, cell).map(_motif(pattern))
    path = QPainterPath()
    for x, y in spots[inside]:
        path.addPath(motif.translated(x, y))
    return path


@cached_per_thread(PER_AREA)
def _inland(figure: Figure, cell: float) -> shapely.Geometry:
    """Where a motif can stand without crossing the outline."""
    inland = figure.solid.simplify(cell * _CLEARANCE / 4).buffer(-cell * _CLEARANCE, quad_segs=2)
    shapely.prepare(inland)
    return inland
