"""When a stack fans out: under a resting pointer, and until the pointer leaves or chooses."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from editor.canvas.fan import Fan, fan_of
from editor.drawing.boxes import Box
from model.geometry.shapes import Point

if TYPE_CHECKING:
    from editor.canvas.map_view import MapView

_REST_MS = 350
_CHOOSING_SEVERAL = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class Fanning(QObject):
    def __init__(self, view: "MapView") -> None:
        super().__init__(view)
        self._view = view
        self.fan: Fan | None = None
        self._resting_at = QPointF()
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(lambda: self.open_at(self._resting_at))
        view.view_changed.connect(self.close)
        view.picture_changed.connect(lambda: self._open(self.fan.area if self.fan else None))

    def open_at(self, position: QPointF) -> None:
        view = self._view
        if view.may_fan() and not (self.fan or view.is_zooming):
            hit = view.piece_at(view.to_map(position))
            self._open(hit[0] if hit else None)

    def close(self) -> None:
        self._rest.stop()
        self._open(None)

    def under(self, point: Point) -> tuple[Fan, Point] | None:
        """The fan if it covers the point, with the point on the fan's side of a seam."""
        if self.fan is None:
            return None
        near = self._view.picture.subject.frame.nearest_copy(point, self.fan.stack.centre)
        return (self.fan, near) if self.fan.cover.holds(near) else None

    def moved(self, event: QMouseEvent) -> None:
        position = event.position()
        if event.buttons():
            travel = (position - self._resting_at).manhattanLength()
            if travel > QApplication.startDragDistance():
                self.close()
            return
        self._resting_at, point = position, self._view.to_map(position)
        if self.fan and not (self.under(point) or self.fan.stack.holds(point)):
            self.close()
        if self.fan is None:
            self._rest.start()

    def pressed(self, event: QMouseEvent) -> None:
        self._resting_at = event.position()
        self._rest.stop()

    def released(self, event: QMouseEvent) -> None:
        """A choice puts the tray away, but only once the view has seen what was chosen."""
        if (
            self.under(self._view.to_map(event.position()))
            and not event.modifiers() & _CHOOSING_SEVERAL
        ):
            QTimer.singleShot(0, self, self.close)

    def _open(self, area_id: str | None) -> None:
        view = self._view
        if area_id or self.fan:
            window = Box.of_rect(view.visible_rect())
            self.fan = fan_of(view.picture, area_id, view.scale, window) if area_id else None
            view.update()
