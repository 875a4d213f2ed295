"""What to buy: safety first, then factories and shipping, then the best army for the money."""

from engine.play.steps import Action
from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.building import best_site
from engine.rulesets.conquest.bots.garrisons import acceptable_risk
from engine.rulesets.conquest.bots.goals import is_against_the_clock, savings_wanted, units_wanted
from engine.rulesets.conquest.bots.lending import deliveries, loan_pays
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.recruiting import Recruiter, best_first, lot
from engine.rulesets.conquest.bots.shipbuilding import Shipyard
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.prices import base_price

_URGENT_STANCE = 0.9
_SPARE_AFTER_BUILDING = 0.5
_SHARE_FOR_REPAIRS = 0.35
_CARGOES_AT_A_TIME = 2
_MARCH_ON_A_CAPITAL = 3


def plan_purchases(outlook: Outlook, decision: Buy) -> list[Action]:
    return _repair_factories(outlook.game, decision) + _shop(outlook, decision)


def _shop(outlook: Outlook, decision: Buy) -> list[Action]:
    game = outlook.game
    basket = Basket(game, decision)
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
        for resource, amount in savings_wanted(game, basket.power).items():
            basket.set_aside(amount, resource)
        basket.set_aside(_toll_money(outlook))
        for unit_types, lacking in units_wanted(game, basket.power):
            basket.buy_first(sorted(unit_types, key=basket.price), lacking)
        _buy_bases(basket, outlook)
    exporting = [factory for factory in basket.factories if factory not in outlook.front]
    capitals = game.board.capitals[basket.power]
    shipyard = None
    if exporting == basket.factories or any(factory in capitals for factory in exporting):
        shipyard = Shipyard(basket, outlook)
        shipyard.buy_escorts()
        if shipyard.is_saving:
            return basket.actions()
        shipyard.break_blockade()
        _buy_loans(basket, outlook, shipyard, army)
    Recruiter(basket, outlook, army, shipyard).spend(_stance(outlook, pressed))
    return basket.actions()


def _repair_factories(game: War, decision: Buy) -> list[Action]:
    repairs = []
    for action in [each for each in decision.candidates(game) if each.verb == "mend"]:
        spare = int(game.position.money[decision.seat] * _SHARE_FOR_REPAIRS)
        if count := min(spare, decision.most(game, action)):
            repairs.append(Action("mend", count=count, path=action.path))
            decision.carry_out(game, repairs[-1])
    return repairs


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
            ranked = best_first(basket, defenders, garrison, stance=0, berth_cost=0)
            bought = basket.buy_first(ranked, lot(basket, ranked[0])) if ranked else []
            if not bought:
                break
            garrison += bought
    return pressed


def _stance(outlook: Outlook, pressed: bool) -> float:
    defending, attacking = outlook.doctrine.defending_stance, outlook.doctrine.attacking_stance
    if pressed:
        return defending
    if is_against_the_clock(outlook.game, outlook.power):
        return defending if _enemy_odds(outlook) > 1 else _URGENT_STANCE
    return defending if _enemy_odds(outlook) > outlook.doctrine.uncomfortable_odds else attacking


def _toll_money(outlook: Outlook) -> int:
    """What to keep for entering a neutral that is worth it, and has troops beside it."""
    game, board = outlook.game, outlook.board
    tolled = (area for area in outlook.targets if game.neutral_rule(area) == "toll")
    tolls = (
        game.toll_of(area)
        for area in tolled
        if any(game.own_units(outlook.power, other) for other in board.lands_beside[area])
    )
    return min(max(tolls, default=0), game.position.money[outlook.power])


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
        price += round(basket.extras(basket.game.scenario.bases[base]))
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
