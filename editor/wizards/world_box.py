"""A small map of the world, on which a box is dragged out, moved and resized."""

from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainterPath,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from editor.canvas.overlays import ACCENT, draw_handles, pen
from editor.drawing.paths import painting, path_of
from editor.widgets import as_tooltip
from model.geometry.countries import country_shapes
from model.geometry.pieces import polygons_of
from model.starts.places import FARTHEST_LATITUDE, FULL_TURN, PLACES, GeoBox

_HEIGHT_PX = 176
_GRIP_PX = 5
_HANDLE_PX = 8
_CORNER_PX = 6
_ZOOM_PER_NOTCH = 1.3
_WHEEL_NOTCH = 120
_CLOSEST_PX_PER_DEGREE = 40
_BOX_SHARE = 0.6
"""How much of the view a box takes up when it is shown."""
_NUDGE_SHARE = 0.1
_SMALLEST_SIDE = 1.0
_DETAIL = 0.08
"""These two are in degrees."""
_TURNS = (-FULL_TURN, 0, FULL_TURN)

_SEA, _LAND, _BORDER = QColor("#b9d2df"), QColor("#efe8d0"), QColor("#a39c86")
_SHADE = QColor(40, 50, 65, 60)
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class _Grip(NamedTuple):
    """Which sides of the box a drag carries."""

    west: bool
    south: bool
    east: bool
    north: bool

    @property
    def cursor(self) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        across, down = self.west or self.east, self.south or self.north
        if all(self):
            return shapes.SizeAllCursor
        if across and down:
            return shapes.SizeFDiagCursor if self.west == self.north else shapes.SizeBDiagCursor
        if across or down:
            return shapes.SizeHorCursor if across else shapes.SizeVerCursor
        return shapes.CrossCursor


class _Drag(NamedTuple):
    start: QPointF
    grip: _Grip
    box_before: GeoBox


@cache
def _countries() -> QPainterPath:
    outlines = shapely.simplify(list(country_shapes().values()), _DETAIL, preserve_topology=False)
    return path_of(part for outline in outlines for part in polygons_of(outline))


def _painted_world(size: QSize, view: QTransform) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(_SEA)
    with painting(image) as painter:
        painter.setPen(pen(_BORDER, 0.5))
        painter.setBrush(_LAND)
        for turn in _TURNS:
            painter.setTransform(QTransform.fromTranslate(turn, 0) * view)
            painter.drawPath(_countries())
    return image


def _tidy(box: GeoBox) -> GeoBox:
    """The box with its sides in order, on the globe, and starting within ±180 degrees."""
    west, east = sorted(box[0::2])
    south, north = sorted(np.clip(box[1::2], -FARTHEST_LATITUDE, FARTHEST_LATITUDE).tolist())
    width = min(max(east - west, _SMALLEST_SIDE), FULL_TURN)
    west = round((west + FULL_TURN / 2) % FULL_TURN - FULL_TURN / 2, 2)
    south = min(south, FARTHEST_LATITUDE - _SMALLEST_SIDE)
    north = max(north, south + _SMALLEST_SIDE)
    return west, round(south, 2), round(west + width, 2), round(north, 2)


