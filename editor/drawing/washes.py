"""What is laid thinly over the ground: an overlay's shading, and the stripes of a mixed area."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.linework import Linework
from editor.drawing.paths import clipped, path_along, path_through, restoring
from engine.overlay import Shading

SHADE_OPACITY = 0.45

_SHADE_EDGE = 0.075
_STRIPE_SPACING = 0.5


def paint_shading(
    painter: QPainter,
    shading: Shading,
    seen: Iterable[str],
    outline: Callable[[Iterable[str]], QPainterPath],
    linework: Linework,
    unit: float,
) -> None:
    """Each colour as one patch, with a line round it."""
    patches = defaultdict(set)
    for area_id in filter(shading.__contains__, seen):
        if not shading[area_id].is_solid:
            patches[shading[area_id].colour].add(area_id)
    with restoring(painter):
        painter.setOpacity(SHADE_OPACITY)
        for colour, areas in sorted(patches.items()):
            painter.fillPath(outline(areas), QColor(colour))
    sides = linework.sides.tolist()
    for colour, areas in sorted(patches.items()):
        edges = np.array([(first in areas) != (second in areas) for first, second in sides], bool)
        pen = inks.round_pen(QColor(colour).darker(130).name(), _SHADE_EDGE * unit)
        painter.strokePath(path_along(linework.lines[edges]), pen)


def paint_sea_stripes(painter: QPainter, outline: QPainterPath, window: Box, unit: float) -> None:
    """They lie alike whichever window shows them."""
    left, top, right, bottom = Box.of_rect(outline.boundingRect() & window.rect).grown(unit)
    spacing = _STRIPE_SPACING * unit
    sums = np.arange(math.floor((left + top) / spacing), (right + bottom) / spacing) * spacing
    ends = [np.column_stack([sums - y, np.full_like(sums, y)]) for y in (top, bottom)]
    with clipped(painter, outline):
        pen = inks.round_pen(inks.translucent(inks.SEA, 0.85), spacing * 0.3)
        painter.strokePath(path_through(np.stack(ends, axis=1)), pen)
