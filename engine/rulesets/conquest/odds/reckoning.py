"""Turns the endings of a battle into its odds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from engine.oddsmaker import Ending, Odds, Prospects
from engine.playtest.statistics import win_rate
from engine.rulesets.conquest.odds.exact import exact_endings
from engine.rulesets.conquest.odds.halves import Half, Sides, sides_of
from engine.rulesets.conquest.odds.plan import BattlePlan
from engine.rulesets.conquest.odds.sampling import sampled_endings
from engine.rulesets.conquest.schema.limits import MAX_MONEY


@dataclass(frozen=True, kw_only=True)
class ConquestOdds(Odds):
    stand_off: float
    """The part of `defender` in which both sides are left, and neither can hit the other."""
    capture: float | None
    """None where there is nothing to capture."""


def reckon(plan: BattlePlan) -> ConquestOdds:
    start = sides_of(plan)
    endings = exact_endings(start)
    return _sampled(plan, start) if endings is None else _odds(plan, start, endings)


def _sampled(plan: BattlePlan, start: Sides) -> ConquestOdds:
    counts = sampled_endings(start)
    samples = counts.total()
    odds = _odds(plan, start, {sides: count / samples for sides, count in counts.items()})
    chances = (odds.attacker, odds.defender, odds.neither, odds.capture or 0)
    rates = [win_rate(round(chance * samples), samples) for chance in chances]
    margin = max(max(rate.high - rate.rate, rate.rate - rate.low) for rate in rates)
    return replace(odds, samples=samples, margin=margin)


def _odds(plan: BattlePlan, start: Sides, endings: Mapping[Sides, float]) -> ConquestOdds:
    outcomes: dict[tuple[bool, bool], float] = defaultdict(float)
    capture = 0.0
    total = sum(endings.values())
    shares = {sides: chance / total for sides, chance in endings.items()}
    for (attack, defence), share in shares.items():
        attackers, defenders = attack.part.attackers, defence.part.defenders
        outcomes[bool(attackers), bool(defenders)] += share
        if not defenders and any(member.element != "air" for member in attackers):
            capture += share
    stand_off = outcomes[True, True]
    return ConquestOdds(
        (
            Ending("Attacker wins", outcomes[True, False], "attacker"),
            *([Ending("and captures", capture, "attacker", True)] if plan.can_be_captured else []),
            Ending("Defender holds", outcomes[False, True] + stand_off, "defender"),
            *([Ending("in a stand-off", stand_off, "defender", True)] if stand_off else []),
            Ending("Both destroyed", outcomes[False, False], "neither"),
        ),
        stand_off=stand_off,
        capture=capture if plan.can_be_captured else None,
        attack=_prospects(start.attack, ((end.attack, shares[end]) for end in shares)),
        defence=_prospects(start.defence, ((end.defence, shares[end]) for end in shares)),
    )


def _prospects(start: Half, endings: Iterable[tuple[Half, float]]) -> Prospects:
    chances: dict[Half, float] = defaultdict(float)
    for half, chance in endings:
        chances[half] += chance
    survivors = [0.0] * (len(start.fighters) + 1)
    units_left = {member.unit.type: 0.0 for member in start.fighters}
    for half, chance in chances.items():
        survivors[len(half.fighters)] += chance
        for member in half.fighters:
            units_left[member.unit.type] += chance
    worth = _worth(start)
    cost = sum((worth - _worth(half)) * chance for half, chance in chances.items())
    return Prospects(cost, tuple(survivors), units_left)


def _worth(half: Half) -> int:
    """What cannot be bought has no price, though it is the last to be given up."""
    return sum(member.cost % MAX_MONEY for member in half.fighters + half.part.guns)
