"""The odds calculator: a small window that floats beside a map, in design or in play."""

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QDialog

from editor.canvas.map_view import MapView
from editor.odds.form import QuestionForm
from editor.odds.results import Results
from editor.widgets import Scroller, column, framed, stacked_tightly
from engine.odds import oddsmaker_of
from engine.odds_questions import fought_in, reinforced, tidied
from engine.oddsmaker import Question
from model.geometry.picking import index_of
from model.schema.scenario import Scenario

_SIZE = QSize(352, 690)
_MARGIN = 12


def open_calculator(view: MapView, question: Question | None = None) -> None:
    """Each map has one, which keeps its question while it is closed."""
    calculator = view.findChild(Calculator) or Calculator(view)
    calculator.ask(question or calculator.question)
    calculator.show()
    calculator.raise_()
    calculator.activateWindow()


class Calculator(QDialog):
    def __init__(self, view: MapView) -> None:
        super().__init__(view, Qt.WindowType.Tool)
        self.setWindowTitle("Odds")
        self.question = Question()
        self.results = Results(with_chart=True)
        self._view = view
        self._scenario = view.picture.scenario
        self._scroller = Scroller()
        self._form = self._new_form()
        layout = stacked_tightly(
            framed(column(self._scroller), "bar"), framed(column(self.results, margin=10))
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._take_place()
        view.installEventFilter(self)
        view.picture_changed.connect(self._follow_edit)

    def ask(self, question: Question) -> None:
        scenario, earlier = self._view.picture.scenario, self._scenario
        self._scenario = scenario
        if _catalogues(scenario) != _catalogues(earlier):
            self._form = self._new_form()
        self.question = tidied(scenario, question)
        self._form.show_question(scenario, self.question)
        self.results.ask(scenario, self.question)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            # Qt would otherwise give a tool window's keys to the main window's commands.
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._view or not self.isVisible():
            return False
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.close()
        is_picking = self._form.pick_attackers.isChecked() or self._form.pick_defenders.isChecked()
        if not (is_picking and isinstance(event, QMouseEvent)):
            return False
        if (
            event.button() == Qt.MouseButton.LeftButton
            and event.type() == QEvent.Type.MouseButtonRelease
        ):
            self._pick(event.position())
        return event.button() == Qt.MouseButton.LeftButton

    def _pick(self, position: QPointF) -> None:
        view, scenario = self._view, self._scenario
        point = view.to_map(position)
        counter = view.picture.piece_at(point, view.scale)
        area = (
            counter[0] if counter else index_of(scenario.shapes, scenario.map.frame).area_at(point)
        )
        if area is None or area not in scenario.areas:
            return
        shown = view.picture.areas[area]
        if self._form.pick_defenders.isChecked():
            self._form.pick_defenders.setChecked(False)
            self.ask(fought_in(scenario, self.question, area, shown))
        else:
            self._form.pick_attackers.setChecked(False)
            self.ask(reinforced(scenario, self.question, shown.pieces))

    def _follow_edit(self) -> None:
        if self.isVisible() and self._view.picture.scenario is not self._scenario:
            self.ask(self.question)

    def _new_form(self) -> QuestionForm:
        form = QuestionForm(self._scenario)
        form.changed.connect(self.ask)
        form.pick_attackers.clicked.connect(lambda: form.pick_defenders.setChecked(False))
        form.pick_defenders.clicked.connect(lambda: form.pick_attackers.setChecked(False))
        self._scroller.show_page(form)
        return form

    def _take_place(self) -> None:
        """At the window's left edge, clear of the inspector and of the prompt in play."""
        window = self._view.window()
        self.resize(_SIZE.boundedTo(window.size().shrunkBy(QMargins(0, 0, 0, 2 * _MARGIN))))
        self.move(window.mapToGlobal(QPoint(0, window.height() - self.height() - 2 * _MARGIN)))


def _catalogues(scenario: Scenario) -> tuple[object, ...]:
    """What the form is built from."""
    offer = oddsmaker_of(scenario).offer(scenario)
    return (offer, scenario.units, scenario.powers, scenario.terrains)
