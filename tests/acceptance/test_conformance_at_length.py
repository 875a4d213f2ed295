"""The conformance test over whole games."""

import pytest

from engine import library
from engine.play.game import DEFAULT_MAX_ROUNDS
from tests.conformance import EVERY_SCENARIO, check_game


@pytest.mark.parametrize("path", EVERY_SCENARIO.values(), ids=EVERY_SCENARIO)
@pytest.mark.parametrize("bots", ["random", "standard"])
@pytest.mark.parametrize("seed", [2, 3])
def test_whole_games_conform(path, bots, seed):
    check_game(library.load(path), seed, bots, DEFAULT_MAX_ROUNDS, share_checked=0.02)
