"""Where a unit goes when a designer drops it on the map, or in a box."""

from engine.registry import ruleset_of
from model.edits.forces import Place, move_force
from model.edits.values import AnyScenario, EditError
from model.schema.record import name_of
from model.schema.scenario import Scenario


def place_for(
    scenario: Scenario, power: str | None, unit: str, area: str, onto: str | None = None
) -> Place:
    """Aboard the force `onto` if that carries it; else in the area; else aboard a friend there."""
    ruleset = ruleset_of(scenario)
    if scenario.areas[area].scenery:
        raise EditError(f"{name_of(scenario.areas, area)} is scenery, which nothing enters.")
    carriers = [
        force_id
        for force_id, force in scenario.forces.items()
        if force.area == area
        and scenario.side_of(force.power or "") == scenario.side_of(power or "")
        and ruleset.carries(scenario, force.unit, unit)
    ]
    if onto in carriers:
        return Place(aboard=onto)
    refusal = ruleset.standing_refusal(scenario, unit, area)
    if refusal is None:
        return Place(area=area)
    if not carriers:
        raise EditError(refusal)
    return Place(aboard=min(carriers, key=lambda ship: scenario.forces[ship].power != power))


def place_in_box(scenario: Scenario, unit: str, box: str) -> Place:
    if refusal := ruleset_of(scenario).box_refusal(scenario, unit, box):
        raise EditError(refusal)
    return Place(box=box)


def send(
    scenario: AnyScenario, force_id: str, place: Place, just_one: bool = False
) -> tuple[AnyScenario, str]:
    """Move a force. Units that are not counted on the map leave a box for it one at a time."""
    force = scenario.forces[force_id]
    is_drawn = force.box is not None and place.box is None and not force.is_counted
    return move_force(scenario, force_id, place, 1 if just_one or is_drawn else None)
