"""Each conquest bot beats the one below it, on boards evened by a bid. Run with -s for figures."""

import functools
from collections import Counter

import pytest

from engine import bid, load, playtest, with_bid
from tests.engine.test_quick_setup import set_up
from tests.model.starts.worlds import world

SEED = 7000
WORLDS = ("world-1941", "modern-world")
# The bots were tuned on other seeds.
GENERATED = {
    "mirrored": ({"seed": 500, "areas": 40, "symmetry": "mirrored"}, {"powers": 2}),
    "continent": ({"seed": 501, "areas": 44, "continents": 1, "sea": 35}, {"teams": True}),
    "no sea": ({"seed": 502, "areas": 30, "sea": 0}, {"powers": 2}),
    "islands": ({"seed": 503, "areas": 50}, {"teams": True}),
}
BOARDS = pytest.mark.parametrize(
    "boards", [WORLDS[:1], WORLDS[1:], tuple(GENERATED)], ids=(*WORLDS, "generated")
)


@functools.cache
def evened(board):
    if board in GENERATED:
        shape, wishes = GENERATED[board]
        scenario = set_up(world(**shape), **wishes)
    else:
        scenario = load(board)
    found = bid(scenario, scenario.playing_sides()[0], games=16, seed=SEED)
    print(f"\n{board}: {found.text}")
    return with_bid(scenario, found.side, found.bid)


def share_of_wins(boards, better, worse, games):
    """Half the games are played from each side."""
    wins = Counter()
    for board in boards:
        scenario = evened(board)
        for side in scenario.playing_sides():
            each = games // (2 * len(boards))
            report = playtest(scenario, games=each, seed=SEED + 1, bots={"": worse, side: better})
            assert not report.crashed
            won = report.sides[side].wins
            lost = sum(rate.wins for rate in report.sides.values()) - won
            print(f"\n{board}: {better} as {side} wins {won}, {worse} {lost}, of {each}")
            wins.update(won=won, lost=lost)
    assert wins.total() >= games / 2
    return wins["won"] / wins.total()


@BOARDS
def test_strong_beats_standard(boards):
    assert share_of_wins(boards, "strong", "standard", 60 if len(boards) == 1 else 160) >= 0.7


@BOARDS
def test_standard_beats_random(boards):
    assert share_of_wins(boards, "standard", "random", 40) >= 0.95
