"""Which operations are possible, and which units can take part in them."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, get_args

from engine.rulesets.crisis.board.board import Berth, Kind
from engine.rulesets.crisis.board.occupation import limit, occupants, units_of
from engine.rulesets.crisis.board.position import Fighter, Operation, OperationKind, Unit
from engine.rulesets.crisis.board.relations import (
    airfields,
    enemies,
    friends,
    is_ungarrisoned_country,
    may_go_to_war,
    opposes,
    ports,
)
from engine.rulesets.crisis.board.routes import blockaded, in_range, intact_resources
from engine.rulesets.crisis.board.world import ROUTES, World, distinct, remembered

KINDS: tuple[OperationKind, ...] = get_args(OperationKind)
ON_LAND = ("campaign", "invasion")
AT_SEA = ("naval_raid", "base_capture")
NAMES: Mapping[OperationKind, str] = {
    "campaign": "campaign",
    "invasion": "invasion",
    "naval_raid": "naval raid",
    "base_capture": "base capture",
    "sweep": "sweep",
    "bombing": "bombing raid",
}
INVASION_ACTIONS = 2


class Plan(NamedTuple):
    kind: OperationKind
    target: str
    victim: str | None = None
    """Of a surprise attack."""


def price(kind: OperationKind) -> int:
    return INVASION_ACTIONS if kind == "invasion" else 1


def can_lead(unit: Kind, kind: OperationKind) -> bool:
    """Whether such a unit can be activated for such an operation."""
    is_strategic = unit.element == "air" and unit.upgraded
    if kind in ON_LAND:
        return unit.role == "army"
    if kind in AT_SEA:
        return unit.role == "fleet" or is_strategic
    return is_strategic or (kind == "sweep" and unit.element == "air")


@remembered(ROUTES)
def bridged_seas(game: World, power: str) -> frozenset[str]:
    """Those that an invasion can cross: a friendly fleet holds them, and no enemy does."""
    own, kinds = friends(game, power), game.board.kinds
    return frozenset(
        sea
        for sea in game.board.seas.intersection(game.position.units) - blockaded(game, power)
        if any(
            unit.power in own and kinds[unit.type].role == "fleet" for unit in game.units_in(sea)
        )
    )


@remembered(ROUTES)
def beaches(game: World, power: str, origin: str) -> tuple[str, ...]:
    board, bridged = game.board, bridged_seas(game, power)
    first = [sea for sea in board.adjacent[origin] if sea in bridged]
    second = [sea for near in first for sea in board.adjacent[near] if sea in bridged]
    shores = (area for sea in first + second for area in board.adjacent[sea])
    return tuple(distinct(area for area in shores if area not in board.seas and area != origin))


def is_ready(game: World, power: str, kind: Kind, area: str) -> bool:
    """Ships act only from a port, and aircraft from an airfield."""
    return area in (ports(game, power) if kind.element == "sea" else airfields(game, power))


def striking_range(
    game: World, power: str, unit: Kind, origin: str, kind: OperationKind
) -> Collection[str]:
    """Extended range included."""
    if not (can_lead(unit, kind) and is_ready(game, power, unit, origin)):
        return ()
    if kind in ON_LAND:
        return game.board.by_land[origin] if kind == "campaign" else beaches(game, power, origin)
    return in_range(game, power, unit, origin, unit.range + 1)


def struck_powers(game: World, kind: OperationKind, area: str) -> list[str]:
    """Those against whom such an operation there would be aimed."""
    if kind == "base_capture":
        owner = game.position.sea_bases.get(area)
        return [owner] if owner else []
    if kind in ("naval_raid", "sweep"):
        element, kinds = "air" if kind == "sweep" else "sea", game.board.kinds
        return distinct(
            owner for owner, unit in game.units_in(area) if owner and kinds[unit].element == element
        )
    controller = game.owner(area)
    return [controller] if controller and (kind in ON_LAND or intact_resources(game, area)) else []


def is_open(game: World, power: str, kind: OperationKind, area: str) -> bool:
    """Whether it may be attacked without a new war."""
    if (
        kind in ON_LAND
        and not game.creed(power).spares_neutrals
        and is_ungarrisoned_country(game, area)
    ):
        controller = game.owner(area)
        return controller is None or opposes(game, power, controller)
    if kind == "base_capture" and game.position.sea_bases.get(area, power) is None:
        return True
    hostile = enemies(game, power)
    return any(other in hostile for other in struck_powers(game, kind, area))


def plans_at(game: World, power: str, kind: OperationKind, area: str) -> Iterator[Plan]:
    """Whether or not any unit can get there."""
    if is_open(game, power, kind, area):
        yield Plan(kind, area)
    elif kind != "invasion" and game.is_aggressor(power):
        for victim in struck_powers(game, kind, area):
            if may_go_to_war(game, power, victim):
                yield Plan(kind, area, victim)


def possible_plans(game: World, power: str, actions: int) -> Iterator[Plan]:
    own = distinct(units_of(game, power))
    for kind in (kind for kind in KINDS if price(kind) <= actions):
        reached = (
            area
            for origin, unit in own
            for area in striking_range(game, power, game.board.kinds[unit.type], origin, kind)
        )
        for area in distinct(reached):
            yield from (
                plan for plan in plans_at(game, power, kind, area) if is_manned(game, power, plan)
            )


def is_manned(game: World, power: str, plan: Plan) -> bool:
    return any(recruits(game, Operation(plan.kind, power, plan.target)))


def is_aimed_at(game: World, plan: Plan, victim: str) -> bool:
    return not plan.victim and victim in struck_powers(game, plan.kind, plan.target)


def plans_against(game: World, power: str, victim: str, actions: int) -> Iterator[Plan]:
    return (
        each for each in possible_plans(game, power, actions) if is_aimed_at(game, each, victim)
    )


def battle_room(game: World, operation: Operation, power: str, berth: Berth) -> int:
    """How many more of the power's side may enter the target."""
    target, kinds = operation.target, game.board.kinds
    is_attacking = not opposes(game, power, operation.power)
    fighters = sum(kinds[each.unit.type].berth == berth for each in operation.side(is_attacking))
    # The minor armies there are the other side's.
    present = 0 if berth == "army" else occupants(game, power, berth, target)
    return limit(game, power, berth, target, in_battle=True) - fighters - present


