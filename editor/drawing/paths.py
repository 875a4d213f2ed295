"""From arrays and shapes to Qt's polygons, paths and images."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import shapely
import shiboken6
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintDevice, QPaintEngine, QPainter, QPainterPath, QPolygonF
from shapely import Polygon

from model.geometry.segments import Coordinates
from model.geometry.shapes import Point

# PySide's type stubs know neither this constructor nor that it gives a buffer.
_writable_memory: Callable[..., Any] = shiboken6.VoidPtr


def polygon_of(points: Coordinates | Iterable[Point]) -> QPolygonF:
    if not isinstance(points, np.ndarray):
        return QPolygonF([QPointF(*point) for point in points])
    polygon = QPolygonF()
    polygon.resize(len(points))
    # Writing straight into Qt's memory is fifty times faster than making a QPointF for each.
    memory = _writable_memory(polygon.data(), points.nbytes, True)
    np.frombuffer(memory, np.float64)[:] = points.ravel()
    return polygon


def path_of(parts: Iterable[Polygon]) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(np.fromiter(parts, object)):
        path.addPolygon(polygon_of(shapely.get_coordinates(ring)))
        path.closeSubpath()
    return path


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """A smooth painter that is always ended: one left open by an exception crashes Qt."""
    painter = QPainter(device)
    try:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing
        )
        yield painter
    finally:
        painter.end()


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def clipped(painter: QPainter, path: QPainterPath) -> Iterator[None]:
    # Qt's SVG writer makes a staircase of two clips at once, and keeps the inner after a restore.
    svg = writes_svg(painter)
    with restoring(painter):
        painter.setClipPath(
            path, Qt.ClipOperation.ReplaceClip if svg else Qt.ClipOperation.IntersectClip
        )
        yield
    if svg and painter.hasClipping():
        painter.setClipPath(painter.clipPath())


def writes_svg(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.SVG
