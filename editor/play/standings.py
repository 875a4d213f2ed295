"""The strip under the map: tracks, and how near each side is to each victory rule."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.panel_view import PanelView
from editor.play.goals_table import GoalsTable
from editor.widgets import Scroller, column, framed, row
from engine.play.view import Panel, PanelRow, View
from model.schema.record import name_of
from model.schema.scenario import Scenario

_TALLEST = 176
_TALLEST_FOR_GOALS = 150
_NARROWEST_GOALS = 330
_MARGIN = 6
_SLACK = 24


class Standings(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self._shown: View | None = None
        self.tracks = PanelView(has_title=False)
        self._scroller = Scroller()
        self._scroller.show_page(framed(column(self.tracks, None, margin=_MARGIN)))
        self._goals = GoalsTable(scenario)
        self._widest = 0
        self._halves = row(self._scroller, self._goals)
        self.setLayout(self._halves)

    def show_view(self, view: View) -> None:
        before, self._shown = self._shown, view
        if not before or (before.tracks, before.turn) != (view.tracks, view.turn):
            self.tracks.show_panel(self._scenario, _tracks(self._scenario, view))
            self._fit()
        if not before or before.goals != view.goals:
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """It grows to hold what it shows, but never shrinks back: the map must hold still."""
        goals, edges = self._shown.goals if self._shown else (), 2 * _MARGIN
        self._goals.setVisible(bool(goals))
        room = max(self.width() - _NARROWEST_GOALS * bool(goals), _NARROWEST_GOALS)
        wanted = self.tracks.laid_out(room).wanted_width + edges + _SLACK
        self._widest = max(self._widest, wanted)
        width = min(self._widest, room)
        self._scroller.setMaximumWidth(width if goals else self.maximumWidth())
        self._halves.setStretch(0, width)
        self._halves.setStretch(1, max(1, self.width() - width))
        for_tracks = self.tracks.heightForWidth(width - edges) + edges
        self._goals.show_goals(goals, self.width() - width)
        needed = max(
            min(for_tracks, _TALLEST), min(self._goals.wanted_height(), _TALLEST_FOR_GOALS)
        )
        self.setFixedHeight(max(needed, self.minimumHeight()) if self.isVisible() else needed)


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
