"""Checks on where the forces start."""

from collections import defaultdict
from collections.abc import Iterator

from engine.registry import ruleset_of
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.schema.board import Force
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import item_label, names

MAX_UNITS = 100_000


def problems(scenario: Scenario) -> Iterator[Problem]:
    if (units := sum(force.count for force in scenario.forces.values())) > MAX_UNITS:
        message = f"There are {units:,} units, and the limit is {MAX_UNITS:,}. Remove some."
        yield Problem("error", "too-many-units", message, ("forces",))
    playable = scenario.playable_areas()
    standing: dict[str, list[str]] = defaultdict(list)
    for force_id, force in scenario.forces.items():
        if problem := _misplaced(scenario, force_id, force):
            yield problem
        elif force.area in playable and force.power in scenario.powers:
            standing[force.area].append(force_id)
    for area_id, force_ids in standing.items():
        if problem := _enemies_together(scenario, area_id, force_ids) or _trespass(
            scenario, area_id, force_ids
        ):
            yield problem


def _misplaced(scenario: Scenario, force_id: str, force: Force) -> Problem | None:
    def error(code: str, complaint: str, fix: Fix | None = None) -> Problem:
        place = scenario.area_of(force_id) or force.area
        return Problem(
            "error",
            code,
            f"The force of {item_label(scenario, 'forces', force_id)} {complaint}",
            ("forces", force_id),
            (place,) if place and place in scenario.areas else (),
            fix=fix or fixes.delete("Delete the force", "forces", force_id),
        )

    ruleset = ruleset_of(scenario)
    if force.box is not None:
        if force.area is not None or force.aboard is not None:
            fix = fixes.clear("Leave it on the map", ("forces", force_id, "box"))
            return error("force-in-two-places", "is both on and off the map. Choose one.", fix)
        if force.unit in scenario.units and (
            refusal := ruleset.box_refusal(scenario, force.unit, force.box)
        ):
            return error("cannot-stand", f"cannot be kept there. {refusal} Move or delete it.")
        return None
    if force.area is None and force.aboard is None:
        return error("force-without-place", "has no place. Put it on the map, or delete it.")
    if force.area is not None and force.aboard is not None:
        fix = fixes.clear("Leave it aboard", ("forces", force_id, "area"))
        return error("force-in-two-places", "is both in an area and aboard. Choose one.", fix)
    if _is_aboard_itself(scenario, force_id):
        return error("aboard-itself", "is aboard itself or its own cargo. Put it on the map.")
    area = scenario.areas.get(force.area or "")
    if area and area.scenery:
        return error("force-in-scenery", "stands in scenery, which nothing enters. Move it.")
    if force.unit not in scenario.units:
        return None
    if (
        area
        and force.area
        and (refusal := ruleset.standing_refusal(scenario, force.unit, force.area))
    ):
        return error("cannot-stand", f"cannot stand there. {refusal} Move or delete it.")
    carrier = scenario.forces.get(force.aboard or "")
    if (
        carrier
        and carrier.unit in scenario.units
        and not ruleset.carries(scenario, carrier.unit, force.unit)
    ):
        ship = name_of(scenario.units, carrier.unit)
        return error("cannot-carry", f"is aboard {ship}, which cannot carry it. Move it off.")
    return None


def _is_aboard_itself(scenario: Scenario, force_id: str) -> bool:
    carriers: set[str] = set()
    carrier = scenario.forces[force_id].aboard
    while carrier and carrier in scenario.forces and carrier not in carriers:
        carriers.add(carrier)
        carrier = scenario.forces[carrier].aboard
    return force_id in carriers


def _powers_of(scenario: Scenario, force_ids: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (scenario.forces[key].power for key in force_ids))))


def _enemies_together(scenario: Scenario, area_id: str, force_ids: list[str]) -> Problem | None:
    powers = _powers_of(scenario, force_ids)
    if len(set(map(scenario.side_of, powers))) == 1:
        return None
    return Problem(
        "warning",
        "enemies-together",
        f"Enemies start together in {name_of(scenario.areas, area_id)}: "
        f"{names(scenario.powers, powers)}. Move one side away, unless they are meant to fight.",
        ("areas", area_id),
        (area_id,),
    )


def _trespass(scenario: Scenario, area_id: str, force_ids: list[str]) -> Problem | None:
    """One side's troops in land that is not that side's. Ships off a mixed area hold nothing."""
    area = scenario.areas[area_id]
    troops = [
        force_id
        for force_id in force_ids
        if (unit := scenario.units.get(scenario.forces[force_id].unit))
        and (area.kind == "land" or (area.kind == "mixed" and unit.element == "land"))
    ]
    if not troops:
        return None
    power = _powers_of(scenario, troops)[0]
    if area.owner and (
        area.owner not in scenario.powers or scenario.side_of(area.owner) == scenario.side_of(power)
    ):
        return None
    area_name, power_name = name_of(scenario.areas, area_id), name_of(scenario.powers, power)
    owner = name_of(scenario.powers, area.owner) if area.owner else "nobody"
    return Problem(
        "warning",
        "troops-abroad",
        f"{power_name} has troops in {area_name}, which {owner} holds. "
        "Move them, or change the owner.",
        ("areas", area_id),
        (area_id,),
        fix=fixes.change(f"Give {area_name} to {power_name}", ("areas", area_id, "owner"), power),
    )
