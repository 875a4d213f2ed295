"""What each faction starts with, for the designer to weigh."""

from engine.play.view import Table
from engine.rulesets.operational.schema.board import Formation, Hex
from engine.rulesets.operational.schema.boxes import AIR_BOXES, RESERVES
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.units import OperationalUnit
from model.changes import Sieve

COLUMNS = ("Units", "Attack", "Defence", "HQs", "Air", "Objectives", "To come")

_objectives = Sieve[Hex](lambda area: area.city and not area.scenery)


def totals(scenario: OperationalScenario) -> Table:
    return Table(COLUMNS, {power: _row(scenario, power) for power in scenario.powers})


def _row(scenario: OperationalScenario, power: str) -> tuple[int, ...]:
    in_play = [
        (force, scenario.units[force.unit])
        for force in scenario.forces.values()
        if force.power == power
        and force.unit in scenario.units
        and force.box in (None, RESERVES, *AIR_BOXES)
    ]
    ground = [(force, unit) for force, unit in in_play if unit.kind == "combat"]
    return (
        sum(force.count for force, _ in ground),
        round(sum(_strength(force, unit, 0) for force, unit in ground)),
        round(sum(_strength(force, unit, 1) for force, unit in ground)),
        sum(force.count for force, unit in in_play if unit.kind == "headquarters"),
        sum(force.count for force, unit in in_play if unit.kind == "air"),
        sum(scenario.areas[key].owner == power for key in _objectives(scenario.areas)),
        sum(
            each.count * (each.last_turn - each.turn + 1)
            for each in scenario.reinforcements
            if each.power == power
        ),
    )


def _strength(force: Formation, unit: OperationalUnit, factor: int) -> float:
    """An untried unit counts as the mean of what it may draw."""
    draws = unit.untried if unit.untried and force.strength is None else (force.strength,)
    drawn = [unit.factors(force.steps_lost, each, force.is_hardened)[factor] for each in draws]
    return force.count * sum(drawn) / len(drawn)
