"""Says why an edit was refused, where the designer is looking."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from editor.widgets import styled

_NOTICE_MS = 5000
_NOTICE_MARGIN = 14


class Notice(QLabel):
    """A message that floats over a widget for a few seconds."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        styled(self, "notice")
        self._over = over
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), self._over.width() - 2 * _NOTICE_MARGIN)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        self.move((self._over.width() - width) // 2, _NOTICE_MARGIN)
        self.show()
        self._timer.start()
