"""Where a unit may stand, and how many may."""

from collections.abc import Iterator

from engine.rulesets.crisis.board.board import Berth
from engine.rulesets.crisis.board.position import Unit
from engine.rulesets.crisis.board.relations import airfields, friendly_bases, friendly_lands, ports
from engine.rulesets.crisis.board.routes import depots, home_waters
from engine.rulesets.crisis.board.world import POLITICS, World, remembered


@remembered(POLITICS)
def stations(game: World, power: str, unit_type: str) -> frozenset[str]:
    """Where such a unit may stand, if there is room."""
    board = game.board
    kind = board.kinds[unit_type]

    def with_seas_beside(areas: frozenset[str]) -> frozenset[str]:
        return areas | board.seas & frozenset().union(*(board.adjacent[area] for area in areas))

    match kind.role:
        case "fleet":
            return with_seas_beside(ports(game, power))
        case "submarine":
            return ports(game, power) | home_waters(game, power)
        case "air_force" if kind.upgraded:
            return with_seas_beside(airfields(game, power))
        case "air_force":
            return airfields(game, power) | with_seas_beside(friendly_bases(game, power))
        case "logistics":
            return airfields(game, power)
        case "upgrade":
            return frozenset()
    return friendly_lands(game, power)


def limit(game: World, power: str | None, berth: Berth, area: str, in_battle: bool = False) -> int:
    rules, board = game.options, game.board
    if berth in ("fortress", "logistics"):
        return rules.fortress_limit if berth == "fortress" else rules.logistics_limit
    usual = {"army": rules.army_limit, "air": rules.air_limit}.get(berth, rules.naval_limit)
    is_sea = area in board.seas
    if not (is_sea or area in board.restricted) or (power and area in depots(game, power)):
        return usual
    if is_sea:
        return rules.sea_battle_limit if in_battle else rules.sea_limit
    return rules.restricted_limit


def occupants(game: World, power: str | None, berth: Berth, area: str) -> int:
    """The units that count against the limit of the power's ideology, minor armies included."""
    kinds, ideology = game.board.kinds, game.board.ideology
    return sum(
        kinds[unit_type].berth == berth
        and (not (owner and power) or ideology[owner] == ideology[power])
        for owner, unit_type in game.position.units.get(area, ())
    )


def room(game: World, unit: Unit, area: str) -> int:
    """How many more such units may stop there."""
    power, kind = unit.power, game.board.kinds[unit.type]
    if kind.role == "minor_army":
        if area in game.board.seas:
            return 0
    elif power is None or area not in stations(game, power, unit.type):
        return 0
    return max(0, limit(game, power, kind.berth, area) - occupants(game, power, kind.berth, area))


def first_misplaced(game: World, area: str) -> Unit | None:
    """A power's unit that may not stand there, or the latest to come of too many."""
    units = game.units_in(area)
    for unit in units:
        if unit.power and area not in stations(game, unit.power, unit.type):
            return unit
    for unit in reversed(units) if len(units) > 1 else ():
        berth = game.board.kinds[unit.type].berth
        if unit.power and (
            occupants(game, unit.power, berth, area) > limit(game, unit.power, berth, area)
        ):
            return unit
    return None


def units_of(game: World, power: str) -> Iterator[tuple[str, Unit]]:
    """Those on the map, each after its area, in an order that saving does not change."""
    units = game.position.units
    return ((area, unit) for area in sorted(units) for unit in units[area] if unit.power == power)
