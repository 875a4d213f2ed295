"""Plays a battle many times over, always with the same dice, where it is too large to solve."""

import random
from collections import Counter

from engine.rulesets.conquest.odds.halves import Sides
from engine.rulesets.conquest.odds.referee import Referee

_SEED = 0
_MOST_SAMPLES = 4_000
_FEWEST_SAMPLES = 100
_UNITS_IN_ALL_SAMPLES = 300_000


def sampled_endings(start: Sides) -> Counter[Sides]:
    units = start.attack.size + start.defence.size
    samples = max(_FEWEST_SAMPLES, min(_MOST_SAMPLES, _UNITS_IN_ALL_SAMPLES // units))
    referee, luck = Referee(), random.Random(_SEED)
    first_cycle = referee.first_cycle(start)

    def fight() -> Sides:
        sides, volleys = start, first_cycle
        while True:
            for volley in volleys:
                chances = sides.chances(volley)
                if hits := luck.choices(range(len(chances)), chances)[0]:
                    sides = sides.struck(volley, hits)
            sides = sides.closed()
            if not (volleys := referee.next_cycle(sides)):
                return sides

    return Counter(fight() for _ in range(samples))
