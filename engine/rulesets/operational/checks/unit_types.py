"""Checks of the unit types."""

from collections.abc import Iterator
from itertools import pairwise

from engine.rulesets.operational.air.flying import is_fighter
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.units import OperationalUnit
from engine.validation.problem import Problem, Severity
from model.schema.record import name_of


def problems(scenario: OperationalScenario) -> Iterator[Problem]:
    for key, kind in scenario.units.items():
        for severity, code, fault in _faults(scenario, key, kind):
            yield Problem(severity, code, f"{name_of(scenario.units, key)} {fault}", ("units", key))


def _faults(
    scenario: OperationalScenario, key: str, kind: OperationalUnit
) -> Iterator[tuple[Severity, str, str]]:
    if kind.kind == "headquarters" and kind.attack_radius > kind.balanced_radius:
        yield "warning", "attack-radius", "reaches farther in attack mode than when balanced."
    if kind.kind == "air" and (fault := _air_fault(kind)):
        yield "warning", "air-ratings", fault
    if kind.kind != "combat":
        return
    if not all(side.defence for side in kind.steps):
        yield (
            "warning",
            "no-defence",
            "has a step without defence, which any attack meets at the best odds.",
        )
    if any(
        weak.attack > strong.attack or weak.defence > strong.defence
        for strong, weak in pairwise(kind.steps)
    ):
        yield (
            "warning",
            "stronger-when-reduced",
            "grows stronger with a loss. List its strongest side first.",
        )
    if len(set(kind.untried)) == 1:
        yield "warning", "short-pool", "is untried, but can draw only one strength."
    if any(not 2 <= len(recipe.units) <= 3 for recipe in kind.assembled_from):
        yield "error", "army-components", "must be assembled from two or three corps."
    related = (kind.breaks_down_to, kind.remnant, kind.raised_from)
    for other in (*related, *(part for recipe in kind.assembled_from for part in recipe.units)):
        if other in scenario.units and other and scenario.units[other].kind != "combat":
            yield (
                "error",
                "not-a-ground-unit",
                f"changes to or from {name_of(scenario.units, other)}, which is no ground unit.",
            )
    if _returns_to_itself(scenario, key):
        yield (
            "error",
            "endless-breakdown",
            "breaks down to itself in the end, and so could never be eliminated.",
        )


def _air_fault(kind: OperationalUnit) -> str:
    class_name = kind.air_class.replace("_", " ")
    wanted = {
        "air strength": (bool(kind.air_strength), is_fighter(kind)),
        "strike strength": (
            bool(kind.strike),
            kind.air_class in ("fighter_bomber", "ground_attack", "medium_bomber"),
        ),
        "bomb strength": (bool(kind.bomb), kind.air_class in ("medium_bomber", "heavy_bomber")),
    }
    if kind.air_class == "fighter_bomber":
        del wanted["bomb strength"]
    if kind.air_class == "transport":
        wanted["room for cargo"] = (kind.carries_cargo, True)
    for rating, (has, needs) in wanted.items():
        if has != needs:
            return f"is of the class {class_name}, which {'needs' if needs else 'has no'} {rating}."
    return ""


def _returns_to_itself(scenario: OperationalScenario, key: str) -> bool:
    following = scenario.units[key].breaks_down_to
    for _ in scenario.units:
        if following is None or following == key or following not in scenario.units:
            break
        following = scenario.units[following].breaks_down_to
    return following == key