def _fits(game: World, operation: Operation, power: str, unit: Unit, origin: str) -> bool:
    berth = game.board.kinds[unit.type].berth
    return origin == operation.target or battle_room(game, operation, power, berth) > 0


def recruits(game: World, operation: Operation) -> Iterator[Fighter]:
    """The units that could be activated next, whatever that costs. The first is the power's own."""
    power, target, kind = operation.power, operation.target, operation.kind
    origins = {each.origin for each in operation.attackers if each.activated}
    kinds, units = game.board.kinds, game.position.units
    owners = friends(game, power) if origins else (power,)
    if kind == "campaign":
        near: Collection[str] = game.board.by_land[target]
    else:
        near = origins if kind == "invasion" and origins else units
    for origin in sorted(near):
        for unit in distinct(each for each in units.get(origin, ()) if each.power in owners):
            its = kinds[unit.type]
            if target in striking_range(game, power, its, origin, kind) and (
                _fits(game, operation, power, unit, origin)
            ):
                is_far = kind not in ON_LAND and (
                    target not in in_range(game, power, its, origin, its.range)
                )
                yield Fighter(unit, origin, activated=True, extended=is_far)


def supporters(game: World, operation: Operation, power: str) -> Iterator[Fighter]:
    """The units that could support the side that this power leads."""
    board, target = game.board, operation.target
    owners, hostile = friends(game, power), enemies(game, operation.power)
    if power != operation.power:
        owners = tuple(owner for owner in owners if owner in hostile)
    for origin in (target, *board.by_air[target]):
        for unit in distinct(each for each in game.units_in(origin) if each.power in owners):
            kind = board.kinds[unit.type]
            can_sail = origin == target or origin in board.by_sea[target]
            if (
                (kind.element == "air" or (kind.role == "fleet" and operation.kind in AT_SEA))
                and (can_sail or kind.element == "air")
                and is_ready(game, power, kind, origin)
                and _fits(game, operation, power, unit, origin)
            ):
                yield Fighter(unit, origin)
