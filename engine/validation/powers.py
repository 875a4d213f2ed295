"""Checks on the powers and their capitals."""

from collections.abc import Iterator

from engine.registry import ruleset_of
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.schema.record import name_of
from model.schema.scenario import Scenario


def problems(scenario: Scenario) -> Iterator[Problem]:
    sides = scenario.playing_sides()
    if not sides:
        message = "There are no powers, so nobody can play. Add at least two."
        yield Problem("error", "no-powers", message, ("powers",))
    elif len(sides) == 1:
        message = f"{scenario.side_name(sides[0])} has no enemy. Add a power on another side."
        yield Problem("warning", "one-side", message, ("powers",))
    if ruleset_of(scenario).uses_capitals:
        for power in scenario.powers:
            yield from _capital_problems(scenario, power)


def _capital_problems(scenario: Scenario, power: str) -> Iterator[Problem]:
    name = name_of(scenario.powers, power)
    areas = scenario.playable_areas()
    capitals = [area_id for area_id, area in areas.items() if area.capital_of == power]
    if not capitals:
        yield Problem(
            "warning",
            "no-capital",
            f"{name} has no capital. Select one of its areas and set “Capital of”.",
            ("powers", power),
            tuple(area_id for area_id, area in areas.items() if area.owner == power),
            fix=_capital_in_best_area(scenario, power),
        )
    for area_id in capitals:
        if areas[area_id].owner != power:
            capital = name_of(areas, area_id)
            yield Problem(
                "warning",
                "capital-not-held",
                f"{name} does not hold its capital, {capital}. "
                "Change the owner, or move the capital.",
                ("areas", area_id),
                (area_id,),
                fix=fixes.change(f"Give {capital} to {name}", ("areas", area_id, "owner"), power),
            )


def _capital_in_best_area(scenario: Scenario, power: str) -> Fix | None:
    """The one with most bases, and of those the largest."""
    merits = {
        area_id: (len(area.bases), scenario.shapes[area_id].area)
        for area_id, area in scenario.playable_areas().items()
        if area.owner == power
        and area.kind != "sea"
        and not area.capital_of
        and area_id in scenario.shapes
    }
    if not merits:
        return None
    best = max(merits, key=merits.__getitem__)
    label = f"Make {name_of(scenario.areas, best)} the capital"
    return fixes.change(label, ("areas", best, "capital_of"), power)
