"""A fast estimate of a battle, by Lanchester's law with a normal error.

Count a roster's firepower with one survivor, with two, and so on up to all of it, and add these
up. Fire wears down both sides' sums at the same expected rate, so their difference predicts the
winner and what it has left.
"""

import math
from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from engine.rulesets.conquest.board.units import without
from engine.rulesets.conquest.combat.engagement import (
    Combatant,
    Engagement,
    Roster,
    anti_air_value,
    hunts_submarines,
    in_dogfight,
    is_dogfight,
    loss_order,
    supported,
)
from engine.rulesets.conquest.schema.limits import MAX_MONEY

_SPREAD = 0.6
"""A die's variance over its mean, for ordinary combat values."""
_LOW_LUCK_SPREAD = 0.2
FIRST_STRIKE_BONUS = 1.3
_CYCLES_OF_DOGFIGHT = 2
_IRREPLACEABLE_WORTH = 10
_NEGLIGIBLE = 1e-6
_REMEMBERED_FORCES = 2000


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


class _Conditions(NamedTuple):
    """What one side fights under."""

    die_sides: int
    flak: float
    """The share of its fliers that are shot down."""
    faces_only_aircraft: bool
    is_hunted: bool
    air_opening_fire: bool


def _hits(member: Combatant, conditions: _Conditions) -> float:
    if conditions.faces_only_aircraft and not member.hits_aircraft:
        return 0
    hits = min(member.value / conditions.die_sides, 1) * member.dice
    hits *= 1 - conditions.flak if member.fears_guns else 1
    is_first = ((member.strikes_first or member.ambushes) and not conditions.is_hunted) or (
        conditions.air_opening_fire and member.element == "air"
    )
    return hits * FIRST_STRIKE_BONUS if is_first else hits


class _Side:
    def __init__(self, roster: Roster, conditions: _Conditions) -> None:
        self.members: list[Combatant] = []
        self.shots: list[float] = []
        worths: list[int] = []
        counts = Counter(supported(roster))
        for member in reversed(loss_order(list(counts))):
            count = counts[member]
            self.members += [member] * count
            self.shots += [_hits(member, conditions)] * count
            worths += [worth_of(member)] * count
        # A spare hit counts as one more member, which costs nothing and is the first to go.
        spares = sum(member.spare_hits * count for member, count in counts.items())
        self.shots += [0] * spares
        worths += [0] * spares
        self.firepowers = list(accumulate(self.shots))
        self.strengths = [0.0, *accumulate(self.firepowers)]
        self.variance = math.hypot(*self.firepowers) ** 2
        self.worths = [0, *accumulate(worths)]
        surface = (rank for rank, each in enumerate(self.members) if each.element != "air")
        self.ground = next(surface, None)
        """How many must survive for one of them to be no aircraft, less one."""

    def standing_at(self, strength: float) -> float:
        """How many members, with a fraction, make up this strength."""
        whole = bisect_left(self.strengths, strength)
        if whole >= len(self.strengths) or not whole:
            return min(whole, len(self.shots))
        return whole - (self.strengths[whole] - strength) / self.firepowers[whole - 1]

    def loss(self, win: float, standing: float) -> float:
        whole = min(int(standing), len(self.shots) - 1)
        below, above = self.worths[whole], self.worths[whole + 1]
        return self.worths[-1] - win * (below + (above - below) * (standing - whole))


class _Force:
    """What is known of a roster before its enemy is."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        kinds = tuple({id(member): member for member in roster}.values())
        self.has_aircraft = any(member.element == "air" for member in kinds)
        self.is_all_aircraft = all(member.element == "air" for member in kinds)
        self.hunts = hunts_submarines(kinds)
        self.anti_air = max([member.anti_air for member in kinds], default=0)
        self._sides: dict[_Conditions, _Side] = {}

    def side(self, conditions: _Conditions) -> _Side:
        if conditions not in self._sides:
            self._sides[conditions] = _Side(self._roster, conditions)
        return self._sides[conditions]


_forces: dict[tuple[int, ...], _Force] = {}


def _force(roster: Roster) -> _Force:
    """By identity, as hashing costs more than the estimate. A force keeps its ids alive."""
    key = tuple(map(id, roster))
    if (force := _forces.get(key)) is None:
        if len(_forces) > _REMEMBERED_FORCES:
            _forces.clear()
        force = _forces[key] = _Force(roster)
    return force


def forecast(engagement: Engagement, die_sides: int) -> Forecast:
    could_dogfight = engagement.dogfight_value and _force(engagement.defenders).has_aircraft
    if not (could_dogfight and is_dogfight(engagement)):
        return _forecast(engagement, die_sides)
    later, attacker_loss, defender_loss = _after_dogfight(engagement, die_sides)
    outcome = _forecast(later, die_sides)
    return outcome._replace(
        attacker_loss=outcome.attacker_loss + attacker_loss,
        defender_loss=outcome.defender_loss + defender_loss,
    )


def _after_dogfight(engagement: Engagement, die_sides: int) -> tuple[Engagement, int, int]:
    """The battle less the aircraft that should shoot each other down, and each side's cost."""
    value = engagement.dogfight_value
    attack, defence = (
        loss_order([member for member in roster if member.element == "air"])
        for roster in (engagement.attackers, engagement.defenders)
    )
    attack_rate = fmean(0 if member.is_bomber else value for member in attack) / die_sides
    defence_rate = fmean(each.value if each.is_bomber else value for each in defence) / die_sides
    attacking, defending = float(len(attack)), float(len(defence))
    for _ in range(_CYCLES_OF_DOGFIGHT):
        attacking, defending = (
            max(0, attacking - defending * defence_rate),
            max(0, defending - attacking * attack_rate),
        )
    lost, killed = (
        attack[: len(attack) - round(attacking)],
        defence[: len(defence) - round(defending)],
    )
    later = engagement._replace(
        attackers=without(engagement.attackers, lost),
        defenders=without(engagement.defenders, killed),
    )
    if is_dogfight(later):
        later = later._replace(
            attackers=in_dogfight(later.attackers, value, defending=False),
            defenders=in_dogfight(later.defenders, value, defending=True),
        )
    return later, sum(map(worth_of, lost)), sum(map(worth_of, killed))


