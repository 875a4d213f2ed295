"""What to buy: safety first, then factories and shipping, then the best army for the money."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from engine.play.steps import Action
from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.board.units import Unit, by_type, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.building import best_site
from engine.rulesets.conquest.bots.garrisons import acceptable_risk
from engine.rulesets.conquest.bots.goals import is_against_the_clock
from engine.rulesets.conquest.bots.lending import deliveries, loan_pays
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.shipbuilding import Shipyard
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.factories import output
from engine.rulesets.conquest.economy.prices import base_price

_ATTACKING_STANCE = 0.8
_URGENT_STANCE = 0.9
_DEFENDING_STANCE = 0.3
_MOST_USEFUL_MOVES = 3
_WORTH_OF_A_MOVE = 0.1
_AIR_SHARE = 0.18
"""Aircraft never win on firepower for the money, but their reach earns them this much."""
_SPARE_AFTER_BUILDING = 0.5
_LOTS = 20
"""A rich power buys in about this many lots, and not unit by unit."""
_CARGOES_AT_A_TIME = 2
_MARCH_ON_A_CAPITAL = 3
_UNCOMFORTABLE_ODDS = 0.7


def plan_purchases(game: War, decision: Buy) -> list[Action]:
    basket, outlook = Basket(game, decision), Outlook(game, decision.seat)
    army = [
        unit
        for _, units in game.forces_of(basket.power)
        for unit in with_cargo(units)
        if unit.power == basket.power
    ]
    if not decision.has_bought and not deliveries(outlook):
        for action in decision.candidates(game):
            if action.verb == "cash":
                basket.take(Action("cash", action.item, basket.most(action), action.path))
    pressed = _defend_capitals(basket, outlook)
    if not pressed:
        basket.set_aside(_toll_money(outlook))
        _buy_bases(basket, outlook)
    exporting = [factory for factory in basket.factories if factory not in outlook.front]
    capitals = game.board.capitals[basket.power]
    shipyard = None
    if exporting == basket.factories or any(factory in capitals for factory in exporting):
        shipyard = Shipyard(basket, outlook)
        shipyard.buy_escorts()
        if shipyard.is_saving:
            return basket.actions()
        _buy_loans(basket, outlook, shipyard, army)
    _Recruiter(basket, outlook, army, shipyard).spend(_stance(outlook, pressed))
    return basket.actions()


def _lot(basket: Basket, unit_type: str) -> int:
    return max(1, basket.money // (_LOTS * max(1, basket.price(unit_type))))


def _defend_capitals(basket: Basket, outlook: Outlook) -> bool:
    """Returns whether one was in danger."""
    game, pressed = basket.game, False
    for capital in game.board.capitals[basket.power]:
        if capital not in basket.factories:
            continue
        garrison = game.friendly_units(basket.power, capital)
        defenders = basket.on_sale(lambda kind: kind.fights and kind.element != "sea")
        while outlook.threats.danger(capital, garrison).win > acceptable_risk(outlook, capital):
            pressed = True
            ranked = _ranked(basket, defenders, garrison, stance=0, berth_cost=0)
            bought = basket.buy_first(ranked, _lot(basket, ranked[0])) if ranked else []
            if not bought:
                break
            garrison += bought
    return pressed


def _stance(outlook: Outlook, pressed: bool) -> float:
    """The weight of attack, as against defence, in choosing units."""
    if pressed:
        return _DEFENDING_STANCE
    if is_against_the_clock(outlook.game, outlook.power):
        return _DEFENDING_STANCE if _enemy_odds(outlook) > 1 else _URGENT_STANCE
    return _DEFENDING_STANCE if _enemy_odds(outlook) > _UNCOMFORTABLE_ODDS else _ATTACKING_STANCE


def _toll_money(outlook: Outlook) -> int:
    """What to keep for entering a neutral that is worth it, and has troops beside it."""
    game, board = outlook.game, outlook.board
    tolled = (area for area in outlook.targets if game.neutral_rule(area) == "toll")
    borders = (other for area in tolled for other in board.lands_beside[area])
    is_in_reach = any(game.own_units(outlook.power, area) for area in borders)
    return min(game.options.neutral_toll, game.position.money[outlook.power]) * is_in_reach


def _enemy_odds(outlook: Outlook) -> float:
    """Enemy units for each friendly one, within a few turns' march of a capital."""
    game, power = outlook.game, outlook.power
    marches = spread(game.board.capitals[power], game.board.lands_beside.__getitem__)
    near = [area for area, steps in marches.items() if steps <= _MARCH_ON_A_CAPITAL]
    enemies = sum(len(game.defenders(power, area)) for area in near)
    return enemies / max(1, sum(len(game.friendly_units(power, area)) for area in near))


