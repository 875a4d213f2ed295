"""What each power starts with, for the designer to weigh."""

import functools
from collections import Counter

from engine.play.view import Table
from engine.rulesets.conquest.economy.prices import price_in_words
from engine.rulesets.conquest.schema.board import ConquestArea
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.changes import Sieve
from model.schema.record import name_of

COLUMNS = ("Income", "Money", "Areas", "Units", "Cost")

# Totals follow every edit and a map may have 20,000 areas, so only changed ones are looked at.
_yielding = Sieve[ConquestArea](lambda area: area.value or area.resources or area.bases)


@functools.lru_cache
def _held_by(power: str) -> Sieve[ConquestArea]:
    return Sieve(lambda area: area.owner == power and not area.scenery)


def totals(scenario: ConquestScenario) -> Table:
    """With what each power gains of each stock in a turn, and its upkeep if anything has one."""
    stocked = scenario.stocked_resources()
    yields = (f"{name_of(scenario.resources, resource)} a turn" for resource in stocked)
    columns = (*COLUMNS, *yields, *(["Upkeep"] if scenario.has_upkeep() else []))
    rows = {power: _row(scenario, power, stocked)[: len(columns)] for power in scenario.powers}
    return Table(columns, rows)


def _row(scenario: ConquestScenario, power: str, stocked: list[str]) -> tuple[int | str, ...]:
    """Factories count among the units and their cost, as they do in a set-up chart."""
    areas = _held_by(power)(scenario.areas)
    yielding = areas & _yielding(scenario.areas)
    records = [scenario.areas[area] for area in sorted(yielding)]
    bases = [scenario.bases[key] for area in records for key in area.bases if key in scenario.bases]
    factories = [base for base in bases if base.produces]
    income, money = sum(map(scenario.income_of, yielding)), scenario.powers[power].money
    units: Counter[str] = Counter()
    for force in scenario.forces.values():
        if force.power == power and force.unit in scenario.units:
            units[force.unit] += force.count
    upkeep: Counter[str | None] = Counter()
    for base in bases:
        upkeep.update(base.dues())
    cost = sum((base.cost or 0) + scenario.resource_worth(base) for base in factories)
    for unit, count in units.items():
        kind = scenario.units[unit]
        upkeep.update({resource: each * count for resource, each in kind.dues().items()})
        cost += count * ((scenario.list_price(power, unit) or 0) + scenario.resource_worth(kind))
    return (
        income,
        income if money is None else money,
        len(areas),
        len(factories) + units.total(),
        cost,
        *(
            sum(area.resources.get(key, 0) for area in records) * scenario.resources[key].stocked
            for key in stocked
        ),
        price_in_words(scenario, upkeep),
    )
