"""Checks that what starts at sea has room on a friendly ship."""

import math
from collections import defaultdict
from collections.abc import Iterator

from engine.rulesets.conquest.board.setup import loaded_units
from engine.rulesets.conquest.board.standing import carries, standing_refusal
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.schema.record import name_of
from model.sentences import counted, item_label


def problems(scenario: ConquestScenario) -> Iterator[Problem]:
    """Forces with an unknown type, or aboard what cannot carry them, are reported elsewhere."""
    forces = {key: force for key, force in scenario.forces.items() if force.unit in scenario.units}
    passengers: dict[str, list[str]] = defaultdict(list)
    fleets: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for force_id, force in forces.items():
        kind, ship = scenario.units[force.unit], forces.get(force.aboard or "")
        if force.aboard and not (ship and carries(scenario.units[ship.unit], kind)):
            continue
        if ship and _side(scenario, ship.power) != _side(scenario, force.power):
            yield _stowaway(scenario, force_id, ship.power)
        elif force.aboard and kind.element == "land":
            passengers[force.aboard].append(force_id)
        elif (area := scenario.area_of(force_id)) and area in scenario.areas:
            fleets[area, _side(scenario, force.power)].append(force_id)
            if force.aboard and (refusal := standing_refusal(scenario, force.unit, area)):
                removal = _removal(scenario, force_id, force.count)
                yield _error(scenario, "cannot-stand", force_id, f"{refusal} Move it.", removal)
    for ship_id, aboard in passengers.items():
        if loaded_units(scenario, ship_id) is None:
            yield _overloaded(scenario, ship_id, aboard)
    for (area, _), fleet in fleets.items():
        if scenario.areas[area].kind == "sea" and (problem := _ditching(scenario, area, fleet)):
            yield problem


def _side(scenario: ConquestScenario, power: str | None) -> str | None:
    return power and scenario.side_of(power)


def _error(scenario: ConquestScenario, code: str, force_id: str, message: str, fix: Fix) -> Problem:
    area = scenario.area_of(force_id)
    areas = (area,) if area and area in scenario.areas else ()
    return Problem("error", code, message, ("forces", force_id), areas, fix=fix)


def _removal(scenario: ConquestScenario, force_id: str, excess: int) -> Fix:
    force = scenario.forces[force_id]
    label = f"Remove {min(excess, force.count)} {name_of(scenario.units, force.unit)}"
    if excess >= force.count:
        return fixes.delete(label, "forces", force_id)
    return fixes.change(label, ("forces", force_id, "count"), force.count - excess)


def _stowaway(scenario: ConquestScenario, force_id: str, owner: str | None) -> Problem:
    label = item_label(scenario, "forces", force_id)
    message = (
        f"The force of {label} is aboard a ship of another side. Change its power, or move it."
    )
    fix = fixes.change("Give it to the ship's owner", ("forces", force_id, "power"), owner)
    return _error(scenario, "enemy-cargo", force_id, message, fix)


def _overloaded(scenario: ConquestScenario, ship_id: str, aboard: list[str]) -> Problem:
    ship, forces = scenario.forces[ship_id], [scenario.forces[force_id] for force_id in aboard]
    hold = scenario.units[ship.unit].hold
    sizes = [scenario.units[force.unit].berths for force in forces]
    needed = sum(size * force.count for size, force in zip(sizes, forces, strict=True))
    message = (
        f"The force of {item_label(scenario, 'forces', ship_id)} is overloaded: each ship has "
        f"{counted(hold, 'berth')}, and the cargo needs {needed:,}. Add ships, or take cargo off."
    )
    excess = max(1, math.ceil((needed - hold * ship.count) / sizes[-1]))
    return _error(
        scenario, "over-capacity", ship_id, message, _removal(scenario, aboard[-1], excess)
    )


def _ditching(scenario: ConquestScenario, sea: str, fleet: list[str]) -> Problem | None:
    decks, aircraft, last = 0, 0, ""
    for force_id in fleet:
        force = scenario.forces[force_id]
        kind = scenario.units[force.unit]
        if kind.element == "sea":
            decks += kind.deck * force.count
        elif kind.element == "air" and kind.lands_on_carriers:
            aircraft, last = aircraft + force.count, force_id
    if aircraft <= decks:
        return None
    room = f"friendly carriers have room for only {decks}" if decks else "no friendly carrier is"
    message = (
        f"{counted(aircraft, 'aircraft starts', 'aircraft start')} in "
        f"{name_of(scenario.areas, sea)}, where {room}. Add a carrier, or move them to land."
    )
    fix = _removal(scenario, last, aircraft - decks)
    return _error(scenario, "over-capacity" if decks else "no-carrier", last, message, fix)
