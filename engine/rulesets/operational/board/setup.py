"""The position as the designer set it up. Forces that make no sense are left out."""

from collections.abc import Iterator

from engine.rulesets.operational.board.board import board_of
from engine.rulesets.operational.board.position import Position, Unit
from engine.rulesets.operational.schema.board import Formation
from engine.rulesets.operational.schema.boxes import AVAILABLE, BOXES, FLOWN
from engine.rulesets.operational.schema.scenario import OperationalScenario

LONE_NATION_MORALE = 100


def starting_position(scenario: OperationalScenario) -> Position:
    areas = {key: area for key, area in scenario.areas.items() if not area.scenery}
    units = {
        unit.id: unit
        for force_id, force in scenario.forces.items()
        for unit in _counters(scenario, force_id, force)
    }
    return Position(
        units=units,
        points={power: faction.points.purse for power, faction in scenario.powers.items()},
        owners={
            unit.hex: unit.power
            for unit in units.values()
            if unit.hex
            and scenario.units[unit.type].kind == "combat"
            and scenario.side_of(areas[unit.hex].owner or "") != scenario.side_of(unit.power)
        },
        countdowns={key: area.countdown for key, area in areas.items() if area.countdown},
        defences={key: area.defences for key, area in areas.items() if area.defences},
        hits={key: area.hits for key, area in areas.items() if area.hits},
        weather=dict.fromkeys(["", *scenario.theatres], "clear"),
        steps_lost=dict.fromkeys(scenario.powers, 0),
        morale={
            key: scenario.nations[key].morale if key in scenario.nations else LONE_NATION_MORALE
            for power in scenario.powers
            for key in scenario.nations_of(power)
        },
    )


def _counters(scenario: OperationalScenario, force_id: str, force: Formation) -> Iterator[Unit]:
    unit_type = scenario.units.get(force.unit)
    if unit_type is None or force.power is None or force.power not in scenario.powers:
        return
    is_air = unit_type.kind == "air"
    is_on_map = force.area in board_of(scenario).terrain and not is_air
    if not is_on_map and force.box not in BOXES:
        return
    lost = min(force.steps_lost, 1 if is_air else len(unit_type.steps) - 1)
    box = FLOWN if force.box == AVAILABLE and lost else force.box
    is_attacking = force.is_attacking and unit_type.kind == "headquarters"
    for number in range(1, force.count + 1):
        yield Unit(
            # No force's id can hold this sign.
            force_id if number == 1 else f"{force_id}#{number}",
            force.power,
            force.unit,
            scenario.nation_of(force.power, force.unit, force.nation),
            force.name,
            (force.area or "") if is_on_map else "",
            "" if is_on_map else (box or ""),
            lost,
            force.strength if unit_type.untried else None,
            force.supply,
            force.countdown,
            ("broad" if unit_type.is_strategic else "single") if is_attacking else "balanced",
            force.is_hardened and unit_type.is_garrison,
            force.is_air_reserve and is_air,
        )
