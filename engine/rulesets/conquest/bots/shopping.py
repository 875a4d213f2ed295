"""What to buy: safety first, then factories and shipping, then the best army for the money."""

from collections.abc import Sequence

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.building import best_site
from engine.rulesets.conquest.bots.garrisons import acceptable_risk
from engine.rulesets.conquest.bots.lending import deliveries, loan_pays
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.shipbuilding import buy_shipping, shipping_cost
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.prices import base_price

_ATTACKING_STANCE = 0.8
_DEFENDING_STANCE = 0.3
_WORTH_OF_A_MOVE = 0.1
_AIR_SHARE = 0.2
"""Aircraft never win on firepower for the money, but their reach earns them this much."""
_SPARE_AFTER_BUILDING = 0.5
_LOTS = 20
"""A rich power buys in about this many lots, and not unit by unit."""
_CARGOES_AT_A_TIME = 2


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
        _buy_bases(basket, outlook)
    exporting = [factory for factory in basket.factories if factory not in outlook.front]
    overseas = bool(exporting) and (
        len(exporting) == len(basket.factories)
        or any(factory in game.board.capitals[basket.power] for factory in exporting)
    )
    if overseas:
        if not buy_shipping(basket, outlook, exporting):
            return basket.actions()
        _buy_loans(basket, outlook, exporting, army)
    _buy_army(basket, army, _DEFENDING_STANCE if pressed else _ATTACKING_STANCE, overseas)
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


def _buy_bases(basket: Basket, outlook: Outlook) -> None:
    for base in basket.game.scenario.bases:
        price = base_price(basket.game, basket.power, base)
        if price is None or base in basket.game.position.ordered_bases[basket.power]:
            continue
        can_spare = basket.money >= price * (1 + _SPARE_AFTER_BUILDING) or not basket.factories
        if can_spare and best_site(outlook, base, price, must_build=False):
            basket.take(Action("buy_base", base))


def _buy_loans(basket: Basket, outlook: Outlook, ports: list[str], army: list[Unit]) -> None:
    loans = basket.on_sale(lambda kind: kind.loan and kind.berths)
    afloat = any(basket.types[unit.type].hold for unit in army)
    waiting = any(unit.type in loans for unit in army)
    if loans and afloat and not waiting and all(loan_pays(outlook, port) for port in ports[:1]):
        fair = (loan for loan in loans if basket.types[loan].loan >= basket.price(loan))
        basket.buy_first(fair, _CARGOES_AT_A_TIME)


def _buy_army(basket: Basket, army: list[Unit], stance: float, overseas: bool) -> None:
    types = basket.types
    troops = basket.on_sale(
        lambda kind: (
            kind.element == "land"
            and kind.fights
            and not kind.loan
            and (kind.berths if overseas else kind.move)
        )
    )
    aircraft = basket.on_sale(lambda kind: kind.element == "air" and kind.attack and kind.move > 1)
    berth_cost = shipping_cost(basket) if overseas else 0
    army = [unit for unit in army if types[unit.type].fights and types[unit.type].element != "sea"]
    spent = {
        element: sum(
            basket.price(unit.type) for unit in army if types[unit.type].element == element
        )
        for element in ("land", "air")
    }
    while True:
        wants_air = stance > _DEFENDING_STANCE and spent["air"] < _AIR_SHARE * sum(spent.values())
        ranked = _ranked(basket, troops + aircraft, army, stance, berth_cost)
        if wants_air:
            ranked.sort(key=lambda unit_type: unit_type not in aircraft)
        bought = basket.buy_first(ranked, _lot(basket, ranked[0])) if ranked else []
        if not bought:
            return
        army += bought
        spent[types[bought[0].type].element] += basket.price(bought[0].type) * len(bought)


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
    mean = sum(firepowers[unit.type] for unit in army) / len(army) if army else 1
    # Where factories are the limit, money that a cheap unit leaves unspent is wasted.
    cost_of_a_slot = basket.money / max(1, basket.slots)

    def merit(unit_type: str) -> float:
        kind = basket.types[unit_type]
        freight = berth_cost * kind.berths if kind.element == "land" else 0
        cost = max(basket.price(unit_type), cost_of_a_slot, 1) + freight
        mobility = 1 + stance * _WORTH_OF_A_MOVE * max(0, kind.move - 1)
        return (mean + firepowers[unit_type]) * mobility / cost

    return sorted((each for each in unit_types if firepowers[each]), key=merit, reverse=True)
