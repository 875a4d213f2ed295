"""Aircraft that did not attack fly troops from far behind the lines to near the front."""

from collections import Counter

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import full_tag
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.voyages import shipload
from engine.rulesets.conquest.movement.airlift import airlifters
from engine.rulesets.conquest.movement.landing import is_airfield

_LEAST_GAIN = 1.5
"""How much more the front must pull at the far end: more than a step's march would gain."""


def airlift_troops(plan: Plan) -> None:
    types = plan.moves.types
    for aircraft in [each for each in plan.free("air") if types[each.unit.type].airlift]:
        if aircraft.unit.cargo or aircraft.unit not in airlifters(plan.moves, aircraft.area):
            continue
        unmoved = (
            each for each in plan.free("land", [aircraft.area]) if each.unit.moves_left is None
        )
        slowest_first = sorted(unmoved, key=lambda troop: types[troop.unit.type].move)
        troops = shipload(plan, aircraft, slowest_first)
        if troops and (airfield := _destination(plan, aircraft, troops)):
            _board(plan, aircraft, troops)
            plan.fly([(aircraft, airfield)])


def _destination(plan: Plan, aircraft: Asset, troops: list[Asset]) -> str | None:
    """The one furthest forward that is reached past no gun, and is no worse off for them."""
    front, exposure, moves = plan.outlook.front, plan.outlook.threats.exposure, plan.moves
    paths = moves.flight_paths(aircraft.area, moves.reach(aircraft.unit, aircraft.area))
    arriving = [asset.unit for asset in (aircraft, *troops)]
    forward = [
        area for area in paths if front.get(area, 0) > _LEAST_GAIN * front.get(aircraft.area, 0)
    ]
    for area in sorted(forward, key=front.__getitem__, reverse=True):
        can_land = all(is_airfield(plan.game, plan.power, unit.type, area) for unit in arriving)
        if can_land and not any(map(moves.gun_value, paths[area])):
            present = plan.settled(area)
            if exposure(area, present + arriving) <= exposure(area, present):
                return area
    return None


def _board(plan: Plan, aircraft: Asset, troops: list[Asset]) -> None:
    for troop in troops:
        troop.free = False
    for unit_type, count in Counter(troop.unit.type for troop in troops).items():
        detail = full_tag(aircraft.unit, plan.power)
        if plan.order(
            Action("emplane", unit_type, count, (aircraft.area,), detail), may_merge=False
        ):
            aircraft.unit = plan.newest(aircraft.area, aircraft.unit.type)
