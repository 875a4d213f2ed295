"""A small panel that floats over the map, and can be dragged out of the way."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from editor.widgets import styled

_MARGIN = 10
_SAMPLE_PIXELS = 25
_OPAQUE = 'QFrame[role="card"] { background: palette(window); }'


class Card(QFrame):
    """It starts at the bottom left, clear of notices, and its clicks do not reach the map."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self._place: QPoint | None = None
        self._grip = QPoint()
        styled(self, "card")
        self.setStyleSheet(_OPAQUE)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        over.installEventFilter(self)

    def keep_clear(self, matters: Callable[[QPoint], bool]) -> None:
        """Go to the corner that hides least of what matters. The legend has the fourth."""
        self.adjustSize()
        room = self._over.size() - self.size()
        right, bottom = room.width() - _MARGIN, room.height() - _MARGIN
        corners = [QPoint(_MARGIN, _MARGIN), QPoint(right, _MARGIN), QPoint(right, bottom)]
        samples = [
            QPoint(across, down)
            for across in range(0, self.width(), _SAMPLE_PIXELS)
            for down in range(0, self.height(), _SAMPLE_PIXELS)
        ]
        self._place = min(corners, key=lambda at: sum(matters(at + each) for each in samples))
        self._stay_in_view()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._stay_in_view()
        return handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._stay_in_view()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._place = self.pos() + event.position().toPoint() - self._grip
            self._stay_in_view()

    def _stay_in_view(self) -> None:
        self.adjustSize()
        room = self._over.size() - self.size()
        place = QPoint(_MARGIN, room.height() - _MARGIN) if self._place is None else self._place
        self.move(max(0, min(place.x(), room.width())), max(0, min(place.y(), room.height())))
