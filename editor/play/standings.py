"""The strip under the map: tracks, and how near each side is to each victory rule."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem, QWidget

from editor import theme
from editor.panel_view import PanelView
from editor.widgets import Scroller, as_tooltip, column, framed, row
from engine.play.view import Goal, Panel, PanelRow, View
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import victory_sentence

_TALLEST = 176
_TALLEST_FOR_GOALS = 140
_NARROWEST_GOALS = 330
_MARGIN = 6
_SLACK = 24
_BAR = QSize(120, 20)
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
        self.tracks = PanelView(has_title=False)
        self._scroller = Scroller()
        self._scroller.show_page(framed(column(self.tracks, None, margin=_MARGIN)))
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
        # Last, or a wide window would part each rule from its bar.
        header.moveSection(0, 2)
        self._widest = 0
        self._halves = row(self._scroller, self._goals)
        self.setLayout(self._halves)

    def show_view(self, view: View) -> None:
        before, self._shown = self._shown, view
        if not before or (before.tracks, before.turn) != (view.tracks, view.turn):
            self.tracks.show_panel(self._scenario, _tracks(self._scenario, view))
            self._fit()
        if not before or before.goals != view.goals:
            self._goals.clear()
            for goal in view.goals:
                self._add_goal(goal)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """It grows to hold what it shows, but never shrinks back: the map must hold still."""
        goals, edges = self._goals.topLevelItemCount(), 2 * _MARGIN
        self._goals.setVisible(bool(goals))
        room = max(self.width() - _NARROWEST_GOALS * bool(goals), _NARROWEST_GOALS)
        wanted = self.tracks.laid_out(room).wanted_width + edges + _SLACK
        self._widest = max(self._widest, wanted)
        width = min(self._widest, room)
        self._scroller.setMaximumWidth(width if goals else self.maximumWidth())
        self._halves.setStretch(0, width)
        self._halves.setStretch(1, max(1, self.width() - width))
        for_tracks = self.tracks.heightForWidth(width - edges) + edges
        for_goals = self._goals.header().sizeHint().height() + goals * self._goals.sizeHintForRow(0)
        needed = max(min(for_tracks, _TALLEST), min(for_goals + 2, _TALLEST_FOR_GOALS))
        self.setFixedHeight(max(needed, self.minimumHeight()) if self.isVisible() else needed)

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


def _tracks(scenario: Scenario, view: View) -> Panel:
    rows = (
        PanelRow(
            name_of(scenario.powers, power),
            tuple(map(str, figures)),
            power=power,
            is_bold=power == view.turn,
        )
        for power, figures in view.tracks.rows.items()
    )
    return Panel("Tracks", tuple(rows), view.tracks.columns)