def _buy_bases(basket: Basket, outlook: Outlook) -> None:
    for base in basket.game.scenario.bases:
        price = base_price(basket.game, basket.power, base)
        if price is None or base in basket.game.position.ordered_bases[basket.power]:
            continue
        can_spare = basket.money >= price * (1 + _SPARE_AFTER_BUILDING) or not basket.factories
        if can_spare and best_site(outlook, base, price, must_build=False):
            basket.take(Action("buy_base", base))


def _buy_loans(basket: Basket, outlook: Outlook, shipyard: Shipyard, army: list[Unit]) -> None:
    """A cargo must bring the borrower more than the cheapest troop in its berth would cost."""
    loans = basket.on_sale(lambda kind: kind.loan and kind.berths)
    loans = [loan for loan in loans if basket.types[loan].loan >= basket.price(loan)]
    can_ship = shipyard.is_open and shipyard.spare_berths > 0
    if not loans or not can_ship or any(unit.type in loans for unit in army):
        return
    if any(loan_pays(outlook, port) for port in basket.factories if port not in outlook.front):
        cargoes = basket.buy_first(loans, _CARGOES_AT_A_TIME)
        shipyard.spare_berths -= sum(basket.types[cargo.type].berths for cargo in cargoes)


class _Recruiter:
    """Overseas, it keeps troops and berths in step, and turns to aircraft if no ship can sail."""

    def __init__(
        self, basket: Basket, outlook: Outlook, army: list[Unit], shipyard: Shipyard | None
    ) -> None:
        self._basket = basket
        self._shipyard = shipyard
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
        self._spent: Counter[str] = Counter()
        self._account_for(self._army)
        fronts = (factory for factory in basket.factories if factory in outlook.front)
        self._marching = sum(min(output(basket.game, basket.power, at), _LOTS) for at in fronts)
        """How many troops can appear where they need no ship."""

    def _account_for(self, units: Sequence[Unit]) -> None:
        for unit_type, count in by_type(units).items():
            element = self._basket.types[unit_type].element
            self._spent[element] += self._basket.price(unit_type) * count

    def spend(self, stance: float) -> None:
        while self._buy_next(stance):
            pass

    def _buy_next(self, stance: float) -> bool:
        shipyard = self._shipyard
        if shipyard and shipyard.spare_berths + self._marching <= 0:
            if not shipyard.is_open:
                return self._buy_best(self._aircraft or self._troops, stance)
            return bool(
                shipyard.buy(shipyard.transports, _lot(self._basket, shipyard.transports[0]))
            )
        wants_air = self._spent["air"] < _AIR_SHARE * self._spent.total()
        if wants_air and stance > _DEFENDING_STANCE and self._buy_best(self._aircraft, stance):
            return True
        return self._buy_best(self._troops + self._aircraft, stance)

    def _buy_best(self, unit_types: Sequence[str], stance: float) -> bool:
        basket, shipyard = self._basket, self._shipyard
        ranked = _ranked(
            basket, unit_types, self._army, stance, shipyard.freight if shipyard else 0
        )
        bought = basket.buy_first(ranked, _lot(basket, ranked[0])) if ranked else []
        self._army += bought
        self._account_for(bought)
        if shipyard and bought and (kind := basket.types[bought[0].type]).element == "land":
            shipyard.spare_berths -= kind.berths * len(bought)
        return bool(bought)


def _ranked(
    basket: Basket,
    unit_types: Sequence[str],
    army: Sequence[Unit],
    stance: float,
    berth_cost: float,
) -> list[str]:
    """Best first, by how much each adds to the army's numbers times its firepower, for its cost."""

    def firepower(unit_type: str) -> float:
        kind = basket.types[unit_type]
        return stance * kind.attack * kind.dice + (1 - stance) * kind.defence

    firepowers = {unit_type: firepower(unit_type) for unit_type in basket.types}
    troops = [firepowers[unit.type] for unit in army if basket.types[unit.type].element == "land"]
    mean = fmean(troops or [1])
    # Where factories are the limit, money that a cheap unit leaves unspent is wasted.
    cost_of_a_slot = basket.money / max(1, basket.slots)

    def merit(unit_type: str) -> float:
        kind = basket.types[unit_type]
        freight = berth_cost * kind.berths if kind.element == "land" else 0
        cost = max(basket.price(unit_type), cost_of_a_slot, 1) + freight
        mobility = 1 + stance * _WORTH_OF_A_MOVE * min(max(0, kind.move - 1), _MOST_USEFUL_MOVES)
        return (mean + firepowers[unit_type]) * mobility / cost

    return sorted((each for each in unit_types if firepowers[each]), key=merit, reverse=True)
