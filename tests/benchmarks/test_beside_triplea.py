"""CPU time for a round of Modern World, beside TripleA's on its Revised map. Run with -s."""

import json
import time
from statistics import fmean

import pytest

from engine import load, play
from tests.acceptance.test_triplea_maps import REVISED, SHARED, peer, pytestmark  # noqa: F401

ROUNDS = 6
KNOWN_MISS = pytest.mark.xfail(raises=AssertionError, reason="docs/speed.md gives the true ratio")


def ours(bot, games):
    scenario = load("modern-world")
    play(scenario, bots=bot, max_rounds=2)
    start = time.process_time()
    played = sum(
        play(scenario, seed=seed, bots=bot, max_rounds=ROUNDS).rounds for seed in range(games)
    )
    return (time.process_time() - start) / played


def theirs(bot, games, rounds):
    """The first half of the games only warms Java up."""
    done = peer("Play", SHARED / "maps" / REVISED, bot, bot, str(games), str(rounds), "280")
    lines = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    return fmean(cpu for game in lines[games // 2 :] for cpu, *_ in game["rounds"])


@pytest.mark.parametrize(
    ("bot", "rival", "games", "rounds", "target"),
    [
        pytest.param("standard", "Easy", 40, ROUNDS, 1 / 3, marks=KNOWN_MISS),
        ("strong", "Fast", 2, 4, 1 / 10),
    ],
)
def test_a_round(bot, rival, games, rounds, target):
    other, own = theirs(rival, games, rounds), ours(bot, 10)
    print(f"\n{bot} {own * 1000:.0f} ms, {rival} {other * 1000:.0f} ms: {own / other:.2f} of it")
    assert own / other <= target
