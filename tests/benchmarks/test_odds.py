"""How long the odds of 40 units against 36 and a gun take. The aim is 100 ms of CPU."""

import time

import pytest

from engine import odds
from tests.engine.rulesets.conquest.odds.editions import CLASSIC, MODERN, REVISED

DEFENCE = "28 infantry, 4 tanks, 4 fighters, 1 gun"
BATTLES = {
    "classic": (CLASSIC, "24 infantry, 10 tanks, 4 fighters, 2 bombers", DEFENCE),
    "revised": (REVISED, "18 infantry, 6 artillery, 10 tanks, 4 fighters, 2 bombers", DEFENCE),
    "dogfight": (MODERN, "6 infantry, 2 tanks, 2 fighters, bomber", "6 infantry, 2 fighters, gun"),
}


@pytest.mark.benchmark(timer=time.process_time)
@pytest.mark.parametrize("name", BATTLES)
def test_exact_odds(benchmark, name):
    assert benchmark.pedantic(odds, BATTLES[name], rounds=7).exact
