"""How fast bots play the operational scenarios."""

import itertools
import statistics
import time

import pytest

from engine.library import load
from engine.play.match import Match


@pytest.mark.parametrize(("name", "most_seconds"), [("minsk-pocket", 0.2), ("barbarossa", 4)])
def test_a_bot_game(benchmark, name, most_seconds):
    scenario, seeds, spent = load(name), itertools.count(), []

    def play():
        start = time.process_time()
        Match(scenario, next(seeds)).finish()
        spent.append(time.process_time() - start)

    benchmark.pedantic(play, rounds=5)
    benchmark.extra_info.update(cpu_first=spent[0], cpu_median=statistics.median(spent))
    assert max(spent) <= most_seconds
