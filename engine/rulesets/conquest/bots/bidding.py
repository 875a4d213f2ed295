"""A bid buys the best troops for the money, where they save most or else are nearest the war."""

from dataclasses import replace

from engine.play.menu import DONE
from engine.play.steps import Action
from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.board.position import Turn
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.recruiting import best_first, lot
from engine.rulesets.conquest.economy.bids import SpendBid
from engine.rulesets.conquest.economy.buying import Buy

_STANCE = 0.5


def spend_bid(outlook: Outlook, decision: SpendBid) -> Action:
    game, power = outlook.game, decision.seat
    on_foot = spread(game.areas_of(power), game.board.lands_beside.__getitem__)
    if not any(area in outlook.targets for area in on_foot):
        return DONE  # An island's troops would wait for ships, which money can buy as well.
    # The bot's own copy is made to look like a buying phase, with the bid as its money.
    game.position.turns[power], game.position.money[power] = Turn(), decision.left
    basket = Basket(game, Buy(power))
    army = [unit for _, units in game.forces_of(power) for unit in units]
    troops = basket.on_sale(lambda kind: kind.element == "land" and kind.fights and kind.move)

    def appeal(action: Action) -> tuple[float, float]:
        area = action.path[0]
        present = game.friendly_units(power, area)
        reinforced = [*present, Unit(power, action.item)]
        saved = outlook.at_stake(area, present) - outlook.at_stake(area, reinforced)
        return saved, outlook.marching.get(area, 0)

    for troop in best_first(basket, troops, army, _STANCE, berth_cost=0):
        places = (action for action in decision.candidates(game) if action.item == troop)
        if allowed := [action for action in places if decision.most(game, action)]:
            best = max(allowed, key=appeal)
            return replace(best, count=min(lot(basket, troop), decision.most(game, best)))
    return DONE
