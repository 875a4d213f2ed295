"""Puts questions to the rules of fire, and remembers the answers.

A battle passes through many thousands of positions, but each side through only hundreds. So a
position is kept as two halves. This rests on one property of the rules: what a half rolls and
whom it loses depend on which kinds of unit the other half has, and not on how many. The one
exception is anti-aircraft fire, with its die for each aircraft.
"""

import functools
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.rulesets.conquest.combat.engagement import (
    Engagement,
    Volley,
    after_losses,
    is_decided,
    is_stalemate,
    next_cycle,
    shots,
    targets,
    volleys,
)
from engine.rulesets.conquest.odds.plan import BattlePlan

_REMEMBERED_ROLLS = 4096


@dataclass(frozen=True, eq=False, slots=True)
class Half:
    """One side's part of an engagement. Equal halves are one object, and so compare at once."""

    part: Engagement
    kinds: int
    """The same for halves that differ only in their numbers."""
    size: int
    """Every hit lowers it."""


class Sides(NamedTuple):
    attack: Half
    defence: Half

    def engagement(self) -> Engagement:
        held = self.defence.part
        return self.attack.part._replace(
            defenders=held.defenders, guns=held.guns, doomed=held.doomed
        )

    def facing(self, volley: Volley) -> tuple[Half, Half]:
        """The half that fires, and the half that is fired at."""
        return (self.defence, self.attack) if volley.hits_attackers else self


class Referee:
    def __init__(self, plan: BattlePlan) -> None:
        self._plan = plan
        self._halves: dict[Engagement, Half] = {}
        self._kinds: dict[tuple[object, ...], int] = {}
        self._volleys: dict[tuple[int, int], tuple[Volley, ...]] = {}
        self._endings: dict[tuple[int, int], bool] = {}
        self._chances: dict[tuple[Volley, Half, Half | int], tuple[float, ...]] = {}
        self._losses: dict[tuple[Volley, Half, int, int], Half] = {}
        self._closed: dict[tuple[Half, int], Half] = {}
        self.start = Sides(self._attack(plan.engagement), self._defence(plan.engagement))

    def volleys(self, sides: Sides) -> tuple[Volley, ...]:
        key = (sides.attack.kinds, sides.defence.kinds)
        if key not in self._volleys:
            self._volleys[key] = tuple(volleys(sides.engagement()))
        return self._volleys[key]

    def is_over(self, sides: Sides) -> bool:
        """Asked between cycles."""
        key = (sides.attack.kinds, sides.defence.kinds)
        if key not in self._endings:
            engagement = sides.engagement()
            self._endings[key] = is_decided(engagement) or is_stalemate(engagement)
        return self._endings[key]

    def chances(self, sides: Sides, volley: Volley) -> tuple[float, ...]:
        """Of no hits, of one, of two, and so on."""
        firing, target = sides.facing(volley)
        key = (volley, firing, target if volley.stage == "anti_air" else target.kinds)
        if key not in self._chances:
            values = Counter(shots(sides.engagement(), volley))
            self._chances[key] = _hit_chances(tuple(values.items()), self._plan.die_sides)
        return self._chances[key]

    def struck(self, sides: Sides, volley: Volley, hits: int) -> Sides:
        """After this many hits. Those with nobody to fall on are wasted."""
        firing, target = sides.facing(volley)
        key = (volley, target, firing.kinds, hits)
        left = self._losses.get(key)
        if left is None:
            left = self._losses[key] = self._take_losses(sides.engagement(), volley, hits)
        return Sides(left, firing) if volley.hits_attackers else Sides(firing, left)

    def closed(self, sides: Sides) -> Sides:
        """As the next cycle finds them."""
        attack, defence = sides
        attack_key, defence_key = (attack, defence.kinds), (defence, attack.kinds)
        if attack_key not in self._closed:
            self._closed[attack_key] = self._attack(next_cycle(sides.engagement()))
        if defence_key not in self._closed:
            self._closed[defence_key] = self._defence(next_cycle(sides.engagement()))
        return Sides(self._closed[attack_key], self._closed[defence_key])

    def _take_losses(self, engagement: Engagement, volley: Volley, hits: int) -> Half:
        plan = self._plan
        policy = plan.attack_losses if volley.hits_attackers else plan.defence_losses
        left = after_losses(engagement, volley, policy.order(targets(engagement, volley))[:hits])
        return self._attack(left) if volley.hits_attackers else self._defence(left)

    def _attack(self, engagement: Engagement) -> Half:
        part = engagement._replace(defenders=(), guns=(), doomed=())
        return self._half(part, len(part.attackers + part.waiting))

    def _defence(self, engagement: Engagement) -> Half:
        part = Engagement((), engagement.defenders, engagement.guns, doomed=engagement.doomed)
        return self._half(part, len(part.defenders + part.guns))

    def _half(self, part: Engagement, size: int) -> Half:
        half = self._halves.get(part)
        if half is None:
            kinds = tuple(frozenset(held) if isinstance(held, tuple) else held for held in part)
            number = self._kinds.setdefault(kinds, len(self._kinds))
            half = self._halves[part] = Half(part, number, size)
        return half


@functools.lru_cache(_REMEMBERED_ROLLS)
def _hit_chances(dice_by_value: tuple[tuple[int, int], ...], die_sides: int) -> tuple[float, ...]:
    chances = np.ones(1)
    for value, dice in dice_by_value:
        chances = np.convolve(chances, _binomial(dice, min(1.0, value / die_sides)))
    return tuple(chances.tolist())


@functools.lru_cache(_REMEMBERED_ROLLS)
def _binomial(dice: int, chance: float) -> tuple[float, ...]:
    return tuple(np.polynomial.polynomial.polypow([1 - chance, chance], dice).tolist())
