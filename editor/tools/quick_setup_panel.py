"""The card that floats over the map during quick set-up."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from editor import theme
from editor.forms.settings_form import SettingsForm
from editor.jobs import JobBar
from editor.widgets import button, column, label, row
from model.schema.scenario import Scenario
from model.starts.territories.wishes import Wishes

_MARGIN = 8
_WIDTH = 270
_CORNER_RADIUS = 6
_SAMPLE_PIXELS = 25


class QuickSetUpPanel(QFrame):
    applied = Signal()
    cancelled = Signal()

    def __init__(self, over: QWidget, scenario: Scenario) -> None:
        super().__init__(over)
        self.setAccessibleName("Quick set-up panel")
        self.setToolTip("Drag this panel if it is in the way.")
        self._grip = QPoint()
        # A click between its controls is not meant for the map beneath.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.form = SettingsForm(Wishes(), scenario)
        self.jobs = JobBar()
        self.status = label(role="muted", wrap=True)
        buttons = row(
            button("Shuffle", theme.icon("shuffle-variant"), self._shuffle, "chip"),
            None,
            button("Cancel", None, self.cancelled.emit, "chip"),
            button("Apply", None, self.applied.emit, "primary"),
        )
        self.setLayout(column(self.form, buttons, self.status, self.jobs, margin=_MARGIN))
        self.jobs.busy_changed.connect(self._fit)
        self.setFixedWidth(_WIDTH)
        self._over = over
        over.installEventFilter(self)

    def say(self, text: str) -> None:
        self.status.setText(text)
        self._fit()

    def keep_clear(self, matters: Callable[[QPoint], bool]) -> None:
        """Go to the corner that hides least of what matters. The legend has the fourth."""
        right = self._over.width() - self.width() - _MARGIN
        bottom = self._over.height() - self.height() - 2 * _MARGIN
        corners = [QPoint(_MARGIN, _MARGIN), QPoint(right, _MARGIN), QPoint(right, bottom)]
        samples = [
            QPoint(across, down)
            for across in range(0, self.width(), _SAMPLE_PIXELS)
            for down in range(0, self.height(), _SAMPLE_PIXELS)
        ]
        self.move(min(corners, key=lambda at: sum(matters(at + each) for each in samples)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._move_within(self.pos())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._move_within(self.pos() + event.position().toPoint() - self._grip)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().placeholderText().color())
            painter.setBrush(self.palette().window())
            edge = self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(edge, _CORNER_RADIUS, _CORNER_RADIUS)

    def _move_within(self, place: QPoint) -> None:
        room = self._over.size() - self.size()
        self.move(max(0, min(place.x(), room.width())), max(0, min(place.y(), room.height())))

    def _fit(self) -> None:
        self.status.setHidden(self.jobs.is_busy)
        self.resize(_WIDTH, max(self.heightForWidth(_WIDTH), self.minimumSizeHint().height()))
        self._move_within(self.pos())

    def show_wishes(self, wishes: Wishes) -> None:
        """Without announcing a change."""
        with QSignalBlocker(self.form):
            self.form.edit("", lambda _: wishes)

    def _shuffle(self) -> None:
        self.form.change(seed=self.form.settings.seed + 1)
