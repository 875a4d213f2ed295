"""A small panel that floats in a corner of the map."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QWidget

from editor.widgets import styled

_MARGIN = 10
_OPAQUE = 'QFrame[role="card"] { background: palette(window); }'


class Card(QFrame):
    """It keeps to the bottom left, clear of notices, and its clicks do not reach the map."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        styled(self, "card")
        self._over = over
        self.setStyleSheet(_OPAQUE)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        over.installEventFilter(self)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._keep_in_corner()
        return handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._keep_in_corner()
        return False

    def _keep_in_corner(self) -> None:
        self.adjustSize()
        self.move(_MARGIN, self._over.height() - self.height() - _MARGIN)
