"""What each power starts with, for the designer to weigh."""

import functools

from engine.play.view import Table
from engine.rulesets.conquest.schema.board import ConquestArea
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.changes import Sieve

COLUMNS = ("Income", "Money", "Areas", "Units", "Cost")

# Totals follow every edit and a map may have 20,000 areas, so only changed ones are looked at.
_yielding = Sieve[ConquestArea](lambda area: area.value or area.resources or area.bases)


@functools.lru_cache
def _held_by(power: str) -> Sieve[ConquestArea]:
    return Sieve(lambda area: area.owner == power and not area.scenery)


def totals(scenario: ConquestScenario) -> Table:
    return Table(COLUMNS, {power: _row(scenario, power) for power in scenario.powers})


def _row(scenario: ConquestScenario, power: str) -> tuple[int, ...]:
    """Factories count among the units and their cost, as they do in a set-up chart."""
    areas = _held_by(power)(scenario.areas)
    yielding = areas & _yielding(scenario.areas)
    factories = [base for area in yielding for base in scenario.factories_in(area)]
    income, money = sum(map(scenario.income_of, yielding)), scenario.powers[power].money
    forces = [
        force
        for force in scenario.forces.values()
        if force.power == power and force.unit in scenario.units
    ]
    return (
        income,
        income if money is None else money,
        len(areas),
        len(factories) + sum(force.count for force in forces),
        sum(scenario.bases[base].cost or 0 for base in factories)
        + sum(force.count * (scenario.list_price(power, force.unit) or 0) for force in forces),
    )
