"""Follows every way in which a battle can go, and adds up the chance of each ending."""

import math
from collections import defaultdict

from engine.rulesets.conquest.combat.engagement import Volley
from engine.rulesets.conquest.odds.dice import NEGLIGIBLE
from engine.rulesets.conquest.odds.grid import PLAIN, plain_endings
from engine.rulesets.conquest.odds.halves import Half, Sides
from engine.rulesets.conquest.odds.referee import Referee

MAX_SIDE = 150
MAX_POSITIONS = 60_000

Volleys = tuple[Volley, ...]
Tally = defaultdict[tuple[Half, Half], float]


def exact_endings(start: Sides) -> dict[Sides, float] | None:
    """None if the battle is too large."""
    if max(half.size for half in start) > MAX_SIDE:
        return None
    return _Flow(start).endings()


class _Flow:
    """Chance flows only from larger positions to smaller, so the largest are dealt with first."""

    def __init__(self, start: Sides) -> None:
        self._start, self._referee = start, Referee()
        self._sizes = range(start.attack.size + start.defence.size + 1)
        self._waiting: dict[Volleys, list[Tally]] = defaultdict(
            lambda: [defaultdict(float) for _ in self._sizes]
        )
        """By the volleys that are still to come in the cycle, and then by size."""
        self._plain: dict[Sides, float] = defaultdict(float)
        self._ended: dict[Sides, float] = defaultdict(float)

    def endings(self) -> dict[Sides, float] | None:
        positions = 0
        self._finish_cycle(self._start, self._referee.first_cycle(self._start), 1.0)
        for size in reversed(self._sizes):
            while stages := [later for later in self._waiting if self._waiting[later][size]]:
                positions += self._move_on(max(stages, key=len), size)
            if positions > MAX_POSITIONS:
                return None
        for sides, chance in plain_endings(self._plain):
            self._ended[sides] += chance
        return self._ended

    def _move_on(self, volleys: Volleys, size: int) -> int:
        """Returns the number of positions dealt with."""
        tallies = self._waiting[volleys]
        tally, tallies[size] = tallies[size], defaultdict(float)
        for halves, chance in tally.items():
            if volleys:
                self._finish_cycle(Sides(*halves), volleys, chance)
            else:
                self._begin_cycle(Sides(*halves), chance)
        return len(tally)

    def _begin_cycle(self, sides: Sides, chance: float) -> None:
        volleys = self._referee.next_cycle(sides)
        if not volleys:
            self._ended[sides] += chance
        elif sides.closed() != sides:
            self._finish_cycle(sides, volleys, chance)
        elif volleys == PLAIN:
            self._plain[sides] += chance
        else:
            # A cycle without a hit is fought again, so sooner or later something is hit.
            all_miss = math.prod(sides.chances(volley)[0] for volley in volleys)
            chance /= 1 - all_miss
            for index, volley in enumerate(volleys, 1):
                chance = self._fire(sides, volley, volleys[index:], chance)

    def _finish_cycle(self, sides: Sides, volleys: Volleys, chance: float) -> None:
        closed = sides.closed()
        for index, volley in enumerate(volleys):
            if volleys[index:] == PLAIN and _fires_alike(sides, closed):
                # Those already lost no longer matter, and many positions become one.
                if self._referee.next_cycle(closed) == PLAIN:
                    self._plain[closed] += chance
                    return
                if sides != closed:
                    self._wait(closed, PLAIN, chance)
                    return
            chance = self._fire(sides, volley, volleys[index + 1 :], chance)
        self._wait(closed, (), chance)

    def _wait(self, sides: Sides, volleys: Volleys, chance: float) -> None:
        if chance > NEGLIGIBLE:
            self._waiting[volleys][sides.attack.size + sides.defence.size][sides] += chance

    def _fire(self, sides: Sides, volley: Volley, later: Volleys, chance: float) -> float:
        """Pass on the chance of each number of hits, and return the chance that there is none."""
        firing, target = sides.facing(volley)
        shares = firing.chances(volley, target)
        steps, tallies = target.descent(volley, len(shares) - 1), self._waiting[later]
        firing = firing if later else firing.closed
        hits_attackers = volley.hits_attackers
        for hits in range(1, len(shares)):
            if (share := chance * shares[hits]) > NEGLIGIBLE:
                left = steps[hits] if later else steps[hits].closed
                halves = (left, firing) if hits_attackers else (firing, left)
                tallies[left.size + firing.size][halves] += share
        return chance * shares[0]


def _fires_alike(sides: Sides, closed: Sides) -> bool:
    """Whether a plain exchange would go the same way after this cycle as within it."""
    return (
        not sides.attack.part.surprise
        and closed.attack.size == sides.attack.size
        and all(closed.chances(volley) == sides.chances(volley) for volley in PLAIN)
    )
