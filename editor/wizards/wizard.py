"""What every wizard has: settings on the left, a live preview, and a button that makes it real."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QMessageBox, QWidget

from editor import theme
from editor.canvas.map_view import MapView
from editor.drawing.picture import MapPicture
from editor.jobs import JobBar
from editor.rules_choice import rules_name
from editor.widgets import (
    Scroller,
    as_tooltip,
    button,
    column,
    framed,
    label,
    message_box,
    row,
    splitter,
    stacked_tightly,
    styled,
)
from engine import library
from engine.registry import find_ruleset
from model.edits.areas import blank_map
from model.progress import Progress
from model.schema.scenario import Scenario
from model.sentences import map_summary

Job = Callable[[Progress], Scenario]

_SETTLE_MS = 120
_SETTINGS_WIDTH = 340
_STATUS_INDENT = 10


class Wizard(QWidget):
    """A subclass adds its controls to `controls`, and calls `rebuild` whenever they change."""

    title: ClassVar[str]
    blurb: ClassVar[str]
    """One sentence, for the start screen."""
    makes_hexes: ClassVar[bool] = False

    created = Signal(object)
    """With the new scenario."""
    left = Signal()

    def __init__(self, view: MapView | None = None) -> None:
        super().__init__()
        self.view = view or MapView()
        self.view.setAccessibleName("Preview")
        self.controls = column()
        self.scenario: Scenario | None = None
        """What the settings give, once it has been worked out."""
        self._rules = QComboBox()
        self._rules.setAccessibleName("Rules")
        self._templates = [
            each
            for each in library.listed_templates()
            if not each.failure()
            and (self.makes_hexes or not find_ruleset(each.ruleset).needs_hexes)
        ]
        for place, each in enumerate(self._templates):
            ruleset = find_ruleset(each.ruleset)
            self._rules.addItem(rules_name(each, ruleset.title))
            self._rules.setItemData(place, as_tooltip(ruleset.summary), Qt.ItemDataRole.ToolTipRole)
        self._rules.activated.connect(self._change_rules)
        self.template = self._blank_template()
        self._is_wanted = False
        self._jobs = JobBar()
        self._jobs.refused.connect(self.refuse)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._start)
        self.status = label(role="muted", wrap=True)
        self.status.setIndent(_STATUS_INDENT)
        settings = self._settings_panel()
        body = splitter(Qt.Orientation.Horizontal, (settings, _SETTINGS_WIDTH), (self.view, 0))
        layout = stacked_tightly(self._heading(), body)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def choose_rules(self, template: library.Template) -> None:
        if template in self._templates and template != self._templates[self._rules.currentIndex()]:
            self._rules.setCurrentIndex(self._templates.index(template))
            self._change_rules()

    def job(self) -> Job | None:
        """Read the settings now, and return the work that makes the map from `template`.

        The work runs on another thread. It raises EditError or FileError to refuse.
        None if something must be chosen first.
        """
        return None

    def show_preview(self, scenario: Scenario) -> None:
        self.view.set_picture(MapPicture(scenario))

    def handwork(self) -> str | None:
        """What the designer has done in the preview, and would lose by leaving."""
        return None

    def may_leave(self) -> bool:
        """Asks first, if there is work to lose."""
        handwork = self.handwork()
        if handwork is None:
            return True
        question = f"Leave without creating the map? You will lose {handwork}."
        box = message_box(self, QMessageBox.Icon.Question, self.title, question)
        answers = QMessageBox.StandardButton
        box.setStandardButtons(answers.Discard | answers.Cancel)
        box.setDefaultButton(answers.Cancel)
        return box.exec() == answers.Discard

    def say(self, text: str, role: str = "muted") -> None:
        styled(self.status, role).setText(text)
        # Qt reads a role only when it polishes the widget.
        self.status.style().polish(self.status)

    def refuse(self, reason: str) -> None:
        self._is_wanted = False
        self.say(reason, "notice")

    def showEvent(self, event: QShowEvent) -> None:
        """Otherwise Back has the focus, and a stray Space leaves."""
        if not event.spontaneous():
            self.view.setFocus()

    def rebuild(self) -> None:
        self.scenario = None
        self._jobs.cancel()
        self._settle.start()

    def finish(self) -> None:
        """Hand over the map, as soon as it is ready."""
        self._is_wanted = self.scenario is None
        if self.scenario:
            self.created.emit(self.scenario)
        elif not self._jobs.is_busy:
            self._start()

    def stop(self) -> None:
        self._settle.stop()
        self._jobs.cancel()

    def _heading(self) -> QFrame:
        back = button("Back", theme.icon("arrow-left"), self._go_back, "chip")
        make = button("Create", theme.icon("check", theme.current().base), self.finish, "primary")
        bar = row(back, label(self.title, "title"), self.status, self._jobs, margin=6)
        bar.setStretch(2, 1)
        for member in (label("Rules", "muted"), self._rules, make):
            bar.addWidget(member)
        bar.setSpacing(12)
        return framed(bar, "bar")

    def _go_back(self) -> None:
        if self.may_leave():
            self.left.emit()

    def _settings_panel(self) -> Scroller:
        panel = Scroller()
        panel.show_page(framed(column(self.controls, None, margin=12)))
        return panel

    def _blank_template(self) -> Scenario:
        return blank_map(library.load(self._templates[self._rules.currentIndex()].path))

    def _change_rules(self) -> None:
        self.template = self._blank_template()
        self.rebuild()

    def _start(self) -> None:
        self._settle.stop()
        if job := self.job():
            self._jobs.run(job, self._take)
        elif self._is_wanted:
            self.refuse(self.status.text() or "There is no map to create yet.")

    def _take(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.say(map_summary(scenario))
        if self._is_wanted:
            self.finish()
        else:
            self.show_preview(scenario)
