"""Checks that every power can buy and build."""

from collections.abc import Iterator

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.schema.record import name_of
from model.sentences import joined, names


def problems(scenario: ConquestScenario) -> Iterator[Problem]:
    for power in scenario.powers:
        yield from _building_problems(scenario, power)
        yield from _lending_problems(scenario, power)
    yield from _production_problems(scenario)
    for resource in scenario.resources:
        if problem := _shortage(scenario, resource):
            yield problem


def _production_problems(scenario: ConquestScenario) -> Iterator[Problem]:
    present = {base for area in scenario.areas.values() for base in area.bases}
    bases = [
        base for key, base in scenario.bases.items() if key in present or base.cost is not None
    ]
    factories = [base for base in bases if base.produces]
    has_yard = any(base.shipyard for base in bases)
    lacks_yard = not has_yard and any(base.shipyard for base in scenario.bases.values())
    for key, unit in scenario.units.items() if factories else ():
        if all(scenario.list_price(power, key) is None for power in scenario.powers):
            continue
        name, where = name_of(scenario.units, key), ("units", key)
        if all(base.builds and key not in base.builds for base in factories):
            message = f"{name} is for sale, but no base builds it. Add it to what a factory builds."
            yield Problem("warning", "never-built", message, where)
        elif unit.element == "sea" and lacks_yard:
            message = f"{name} needs a base for ships, and none stands or can be built. Add one."
            yield Problem("warning", "never-built", message, where)


def _building_problems(scenario: ConquestScenario, power: str) -> Iterator[Problem]:
    name, where = name_of(scenario.powers, power), ("powers", power)
    lands = [area for area in scenario.starting_areas(power) if scenario.areas[area].kind != "sea"]
    needs_factory = scenario.powers[power].musters == "at_factories"
    if needs_factory and not any(scenario.factories_in(area) for area in lands):
        message = f"{name} has no factory, so its new units have nowhere to appear. Give it one."
        fix = _first_factory(scenario, power, lands)
        yield Problem("warning", "nowhere-to-build", message, where, tuple(lands), fix=fix)
    if all(scenario.list_price(power, unit) is None for unit in scenario.units):
        message = f"No unit type is for sale to {name}. Give one a cost, or give {name} own prices."
        yield Problem("warning", "nothing-to-buy", message, where)


def _first_factory(scenario: ConquestScenario, power: str, lands: list[str]) -> Fix | None:
    factory = next((key for key, base in scenario.bases.items() if base.produces), None)
    if not factory or not lands:
        return None
    areas = scenario.areas
    site = max(lands, key=lambda area: (areas[area].capital_of == power, areas[area].value))
    label = f"Put a factory in {name_of(areas, site)}"
    return fixes.change(label, ("areas", site, "bases"), (*areas[site].bases, factory))


def _lending_problems(scenario: ConquestScenario, power: str) -> Iterator[Problem]:
    name, where = name_of(scenario.powers, power), ("powers", power, "lends_to")
    borrowers = [other for other in scenario.powers[power].lends_to if other in scenario.powers]
    allies = [ally for ally in scenario.powers_of(scenario.side_of(power)) if ally != power]
    if strangers := [other for other in borrowers if other not in allies]:
        message = f"{name} can lend only to allies. Take off {names(scenario.powers, strangers)}."
        kept = tuple(other for other in borrowers if other in allies)
        yield Problem(
            "warning", "bad-loan", message, where, fix=fixes.change("Keep its allies", where, kept)
        )
    elif borrowers and not any(unit.loan for unit in scenario.units.values()):
        message = (
            f"{name} lends, but there is no cargo to ship. Give a unit type a lend-lease value."
        )
        yield Problem("warning", "bad-loan", message, where)


def _shortage(scenario: ConquestScenario, resource: str) -> Problem | None:
    needing = [
        name_of(catalogue, key)
        for catalogue in (scenario.units, scenario.bases)
        for key, kind in catalogue.items()
        if resource in kind.resource_cost or resource in kind.resource_upkeep
    ]
    if not needing or resource in scenario.granted_resources():
        return None
    is_on_the_map = any(resource in area.resources for area in scenario.playable_areas().values())
    if is_on_the_map and scenario.resources[resource].stocked:
        return None
    name, where = name_of(scenario.resources, resource), ("resources", resource)
    advice = "Switch on “Yields a stock”." if is_on_the_map else "Put some on the map."
    message = f"Paying for {joined(needing, 'or')} takes {name}, which nobody yields. {advice}"
    fix = fixes.change(f"Let {name} yield a stock", (*where, "stocked"), True)
    return Problem("warning", "no-yield", message, where, fix=fix if is_on_the_map else None)
