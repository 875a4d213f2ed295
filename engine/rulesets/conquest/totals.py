"""What each power starts with, for the designer to weigh."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import attrgetter

from engine.play.view import Table
from engine.rulesets.conquest.schema.board import ConquestArea
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.changes import Sieve

COLUMNS = ("Income", "Money", "Areas", "Units", "Cost")

_scenery = Sieve[ConquestArea](lambda area: area.scenery)
_yielding = Sieve[ConquestArea](
    lambda area: not area.scenery and (area.value or area.resources or area.bases)
)


def totals(scenario: ConquestScenario) -> Table:
    areas = scenario.areas
    # This runs after every edit, and a map may have 20,000 areas.
    held = Counter(map(attrgetter("owner"), areas.values()))
    held.subtract(areas[key].owner for key in _scenery(areas))
    yielding: dict[str | None, list[str]] = defaultdict(list)
    for area_id in _yielding(areas):
        yielding[areas[area_id].owner].append(area_id)
    rows = {key: _row(scenario, key, held[key], yielding[key]) for key in scenario.powers}
    return Table(COLUMNS, rows)


def _row(
    scenario: ConquestScenario, power: str, areas: int, yielding: Sequence[str]
) -> tuple[int, ...]:
    """Factories count among the units and their cost, as they do in a set-up chart."""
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
        areas,
        len(factories) + sum(force.count for force in forces),
        sum(scenario.bases[base].cost or 0 for base in factories)
        + sum(force.count * (scenario.list_price(power, force.unit) or 0) for force in forces),
    )
