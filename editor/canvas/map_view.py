"""The widget that shows a map and lets a person pan and zoom it."""

import math
from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCursor,
    QFocusEvent,
    QHelpEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from editor.canvas.fanning import Fanning
from editor.canvas.legend_card import LegendCard
from editor.canvas.tiles import Tiles
from editor.canvas.viewpoint import Viewpoint
from editor.drawing.boxes import Box
from editor.drawing.legend import Entry, legend_entries, shading_entries
from editor.drawing.paths import painting, restoring
from editor.drawing.picture import MapPicture
from editor.drawing.sizes import natural_unit
from editor.drawing.tips import piece_tip
from editor.widgets import as_tooltip
from engine.overlay import Shading
from engine.play.view import Piece
from model.geometry.shapes import Point
from model.schema.scenario import FORMAT, Scenario

_MARGIN_PX = 14
_WHEEL_NOTCH = 120
_ZOOM_PER_NOTCH = 1.2
_FARTHEST = 0.5
"""The smallest scale, as a share of the one that fits the whole map."""
_CLOSEST_COUNTER_PX = 1200
_ZOOM_TO_COUNTER_PX = 60
"""Limits on the scale, as the size that a printed counter would have on the screen."""
_ZOOM_TO_SHARE = 0.7
_REFILL_SECONDS = 0.006
_ZOOM_REST_MS = 80


