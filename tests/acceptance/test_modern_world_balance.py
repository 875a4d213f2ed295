"""Between standard bots, either side can win the modern world and most games finish."""

from engine.api import playtest
from engine.library import load

GAMES = 60
HIGHEST_WIN_RATE = 0.7
LOWEST_FINISH_RATE = 0.8


def test_neither_side_dominates_and_games_finish():
    report = playtest(load("modern-world"), games=GAMES)
    assert report.crashes == ()
    assert max(side.rate for side in report.sides.values()) <= HIGHEST_WIN_RATE
    assert (GAMES - report.unfinished) / GAMES >= LOWEST_FINISH_RATE
