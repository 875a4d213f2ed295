"""The card that floats over the map during quick set-up."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from editor import theme
from editor.forms.settings_form import SettingsForm
from editor.jobs import JobBar
from editor.widgets import button, column, label, row, styled
from model.schema.scenario import Scenario
from model.starts.territories.wishes import Wishes

_MARGIN = 8
_WIDTH = 270


class QuickSetUpPanel(QFrame):
    applied = Signal()
    cancelled = Signal()

    def __init__(self, over: QWidget, scenario: Scenario) -> None:
        super().__init__(over)
        styled(self, "card")
        self.setAccessibleName("Quick set-up panel")
        self.setAutoFillBackground(True)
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
        self.move(_MARGIN, _MARGIN)

    def say(self, text: str) -> None:
        self.status.setText(text)
        self._fit()

    def _fit(self) -> None:
        self.status.setHidden(self.jobs.is_busy)
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))

    def show_wishes(self, wishes: Wishes) -> None:
        """Without announcing a change."""
        with QSignalBlocker(self.form):
            self.form.edit("", lambda _: wishes)

    def _shuffle(self) -> None:
        self.form.change(seed=self.form.settings.seed + 1)
