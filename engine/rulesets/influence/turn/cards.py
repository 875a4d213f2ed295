"""A turn: one card is spent for its action, for money, for an asset or for the order."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Refusal, Step
from engine.rulesets.influence.board.world import World, without
from engine.rulesets.influence.schema.values import CARDS
from engine.rulesets.influence.turn.assets import UseAsset
from engine.rulesets.influence.turn.diplomacy import Engage, Improve
from engine.rulesets.influence.turn.economy import Develop, Export, Import, Invest
from engine.rulesets.influence.turn.military import BuildBase, Reinforce

CASH, ORDER = Action("cash"), Action("issue")

STEPS: Mapping[str, Callable[[str], Step[World]]] = {
    "improve": Improve,
    "engage": Engage,
    "trade": Export,
    "invest": Invest,
    "reinforce": Reinforce,
    "base": BuildBase,
    "develop": Develop,
}
NEEDS = {
    "improve": "a country on offer that you can pay for",
    "engage": "an ally in a region whose cost you can pay",
    "trade": "an ally, and something to sell or the money to buy",
    "invest": "a ready ally without your investment, and the money",
    "base": "a ready ally that permits you one, a reserve army and the money",
    "develop": "something that you can produce, or the price of growth",
}


def _has_a_use(game: World, step: Step[World]) -> bool:
    return not isinstance(step, Menu) or next(iter(step.actions(game)), DONE) != DONE


def can_take(game: World, seat: str, card: str) -> bool:
    """Whether the card's action can be carried out now."""
    return _has_a_use(game, STEPS[card](seat)) or (
        card == "trade" and _has_a_use(game, Import(seat))
    )


@dataclass(frozen=True)
class Turn(Menu[World]):
    name = "turn"
    rule = "spending a card"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Spend one card."

    def candidates(self, game: World) -> Iterator[Action]:
        """All that it holds the card, asset or order for, whether or not it can be done."""
        player = game.player(self.seat)
        yield from (Action("play", card) for card in CARDS if card in player.hand)
        yield from (Action("asset", asset) for asset in player.assets)
        if game.options.executive_orders and player.has_order:
            yield ORDER
        yield CASH

    def is_possible(self, game: World, action: Action) -> bool:
        if action.verb == "asset":
            return _has_a_use(game, UseAsset(self.seat, action.item))
        if action == ORDER:
            return _has_a_use(game, Order(self.seat))
        return action == CASH or can_take(game, self.seat, action.item)

    def actions(self, game: World) -> Iterator[Action]:
        return (action for action in self.candidates(game) if self.is_possible(game, action))

    def needs_answer(self, game: World) -> bool:
        return bool(game.player(self.seat).hand)

    def run(self, game: World) -> None:
        game.note("no_cards", power=self.seat)

    def label(self, game: World, action: Action) -> str:
        if action == CASH:
            return f"Take {game.options.card_money} money"
        if action == ORDER:
            return "Executive order"
        return game.name("assets", action.item) if action.verb == "asset" else action.item.title()

    def answer(self, game: World, action: Action) -> None:
        if action not in self.candidates(game):
            raise Refusal(self.rule, "You hold no such card, asset or order.")
        if self.is_possible(game, action):
            self.perform(game, action)
        elif action.verb == "asset":
            raise Refusal(UseAsset.rule, "You lack its price, or the armies that it would move.")
        elif action == ORDER:
            raise Refusal(Order.rule, "None of the actions that it lists can be taken now.")
        else:
            raise Refusal(action.item.title(), f"That needs {NEEDS[action.item]}.")

    def perform(self, game: World, action: Action) -> None:
        seat, player = self.seat, game.player(self.seat)
        if action.verb == "play":
            discard(game, seat, action.item)
            game.push(STEPS[action.item](seat))
        elif action == ORDER:
            game.push(Order(seat))
        elif action.verb == "asset":
            game.push(Discard(seat), UseAsset(seat, action.item))
        else:
            player.money += game.options.card_money
            game.note("cashed", power=seat, money=game.options.card_money)
            game.push(Discard(seat))


@dataclass(frozen=True)
class Order(Menu[World]):
    name = "executive_order"
    rule = "executive orders"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Executive order: choose any of these actions."

    def actions(self, game: World) -> Iterator[Action]:
        listed = (card for card in CARDS if card in game.options.order_actions)
        return (Action("order", card) for card in listed if can_take(game, self.seat, card))

    def label(self, game: World, action: Action) -> str:
        return action.item.title()

    def perform(self, game: World, action: Action) -> None:
        game.player(self.seat).has_order = False
        game.note("executive_order", power=self.seat, action=action.item.title())
        game.push(Discard(self.seat), STEPS[action.item](self.seat))


def discard(game: World, seat: str, card: str) -> None:
    player = game.player(seat)
    player.hand = without(player.hand, card)
    player.discards += (card,)


@dataclass(frozen=True)
class Discard(Menu[World]):
    name = "discard"
    rule = "spending a card"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Choose the card to spend, face down."

    def actions(self, game: World) -> Iterator[Action]:
        return (Action("discard", card) for card in CARDS if card in game.player(self.seat).hand)

    def label(self, game: World, action: Action) -> str:
        return action.item.title()

    def perform(self, game: World, action: Action) -> None:
        discard(game, self.seat, action.item)
        game.note("discarded", power=self.seat, card=action.item.title(), secret=self.seat)
