"""The card that floats over the map during quick set-up."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from editor import theme
from editor.dialogs.card import Card
from editor.forms.settings_form import SettingsForm
from editor.jobs import JobBar
from editor.widgets import button, column, label, row
from model.schema.scenario import Scenario
from model.starts.territories.wishes import Wishes

_MARGIN = 8
_WIDTH = 270


class QuickSetUpPanel(Card):
    applied = Signal()
    cancelled = Signal()

    def __init__(self, over: QWidget, scenario: Scenario, wishes: Wishes) -> None:
        super().__init__(over)
        self.setAccessibleName("Quick set-up panel")
        self.setToolTip("Drag this panel if it is in the way.")
        self.form = SettingsForm(wishes, scenario)
        self.jobs = JobBar()
        self.status = label(role="muted", wrap=True)
        buttons = row(
            button("Shuffle", theme.icon("shuffle-variant"), self._shuffle, "chip"),
            None,
            button("Cancel", None, self.cancelled.emit, "chip"),
            button("Apply", None, self.applied.emit, "primary"),
        )
        self.setLayout(column(self.form, buttons, self.status, self.jobs, margin=_MARGIN))
        self.jobs.busy_changed.connect(self._show_status_or_progress)
        self.setFixedWidth(_WIDTH)

    def say(self, text: str) -> None:
        self.status.setText(text)

    def _show_status_or_progress(self) -> None:
        self.status.setHidden(self.jobs.is_busy)

    def show_wishes(self, wishes: Wishes) -> None:
        """Without announcing a change."""
        with QSignalBlocker(self.form):
            self.form.edit("", lambda _: wishes)

    def _shuffle(self) -> None:
        self.form.change(seed=self.form.settings.seed + 1)
