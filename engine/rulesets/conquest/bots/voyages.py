"""A transport's turn: sail to a port, take troops aboard, sail on and put them ashore."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from engine.play.steps import Action
from engine.rulesets.conquest.board.stowage import free_berths
from engine.rulesets.conquest.board.units import Unit, by_type, full_tag
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.movement.moves import Path


class Course(NamedTuple):
    to_port: Path
    onward: Path


class Voyage(NamedTuple):
    ship: Asset
    course: Course
    boarding: Sequence[Asset]

    @property
    def sea(self) -> str:
        return self.course.onward[-1]

    @property
    def passengers(self) -> list[Unit]:
        own = (unit for unit in self.ship.unit.cargo if unit.power == self.ship.unit.power)
        return [*own, *(asset.unit for asset in self.boarding)]


def transports(plan: Plan) -> list[Asset]:
    return [ship for ship in plan.free("sea") if plan.moves.types[ship.unit.type].hold]


def courses(plan: Plan, ship: Asset, has_troops: Callable[[str], bool]) -> dict[str, list[Course]]:
    """For each sea in reach, the direct course, and one through each sea with troops beside it."""
    ways = plan.routes(ship.unit, ship.area)
    found = {sea: [Course(path, (sea,))] for sea, path in ways.items()}
    reach = plan.moves.reach(ship.unit, ship.area)
    for port, to_port in ways.items():
        left = reach - len(to_port) + 1
        if left and has_troops(port) and not plan.game.enemy_units(plan.power, port):
            for sea, onward in plan.routes(ship.unit._replace(moves_left=left), port).items():
                if sea != port:
                    found[sea].append(Course(to_port, onward))
    return found


def shipload(
    plan: Plan, ship: Asset, troops: Iterable[Asset], taken: Container[Asset] = ()
) -> list[Asset]:
    """As many of the troops as fit, taken in order."""
    types = plan.moves.types
    room, load = free_berths(types, ship.unit), []
    for asset in troops:
        if not room:
            break
        berths = types[asset.unit.type].berths
        if asset.free and 0 < berths <= room and asset not in taken:
            room -= berths
            load.append(asset)
    return load


def troops_beside(plan: Plan, sea: str) -> list[Asset]:
    """The land units that could board there, those that make best use of a berth first."""
    if plan.game.enemy_units(plan.power, sea):
        return []
    types = plan.moves.types

    def use_of_a_berth(asset: Asset) -> float:
        kind = types[asset.unit.type]
        return (1 + kind.attack + kind.defence) / max(kind.berths, 1)

    troops = plan.free("land", plan.board.lands_beside[sea])
    unmoved = (asset for asset in troops if asset.unit.moves_left is None)
    return sorted(unmoved, key=use_of_a_berth, reverse=True)


def sail(plan: Plan, voyages: Sequence[Voyage], shore: str | None) -> None:
    """Leg by leg for the whole convoy, so that like ships share their actions."""
    plan.send((voyage.ship, voyage.course.to_port) for voyage in voyages)
    for voyage in voyages:
        _embark(plan, voyage)
    plan.send(
        (voyage.ship, voyage.course.onward)
        for voyage in voyages
        if voyage.ship.area == voyage.course.onward[0]
    )
    for voyage in voyages if shore else ():
        ship = voyage.ship
        for unit_type, count in by_type(voyage.passengers[: len(ship.unit.cargo)]).items():
            _transfer(plan, ship, Action("unload", unit_type, count, (ship.area, shore or "")))


def _embark(plan: Plan, voyage: Voyage) -> None:
    for asset in voyage.boarding:
        asset.free = False
    parties = Counter((asset.unit.type, asset.area) for asset in voyage.boarding)
    for (unit_type, shore), count in parties.items():
        _transfer(plan, voyage.ship, Action("load", unit_type, count, (shore, voyage.ship.area)))


def _transfer(plan: Plan, ship: Asset, action: Action) -> None:
    types = plan.moves.types
    # Two part loads in one action would end up aboard one ship.
    fills_it = free_berths(types, ship.unit) == action.count * types[action.item].berths
    detail = full_tag(ship.unit, plan.power)
    aboard = Action(action.verb, action.item, action.count, action.path, detail)
    if plan.order(aboard, may_merge=fills_it or action.verb == "unload"):
        ship.unit = plan.newest(ship.area, ship.unit.type)
