"""The position in which a scenario begins."""

from engine.rulesets.conquest.board.position import Position
from engine.rulesets.conquest.board.stowage import stowed
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.schema.board import ConquestForce
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.schema.board import Force


def starting_position(scenario: ConquestScenario) -> Position:
    areas, powers = scenario.playable_areas(), scenario.powers
    return Position(
        owners={area_id: area.owner for area_id, area in areas.items()},
        bases={area_id: area.bases for area_id, area in areas.items()},
        factory_builders={area: areas[area].owner for area in areas if scenario.factories_in(area)},
        units=starting_units(scenario),
        money={power: scenario.starting_money(power) for power in powers},
        stocks={power: dict(powers[power].stocks) for power in powers},
        technologies={power: tuple(dict.fromkeys(powers[power].technologies)) for power in powers},
        ordered_units=dict.fromkeys(powers, ()),
        ordered_bases=dict.fromkeys(powers, ()),
    )


def starting_units(scenario: ConquestScenario) -> dict[str, tuple[Unit, ...]]:
    units: dict[str, tuple[Unit, ...]] = dict.fromkeys(scenario.playable_areas(), ())
    for force_id, force in scenario.forces.items():
        area = scenario.area_of(force_id)
        if area is not None and area in units and not _is_passenger(scenario, force):
            units[area] += tuple(loaded_units(scenario, force_id) or ())
    return units


def loaded_units(scenario: ConquestScenario, force_id: str) -> list[Unit] | None:
    """The force's units with their passengers aboard, or None if there are too many."""
    passengers = [
        unit
        for force in scenario.forces.values()
        if force.aboard == force_id and _is_passenger(scenario, force)
        for unit in _units_of(scenario, force)
    ]
    return stowed(scenario.units, _units_of(scenario, scenario.forces[force_id]), passengers)


def _is_passenger(scenario: ConquestScenario, force: Force) -> bool:
    kind = scenario.units.get(force.unit)
    return force.aboard is not None and kind is not None and kind.element == "land"


def _units_of(scenario: ConquestScenario, force: ConquestForce) -> list[Unit]:
    return [Unit(force.power, force.unit, damage=scenario.starting_damage(force))] * force.count
