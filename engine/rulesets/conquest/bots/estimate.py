"""A fast estimate of a battle, by Lanchester's law with a normal error.

Count a roster's firepower with one survivor, with two, and so on up to all of it, and add these
up. Fire wears down both sides' sums at the same expected rate, so their difference predicts the
winner and what it has left.
"""

import math
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from engine.rulesets.conquest.combat.engagement import (
    Combatant,
    Engagement,
    Roster,
    anti_air_value,
    loss_order,
)
from engine.rulesets.conquest.schema.limits import MAX_MONEY

_SPREAD = 0.6
"""A die's variance over its mean, for ordinary combat values."""
_FIRST_STRIKE_BONUS = 1.3
_IRREPLACEABLE_WORTH = 10
_NEGLIGIBLE = 1e-6


class Forecast(NamedTuple):
    win: float
    capture: float
    """The chance of winning with something left that is not an aircraft."""
    attacker_loss: float
    defender_loss: float
    survivors: Roster = ()
    """The attackers likely to be left after a win."""


def worth_of(member: Combatant) -> int:
    irreplaceable, price = divmod(member.cost, MAX_MONEY)
    return max(1, price + irreplaceable * _IRREPLACEABLE_WORTH)


class _Side:
    def __init__(self, roster: Roster, enemies: Roster, die_sides: int, flak: float = 0) -> None:
        self.members = loss_order(roster)[::-1]
        only_aircraft = all(enemy.element == "air" for enemy in enemies)
        self.shots = [
            0.0
            if only_aircraft and not member.hits_aircraft
            else min(member.value / die_sides, 1)
            * member.dice
            * (1 - flak if member.fears_guns else 1)
            * (_FIRST_STRIKE_BONUS if member.strikes_first else 1)
            for member in self.members
        ]
        self.firepowers = list(accumulate(self.shots))
        self.strengths = [0.0, *accumulate(self.firepowers)]
        self.variance = sum(firepower * firepower for firepower in self.firepowers)
        self.worths = [0, *accumulate(map(worth_of, self.members))]

    def standing_at(self, strength: float) -> float:
        """How many members, with a fraction, make up this strength."""
        whole = bisect_left(self.strengths, strength)
        if whole >= len(self.strengths) or not whole:
            return min(whole, len(self.members))
        return whole - (self.strengths[whole] - strength) / self.firepowers[whole - 1]

    def loss(self, win: float, standing: float) -> float:
        whole = min(int(standing), len(self.members) - 1)
        below, above = self.worths[whole], self.worths[whole + 1]
        return self.worths[-1] - win * (below + (above - below) * (standing - whole))


def forecast(engagement: Engagement, die_sides: int) -> Forecast:
    roster = engagement.attackers + engagement.waiting
    flak = 0 if engagement.surprise else min(anti_air_value(engagement) / die_sides, 1)
    shot_down = flak * sum(worth_of(member) for member in roster if member.fears_guns)
    if not roster or not engagement.defenders:
        takes_ground = any(member.element != "air" for member in roster)
        return Forecast(float(bool(roster)), float(takes_ground), shot_down, 0, roster)
    attack = _Side(roster, engagement.defenders, die_sides, flak)
    defence = _Side(engagement.defenders, roster, die_sides)
    if not attack.strengths[-1]:
        return Forecast(0, 0, attack.worths[-1] if defence.strengths[-1] else 0, 0)
    if not defence.strengths[-1]:
        takes_ground = any(member.element != "air" for member in roster)
        return Forecast(1, float(takes_ground), shot_down, defence.worths[-1], roster)

    standing = max(0.0, len(defence.members) - _free_hits(engagement, attack, die_sides))
    whole = min(int(standing), len(defence.members) - 1)
    opposed = defence.strengths[whole] + defence.firepowers[whole] * (standing - whole)
    margin = attack.strengths[-1] - opposed
    # The winner's last survivors never take their share of the chances.
    fought = min(attack.strengths[-1], defence.strengths[-1])
    variance = sum(
        side.variance * (1 - (1 - fought / side.strengths[-1]) ** 1.5) for side in (attack, defence)
    )
    deviation = math.sqrt(_SPREAD * variance) + _NEGLIGIBLE
    win = _normal(margin / deviation)
    left = attack.standing_at(_mean_if_positive(margin, deviation))
    held = defence.standing_at(_mean_if_positive(-margin, deviation))
    ground = [rank for rank, member in enumerate(attack.members) if member.element != "air"]
    return Forecast(
        win,
        _normal((margin - attack.strengths[ground[0]]) / deviation) if ground else 0,
        attack.loss(win, left) + shot_down,
        defence.loss(1 - win, held),
        tuple(attack.members[: max(1, round(left))]),
    )


def _free_hits(engagement: Engagement, attack: _Side, die_sides: int) -> float:
    hits = sum(ship.value for ship in engagement.bombarding) / die_sides
    if engagement.bombard_victims_fire:
        hits *= _SPREAD
    if engagement.surprise:
        fire = zip(attack.members, attack.shots, strict=True)
        hits += sum(shot for member, shot in fire if member.element != "land")
    return hits


def _normal(score: float) -> float:
    return (1 + math.erf(score / math.sqrt(2))) / 2


def _mean_if_positive(mean: float, deviation: float) -> float:
    score = mean / deviation
    density = math.exp(-score * score / 2) / math.sqrt(2 * math.pi)
    return max(0.0, mean + deviation * density / max(_normal(score), _NEGLIGIBLE))
