"""What each victory rule asks of a side: land, savings or units. Play never changes it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.play.conditions import area_worths
from engine.rulesets.conquest.schema.scenario import MONEY, ConquestScenario
from model.caching import remember_by_identity
from model.schema import conditions
from model.schema.conditions import Condition
from model.schema.goals import VictoryRule

_TURNS_OF_SAVING = 5
"""How many turns of an area's yield count toward a goal of savings."""
_SHARE_OF_INCOME = 0.3
"""Income is wanted in any game, so a goal of income adds less than a goal of named areas."""


class Aim(NamedTuple):
    rule: VictoryRule
    who: str
    side: str
    keys: Mapping[str, float]
    """The areas that the rule counts, each with its share of the victory."""
    means: Mapping[str, float]
    """Likewise, those that pay toward it."""
    savings: Mapping[str | None, int]
    """By resource, the stock that it needs. None stands for money."""
    units: tuple[conditions.UnitsInPlay, ...]


def leaves(condition: Condition, is_wanted: bool = True) -> Iterator[tuple[Condition, bool]]:
    """Each plain condition, and whether it should come true."""
    if isinstance(condition, conditions.Group):
        for member in condition.of:
            yield from leaves(member, is_wanted != isinstance(condition, conditions.NoneOf))
    else:
        yield condition, is_wanted


@remember_by_identity
def aims_of(scenario: ConquestScenario) -> list[Aim]:
    return [
        _aim(scenario, rule, who)
        for rule in scenario.victory.values()
        if rule.result == "win"
        for who in ([rule.winner] if rule.winner else scenario.playing_sides())
    ]


def _aim(scenario: ConquestScenario, rule: VictoryRule, who: str) -> Aim:
    side = scenario.side_of(who)
    keys: dict[str, float] = {}
    means: dict[str, float] = {}
    savings: dict[str | None, int] = {}
    units = []
    for leaf, is_wanted in leaves(rule.when):
        if isinstance(leaf, conditions.Eliminated) and is_wanted:
            _raise(keys, _strongholds(scenario, leaf, side))
        elif isinstance(leaf, conditions.Leads) and MONEY in leaf.measures[:1]:
            savings[None] = conditions.MAX_VALUE
        elif isinstance(leaf, conditions.Counted):
            is_own = scenario.side_of(leaf.who or who) == side
            wants_more = is_wanted != (leaf.compare == "at_most")
            if is_own != wants_more:
                continue
            _raise(keys, _counted_areas(scenario, leaf, leaf.who or who))
            _raise(means, _paying_areas(scenario, leaf))
            if is_own:
                savings |= _savings(leaf)
                units += [leaf] if isinstance(leaf, conditions.UnitsInPlay) else []
    return Aim(rule, who, side, keys, means, savings, tuple(units))


def _raise(shares: dict[str, float], others: Mapping[str, float]) -> None:
    shares.update({area: max(share, shares.get(area, 0)) for area, share in others.items()})


def _counted_areas(
    scenario: ConquestScenario, leaf: conditions.Counted, who: str
) -> dict[str, float]:
    if isinstance(leaf, conditions.UnitsInPlay):
        return dict.fromkeys(leaf.areas, 1 / max(1, len(leaf.areas)))
    counts = area_worths(scenario, leaf, who)
    needs_all = isinstance(leaf, conditions.AreasHeld) and leaf.every
    needed = max(1, len(counts) if needs_all else leaf.value, len(counts) / 2)
    return {area: min(1, count / needed) for area, count in counts.items()}


def _paying_areas(scenario: ConquestScenario, leaf: conditions.Counted) -> dict[str, float]:
    areas, needed = scenario.playable_areas(), max(1, leaf.value)
    match leaf:
        case conditions.Income():
            yields = {area: _SHARE_OF_INCOME * scenario.income_of(area) for area in areas}
        case conditions.ResourceHeld(counted="in_stock", resource=str(resource)):
            turns = _TURNS_OF_SAVING * scenario.resources[resource].stocked
            yields = {area: turns * areas[area].resources.get(resource, 0) for area in areas}
        case _:
            return {}
    return {area: min(1, amount / needed) for area, amount in yields.items() if amount}


def _savings(leaf: conditions.Counted) -> dict[str | None, int]:
    match leaf:
        case conditions.ResourceHeld(counted="in_stock", resource=str(resource)):
            return {resource: leaf.value}
        case conditions.Measure(measure=measure) if measure == MONEY:
            return {None: leaf.value}
    return {}


def _strongholds(
    scenario: ConquestScenario, leaf: conditions.Eliminated, side: str
) -> dict[str, float]:
    """What the powers that must be put out cannot do without."""
    rivals = [power for power in scenario.powers if scenario.side_of(power) != side]
    victims = [power for power in rivals if not leaf.who or power in scenario.powers_of(leaf.who)]
    areas = scenario.playable_areas()
    held = [area for area in areas if areas[area].capital_of in victims]
    if not held or scenario.options.elimination != "its_capitals":
        held = [area for area in areas if areas[area].owner in victims]
    return dict.fromkeys(held, 1 / max(1, len(held)))
