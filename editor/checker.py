"""Validates the document in the background after every edit."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from editor.background import Background
from editor.document import Document
from engine.validation.problem import Problem, is_dismissed
from engine.validation.run import find_problems
from model.schema.scenario import Scenario

_PAUSE_MS = 300
_CHECKED_AT_ONCE = 250
"""The most areas of a map whose check is over before it could be in the way."""


class Checker(QObject):
    checked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.problems: list[Problem] = []
        self.dismissed: list[Problem] = []
        self._document = document
        self._background = Background(self)
        self._checked: Scenario | None = None
        self._running = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        document.changed.connect(self._schedule)
        self._schedule()

    @property
    def is_current(self) -> bool:
        """Whether the problems, and so their fixes, are those of the document as it is now."""
        return self._checked is self._document.scenario

    def _schedule(self) -> None:
        """A large map waits until the edits pause, as a check takes turns with drawing them."""
        if len(self._document.scenario.areas) <= _CHECKED_AT_ONCE:
            self._start()
            return
        # The pause begins after whatever the window is doing, however long that takes.
        self._pause.stop()
        QTimer.singleShot(0, self._pause, self._pause.start)

    def _start(self) -> None:
        if self._running or self.is_current:
            return
        self._running = True
        scenario = self._document.scenario
        self._background.run(
            lambda: find_problems(scenario), lambda found: self._finish(scenario, found)
        )

    def _finish(self, scenario: Scenario, found: Future[list[Problem]]) -> None:
        self._running = False
        if scenario is not self._document.scenario:
            self._schedule()
            return
        problems = found.result()
        self._checked = scenario
        self.problems = [each for each in problems if not is_dismissed(scenario, each)]
        self.dismissed = [each for each in problems if is_dismissed(scenario, each)]
        self.checked.emit()
