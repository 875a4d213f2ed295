"""From arrays and shapes to Qt's polygons, paths and images."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import shapely
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QPointF, Qt
from PySide6.QtGui import QPaintDevice, QPaintEngine, QPainter, QPainterPath, QPolygonF

from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import Point

# PySide's type stubs know neither this constructor nor that it gives a buffer.
_writable_memory: Callable[..., Any] = shiboken6.VoidPtr
_PATH_ELEMENT = np.dtype([("joined", ">i4"), ("point", ">f8", 2)])
_PATH_ENDING = bytes(8)
"""Where the open line starts, and the odd-even fill rule."""


def polygon_of(points: Coordinates | Iterable[Point]) -> QPolygonF:
    if not isinstance(points, np.ndarray):
        return QPolygonF([QPointF(*point) for point in points])
    polygon = QPolygonF()
    polygon.resize(len(points))
    # Writing straight into Qt's memory is fifty times faster than making a QPointF for each.
    memory = _writable_memory(polygon.data(), points.nbytes, True)
    np.frombuffer(memory, np.float64)[:] = points.ravel()
    return polygon


def path_of(shapes: Iterable[shapely.Geometry]) -> QPainterPath:
    parts = np.fromiter(shapes, object)
    if (shapely.get_type_id(parts) != shapely.GeometryType.POLYGON).any():
        parts = shapely.get_parts(parts)
    # Taking rings out is slow, and a polygon without holes is as good as its one ring.
    rings = shapely.get_rings(parts) if shapely.get_num_interior_rings(parts).any() else parts
    return _path(*shapely.get_coordinates(rings, return_index=True))


def path_along(lines: NDArray[np.object_], tolerance: float = 0) -> QPainterPath:
    """The lines, without detail finer than `tolerance`."""
    if tolerance:
        lines, winding = lines.copy(), shapely.get_num_coordinates(lines) > 2
        lines[winding] = shapely.simplify(lines[winding], tolerance, preserve_topology=False)
    return _path(*shapely.get_coordinates(lines, return_index=True))


def path_through(lines: Coordinates) -> QPainterPath:
    """Lines that all have the same number of points."""
    count, length, _ = lines.shape
    return _path(lines.reshape(-1, 2), np.arange(count).repeat(length))


def _path(points: Coordinates, line_of_point: Indices) -> QPainterPath:
    """Read in from Qt's stream format, which is many times faster than adding each line."""
    path = QPainterPath()
    if len(points):
        elements = np.empty(len(points), _PATH_ELEMENT)
        elements["joined"][0] = False
        elements["joined"][1:] = line_of_point[1:] == line_of_point[:-1]
        elements["point"] = points
        count = len(points).to_bytes(4, "big")
        QDataStream(QByteArray(count + elements.tobytes() + _PATH_ENDING)) >> path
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
