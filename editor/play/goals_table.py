"""How near each side is to each victory rule."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem

from editor import theme
from editor.widgets import as_tooltip
from engine.play.view import Goal
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import victory_sentence

_BAR = QSize(120, 20)
_ROOM_FOR_A_NAME = 150
_PERCENT = 100
_BAR_STYLE = """
QProgressBar {{ border: none; margin: 2px; background: {window}; text-align: center; }}
QProgressBar::chunk {{ background: {accent_wash}; border-bottom: 2px solid {accent}; }}
"""


class GoalsTable(QTreeWidget):
    """A column for each side where that saves rows and fits, or else a row for each goal."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self._shown: tuple[Sequence[Goal], bool] = ((), False)
        self.setAccessibleName("Victory")
        self.setRootIsDecorated(False)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header().setStretchLastSection(True)

    def show_goals(self, goals: Sequence[Goal], width: int) -> None:
        sides = list(dict.fromkeys(goal.side for goal in goals))
        rules = list(dict.fromkeys(goal.rule for goal in goals))
        fits = len(sides) * _BAR.width() + _ROOM_FOR_A_NAME <= width
        is_grid = fits and len(rules) < len(goals)
        if (goals, is_grid) == self._shown:
            return
        self._shown, scrolled = (goals, is_grid), self.verticalScrollBar().value()
        self.clear()
        if is_grid:
            self._set_columns(*map(self._scenario.side_name, sides))
            lines = {rule: self._add_line(rule) for rule in rules}
            for goal in goals:
                self._add_bar(lines[goal.rule], sides.index(goal.side), goal)
        else:
            self._set_columns("Side", "Progress")
            for goal in goals:
                line = self._add_line(goal.rule)
                line.setText(0, self._scenario.side_name(goal.side))
                self._add_bar(line, 1, goal)
            self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def wanted_height(self) -> int:
        rows = self.topLevelItemCount() * self.sizeHintForRow(0)
        return self.header().sizeHint().height() + rows + 2

    def _set_columns(self, *titles: str) -> None:
        # The rule comes last, or a wide window would part it from its bars.
        self.setColumnCount(len(titles) + 1)
        self.setHeaderLabels([*titles, "Victory rule"])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for column in range(len(titles)):
            self.header().resizeSection(column, _BAR.width())
        self.header().resizeSection(len(titles), 0)

    def _add_line(self, rule_id: str) -> QTreeWidgetItem:
        scenario, line, last = self._scenario, QTreeWidgetItem(self), self.columnCount() - 1
        line.setText(last, name_of(scenario.victory, rule_id))
        if rule := scenario.victory.get(rule_id):
            line.setToolTip(last, as_tooltip(victory_sentence(scenario, rule)))
        return line

    def _add_bar(self, line: QTreeWidgetItem, column: int, goal: Goal) -> None:
        bar = QProgressBar(maximum=_PERCENT, value=round(goal.share * _PERCENT))
        bar.setFormat(goal.figures)
        bar.setStyleSheet(_BAR_STYLE.format(**vars(theme.current())))
        bar.setFixedHeight(_BAR.height())
        line.setSizeHint(column, _BAR)
        self.setItemWidget(line, column, bar)
