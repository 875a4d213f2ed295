"""The strip under the map: tracks, and how near each side is to each victory rule."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem, QWidget

from editor import theme
from editor.panels.power_table import PowerTable
from editor.widgets import as_tooltip, column, splitter
from engine.play.view import Goal, View
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import victory_sentence

_HEIGHT = 140
_GUTTER = 10
_BAR = QSize(120, 22)
_PERCENT = 100
_BAR_STYLE = """
QProgressBar {{ border: none; margin: 2px; background: {window}; text-align: center; }}
QProgressBar::chunk {{ background: {accent_wash}; border-bottom: 2px solid {accent}; }}
"""


class Standings(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self._shown: View | None = None
        self._tracks = PowerTable("Tracks")
        self._goals = QTreeWidget()
        self._goals.setAccessibleName("Victory")
        self._goals.setHeaderLabels(["Victory rule", "Side", "Progress"])
        self._goals.setRootIsDecorated(False)
        self._goals.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self._goals.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = self._goals.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(2, _BAR.width())
        halves = splitter(Qt.Orientation.Horizontal, (self._tracks, 0), (self._goals, 0))
        halves.setHandleWidth(_GUTTER)
        self.setLayout(column(halves))
        self.setFixedHeight(_HEIGHT)

    def show_view(self, view: View) -> None:
        before, self._shown = self._shown, view
        if not before or (before.tracks, before.turn) != (view.tracks, view.turn):
            self._tracks.show_table(self._scenario, view.tracks, bold=view.turn)
        if not before or before.goals != view.goals:
            self._goals.clear()
            for goal in view.goals:
                self._add_goal(goal)

    def _add_goal(self, goal: Goal) -> None:
        scenario = self._scenario
        words = [name_of(scenario.victory, goal.rule), scenario.side_name(goal.side)]
        line = QTreeWidgetItem(self._goals, words)
        if rule := scenario.victory.get(goal.rule):
            line.setToolTip(0, as_tooltip(victory_sentence(scenario, rule)))
        bar = QProgressBar(maximum=_PERCENT, value=round(goal.share * _PERCENT))
        bar.setFormat(goal.figures)
        bar.setStyleSheet(_BAR_STYLE.format(**vars(theme.current())))
        bar.setFixedHeight(_BAR.height())
        line.setSizeHint(2, _BAR)
        self._goals.setItemWidget(line, 2, bar)
