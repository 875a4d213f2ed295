"""How fast crisis plays on the map of 1933. The times are CPU seconds."""

import itertools
import time

import pytest

from engine.library import load
from engine.play.match import Match, new_game

GAMES = 10


@pytest.fixture(scope="module")
def world():
    return load("crisis-1933")


@pytest.mark.benchmark(timer=time.process_time)
@pytest.mark.parametrize("bot", ["standard", "random"])
def test_a_whole_game(benchmark, world, bot):
    seeds = itertools.count(1)
    result = benchmark.pedantic(lambda: Match(world, next(seeds), bot).finish(), rounds=GAMES)
    assert result.reason != "limit"


def test_copying_a_game(benchmark, world):
    game = new_game(world, 1)
    assert benchmark(game.copy).position == game.position
