"""What the bot spends its points on."""

import math

from engine.play.steps import Action
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.bots.outlook import defence_of, mean_factors
from engine.rulesets.operational.organisation import purchases
from engine.rulesets.operational.schema.boxes import FORCE_POOL
from engine.rulesets.operational.schema.points import Purse

_WEEKS_IN_A_SEASON = 12
_DIGGING_DISTANCE = 9


def shop(desk: Desk) -> Plan:
    yield from _offensive_points(desk)
    yield from _entrenchments(desk)
    kinds = (
        purchases.ReplaceStep,
        purchases.RaiseArmy,
        purchases.RestoreRemnant,
        purchases.Rebuild,
    )
    floor = _savings(desk)
    while offers := [
        (gain / max(sum(price), 0.1), order.action(unit, detail=detail))
        for order in (kind(desk.game, desk.seat) for kind in kinds)
        for unit in order.able_units()
        if desk.game.position.points[desk.seat].plus(price := order.price(unit), -1).covers(floor)
        for detail in order.details(unit, "")
        if (gain := _gain(desk, order, unit, detail)) > 0
    ]:
        yield max(offers, key=lambda offer: offer[0])[1]
    for unit in desk.game.units_of(desk.seat):
        if unit.hex in desk.outlook.prizes and desk.outlook.enemy_distance[unit.hex] <= 4:
            yield Action("harden", unit.id)
    if desk.game.position.points[desk.seat].equipment >= floor.equipment + 2:
        yield from [
            each.action for each in purchases.RepairAircraft(desk.game, desk.seat).options()
        ]


def _savings(desk: Desk) -> Purse:
    """A season's personnel is not all spent before the losses that it must make good."""
    game = desk.game
    if not (game.options.seasons and desk.outlook.is_offensive and desk.outlook.turns_left):
        return Purse()
    return Purse(personnel=min(game.position.points[desk.seat].personnel / 2, _WEEKS_IN_A_SEASON))


def _offensive_points(desk: Desk) -> Plan:
    game, outlook = desk.game, desk.outlook
    working = [unit for unit in game.units_of(desk.seat, "headquarters") if not unit.countdown]
    has_spare = game.position.points[desk.seat].equipment >= 3
    wanted = len(working) if outlook.is_offensive else int(has_spare and bool(working))
    if any(card.free_attack_modes for card in game.cards_of(desk.seat)):
        return
    lacking = math.ceil(wanted - game.position.points[desk.seat].offensive)
    if (count := min(lacking, purchases.BuyOffensivePoints(game, desk.seat).most())) > 0:
        yield Action("buy_offensive", count=count)


def _entrenchments(desk: Desk) -> Plan:
    game, outlook = desk.game, desk.outlook
    for area in purchases.Entrench(game, desk.seat).sites():
        if area in outlook.prizes and outlook.enemy_distance[area] <= _DIGGING_DISTANCE:
            is_pressed = outlook.danger.get(area, 0) > 2 * defence_of(game, area)
            if is_pressed or not outlook.is_offensive:
                yield Action("entrench", path=(area,))


def _gain(desk: Desk, order: purchases.Purchase, unit: Unit, detail: str) -> float:
    """In strength, of the kind that the faction needs more, and the more the nearer the front."""
    game, outlook = desk.game, desk.outlook

    def strength(each: Unit) -> float:
        attack, defence = mean_factors(game, each)
        return (
            0.7 * attack + 0.3 * defence if outlook.is_offensive else 0.2 * attack + 0.8 * defence
        )

    if isinstance(order, purchases.Rebuild):
        if game.kinds[unit.type] == "headquarters":
            return 0 if game.units_of(desk.seat, "headquarters") else 20
        is_static = game.types[unit.type].is_garrison
        return 0 if is_static or unit.box != FORCE_POOL else strength(order.arriving(unit)) + 0.5
    if isinstance(order, purchases.Swap):
        better = unit._replace(type=detail, lost=order.sides_lost(detail), strength=None)
    else:
        better = unit._replace(lost=unit.lost - 1)
    is_needed = unit.hex in outlook.prizes and outlook.enemy_distance[unit.hex] <= 6
    # A second step also ends the danger of being overrun.
    sturdier = 1.5 * (game.steps_left(unit) == 1)
    return (strength(better) - strength(unit) + sturdier) * (1 + is_needed)
