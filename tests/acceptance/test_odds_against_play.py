"""The odds are those of play, over many more and larger random battles."""

import pytest

from tests.engine.rulesets.conquest.odds.battles import check_random_battle


@pytest.mark.parametrize("seed", range(1_000, 1_400))
def test_the_odds_of_a_random_battle_are_those_of_playing_out_every_roll(seed):
    check_random_battle(seed, most=5)
