"""The small questions and changes that the rules are written in."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.play.dice import Dice
from engine.play.game import Game
from engine.rulesets.influence.board.board import board_of
from engine.rulesets.influence.board.position import Player, Position
from engine.rulesets.influence.schema.catalogues import Focus
from engine.rulesets.influence.schema.options import InfluenceOptions
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from model.schema.record import name_of
from model.sentences import joined

_NO_FOCUS = Focus()


class Price(NamedTuple):
    money: int = 0
    resources: Mapping[str, int] = {}

    def times(self, count: int) -> "Price":
        return Price(self.money * count, {key: n * count for key, n in self.resources.items()})

    def in_words(self, scenario: InfluenceScenario) -> str:
        parts = [
            f"{n} {name_of(scenario.resources, key)}" for key, n in self.resources.items() if n
        ]
        return joined([*parts, *[f"{self.money} money"] * bool(self.money)]) or "nothing"


def without(things: tuple[str, ...], one: str) -> tuple[str, ...]:
    """Less the first of them that is this one, if any is."""
    if one not in things:
        return things
    place = things.index(one)
    return things[:place] + things[place + 1 :]


class World(Game[InfluenceScenario, Position]):
    options: InfluenceOptions

    def __init__(self, scenario: InfluenceScenario, position: Position, dice: Dice) -> None:
        super().__init__(scenario, position, dice)
        self.board = board_of(scenario)

    def player(self, seat: str) -> Player:
        return self.position.players[seat]

    def focus_of(self, power: str) -> Focus:
        player = self.position.players.get(power)
        return self.scenario.focuses[player.focus] if player and player.focus else _NO_FOCUS

    def name(self, collection: str, item_id: str) -> str:
        return name_of(self.scenario.collection(collection), item_id)

    # Allies and armies.

    def allies_in(self, seat: str, region: str) -> list[str]:
        region_of = self.board.region_of
        return [ally for ally in self.player(seat).allies if region_of[ally] == region]

    def ready_allies(self, seat: str) -> list[str]:
        player = self.player(seat)
        return [ally for ally in player.allies if ally not in player.exhausted]

    def armies_on_map(self, power: str) -> int:
        return sum(arena.armies.get(power, 0) for arena in self.position.arenas.values())

    def add_armies(self, power: str, region: str, count: int) -> None:
        self.position.arenas[region] = self.position.arenas[region].with_armies(power, count)

    def reserve(self, seat: str) -> int:
        return self.player(seat).stock[self.board.armies]

    def send_from_reserve(self, seat: str, region: str, count: int) -> None:
        self.player(seat).stock[self.board.armies] -= count
        self.add_armies(seat, region, count)

    # Paying and gaining.

    def can_pay(self, seat: str, price: Price) -> bool:
        player = self.player(seat)
        return player.money >= price.money and all(
            player.stock[key] >= amount for key, amount in price.resources.items()
        )

    def pay(self, seat: str, price: Price, kind: str, /, **details: object) -> None:
        """Pay for something, and log it under the kind that words this sort of price."""
        player = self.player(seat)
        player.money -= price.money
        paid = {key: amount for key, amount in price.resources.items() if amount}
        for key, amount in paid.items():
            player.stock[key] -= amount
        form = "_for_both" if paid and price.money else "_for_money" if price.money else ""
        self.note(kind + form, power=seat, paid=paid, cost=price.money, **details)

    def gain(self, seat: str, resource: str, amount: int) -> None:
        """What will not fit in stock pays its import price."""
        player, kind = self.player(seat), self.scenario.resources[resource]
        surplus = max(0, player.stock[resource] + amount - kind.cap)
        player.stock[resource] += amount - surplus
        if money := surplus * kind.import_price:
            player.money += money
            self.note("surplus", power=seat, goods={resource: surplus}, money=money)

    # Piles.

    def draw(self, pile: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """One at random, and the rest."""
        drawn = pile[self.dice.roll(len(pile)) - 1]
        return drawn, without(pile, drawn)

    def deal_hand(self, seat: str) -> None:
        player = self.player(seat)
        while len(player.hand) < self.options.hand_size and (player.pile or player.discards):
            if not player.pile:
                player.pile, player.discards = player.discards, ()
            card, player.pile = self.draw(player.pile)
            player.hand += (card,)

    def refill_offer(self, region: str) -> None:
        arena = self.position.arenas[region]
        offered, pile = arena.offered, arena.pile
        while pile and len(offered) < self.options.countries_offered:
            country, pile = self.draw(pile)
            offered += (country,)
        self.position.arenas[region] = arena._replace(offered=offered, pile=pile)

    def make_ally(self, seat: str, country: str) -> None:
        region = self.board.region_of[country]
        arena = self.position.arenas[region]
        self.position.arenas[region] = arena._replace(
            offered=without(arena.offered, country), pile=without(arena.pile, country)
        )
        self.player(seat).allies += (country,)
        self.refill_offer(region)
