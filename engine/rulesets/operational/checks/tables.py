"""Checks of the tables, the calendar, and settings whose optional rule is off."""

from collections.abc import Iterator
from itertools import pairwise

from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.conditions import AllOf, Round
from model.schema.goals import SwitchOption
from model.schema.record import name_of
from model.sentences import joined


def problems(scenario: OperationalScenario) -> Iterator[Problem]:
    table = scenario.combat_table
    for lower, higher in pairwise(table):
        if lower.attack * higher.defence >= higher.attack * lower.defence:
            message = (
                f"The combat column {higher.title} follows {lower.title}. Columns must ascend."
            )
            ordered = sorted({each.attack / each.defence: each for each in table}.items())
            fix = fixes.change("Sort the columns", ("combat_table",), [each for _, each in ordered])
            yield Problem("error", "columns-not-ascending", message, ("combat_table",), fix=fix)
            break
    yield from _weather(scenario)
    yield from _calendar(scenario)
    yield from _switched_off(scenario)


def _weather(scenario: OperationalScenario) -> Iterator[Problem]:
    calendar, where = scenario.calendar, ("weather_table",)
    rows = [(row.month, row.theatre) for row in scenario.weather_table]
    months = dict.fromkeys(calendar.date_of(turn + 1).month for turn in range(calendar.turns))
    if missing := [month.capitalize() for month in months if (month, None) not in rows]:
        message = (
            f"The weather table has no general row for {joined(missing)}, which will be clear."
        )
        yield Problem("warning", "weather-missing", message, where)
    if twice := [row[0].capitalize() for row in dict.fromkeys(rows) if rows.count(row) > 1]:
        message = f"The weather table has several rows for {joined(twice)}. Only the first counts."
        yield Problem("warning", "weather-twice", message, where)


def _calendar(scenario: OperationalScenario) -> Iterator[Problem]:
    calendar = scenario.calendar
    if calendar.week > calendar.turns_per_month:
        message = (
            f"The game starts in week {calendar.week} of a month of {calendar.turns_per_month}."
        )
        yield Problem("warning", "week-beyond-month", message, ("calendar",))
    for index, due in enumerate(scenario.reinforcements):
        where, title = ("reinforcements", index), f"Reinforcement {index + 1}"
        if due.power is None or due.unit is None:
            message = f"{title} needs a faction and a unit type."
            yield Problem("warning", "empty-reinforcement", message, where)
        elif due.last_turn > calendar.turns:
            message = f"{title} is due in turn {due.last_turn}, but the game has {calendar.turns}."
            yield Problem("warning", "late-reinforcement", message, where)
    for key, rule in scenario.victory.items():
        for part in rule.when.of if isinstance(rule.when, AllOf) else (rule.when,):
            if (
                isinstance(part, Round)
                and part.compare != "at_most"
                and part.value > calendar.turns
            ):
                message = (
                    f"The victory rule “{name_of(scenario.victory, key)}” waits for turn "
                    f"{part.value}, but the game is cut off after {calendar.turns}."
                )
                fix = fixes.change("Lengthen the game", ("calendar", "turns"), part.value)
                yield Problem(
                    "warning", "victory-after-the-end", message, ("victory", key), fix=fix
                )


def _switched_off(scenario: OperationalScenario) -> Iterator[Problem]:
    kinds = {
        scenario.units[each.unit].kind
        for each in scenario.forces.values()
        if each.unit in scenario.units
    }
    boxes = {force.box for force in scenario.forces.values()}
    needs = {
        "cards": ("cards", bool(scenario.cards)),
        "theatres": ("theatres", bool(scenario.theatres)),
        "naval": ("fleets", "sea" in kinds),
        "government": ("a government", "government" in kinds),
        "partisans": ("partisan detachments", "partisan_detachment" in kinds),
        "reserves": ("units in the theatre reserves", "reserves" in boxes),
        "air_transport": ("units in the transport box", "transport" in boxes),
    }
    effects = (effect for event in scenario.events.values() for effect in event.effects)
    switched = {effect.option for effect in effects if isinstance(effect, SwitchOption)}
    for option, (what, is_needed) in needs.items():
        if is_needed and not getattr(scenario.options, option) and option not in switched:
            message = f"The scenario has {what}, but their optional rule is off."
            fix = fixes.change("Switch the rule on", ("options", option), True)
            yield Problem("note", "rule-switched-off", message, ("options", option), fix=fix)
