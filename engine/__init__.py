"""What a scenario does. No Qt.

The names below are the public API; everything else in the package is private.
"""

# These come after the modules `odds`, `play` and `playtest` are loaded, and take over their names.
from engine.api import play, playtest
from engine.library import load
from engine.odds_api import odds
from engine.oddsmaker import Odds, OddsError
from engine.play.match import Result
from engine.playtest.tally import Report
from engine.validation.playable import UnplayableError
from engine.validation.problem import Problem
from engine.validation.run import validate

__all__ = [
    "Odds",
    "OddsError",
    "Problem",
    "Report",
    "Result",
    "UnplayableError",
    "load",
    "odds",
    "play",
    "playtest",
    "validate",
]