class MapView(QWidget):
    """Subclasses add to it through `paint_overlay`, `pressed`, `moved` and `released`."""

    view_changed = Signal()
    picture_changed = Signal()
    context_requested = Signal(QPointF)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        blank = MapPicture(Scenario.model_validate({"format": FORMAT, "ruleset": ""}))
        self._stored_view = Viewpoint(blank.scenario.map.frame, blank.sheet.centre, 1, (1, 1), 1)
        self._tiles = Tiles(blank, self._stored_view)
        self._fitted = True
        self._legend, self._shading_legend = LegendCard(), LegendCard()
        self._shows_legend = False
        self._shading: Shading = {}
        self._shading_entries: list[Entry] = []
        self.fanning = Fanning(self)
        self._space_held = False
        self._pan_button = Qt.MouseButton.NoButton
        self._pan_from = QPointF()
        self._cursor_before_pan: QCursor | None = None
        self._zooming = QTimer(self, singleShot=True, interval=_ZOOM_REST_MS)
        self._zooming.timeout.connect(self.update)
        self._next_frame = QTimer(self, singleShot=True, interval=0)
        self._next_frame.timeout.connect(self.update)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def picture(self) -> MapPicture:
        return self._tiles.picture

    @property
    def scale(self) -> float:
        """Screen pixels per map unit."""
        return self._view.scale

    @property
    def is_zooming(self) -> bool:
        """Old tiles are being stretched. Asking where markings are would lay them out anew."""
        return self._zooming.isActive()

    def set_picture(self, picture: MapPicture) -> None:
        picture = picture.shaded(self._shading)
        frame = picture.scenario.map.frame
        if frame == self._view.frame and picture.extent == self.picture.extent:
            self._tiles.picture = picture
            self.update()
        else:
            view = replace(self._view, frame=frame)
            self._tiles = Tiles(picture, view)
            self._show(self._fitting(view) if self._fitted and frame != self._view.frame else view)
        self.picture_changed.emit()

    def overview(self) -> QImage:
        """The ground of the whole map, roughly."""
        return self._tiles.overview()

    def set_legend_visible(self, visible: bool) -> None:
        self._shows_legend = visible
        self.update()

    def set_shading(self, shading: Shading, title: str) -> None:
        """It stays over every picture, with a legend of its own, until it is replaced."""
        self._shading, self._shading_entries = shading, shading_entries(shading, title)
        self.set_picture(self.picture)

    def piece_at(self, point: Point) -> tuple[str, Piece] | None:
        """The counter here and its area, on the map or in a fan."""
        if over := self.fanning.under(point):
            fan, near = over
            piece = fan.piece_at(near)
            return (fan.area, piece) if piece else None
        return self.picture.piece_at(point, self.scale)

    def counter_rects(self, area_id: str) -> list[tuple[Piece, QRectF]]:
        """Where each counter of the area is best seen: in its fan, if that is open."""
        fan = self.fanning.fan
        if fan and fan.area == area_id:
            return [(piece, box.rect) for piece, box in fan.spread.counters()]
        return self.picture.counters(area_id, self.scale)

    def tips_at(self, point: Point) -> list[str]:
        if not self.fanning.under(point):
            return self.picture.tips_at(point, self.scale)
        hit = self.piece_at(point)
        return [piece_tip(self.picture.scenario, hit[1])] if hit else []

    def may_fan(self) -> bool:
        return True

    def picked_forces(self) -> Collection[str]:
        """Those to ring in a fan."""
        return ()

    def to_map(self, position: QPointF) -> Point:
        view = self._view
        return view.on_sheet(view.unwrapped(position))

    def to_screen(self, point: Point) -> QPointF:
        view = self._view
        return view.transform.map(QPointF(*view.frame.nearest_copy(point, view.centre)))

    def visible_rect(self) -> QRectF:
        """On a wrapping map it may run on past the sheet."""
        return self._view.window.rect

    def fit(self) -> None:
        """Show the whole map, and keep doing so until the view is moved."""
        self._fitted = True
        self._show(self._fitting(self._view))

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom about a position in the widget, by default its centre."""
        view = self._view
        scale = self._limited(view.scale * factor, _CLOSEST_COUNTER_PX)
        offset = QPointF() if about is None else about - QRectF(self.rect()).center()
        centre = QPointF(*view.centre) + offset * (1 / view.scale - 1 / scale)
        self._zooming.start()
        self._move(replace(view, scale=scale, centre=(centre.x(), centre.y())))

    def zoom_to(self, rect: QRectF) -> None:
        if rect == QRectF():
            return
        box = Box.of_rect(rect.normalized())
        scale = self._limited(self._scale_for(box) * _ZOOM_TO_SHARE, _ZOOM_TO_COUNTER_PX)
        self._move(
            replace(
                self._view,
                scale=max(scale, self._scale_for(self.picture.extent)),
                centre=box.centre,
            )
        )

    def reveal(self, rect: QRectF) -> None:
        """Pan to `rect` unless it is in view, or fills the view, already."""
        view, box = self._view, Box.of_rect(rect)
        seen = Box.around(view.frame.nearest_copy(box.centre, view.centre), box.width, box.height)
        both = Box.of_boxes([seen, view.window])
        hidden_across = both.width > max(seen.width, view.window.width)
        hidden_down = both.height > max(seen.height, view.window.height)
        if rect != QRectF() and not self._fitted and (hidden_across or hidden_down):
            self._move(replace(view, centre=box.centre))

    def centre_on(self, point: Point) -> None:
        self._move(replace(self._view, centre=point))

    def scroll_by(self, dx_px: float, dy_px: float) -> None:
        """Look further right and down, so that the map moves left and up."""
        view = self._view
        x, y = view.centre
        self._move(replace(view, centre=(x + dx_px / view.scale, y + dy_px / view.scale)))

    def settle(self) -> None:
        """Finish every tile in view now."""
        self._zooming.stop()
        self._tiles.refill(self._view)
        self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        """Paint over the map in map coordinates. Called for each copy of a wrapping map."""

    def pressed(self, event: QMouseEvent) -> None:
        """The left button went down. Unless overridden, dragging then pans."""
        self._begin_pan(event)

    def moved(self, event: QMouseEvent) -> None:
        """The pointer moved, and the view is not panning."""

    def released(self, event: QMouseEvent) -> None:
        """The left button came up, and the view was not panning."""

    def paintEvent(self, event: QPaintEvent) -> None:
        view, zooming = self._view, self.is_zooming
        if not self._tiles.refill(view, 0 if zooming else _REFILL_SECONDS) and not zooming:
            self._next_frame.start()
        with painting(self) as painter:
            painter.fillRect(self.rect(), self.palette().window().color().darker(112))
            with restoring(painter):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                self._tiles.draw(painter, view)
            for shift in view.copies():
                with restoring(painter):
                    painter.setTransform(view.transform, combine=True)
                    painter.translate(*shift)
                    self.paint_overlay(painter)
                    if self.fanning.fan:
                        self.fanning.fan.paint(painter, self.picked_forces(), view.scale)
            entries = legend_entries(self.picture) if self._shows_legend else []
            taken = self._legend.draw(painter, entries, view)
            self._shading_legend.draw(painter, self._shading_entries, view, taken)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible() and event.oldSize().isValid():
            self._zooming.start()
        self._show(self._view)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta()
        if notches.x():
            self.scroll_by(-notches.x() / 2, 0)
        if notches.y():
            self.zoom_by(_ZOOM_PER_NOTCH ** (notches.y() / _WHEEL_NOTCH), event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(math.exp(event.value()), event.position())
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tips = self.tips_at(self.to_map(event.pos().toPointF()))
            QToolTip.showText(event.globalPos(), "".join(map(as_tooltip, tips)), self)
            return True
        if event.type() == QEvent.Type.Leave:
            self.fanning.close()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space_held = True
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyReleaseEvent(event)
        elif not event.isAutoRepeat():
            self._space_held = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held = False
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._panning(event):
            return
        self.fanning.pressed(event)
        if event.button() == Qt.MouseButton.LeftButton and not self._space_held:
            self.pressed(event)
        else:
            self._begin_pan(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._panning(event):
            self.moved(event)
            self.fanning.moved(event)
            return
        step = self._pan_from - event.position()
        if self._cursor_before_pan is None:
            if step.manhattanLength() < QApplication.startDragDistance():
                return
            self._cursor_before_pan = self.cursor()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        self._pan_from = event.position()
        self.scroll_by(step.x(), step.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.fanning.released(event)
        if event.button() == self._pan_button:
            clicked = self._cursor_before_pan is None
            self._end_pan()
            if clicked and event.button() == Qt.MouseButton.RightButton:
                self.context_requested.emit(event.position())
        elif event.button() == Qt.MouseButton.LeftButton:
            self.released(event)

    def _begin_pan(self, event: QMouseEvent) -> None:
        self._pan_button, self._pan_from = event.button(), event.position()

    def _panning(self, event: QMouseEvent) -> bool:
        # A dialog that opens in mid-drag swallows the release.
        if not event.buttons() & self._pan_button or event.button() == self._pan_button:
            self._end_pan()
        return self._pan_button != Qt.MouseButton.NoButton

    def _end_pan(self) -> None:
        if self._cursor_before_pan is not None:
            self.setCursor(self._cursor_before_pan)
        self._pan_button, self._cursor_before_pan = Qt.MouseButton.NoButton, None

    @property
    def _view(self) -> Viewpoint:
        """Kept in step here, as Qt tells a hidden widget nothing of a new size."""
        size, ratio = (self.width(), self.height()), self.devicePixelRatioF()
        if (size, ratio) != (self._stored_view.size, self._stored_view.ratio):
            view = replace(self._stored_view, size=size, ratio=ratio)
            self._stored_view = self._fitting(view) if self._fitted else view
        return self._stored_view

    def _fitting(self, view: Viewpoint) -> Viewpoint:
        extent = self.picture.extent
        return replace(view, centre=extent.centre, scale=self._scale_for(extent))

    def _scale_for(self, box: Box) -> float:
        sheet = self.picture.scenario.map
        width = self.width() - (0 if sheet.wrap_x else 2 * _MARGIN_PX)
        height = self.height() - (0 if sheet.wrap_y else 2 * _MARGIN_PX)
        return min(
            max(width, _MARGIN_PX) / max(box.width, 1), max(height, _MARGIN_PX) / max(box.height, 1)
        )

    def _limited(self, scale: float, counter_px: float) -> float:
        farthest = self._scale_for(self.picture.extent) * _FARTHEST
        return max(farthest, min(scale, counter_px / natural_unit(self._view.frame)))

    def _move(self, view: Viewpoint) -> None:
        self._fitted = False
        self._show(view)

    def _show(self, view: Viewpoint) -> None:
        self._stored_view = view.centred_on(view.centre, self.picture.extent)
        self.update()
        self.view_changed.emit()
