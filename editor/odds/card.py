"""The card beside the pointer that shows the odds of a planned attack."""

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from editor.odds.results import Results
from editor.widgets import column, label, styled
from engine.oddsmaker import Question
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import unit_list

_WIDTH = 280
_OFFSET = 22


class OddsCard(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.question: Question | None = None
        self._over, self._pointer = over, QPoint()
        self._title, self._forces = label(role="name", wrap=True), label(wrap=True)
        self.results = Results(with_chart=False)
        styled(self, "card").setStyleSheet("OddsCard { background: palette(base); }")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Odds of this attack")
        self.setLayout(column(self._title, self._forces, self.results, margin=8))
        for signal in (self.results.reckoner.answered, self.results.reckoner.refused):
            # Later, when the layout has taken in the new figures.
            signal.connect(lambda: QTimer.singleShot(0, self, self._place))
        self.hide()

    def show_at(self, position: QPointF, scenario: Scenario, question: Question) -> None:
        if question != self.question:
            self.question = question
            self._title.setText(f"Attack on {name_of(scenario.areas, question.area or '')}")
            self._forces.setText(_forces(scenario, question))
            self.results.clear()
            self.results.ask(scenario, question)
        self._pointer = position.toPoint()
        self.show()
        self._place()

    def put_away(self) -> None:
        self.question = None
        self.hide()

    def _place(self) -> None:
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        self.move(
            _beside(self._pointer.x(), self.width(), self._over.width()),
            _beside(self._pointer.y(), self.height(), self._over.height()),
        )


def _beside(pointer: int, size: int, room: int) -> int:
    after = pointer + _OFFSET
    return after if after + size <= room else max(0, pointer - _OFFSET - size)


def _forces(scenario: Scenario, question: Question) -> str:
    attack = unit_list(scenario, question.attack.units)
    if question.bombarding:
        attack += f", with {unit_list(scenario, question.bombarding)} bombarding"
    return f"{attack}\nagainst {unit_list(scenario, question.defence.units) or 'nobody'}"
