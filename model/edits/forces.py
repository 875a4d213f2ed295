"""Placing forces, moving them and changing their counts."""

from typing import NamedTuple

from model.edits.items import add_item, delete_items, new_item, redirect
from model.edits.values import AnyScenario, EditError, set_value
from model.schema.board import Force
from model.schema.scenario import Scenario

_MOST_COUNTERS = 100


class Place(NamedTuple):
    """In an area, aboard a force, or in a box off the map."""

    area: str | None = None
    aboard: str | None = None
    box: str | None = None


def place_of(force: Force) -> Place:
    return Place(force.area, force.aboard, force.box)


def add_units(
    scenario: AnyScenario, power: str | None, unit: str, place: Place, count: int = 1
) -> tuple[AnyScenario, str]:
    force = new_item(scenario, "forces", power=power, unit=unit, count=count, **place._asdict())
    assert isinstance(force, Force)
    return _settle(scenario, force)


def change_count(scenario: AnyScenario, force_id: str, by: int) -> AnyScenario:
    """A force that is left with no units is deleted. A single counter gains others beside it."""
    force = scenario.forces[force_id]
    if force.is_single and by > 0:
        return add_units(scenario, force.power, force.unit, place_of(force), by)[0]
    count = force.count + by
    if count < 1:
        return delete_items(scenario, "forces", {force_id})
    return set_value(scenario, ("forces", force_id, "count"), count)


def move_force(
    scenario: AnyScenario, force_id: str, place: Place, count: int | None = None
) -> tuple[AnyScenario, str]:
    """Move a force with its cargo, or `count` of its units without. They join their like there."""
    force = scenario.forces[force_id]
    if place == place_of(force):
        return scenario, force_id
    if force_id in _carriers(scenario, place):
        raise EditError("A force cannot be loaded aboard itself or its own cargo.")
    if place.box and any(other.aboard == force_id for other in scenario.forces.values()):
        raise EditError("It has cargo aboard. Move that off before you put it in a box.")
    moved = force.changed(**place._asdict())
    if count is not None and count < force.count:
        return _settle(change_count(scenario, force_id, -count), moved.changed(count=count))
    twin_id = _twin(scenario, moved)
    if twin_id is None:
        placed = set_value(scenario, ("forces", force_id), moved)
        return as_counters(placed, force_id), force_id
    scenario = redirect(change_count(scenario, twin_id, force.count), "forces", {force_id}, twin_id)
    return delete_items(scenario, "forces", {force_id}), twin_id


def as_counters(scenario: AnyScenario, force_id: str) -> AnyScenario:
    """Where units are not counted, parts a force on the map into one for each unit."""
    force = scenario.forces[force_id]
    if _is_counted(force) or force.count == 1:
        return scenario
    if force.count > _MOST_COUNTERS:
        raise EditError(
            f"Each of these is a counter of its own. Place at most {_MOST_COUNTERS} at a time."
        )
    single = force.changed(count=1)
    scenario = set_value(scenario, ("forces", force_id), single)
    for _ in range(force.count - 1):
        scenario, _id = _added(scenario, single)
    return scenario


def _is_counted(force: Force) -> bool:
    return force.is_counted or force.box is not None


def _carriers(scenario: Scenario, place: Place) -> list[str]:
    chain: list[str] = []
    carrier = place.aboard
    while carrier and carrier in scenario.forces and carrier not in chain:
        chain.append(carrier)
        carrier = scenario.forces[carrier].aboard
    return chain


def _twin(scenario: Scenario, force: Force) -> str | None:
    """A force that differs from this one in nothing but its count, and that it can join."""
    if not _is_counted(force):
        return None
    twins = (
        force_id
        for force_id, other in scenario.forces.items()
        if other.unit == force.unit and vars(other) | {"count": force.count} == vars(force)
    )
    return next(twins, None)


def _settle(scenario: AnyScenario, force: Force) -> tuple[AnyScenario, str]:
    if twin_id := _twin(scenario, force):
        return change_count(scenario, twin_id, force.count), twin_id
    scenario, force_id = _added(scenario, force)
    return as_counters(scenario, force_id), force_id


def _added(scenario: AnyScenario, force: Force) -> tuple[AnyScenario, str]:
    return add_item(scenario, "forces", force, f"{force.power or 'neutral'}-{force.unit}")
