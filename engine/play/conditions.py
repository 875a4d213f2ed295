"""Tests the conditions of victory rules and events against a game."""

import functools
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from engine.play.game import Game
from model.caching import remember_by_identity
from model.schema import conditions
from model.schema.conditions import Condition
from model.schema.goals import VictoryRule
from model.schema.introspection import describe_fields
from model.schema.scenario import Scenario, item_classes

COMPARISONS = {"at_least": operator.ge, "at_most": operator.le, "exactly": operator.eq}


def sides_meeting(game: Game[Any, Any], rule: VictoryRule) -> tuple[str, ...]:
    """The sides for which the rule holds now."""
    scenario: Scenario = game.scenario
    candidates = [rule.winner] if rule.winner else scenario.playing_sides()
    sides = (scenario.side_of(who) for who in candidates if holds(game, rule.when, who))
    return tuple(side for side in sides if side in game.contenders())


def holds(game: Game[Any, Any], condition: Condition, subject: str) -> bool:
    """`subject` is the side or power meant wherever the condition names none."""
    match condition:
        case conditions.AllOf():
            return all(holds(game, member, subject) for member in condition.of)
        case conditions.AnyOf():
            return any(holds(game, member, subject) for member in condition.of)
        case conditions.NoneOf():
            return not any(holds(game, member, subject) for member in condition.of)
        case conditions.Round():
            return bool(COMPARISONS[condition.compare](game.round, condition.value))
        case conditions.HeldFor():
            is_long_enough = streak(game, condition, subject) >= condition.rounds
            return is_long_enough and all(holds(game, each, subject) for each in condition.of)
        case conditions.WasAttacked():
            victims = game.scenario.powers_of(condition.who or subject)
            by = game.scenario.powers_of(condition.by) if condition.by else game.scenario.powers
            return any(attacker in by and victim in victims for attacker, victim in game.attacks)
        case conditions.Eliminated(who=str(who)):
            powers = game.scenario.powers_of(who)
            return bool(powers) and all(power in game.eliminated for power in powers)
        case conditions.Eliminated():
            return bool(game.eliminated) and game.contenders() == [game.scenario.side_of(subject)]
        case conditions.Leads():
            own, best_rival = standings(game, condition, subject)
            return own > best_rival or (condition.shared and own == best_rival)
        case conditions.AreasHeld(every=True):
            return 0 < measured(game, condition, subject) == areas_listed(game, condition)
        case _:
            amount = measured(game, condition, subject)
            return bool(COMPARISONS[condition.compare](amount, condition.value))


def streak(game: Game[Any, Any], condition: conditions.HeldFor, subject: str) -> int:
    """The rounds running at whose end its conditions have held."""
    number = _timed_conditions(game.scenario).get(condition)
    return game.streaks.get(f"{number} {subject}", condition.already)


def update_streaks(game: Game[Any, Any], rounds: int) -> None:
    """Lengthen those that hold by this many rounds, and break the others."""
    scenario: Scenario = game.scenario
    for condition, number in _timed_conditions(scenario).items():
        for who in dict.fromkeys([*scenario.playing_sides(), *scenario.powers]):
            is_held = all(holds(game, member, who) for member in condition.of)
            length = streak(game, condition, who) + rounds if is_held else 0
            game.streaks = {**game.streaks, f"{number} {who}": length}


@remember_by_identity
def _timed_conditions(scenario: Scenario) -> Mapping[conditions.HeldFor, int]:
    """Numbered, with inner ones before those that hold them."""
    found = [part for root in _roots(scenario) for _, part in conditions.parts(root)]
    timed = (part for part in reversed(found) if isinstance(part, conditions.HeldFor))
    return {condition: number for number, condition in enumerate(dict.fromkeys(timed))}


def _roots(scenario: Scenario) -> Iterator[Condition]:
    """The conditions in the fields of any item, a ruleset's own included."""
    for collection, item_class in item_classes(type(scenario)).items():
        for name, described in describe_fields(item_class).items():
            is_list = described.type.form == "list"
            member_type = described.type.parts[0] if is_list else described.type
            if conditions.HeldFor in member_type.classes:
                for item in scenario.collection(collection).values():
                    value = getattr(item, name)
                    yield from filter(None, value if is_list else [value])


def standings(
    game: Game[Any, Any], condition: conditions.Leads, subject: str
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The measures of the side in question, and of its best rival. With no rival, those are ()."""
    scenario: Scenario = game.scenario
    own = scenario.side_of(condition.who or subject)

    def figures(side: str) -> tuple[int, ...]:
        return tuple(game.side_measure(side, measure) for measure in condition.measures)

    rivals = (side for side in game.contenders() if side != own)
    return figures(own), max(map(figures, rivals), default=())


def measured(game: Game[Any, Any], condition: conditions.Counted, subject: str) -> int:
    """The number that the condition compares."""
    scenario: Scenario = game.scenario
    who = condition.who or subject
    powers = scenario.powers_of(who)
    match condition:
        case conditions.Income():
            return sum(map(game.income, powers))
        case conditions.Measure(measure=str(measure)):
            return game.side_measure(who, measure)
        case conditions.ResourceHeld(counted="in_stock", resource=str(resource)):
            return sum(game.stock(power, resource) for power in powers)
        case conditions.UnitsInPlay():
            holders = scenario.powers_of(condition.held_by) if condition.held_by else None
            return sum(
                count
                for area in dict.fromkeys(condition.areas) or scenario.areas
                if not scenario.areas[area].scenery
                if holders is None or game.owner(area) in holders
                for power, unit, count in game.unit_counts(area)
                if power in powers and (not condition.units or unit in condition.units)
            )
        case _:
            worths = _remembered_worths(scenario)(condition, who)
            return sum(worth for area, worth in worths.items() if game.owner(area) in powers)


def areas_listed(game: Game[Any, Any], condition: conditions.AreasHeld) -> int:
    return len(_remembered_worths(game.scenario)(condition, ""))


@remember_by_identity
def _remembered_worths(
    scenario: Scenario,
) -> Callable[[conditions.Counted, str], Mapping[str, int]]:
    """Goals are measured after every action, and a map may have thousands of areas."""
    return functools.cache(functools.partial(area_worths, scenario))


def area_worths(scenario: Scenario, condition: conditions.Counted, who: str) -> dict[str, int]:
    """How much holding each area adds to the count, for conditions that count areas."""
    areas = scenario.playable_areas()
    match condition:
        case conditions.AreasHeld():
            return dict.fromkeys(conditions.listed_areas(scenario, condition), 1)
        case conditions.CitiesHeld():
            return {area_id: 1 for area_id, area in areas.items() if area.city}
        case conditions.ResourceHeld(counted="on_the_map", resource=str(resource)):
            return {
                area_id: area.resources[resource]
                for area_id, area in areas.items()
                if resource in area.resources
            }
        case conditions.CapitalsHeld():
            return {
                area_id: 1
                for area_id, area in areas.items()
                if area.capital_of and _counts_capital(scenario, condition, who, area.capital_of)
            }
        case _:
            return {}


def _counts_capital(
    scenario: Scenario, condition: conditions.CapitalsHeld, who: str, capital_of: str
) -> bool:
    if condition.whose == "own":
        return capital_of in scenario.powers_of(who)
    return condition.whose == "any" or scenario.side_of(capital_of) != scenario.side_of(who)
