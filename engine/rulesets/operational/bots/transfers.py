"""Moves other than marches: by rail, out of the reserves, and the deeds of markers."""

from collections.abc import Iterable

from engine.play.steps import Action
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.bots.geography import Distances
from engine.rulesets.operational.bots.outlook import mean_factors
from engine.rulesets.operational.campaign.partisans import Sabotage
from engine.rulesets.operational.movement.reserves import Release
from engine.rulesets.operational.movement.transport import Emplane, Rail
from engine.rulesets.operational.organisation.armies import Combine
from engine.rulesets.operational.schema.boxes import AVAILABLE, FLOWN
from engine.rulesets.operational.supply.lines import Lines

_LEAST_RAIL_GAIN = 4
_GOVERNMENT_ALARM = 2


def by_rail(desk: Desk, travellers: Iterable[tuple[Unit, Distances]]) -> Plan:
    """Those with farthest to go first, each towards the low end of its distances."""
    order = Rail(desk.game, desk.seat)
    for traveller, field in sorted(travellers, key=lambda each: -each[1][each[0].hex]):
        unit = desk.unmoved(traveller)
        if unit is None or field[unit.hex] < _LEAST_RAIL_GAIN or order.unfit(unit):
            continue
        stops = [
            area for area in desk.board.hexes(order.targets(unit)) if not order.barred(unit, area)
        ]
        best = min(stops, key=field.__getitem__, default=unit.hex)
        if field[unit.hex] - field[best] >= _LEAST_RAIL_GAIN:
            yield order.action(unit, best)
            order = Rail(desk.game, desk.seat)


def release(desk: Desk, kind: type[Release]) -> Plan:
    """As near to the enemy as may be, and in a city if there is one."""
    distance = desk.outlook.enemy_distance
    for unit in list(kind(desk.game, desk.seat).able_units()):
        order = kind(desk.game, desk.seat)
        if sites := [
            each for each in desk.board.hexes(order.targets(unit)) if not order.barred(unit, each)
        ]:
            yield order.action(
                unit, min(sites, key=lambda at: distance[at] - 2 * (at in desk.board.cities))
            )


def combine(desk: Desk) -> Plan:
    order = Combine(desk.game, desk.seat)
    for option in list(order.options()):
        army = desk.game.position.units[option.action.item]
        corps = order.corps_for(army, option.action.detail)
        apart = sum(sum(mean_factors(desk.game, unit)) for unit in corps)
        if sum(mean_factors(desk.game, army)) >= apart:
            yield option.action


def prepare_paradrops(desk: Desk) -> Plan:
    game = desk.game
    wings = (unit for box in (AVAILABLE, FLOWN) for unit in game.units_of(desk.seat, "air", box))
    if desk.outlook.is_offensive and any(game.types[unit.type].carries_cargo for unit in wings):
        yield from [option.action for option in Emplane(game, desk.seat).options()]


def use_markers(desk: Desk) -> Plan:
    game, board = desk.game, desk.board
    for government in game.units_of(desk.seat, "government"):
        if desk.outlook.enemy_distance[government.hex] <= _GOVERNMENT_ALARM:
            yield Action("evacuate", government.id)
    for unit in list(Sabotage(game, desk.seat).able_units()):
        order = Sabotage(desk.game, desk.seat)
        in_use = 0
        for enemy in game.enemies_of(desk.seat):
            in_use |= Lines(desk.game, enemy).railed
        if targets := board.hexes(order.targets(unit) & in_use):
            # A junction carries the most.
            yield order.action(
                unit, max(targets, key=lambda at: board.railways.spread(board.bit(at)).bit_count())
            )
