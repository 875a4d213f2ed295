"""Where a unit may stand, and what may carry it. Set-up and every rule of play ask here."""

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.units import ConquestUnit
from model.schema.record import name_of


def standing_refusal(scenario: ConquestScenario, unit_id: str, area_id: str) -> str | None:
    """Why the type may not stand there. An aircraft at sea also needs room on a carrier."""
    unit, area = scenario.units.get(unit_id), scenario.areas.get(area_id)
    if unit is None or area is None:
        return None
    unit_name, area_name = name_of(scenario.units, unit_id), name_of(scenario.areas, area_id)
    if area.kind == "sea" and unit.element == "land":
        return f"{unit_name} is a land unit, and can be in {area_name} only aboard a ship."
    if area.kind == "sea" and unit.element == "air" and not unit.lands_on_carriers:
        return f"{unit_name} cannot land on a carrier, so it cannot stay in {area_name}."
    if area.kind == "land" and unit.element == "sea":
        return f"{unit_name} is a ship, and {area_name} is land."
    terrain = scenario.terrains.get(area.terrain or "")
    if area.terrain and terrain and unit_id in terrain.barred:
        terrain_name = name_of(scenario.terrains, area.terrain)
        return f"{unit_name} is barred from {terrain_name}, the terrain of {area_name}."
    return None


def carries(ship: ConquestUnit, cargo: ConquestUnit) -> bool:
    if ship.element != "sea":
        return False
    if cargo.element == "air":
        return cargo.lands_on_carriers and ship.deck > 0
    return cargo.element == "land" and 0 < cargo.berths <= ship.hold
