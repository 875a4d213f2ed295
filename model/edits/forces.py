"""Placing forces, moving them and changing their counts."""

from typing import NamedTuple

from model.edits.items import add_item, delete_items, new_item, redirect
from model.edits.values import AnyScenario, EditError, set_value
from model.schema.board import Force
from model.schema.scenario import Scenario


class Place(NamedTuple):
    """In an area, or aboard a force."""

    area: str | None = None
    aboard: str | None = None


def add_units(
    scenario: AnyScenario, power: str | None, unit: str, place: Place, count: int = 1
) -> tuple[AnyScenario, str]:
    force = new_item(scenario, "forces", power=power, unit=unit, count=count, **place._asdict())
    assert isinstance(force, Force)
    return _settle(scenario, force)


def change_count(scenario: AnyScenario, force_id: str, by: int) -> AnyScenario:
    """A force that is left with no units is deleted."""
    count = scenario.forces[force_id].count + by
    if count < 1:
        return delete_items(scenario, "forces", {force_id})
    return set_value(scenario, ("forces", force_id, "count"), count)


def move_force(
    scenario: AnyScenario, force_id: str, place: Place, count: int | None = None
) -> tuple[AnyScenario, str]:
    """Move a force with its cargo, or `count` of its units without. They join their like there."""
    force = scenario.forces[force_id]
    if place == (force.area, force.aboard):
        return scenario, force_id
    if force_id in _carriers(scenario, place):
        raise EditError("A force cannot be loaded aboard itself or its own cargo.")
    moved = force.changed(**place._asdict())
    if count is not None and count < force.count:
        return _settle(change_count(scenario, force_id, -count), moved.changed(count=count))
    twin_id = _twin(scenario, moved)
    if twin_id is None:
        return set_value(scenario, ("forces", force_id), moved), force_id
    scenario = redirect(change_count(scenario, twin_id, force.count), "forces", {force_id}, twin_id)
    return delete_items(scenario, "forces", {force_id}), twin_id


def _carriers(scenario: Scenario, place: Place) -> list[str]:
    chain: list[str] = []
    carrier = place.aboard
    while carrier and carrier in scenario.forces and carrier not in chain:
        chain.append(carrier)
        carrier = scenario.forces[carrier].aboard
    return chain


def _twin(scenario: Scenario, force: Force) -> str | None:
    """A force that differs from this one in nothing but its count."""
    twins = (
        force_id
        for force_id, other in scenario.forces.items()
        if other.unit == force.unit and vars(other) | {"count": force.count} == vars(force)
    )
    return next(twins, None)


def _settle(scenario: AnyScenario, force: Force) -> tuple[AnyScenario, str]:
    if twin_id := _twin(scenario, force):
        return change_count(scenario, twin_id, force.count), twin_id
    return add_item(scenario, "forces", force, f"{force.power or 'neutral'}-{force.unit}")
