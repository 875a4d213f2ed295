"""How fast influence plays. A game of four standard bots should take under 0.2 CPU seconds."""

import itertools
import time

import pytest

from engine.library import load
from engine.play.match import Match


@pytest.mark.benchmark(timer=time.process_time, min_rounds=20)
@pytest.mark.parametrize("bot", ["standard", "random"])
def test_a_game_of_four(benchmark, bot):
    scenario, seeds = load("spheres-of-influence"), itertools.count()
    assert benchmark(lambda: Match(scenario, next(seeds), bot).finish()).rounds == 6
