"""Plays a battle many times over, always with the same dice, where it is too large to solve."""

import random
from collections import Counter

from engine.rulesets.conquest.odds.referee import Referee, Sides

_SEED = 0
_MOST_SAMPLES = 5_000
_FEWEST_SAMPLES = 100
_UNITS_IN_ALL_SAMPLES = 500_000


def sampled_endings(referee: Referee) -> Counter[Sides]:
    units = sum(half.size for half in referee.start)
    samples = max(_FEWEST_SAMPLES, min(_MOST_SAMPLES, _UNITS_IN_ALL_SAMPLES // units))
    luck = random.Random(_SEED)
    return Counter(_fight(referee, luck) for _ in range(samples))


def _fight(referee: Referee, luck: random.Random) -> Sides:
    sides = referee.start
    while True:
        for volley in referee.volleys(sides):
            chances = referee.chances(sides, volley)
            (hits,) = luck.choices(range(len(chances)), chances)
            sides = referee.struck(sides, volley, hits)
        sides = referee.closed(sides)
        if referee.is_over(sides):
            return sides
