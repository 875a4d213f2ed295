"""Buying transports for the troops that wait for them, and warships to keep those afloat."""

from collections.abc import Sequence

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.fleets import FLEET_RISK
from engine.rulesets.conquest.bots.outlook import Outlook

_NEAR = 2
"""Ships this many seas from a yard count as its fleet."""
_TURNS_OF_SAVING = 2.5
_MOST_ESCORTS = 12
_MOST_SPENT_ON_TRANSPORTS = 0.7
_TRIPS_A_SHIP_MAKES = 3
_GARRISON_LEFT_BEHIND = 2


def _transport_types(basket: Basket) -> list[str]:
    """The cheapest berths first."""
    ships = basket.on_sale(lambda kind: kind.element == "sea" and kind.hold and kind.move)
    return sorted(ships, key=lambda ship: basket.price(ship) / basket.types[ship].hold)


def shipping_cost(basket: Basket) -> float:
    """What a berth adds to the cost of the troops that fill it."""
    ships = _transport_types(basket)
    return (
        basket.price(ships[0]) / basket.types[ships[0]].hold / _TRIPS_A_SHIP_MAKES if ships else 0
    )


def best_yard(outlook: Outlook, factories: Sequence[str]) -> str | None:
    """The sea beside these factories that is best placed for the war, and free of enemies."""
    game = outlook.game
    seas = [
        sea
        for factory in factories
        for sea in outlook.board.seas_beside[factory]
        if sea in outlook.beaches
        and (game.options.place_in_hostile_sea or not game.enemy_units(outlook.power, sea))
    ]
    return max(seas, key=outlook.beaches.__getitem__, default=None)


def buy_shipping(basket: Basket, outlook: Outlook, factories: Sequence[str]) -> bool:
    """Returns False if the rest of the money should be saved for a fleet that can survive."""
    ships, yard = _transport_types(basket), best_yard(outlook, factories)
    if not ships or yard is None:
        return True
    fleet = _fleet_near(outlook, yard)
    hold, price = basket.types[ships[0]].hold, max(1, basket.price(ships[0]))
    shortage = _waiting_berths(basket, outlook, factories) - _berths(basket, outlook)
    wanted = max(0, -(-shortage // hold))
    first = [Unit(basket.power, ships[0])] * min(wanted, 1)
    escorts = _escorts_needed(basket, outlook, yard, fleet + first)
    bill = sum(map(basket.price, escorts))
    if bill > basket.money:
        affordable_soon = bill <= _TURNS_OF_SAVING * basket.game.income(basket.power)
        return not affordable_soon
    for escort in escorts:
        basket.buy_first([escort])
    if wanted:
        affordable = max(1, int(basket.money * _MOST_SPENT_ON_TRANSPORTS / price))
        if not basket.buy_first(ships, min(wanted, affordable)) and price > basket.money:
            return _berths(basket, outlook) > 0
    return True


def _fleet_near(outlook: Outlook, yard: str) -> list[Unit]:
    game, power = outlook.game, outlook.power
    near = [sea for sea, steps in outlook.board.sea_distances(yard).items() if 0 < steps <= _NEAR]
    return game.friendly_units(power, yard) + [
        unit for sea in near for unit in game.own_units(power, sea)
    ]


def _berths(basket: Basket, outlook: Outlook) -> int:
    """Half for ships that are far from any factory, as they are away for two turns or more."""
    board = outlook.board
    yards = [sea for factory in basket.factories for sea in board.seas_beside[factory]]
    berths = 0.0
    for area, units in basket.game.forces_of(basket.power):
        if area in board.seas:
            distances = board.sea_distances(area)
            is_near = any(distances.get(yard, _NEAR + 1) <= _NEAR for yard in yards)
            empty = (basket.types[ship.type].hold for ship in units if not ship.cargo)
            berths += sum(empty) * (1 if is_near else 0.5)
    return int(berths)


def _waiting_berths(basket: Basket, outlook: Outlook, factories: Sequence[str]) -> int:
    """For the troops in and beside these factories."""
    board, game = outlook.board, basket.game
    camps = dict.fromkeys(area for home in factories for area in (home, *board.lands_beside[home]))
    kinds = (
        basket.types[unit.type]
        for area in camps
        if area not in outlook.front
        for unit in game.own_units(basket.power, area)
    )
    berths = sum(kind.berths for kind in kinds if kind.element == "land" and kind.fights)
    return max(berths - _GARRISON_LEFT_BEHIND, 1)


def _escorts_needed(basket: Basket, outlook: Outlook, yard: str, fleet: list[Unit]) -> list[str]:
    """To make the fleet safe in its yard, and in the best sea that it could sail to from there."""
    types, power = basket.types, basket.power
    near = (sea for sea, steps in outlook.board.sea_distances(yard).items() if steps <= _NEAR)
    objective = max(near, key=lambda sea: outlook.beaches.get(sea, 0))
    aircraft = [
        unit
        for area, units in basket.game.forces_of(power)
        if area not in outlook.board.seas
        for unit in units
        if types[unit.type].element == "air" and types[unit.type].lands_on_carriers
    ]

    def risk(ships: list[Unit]) -> float:
        return max(outlook.threats.danger(sea, ships).win for sea in (yard, objective))

    def manned(ship: str) -> list[Unit]:
        return [Unit(power, ship), *aircraft[: types[ship].deck]]

    def merit(ship: str) -> float:
        strength = sum(1 + types[unit.type].defence for unit in manned(ship))
        usefulness = 1 if types[ship].hits_aircraft else 0.5
        return usefulness * (strength + types[ship].attack / 2) / max(1, basket.price(ship))

    warships = basket.on_sale(lambda kind: kind.element == "sea" and kind.defence and not kind.hold)
    escorts: list[str] = []
    while warships and len(escorts) < _MOST_ESCORTS and risk(fleet) > FLEET_RISK:
        escorts.append(max(warships, key=merit))
        fleet = fleet + manned(escorts[-1])
        del aircraft[: types[escorts[-1]].deck]
    return escorts