def _forecast(engagement: Engagement, die_sides: int) -> Forecast:
    roster = engagement.attackers + engagement.waiting
    attackers, defenders = _force(roster), _force(engagement.defenders)
    is_silent = engagement.surprise or not (engagement.guns or defenders.anti_air)
    flak = 0 if is_silent else min(anti_air_value(engagement) / die_sides, 1)
    shot_down = flak and flak * sum(worth_of(member) for member in roster if member.fears_guns)
    all_aircraft = attackers.is_all_aircraft
    if not roster or not engagement.defenders:
        return Forecast(bool(roster), not all_aircraft, shot_down, 0, roster)
    air_first = engagement.air_opening_fire
    attack = attackers.side(
        _Conditions(die_sides, flak, defenders.is_all_aircraft, defenders.hunts, air_first)
    )
    defence = defenders.side(_Conditions(die_sides, 0, all_aircraft, attackers.hunts, air_first))
    if not attack.strengths[-1]:
        return Forecast(0, 0, attack.worths[-1] if defence.strengths[-1] else 0, 0)
    if not defence.strengths[-1]:
        return Forecast(1, not all_aircraft, shot_down, defence.worths[-1], roster)
    spread = _LOW_LUCK_SPREAD if engagement.low_luck else _SPREAD
    outcome = _contest(attack, defence, _free_hits(engagement, attack, die_sides), spread)
    return outcome._replace(attacker_loss=outcome.attacker_loss + shot_down) if flak else outcome


def _contest(attack: _Side, defence: _Side, free_hits: float, spread: float) -> Forecast:
    standing = max(0.0, len(defence.shots) - free_hits)
    whole = min(int(standing), len(defence.shots) - 1)
    opposed = defence.strengths[whole] + defence.firepowers[whole] * (standing - whole)
    margin = attack.strengths[-1] - opposed
    # The winner's last survivors never take their share of the chances.
    fought = min(attack.strengths[-1], defence.strengths[-1])
    variance = sum(
        side.variance * (1 - (1 - fought / side.strengths[-1]) ** 1.5) for side in (attack, defence)
    )
    deviation = math.sqrt(spread * variance) + _NEGLIGIBLE
    win = _normal(margin / deviation)
    left = attack.standing_at(_mean_if_positive(margin, deviation))
    held = defence.standing_at(_mean_if_positive(-margin, deviation))
    ground = attack.ground
    return Forecast(
        win,
        0 if ground is None else _normal((margin - attack.strengths[ground]) / deviation),
        attack.loss(win, left),
        defence.loss(1 - win, held),
        tuple(attack.members[: max(1, round(left))]),
    )


def _free_hits(engagement: Engagement, attack: _Side, die_sides: int) -> float:
    """Bombarded units that fire back are counted as if they did not."""
    hits = sum(ship.value for ship in engagement.bombarding) / die_sides
    if engagement.surprise:
        fire = zip(attack.members, attack.shots, strict=False)
        hits += sum(shot for member, shot in fire if member.element != "land")
    return hits


def _normal(score: float) -> float:
    return (1 + math.erf(score / math.sqrt(2))) / 2


def _mean_if_positive(mean: float, deviation: float) -> float:
    score = mean / deviation
    density = math.exp(-score * score / 2) / math.sqrt(2 * math.pi)
    return max(0.0, mean + deviation * density / max(_normal(score), _NEGLIGIBLE))
