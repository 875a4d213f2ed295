"""Follows every way in which a battle can go, and adds up the chance of each ending."""

import math
from collections import defaultdict

from engine.rulesets.conquest.combat.engagement import Volley
from engine.rulesets.conquest.odds.grid import is_plain, plain_endings
from engine.rulesets.conquest.odds.referee import Referee, Sides

MAX_POSITIONS = 40_000
MAX_SIDE = 200
_NEGLIGIBLE = 1e-16

Position = tuple[Sides, tuple[Volley, ...]]
"""With the volleys that are still to come in its cycle."""


def exact_endings(referee: Referee) -> dict[Sides, float] | None:
    """None if the battle is too large."""
    if max(half.size for half in referee.start) > MAX_SIDE:
        return None
    return _Flow(referee).endings()


class _Flow:
    """Chance flows only from larger positions to smaller, so the largest are dealt with first."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._within_cycles: dict[int, dict[Position, float]] = defaultdict(
            lambda: defaultdict(float)
        )
        self._between_cycles: dict[int, dict[Sides, float]] = defaultdict(
            lambda: defaultdict(float)
        )
        self._plain: dict[Sides, float] = defaultdict(float)
        self._ended: dict[Sides, float] = defaultdict(float)

    def endings(self) -> dict[Sides, float] | None:
        start, positions = self._referee.start, 0
        self._add(start, self._referee.volleys(start), 1.0)
        for size in range(_size(start), -1, -1):
            within, between = self._within_cycles[size], self._between_cycles[size]
            positions += len(within)
            for (sides, volleys), chance in within.items():
                missed = self._fire(sides, volleys, chance)
                self._add(sides, (), missed)
            while between:
                positions += 1
                self._fight_cycle(*between.popitem())
            if positions > MAX_POSITIONS:
                return None
        for sides, chance in plain_endings(self._referee, self._plain):
            self._ended[sides] += chance
        return self._ended

    def _fight_cycle(self, sides: Sides, chance: float) -> None:
        referee = self._referee
        if referee.is_over(sides):
            self._ended[sides] += chance
        elif is_plain(referee, sides):
            self._plain[sides] += chance
        elif referee.closed(sides) != sides:
            self._add(sides, (), self._fire(sides, referee.volleys(sides), chance))
        else:
            # A cycle without a hit is fought again, so sooner or later something is hit.
            volleys = referee.volleys(sides)
            all_miss = math.prod(referee.chances(sides, volley)[0] for volley in volleys)
            self._fire(sides, volleys, chance / (1 - all_miss))

    def _fire(self, sides: Sides, volleys: tuple[Volley, ...], chance: float) -> float:
        """Pass on the chance of each first hit, and return the chance that there is none."""
        for index, volley in enumerate(volleys, 1):
            miss, *hits = self._referee.chances(sides, volley)
            left, later = sides, volleys[index:]
            for share in hits:
                left = self._referee.struck(left, volley, 1)
                self._add(left, later, chance * share)
            chance *= miss
        return chance

    def _add(self, sides: Sides, volleys: tuple[Volley, ...], chance: float) -> None:
        if chance < _NEGLIGIBLE:
            return
        if volleys:
            self._within_cycles[_size(sides)][sides, volleys] += chance
        else:
            closed = self._referee.closed(sides)
            self._between_cycles[_size(closed)][closed] += chance


def _size(sides: Sides) -> int:
    return sides.attack.size + sides.defence.size
