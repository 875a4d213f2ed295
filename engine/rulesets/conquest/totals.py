"""What each power starts with, for the designer to weigh."""

from engine.play.view import Table
from engine.rulesets.conquest.schema.scenario import ConquestScenario

COLUMNS = ("Income", "Money", "Areas", "Units", "Cost")


def totals(scenario: ConquestScenario) -> Table:
    return Table(COLUMNS, {power: _row(scenario, power) for power in scenario.powers})


def _row(scenario: ConquestScenario, power: str) -> tuple[int, ...]:
    """Factories count among the units and their cost, as they do in a set-up chart."""
    areas = scenario.starting_areas(power)
    factories = [base for area in areas for base in scenario.factories_in(area)]
    forces = [
        force
        for force in scenario.forces.values()
        if force.power == power and force.unit in scenario.units
    ]
    return (
        scenario.starting_income(power),
        scenario.starting_money(power),
        len(areas),
        len(factories) + sum(force.count for force in forces),
        sum(scenario.bases[base].cost or 0 for base in factories)
        + sum(force.count * (scenario.list_price(power, force.unit) or 0) for force in forces),
    )
