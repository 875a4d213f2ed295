"""Producing resources, by a focus or by developing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.menu import DONE, Menu
from engine.play.steps import Action
from engine.rulesets.influence.board.world import Price, World, without


def recipe(game: World, resource: str) -> Price:
    kind = game.scenario.resources[resource]
    return Price() if kind.is_primary else Price(kind.money, kind.recipe)


def most_produced(game: World, seat: str, resource: str) -> int:
    """Surplus that pays nothing cannot be made."""
    player, kind = game.player(seat), game.scenario.resources[resource]
    most = player.production[resource]
    if not kind.import_price:
        most = min(most, kind.cap - player.stock[resource])
    if not kind.is_primary:
        for key, amount in kind.recipe.items():
            most = min(most, player.stock[key] // amount)
        if kind.money:
            most = min(most, player.money // kind.money)
    return most


@dataclass(frozen=True)
class Produce(Menu[World]):
    name = "produce"
    rule = "producing"
    resources: tuple[str, ...]

    def prompt(self, game: World) -> str:
        return "Choose how much to produce."

    def actions(self, game: World) -> Iterator[Action]:
        for resource in self.resources:
            if most := most_produced(game, self.seat, resource):
                yield Action("produce", resource, most)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return "Produce nothing" if action == DONE else game.name("resources", action.item)

    def perform(self, game: World, action: Action) -> None:
        if action != DONE:
            produce(game, self.seat, action.item, action.count)
            game.push(replace(self, resources=without(self.resources, action.item)))


def produce(game: World, seat: str, resource: str, count: int) -> None:
    price = recipe(game, resource).times(count)
    if price.money or price.resources:
        game.pay(seat, price, "made", goods={resource: count})
    else:
        game.note("produced", power=seat, goods={resource: count})
    game.gain(seat, resource, count)
