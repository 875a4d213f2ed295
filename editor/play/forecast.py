"""The odds of a battle in play, in words."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.background import Background
from engine.odds import odds_sentence, planned_odds
from engine.play.choices import Trial
from engine.play.game import Game
from engine.play.steps import Action


def forecast(game: Game[Any, Any], area: str, actions: Sequence[Action] = ()) -> str:
    """As they would be after these actions. Blank if there would be no battle there."""
    trial = Trial(game)
    for action in actions:
        trial.attempt(action)
    battle = trial.game.planned_battle(area)
    return "" if battle is None else odds_sentence(planned_odds(trial.game.scenario, battle))


class Forecast(QLabel):
    """For a battle under way, if it is fought to the end."""

    def __init__(self, game: Game[Any, Any], area: str) -> None:
        super().__init__("Working out the odds…\n", wordWrap=True)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAccessibleName("Odds of fighting on")
        self._background = Background(self)
        self._background.run(lambda: forecast(game, area), lambda job: self.setText(job.result()))
