"""Whatever a designer can set up without an error plays, whichever bots play it."""

import pytest

from tests.engine.rulesets.conquest.oddities import odd_scenario, play_and_check


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("bots", ["random", "standard"])
def test_a_strange_scenario_plays(seed, bots):
    play_and_check(odd_scenario(seed), seed, bots, rounds=3)
