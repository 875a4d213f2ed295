"""Checks that special rules, repairs, elimination and goals can do what they are meant to."""

from collections.abc import Iterator

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import AirSurprise, SpecialRule
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.conditions import AreasHeld, Eliminated, listed_areas, parts
from model.schema.goals import ChangeOwner, SwitchOption
from model.schema.record import name_of
from model.sentences import names


def problems(scenario: ConquestScenario) -> Iterator[Problem]:
    for key, rule in scenario.special_rules.items():
        if reason := _why_idle(scenario, rule):
            where = ("special_rules", key)
            message = (
                f"The special rule “{name_of(scenario.special_rules, key)}” does nothing: {reason}"
            )
            fix = fixes.delete("Delete the rule", *where)
            yield Problem("warning", "idle-special-rule", message, where, fix=fix)
    yield from _repair_problems(scenario)
    yield from _elimination_problems(scenario)
    yield from _goal_problems(scenario)


def _why_idle(scenario: ConquestScenario, rule: SpecialRule) -> str | None:
    if rule.last_round and rule.last_round < rule.first_round:
        return "it ends before it begins. Change its rounds."
    if rule.effect.is_empty():
        return "it adds nothing and takes nothing away. Set an amount."
    types = (kind for key, kind in scenario.units.items() if key in (rule.units or [key]))
    if isinstance(rule.effect, AirSurprise) and all(kind.element != "air" for kind in types):
        return "it covers no aircraft. Choose some, or make it a surprise attack."
    return None


def _repair_problems(scenario: ConquestScenario) -> Iterator[Problem]:
    where = ("options", "repairs")
    yards = [key for key, base in scenario.bases.items() if base.repairs]
    if yards and scenario.options.repairs != "at_a_base":
        message = (
            f"{name_of(scenario.bases, yards[0])} repairs, but all damage is repaired after each "
            "battle anyway. Let damage last, or switch its repairs off."
        )
        fix = fixes.change("Let damage last", where, "at_a_base")
        yield Problem("warning", "nothing-to-repair", message, ("bases", yards[0]), fix=fix)


def _elimination_problems(scenario: ConquestScenario) -> Iterator[Problem]:
    for key, rule in scenario.victory.items() if scenario.options.elimination == "never" else ():
        if any(isinstance(part, Eliminated) for _, part in parts(rule.when)):
            message = (
                f"The victory rule “{name_of(scenario.victory, key)}” asks who is eliminated, but "
                "no power ever is. Say in the rule options when a power is out."
            )
            fix = fixes.change("Out on losing all land", ("options", "elimination"), "all_its_land")
            yield Problem("warning", "no-elimination", message, ("victory", key), fix=fix)


def _goal_problems(scenario: ConquestScenario) -> Iterator[Problem]:
    never_held = _never_held(scenario)
    for key, rule in scenario.victory.items():
        for path, part in parts(rule.when):
            if not isinstance(part, AreasHeld):
                continue
            # A count over a whole region may well do without some of its areas.
            meant = listed_areas(scenario, part) if part.every else part.areas
            if not (stuck := tuple(area for area in meant if area in never_held)):
                continue
            listed = names(scenario.areas, stuck)
            message = (
                f"The victory rule “{name_of(scenario.victory, key)}” counts {listed}, which "
                "nobody can ever hold. A sea or an impassable land changes hands only if it "
                "starts with an owner."
            )
            others = tuple(area for area in part.areas if area not in stuck)
            is_mendable = others and not (part.region or part.tag)
            where = ("victory", key, "when", *path, "areas")
            fix = fixes.change("Count only the others", where, others) if is_mendable else None
            yield Problem("warning", "never-held", message, ("victory", key), stuck, fix=fix)


def _never_held(scenario: ConquestScenario) -> set[str]:
    effects = [effect for event in scenario.events.values() for effect in event.effects]
    gifts = (each for each in effects if isinstance(each, ChangeOwner) and each.power)
    given = {area for gift in gifts for area in gift.areas}
    may_open = any(isinstance(each, SwitchOption) and each.option == "neutrals" for each in effects)
    usual = None if may_open else scenario.options.neutrals
    return {
        key
        for key, area in scenario.areas.items()
        if area.owner is None
        and not area.scenery
        and key not in given
        and (area.kind == "sea" or (area.neutral or usual) == "impassable")
    }
