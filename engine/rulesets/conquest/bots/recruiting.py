"""The best army for the money, from any list of unit types."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.board.units import Unit, by_type
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.estimate import FIRST_STRIKE_BONUS
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.shipbuilding import Shipyard
from engine.rulesets.conquest.economy.factories import output

_WORTH_OF_A_MOVE = 0.1
_MOST_USEFUL_MOVES = 3
_TROOPS_FOR_EACH_SUPPORT = 2
"""Many that could take support are garrisons, and will never attack."""
_SIEGE_SHARE = 0.6
_A_WAITING_CONVOY = 2
_LOTS = 20
"""A rich power buys in about this many lots, and not unit by unit."""


def lot(basket: Basket, unit_type: str) -> int:
    return max(1, basket.money // (_LOTS * max(1, basket.price(unit_type))))


class Recruiter:
    """Overseas, it keeps troops and berths in step, and turns to aircraft if no ship can sail."""

    def __init__(
        self, basket: Basket, outlook: Outlook, army: list[Unit], shipyard: Shipyard | None
    ) -> None:
        self._basket = basket
        self._shipyard = shipyard
        self._doctrine = outlook.doctrine
        types = basket.types
        self._army = [
            unit for unit in army if types[unit.type].fights and types[unit.type].element != "sea"
        ]
        self._troops = basket.on_sale(
            lambda kind: (
                kind.element == "land"
                and kind.fights
                and not kind.loan
                and (kind.berths if shipyard else kind.move)
            )
        )
        self._aircraft = basket.on_sale(lambda kind: kind.element == "air" and kind.move > 1)
        self._siege_train: list[str] = []
        if shipyard and not shipyard.has_foothold:
            self._prepare_invasion(outlook, army)
        self._spent: Counter[str] = Counter()
        ships = (unit for unit in army if types[unit.type].element == "sea")
        self._account_for(self._army + [ship for ship in ships if ship.type in self._siege_train])
        fronts = (factory for factory in basket.factories if factory in outlook.front)
        self._marching = sum(min(output(basket.game, basket.power, at), _LOTS) for at in fronts)
        """How many troops can appear where they need no ship."""

    def _prepare_invasion(self, outlook: Outlook, army: list[Unit]) -> None:
        """Aircraft must reach the enemy from home. If laden ships must wait, a siege begins."""
        game, types = self._basket.game, self._basket.types
        flights = spread(game.areas_of(outlook.power), game.board.neighbours.__getitem__)
        hostile = (area for area in flights if game.defenders(outlook.power, area))
        nearest = flights.get(next(hostile, ""), 0)
        self._aircraft = [each for each in self._aircraft if 2 * nearest <= types[each].move]
        if sum(bool(ship.cargo) for ship in army) >= _A_WAITING_CONVOY:
            raiders = [each for each in self._aircraft if types[each].raids]
            gunships = self._basket.on_sale(lambda kind: kind.element == "sea" and kind.bombard)
            self._siege_train = raiders or self._aircraft or gunships

    def _account_for(self, units: Sequence[Unit]) -> None:
        for unit_type, count in by_type(units).items():
            self._spent[unit_type] += self._basket.price(unit_type) * count

    def _share(self, unit_types: Sequence[str]) -> float:
        return sum(self._spent[unit_type] for unit_type in unit_types) / max(1, self._spent.total())

    def spend(self, stance: float) -> None:
        while self._buy_next(stance):
            pass

    def _buy_next(self, stance: float) -> bool:
        shipyard = self._shipyard
        if self._siege_train and self._share(self._siege_train) < _SIEGE_SHARE:
            return self._buy_best(self._siege_train, stance)
        if shipyard and shipyard.spare_berths // self._basket.troop_berths + self._marching <= 0:
            if not shipyard.is_open:
                return self._buy_best(self._aircraft or self._troops, stance)
            return bool(
                shipyard.buy(shipyard.transports, lot(self._basket, shipyard.transports[0]))
            )
        is_attacking = stance > self._doctrine.defending_stance
        wants_air = is_attacking and self._share(self._aircraft) < self._doctrine.air_share
        if wants_air and self._buy_best(self._aircraft, stance):
            return True
        # Without a foothold, only troops can make one, however well aircraft would fight.
        is_invading = shipyard and not shipyard.has_foothold and self._troops
        return self._buy_best(self._troops + ([] if is_invading else self._aircraft), stance)

    def _buy_best(self, unit_types: Sequence[str], stance: float) -> bool:
        basket, shipyard = self._basket, self._shipyard
        ranked = best_first(
            basket, unit_types, self._army, stance, shipyard.freight if shipyard else 0
        )
        bought = basket.buy_first(ranked, lot(basket, ranked[0])) if ranked else []
        self._army += bought
        self._account_for(bought)
        if shipyard and bought and (kind := basket.types[bought[0].type]).element == "land":
            shipyard.spare_berths -= kind.berths * len(bought)
        return bool(bought)


def best_first(
    basket: Basket,
    unit_types: Sequence[str],
    army: Sequence[Unit],
    stance: float,
    berth_cost: float,
) -> list[str]:
    """Best first, by how much each adds to the army's numbers times its firepower, for its cost."""

    counts = by_type(army)
    supports = [
        (giver, support) for giver, kind in basket.types.items() for support in kind.support
    ]

    def firepower(unit_type: str) -> float:
        kind = basket.types[unit_type]
        attack, defence = kind.attack, kind.defence
        for giver, support in supports:
            helped = support.units or basket.types
            places = counts.get(giver, 0) * support.count
            takers = sum(counts.get(each, 0) for each in helped)
            gives = unit_type == giver and places * _TROOPS_FOR_EACH_SUPPORT < takers
            partners = support.count if gives else unit_type in helped and takers < places
            attack += partners * support.attack
            defence += partners * support.defence
        in_attack = attack * kind.dice * (FIRST_STRIKE_BONUS if kind.strikes_first else 1)
        in_defence = defence * kind.defence_dice * (FIRST_STRIKE_BONUS if kind.defends_first else 1)
        return stance * in_attack + (1 - stance) * in_defence

    firepowers = {unit_type: firepower(unit_type) for unit_type in basket.types}
    troops = [each for each in counts if basket.types[each].element == "land"]
    mean = (
        fmean(map(firepowers.__getitem__, troops), [counts[each] for each in troops])
        if troops
        else 1
    )
    # Where factories are the limit, money that a cheap unit leaves unspent is wasted.
    cost_of_a_slot = basket.money / max(1, basket.slots)

    def merit(unit_type: str) -> float:
        kind = basket.types[unit_type]
        freight = berth_cost * kind.berths if kind.element == "land" else 0
        price = basket.price(unit_type) + basket.extras(kind)
        cost = max(price, cost_of_a_slot, 1) + freight
        mobility = 1 + stance * _WORTH_OF_A_MOVE * min(max(0, kind.move - 1), _MOST_USEFUL_MOVES)
        return (mean * kind.hits + firepowers[unit_type]) * mobility / cost

    return sorted((each for each in unit_types if firepowers[each]), key=merit, reverse=True)
