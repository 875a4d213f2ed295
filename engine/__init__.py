"""What a scenario does. No Qt.

The names below are the public API; everything else in the package is private.
"""

# These come after the modules `odds`, `play` and `playtest` are loaded, and take over their names.
from engine.api import bid, compare, play, playtest, sweep
from engine.library import load
from engine.odds_api import odds
from engine.oddsmaker import Odds, OddsError
from engine.play.match import Result
from engine.playtest.bidding import Bid, with_bid
from engine.playtest.comparing import Comparison
from engine.playtest.plan import LabError
from engine.playtest.report import Report
from engine.playtest.sweeping import Sweep
from engine.validation.playable import UnplayableError
from engine.validation.problem import Problem
from engine.validation.run import validate

__all__ = [
    "Bid",
    "Comparison",
    "LabError",
    "Odds",
    "OddsError",
    "Problem",
    "Report",
    "Result",
    "Sweep",
    "UnplayableError",
    "bid",
    "compare",
    "load",
    "odds",
    "play",
    "playtest",
    "sweep",
    "validate",
    "with_bid",
]
