"""The chance of each number of hits from a volley."""

import functools
from collections import Counter

import numpy as np
from numpy.polynomial.polynomial import polypow
from numpy.typing import NDArray

from engine.rulesets.conquest.combat.luck import throw

Chances = list[float]
"""Of no hits, of one, of two, and so on."""

NEGLIGIBLE = 1e-15
"""A position less likely than this is not followed further."""

_REMEMBERED_THROWS = 4096


def hit_chances(values: list[int], die_sides: int, low_luck: bool) -> Chances:
    sure_hits, needs = throw(values, die_sides, low_luck)
    chances = np.ones(1)
    for need, dice in Counter(needs).items():
        chances = np.convolve(chances, _binomial(dice, min(1.0, need / die_sides)))
    rolled: Chances = chances.tolist()
    return [0.0] * sure_hits + rolled


@functools.lru_cache(_REMEMBERED_THROWS)
def _binomial(dice: int, chance: float) -> NDArray[np.float64]:
    return np.asarray(polypow([1 - chance, chance], dice), dtype=np.float64)
