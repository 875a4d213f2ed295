"""Works out odds off the window's thread, and answers only the latest question."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from editor.background import Background
from engine.odds import answer
from engine.oddsmaker import Odds, OddsError, Question
from model.schema.scenario import Scenario


class Reckoner(QObject):
    answered = Signal(Odds)
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._background = Background(self)
        self._latest: tuple[Scenario, Question] | None = None
        self.is_busy = False

    def ask(self, scenario: Scenario, question: Question) -> None:
        self._latest = (scenario, question)
        if not self.is_busy:
            self._start(self._latest)

    def _start(self, asked: tuple[Scenario, Question]) -> None:
        self.is_busy = True
        self._background.run(lambda: answer(*asked), lambda found: self._finish(asked, found))

    def _finish(self, asked: tuple[Scenario, Question], found: Future[Odds]) -> None:
        self.is_busy = False
        if self._latest and self._latest is not asked:
            self._start(self._latest)
            return
        try:
            odds = found.result()
        except OddsError as refusal:
            self.refused.emit(str(refusal))
        else:
            self.answered.emit(odds)
