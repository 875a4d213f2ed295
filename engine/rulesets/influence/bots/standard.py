"""The standard bot takes whatever action it reckons is worth the most VP."""

import math
import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import ClassVar

from engine.play.bots import Bot
from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Decision
from engine.rulesets.influence.aftermath.returns import Prosper
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.bots.appraisal import Appraisal
from engine.rulesets.influence.bots.memory import Memory
from engine.rulesets.influence.bots.tastes import Tastes
from engine.rulesets.influence.turn.cards import CASH, STEPS, Discard, Order, Turn, can_take
from engine.rulesets.influence.turn.cubes import AddInfluence
from engine.rulesets.influence.turn.diplomacy import PAY, Bargain
from engine.rulesets.influence.turn.economy import Develop, Export, Import
from engine.rulesets.influence.turn.military import Garrison, MoveArmy
from engine.rulesets.influence.turn.preparation import Upgrade
from engine.rulesets.influence.turn.producing import Produce

_WHIM = 0.3
"""Up to this many VP are added at random, so that near choices do not always go one way."""
_NEVER = -math.inf
_WORTH_AN_ORDER = ("engage", "invest", "base", "develop")
_KEPT_FOR_LATER = {"engage": 4, "invest": 4, "base": 3, "develop": 2, "improve": 1}
"""What a card that cannot be played now may yet be worth."""


class StandardBot(Bot[World]):
    tastes: ClassVar[Tastes] = Tastes()

    def __init__(self, seat: str, chance: random.Random) -> None:
        super().__init__(seat, chance)
        self._memory = Memory()

    def choose(self, game: World, decision: Decision[World]) -> Action:
        assert isinstance(decision, Menu)
        appraisal = Appraisal(game, self.seat, self.tastes, self._memory)
        match decision:
            case Turn():
                return self._turn(appraisal, decision)
            case AddInfluence():
                return Action("slot", appraisal.standing.best_slot(decision.region)[1])
            case Bargain():
                _, ally = appraisal.bargain(decision.region, decision.price)
                return Action("exhaust", path=(ally,)) if ally else PAY
        actions = list(decision.actions(game))
        match decision:
            case Prosper():
                return actions[0]
            case Order():
                lacked = [each for each in actions if each.item not in appraisal.player.hand]
                return max(lacked or actions, key=lambda each: _playing(appraisal, each.item))
            case Discard():
                return min(actions, key=lambda each: _keeping(appraisal, each.item))
            case Export() | Import():
                return _best_count(actions, appraisal.deal)
            case Produce():
                return _best_count(actions, lambda each: appraisal.production(each.item))
            case Develop():
                return _develop(appraisal, decision, actions)[1]
            case Garrison():
                return max(actions, key=lambda n: appraisal.garrison(decision.country, int(n.item)))
            case MoveArmy():
                return self._best(actions, lambda each: appraisal.move(each, decision.left))
            case Upgrade():
                price = appraisal.purse.money(-decision.price)
                return self._best(actions, lambda each: appraisal.of(each) + price)
        return self._best(actions, appraisal.of)

    def _best(self, actions: Iterable[Action], worth: Callable[[Action], float]) -> Action:
        """Doing nothing is worth nothing, and beats whatever gains nothing."""

        def fancied(action: Action) -> float:
            if action is DONE:
                return 0
            gain = worth(action)
            return gain + _WHIM * (self.chance.random() if gain > 0 else self.chance.random() - 1)

        return max(actions, key=fancied)

    def _turn(self, appraisal: Appraisal, turn: Turn) -> Action:
        game, rules, purse = appraisal.game, appraisal.game.options, appraisal.purse
        patience = self.tastes.patience * purse.rounds_left
        hand = appraisal.player.hand

        def worth(action: Action) -> float:
            if action is CASH:
                return purse.money(rules.card_money)
            if action.verb == "play":
                return _playing(appraisal, action.item)
            if action.verb == "asset":
                return appraisal.using(action.item) - rules.asset_points - patience
            listed = (card for card in _WORTH_AN_ORDER if card in rules.order_actions)
            best = max((_playing(appraisal, k) for k in listed if k not in hand), default=_NEVER)
            return best - rules.order_points - patience

        return self._best(turn.candidates(game), worth)


def _playing(appraisal: Appraisal, card: str) -> float:
    game, step = appraisal.game, STEPS[card](appraisal.seat)
    if isinstance(step, Export):
        return appraisal.trading() if can_take(game, step.seat, card) else _NEVER
    if isinstance(step, Develop):
        return _develop(appraisal, step, list(step.actions(game)))[0]
    return appraisal.best(step) if isinstance(step, Menu) else appraisal.reinforcing()


def _keeping(appraisal: Appraisal, card: str) -> float:
    if not appraisal.purse.turns_this_round:
        return 0
    copies = appraisal.player.hand.count(card)
    return max(_playing(appraisal, card), _KEPT_FOR_LATER.get(card, 0)) / copies


def _develop(appraisal: Appraisal, step: Develop, actions: list[Action]) -> tuple[float, Action]:
    """Growth, or the first of the best products."""
    ways = [(appraisal.of(each), each) for each in actions if each.verb == "grow"]
    products = [(appraisal.of(each), each) for each in actions if each.verb == "make"]
    products.sort(key=lambda product: -product[0])
    products = products[: appraisal.game.options.develop_types - len(step.produced)]
    if products and (products[0][0] > 0 or not step.produced):
        # What comes free goes first, since the others may be made of it.
        resources = appraisal.game.scenario.resources
        free = (each for gain, each in products if gain > 0 and resources[each.item].is_primary)
        ways.append((sum(gain for gain, _ in products), next(free, products[0][1])))
    return max(ways, key=lambda way: way[0], default=(_NEVER, DONE))


def _best_count(actions: list[Action], worth: Callable[[Action], tuple[float, int]]) -> Action:
    ways = ((*worth(action), action) for action in actions if action is not DONE)
    gain, count, action = max(ways, key=lambda way: way[0])
    return replace(action, count=count) if gain > 0 else DONE
