"""What a scenario does. No Qt.

The names below are the public API; everything else in the package is private.
"""

# These come after the subpackages `play` and `playtest` are loaded, and so take over their names.
from engine.api import play, playtest
from engine.library import load
from engine.play.match import Result
from engine.playtest.tally import Report
from engine.validation.playable import UnplayableError
from engine.validation.problem import Problem
from engine.validation.run import validate

__all__ = ["Problem", "Report", "Result", "UnplayableError", "load", "play", "playtest", "validate"]