class WorldBox(QWidget):
    changed = Signal()
    """The user has changed `box`. It comes once, at the end of a drag."""

    def __init__(self) -> None:
        super().__init__()
        self.box = PLACES["Europe"]
        self._centre = QPointF()
        self._zoom = 1.0
        """1 shows the whole world."""
        self._drag: _Drag | None = None
        self._pan_from = QPointF()
        self._painted_view, self._painted = QTransform(), QImage()
        self.setFixedHeight(_HEIGHT_PX)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("Part of the world")
        self.setToolTip(
            as_tooltip(
                "Drag out a box, or drag the box or its sides. "
                "The wheel zooms, and the right button pans."
            )
        )

    def set_box(self, box: GeoBox) -> None:
        """Show this box, without signalling a change."""
        self.box = west, south, east, north = _tidy(box)
        share = max((east - west) / FULL_TURN, (north - south) / (2 * FARTHEST_LATITUDE))
        self._look(QPointF(west + east, south + north) / 2, _BOX_SHARE / share)

    def to_screen(self, longitude: float, latitude: float) -> QPointF:
        return self._transform().map(QPointF(longitude, latitude))

    def paintEvent(self, event: QPaintEvent) -> None:
        panel = QPainterPath()
        panel.addRoundedRect(QRectF(self.rect()), _CORNER_PX, _CORNER_PX)
        with painting(self) as painter:
            painter.setClipPath(panel)
            painter.drawImage(0, 0, self._world())
            outside = QPainterPath(panel)
            for rect in self._box_rects():
                outside.addRect(rect)
            painter.fillPath(outside, _SHADE)
            for rect in self._box_rects():
                painter.setPen(pen(ACCENT, 2 if self.hasFocus() else 1.5))
                painter.drawRect(rect)
                xs, ys = (rect.left(), rect.right()), (rect.top(), rect.bottom())
                draw_handles(painter, [(x, y) for x in xs for y in ys], _HANDLE_PX)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pan_from = event.position()
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = _Drag(event.position(), self._grip_at(event.position()), self.box)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if self._drag:
            if (position - self._drag.start).manhattanLength() > _GRIP_PX:
                self.box = self._dragged(self._drag, position)
            else:
                self.box = self._drag.box_before
            self.update()
        elif event.buttons() & (Qt.MouseButton.RightButton | Qt.MouseButton.MiddleButton):
            step = self._to_place(self._pan_from) - self._to_place(position)
            self._pan_from = position
            self._look(self._centre + step, self._zoom)
        else:
            self.setCursor(self._grip_at(position).cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag and self.box != drag.box_before:
            self.changed.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        held = self._to_place(event.position())
        factor = _ZOOM_PER_NOTCH ** (event.angleDelta().y() / _WHEEL_NOTCH)
        self._look(self._centre, self._zoom * factor)
        self._look(self._centre + held - self._to_place(event.position()), self._zoom)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move the box, and with Shift its north-east corner."""
        if self._drag and event.key() == Qt.Key.Key_Escape:
            self.box, self._drag = self._drag.box_before, None
            self.update()
        elif arrow := _ARROWS.get(event.key()):
            west, south, east, north = self.box
            step = QPointF(arrow[0] * (east - west), arrow[1] * (north - south)) * _NUDGE_SHARE
            whole = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.set_box(_carried(self.box, _Grip(whole, whole, True, True), step))
            self.changed.emit()
        else:
            super().keyPressEvent(event)

    def _world(self) -> QImage:
        """Kept, as it is slow to paint and does not change while the box is dragged."""
        ratio = self.devicePixelRatioF()
        view = self._transform() * QTransform.fromScale(ratio, ratio)
        if view != self._painted_view:
            self._painted_view, self._painted = view, _painted_world(self.size() * ratio, view)
            self._painted.setDevicePixelRatio(ratio)
        return self._painted

    def _look(self, centre: QPointF, zoom: float) -> None:
        closest = _CLOSEST_PX_PER_DEGREE * 2 * FARTHEST_LATITUDE / _HEIGHT_PX
        self._zoom = min(max(zoom, 1), closest)
        leeway = FARTHEST_LATITUDE * (1 - 1 / self._zoom)
        longitude = (centre.x() + FULL_TURN / 2) % FULL_TURN - FULL_TURN / 2
        self._centre = QPointF(longitude, min(max(centre.y(), -leeway), leeway))
        self.update()

    def _transform(self) -> QTransform:
        across, down = self.width() / FULL_TURN, self.height() / (2 * FARTHEST_LATITUDE)
        transform = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        transform.scale(across * self._zoom, -down * self._zoom)
        return transform.translate(-self._centre.x(), -self._centre.y())

    def _to_place(self, position: QPointF) -> QPointF:
        return self._transform().inverted()[0].map(position)

    def _box_rects(self) -> list[QRectF]:
        west, south, east, north = self.box
        return [
            QRectF(self.to_screen(west + turn, north), self.to_screen(east + turn, south))
            for turn in _TURNS
        ]

    def _grip_at(self, position: QPointF) -> _Grip:
        x, y = position.x(), position.y()
        for rect in self._box_rects():
            if not rect.adjusted(-_GRIP_PX, -_GRIP_PX, _GRIP_PX, _GRIP_PX).contains(position):
                continue
            reach = min(_GRIP_PX, rect.width() / 4, rect.height() / 4)
            depths = (x - rect.left(), rect.bottom() - y, rect.right() - x, y - rect.top())
            sides = _Grip(*(depth < reach for depth in depths))
            # A box round the whole world leaves nowhere outside it to start a new one.
            if any(sides) or self.box[2] - self.box[0] >= FULL_TURN:
                return sides
            return _Grip(True, True, True, True)
        return _Grip(False, False, False, False)

    def _dragged(self, drag: _Drag, position: QPointF) -> GeoBox:
        start, end = self._to_place(drag.start), self._to_place(position)
        if any(drag.grip):
            return _carried(drag.box_before, drag.grip, end - start)
        return _tidy((start.x(), start.y(), end.x(), end.y()))


def _carried(box: GeoBox, grip: _Grip, step: QPointF) -> GeoBox:
    west, south, east, north = box
    across, up = step.x(), step.y()
    if all(grip):
        up = min(max(up, -FARTHEST_LATITUDE - south), FARTHEST_LATITUDE - north)
    return _tidy(
        (
            west + across * grip.west,
            south + up * grip.south,
            east + across * grip.east,
            north + up * grip.north,
        )
    )
