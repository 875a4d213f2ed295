"""How fast conquest plays on the world map."""

import pytest

from engine.library import load
from engine.play.match import Match, new_game
from engine.play.menu import DONE

ROUNDS = 5


@pytest.fixture(scope="module")
def world():
    return load("world-1941")


@pytest.mark.parametrize("bot", ["standard", "random"])
def test_five_rounds(benchmark, world, bot):
    result = benchmark(lambda: Match(world, 1, bot, ROUNDS).finish())
    assert result.rounds == ROUNDS


def test_copying_a_game(benchmark, world):
    game = new_game(world, 1)
    assert benchmark(game.copy).position == game.position


def test_listing_germanys_first_combat_move(benchmark, world):
    game = new_game(world, 1)
    while game.position.phase != "combat_move":
        game.apply(DONE)
    assert len(benchmark(lambda: list(game.decision.options(game)))) > 1
