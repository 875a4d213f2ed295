"""The answer to a question about the odds, or the reason why there is none."""

from PySide6.QtWidgets import QFrame

from editor.odds.charts import OutcomeBars, SurvivorChart
from editor.odds.reckoner import Reckoner
from editor.panel_view import PanelView
from editor.widgets import column, framed, label
from engine.odds import losses_sentence, precision
from engine.oddsmaker import Odds, Question
from engine.play.view import Panel, PanelRow
from model.schema.scenario import Scenario


class Results(QFrame):
    def __init__(self, with_chart: bool) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self._scenario: Scenario | None = None
        self.bars, self.chart = OutcomeBars(), SurvivorChart()
        self._has_chart = with_chart
        self.workings = PanelView()
        self.costs = label(wrap=True)
        self.remark = label(role="muted", wrap=True)
        self.reckoner = Reckoner(self)
        self.reckoner.answered.connect(self._show_odds)
        self.reckoner.refused.connect(self._say)
        self._figures = framed(column(self.workings, self.bars, self.costs, self.chart))
        self.setLayout(column(self._figures, self.remark))
        self._figures.hide()

    def ask(self, scenario: Scenario, question: Question) -> None:
        """The last answer stays until the next is ready, so that the figures do not flicker."""
        self._scenario = scenario
        self.remark.setText("Working it out…")
        self.reckoner.ask(scenario, question)

    def clear(self) -> None:
        self._say("")

    def _show_odds(self, odds: Odds) -> None:
        self.odds = odds
        self.bars.show_odds(odds)
        self.chart.show_odds(odds)
        self.chart.setVisible(self._has_chart and bool(self.chart.columns))
        self.costs.setText(losses_sentence(odds))
        self.costs.setVisible(bool(self.costs.text()))
        if self._scenario:
            rows = tuple(PanelRow(name, (figure,)) for name, figure in odds.workings)
            self.workings.show_panel(self._scenario, Panel("", rows))
        self.workings.setVisible(bool(odds.workings))
        self.remark.setText(precision(odds))
        self._figures.show()

    def _say(self, text: str) -> None:
        self.odds = None
        self.remark.setText(text)
        self._figures.hide()
