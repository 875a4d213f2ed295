"""The start of a round: cards, the order of play, primary resources and a focus."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Step
from engine.rulesets.influence.board.world import Price, World, without
from engine.rulesets.influence.schema.catalogues import Focus
from engine.rulesets.influence.turn.producing import Produce
from model.sentences import counted


@dataclass(frozen=True)
class SetOrder(Step[World]):
    name = "set_order"

    def run(self, game: World) -> None:
        players = game.position.players
        order = game.scenario.seats()
        if game.round > 1 or game.options.opening_order != "as_listed":
            order.sort(key=lambda seat: (players[seat].points, players[seat].money))
        game.position.order = tuple(order)
        game.note("order", order=order)


@dataclass(frozen=True)
class Prepare(Step[World]):
    name = "prepare"

    def run(self, game: World) -> None:
        for seat in game.position.order:
            game.player(seat).focus = ""
            game.deal_hand(seat)
            if goods := _primary_yield(game, seat):
                game.note("produced", power=seat, goods=goods)
            for resource, amount in goods.items():
                game.gain(seat, resource, amount)
        game.push(*map(ChooseFocus, game.position.order))


def _primary_yield(game: World, seat: str) -> dict[str, int]:
    player, scenario = game.player(seat), game.scenario
    goods = {
        key: player.production[key] if kind.is_primary else 0
        for key, kind in scenario.resources.items()
    }
    for ally in player.allies:
        for key, amount in scenario.areas[ally].resources.items():
            goods[key] += amount
    return {key: amount for key, amount in goods.items() if amount}


def allies_readied(game: World, seat: str, focus: Focus) -> int:
    abilities = game.board.abilities[seat].values()
    return focus.readies + sum(
        each.allies for each in abilities if each.effect == "readies_more_allies"
    )


@dataclass(frozen=True)
class ChooseFocus(Menu[World]):
    name = "choose_focus"
    rule = "focus"

    def prompt(self, game: World) -> str:
        return "Choose your focus for this round."

    def actions(self, game: World) -> Iterator[Action]:
        return (Action("focus", key) for key in game.scenario.focuses)

    def label(self, game: World, action: Action) -> str:
        return game.name("focuses", action.item)

    def perform(self, game: World, action: Action) -> None:
        seat, focus = self.seat, game.scenario.focuses[action.item]
        game.player(seat).focus = action.item
        game.note("focus", power=seat, focus=action.item)
        game.push(
            Ready(seat, allies_readied(game, seat, focus)),
            Upgrade(seat, game.scenario.powers[seat].upgrade_price),
            Produce(seat, tuple(dict.fromkeys(focus.produces))),
        )


@dataclass(frozen=True)
class Ready(Menu[World]):
    name = "ready"
    rule = "readying allies"
    left: int

    def prompt(self, game: World) -> str:
        return f"Ready {counted(self.left, 'exhausted ally', 'exhausted allies')}."

    def actions(self, game: World) -> Iterator[Action]:
        return (Action("ready", path=(ally,)) for ally in game.player(self.seat).exhausted)

    def label(self, game: World, action: Action) -> str:
        return f"Ready {game.name('areas', action.path[0])}"

    def needs_answer(self, game: World) -> bool:
        return 0 < self.left < len(game.player(self.seat).exhausted)

    def run(self, game: World) -> None:
        player = game.player(self.seat)
        if self.left and player.exhausted:
            game.note("readied", power=self.seat, allies=list(player.exhausted))
            player.exhausted = ()

    def perform(self, game: World, action: Action) -> None:
        player = game.player(self.seat)
        player.exhausted = without(player.exhausted, action.path[0])
        game.note("readied", power=self.seat, allies=list(action.path))
        game.push(replace(self, left=self.left - 1))


@dataclass(frozen=True)
class Upgrade(Menu[World]):
    name = "upgrade"
    rule = "upgrading"
    price: int
    is_second: bool = False

    def prompt(self, game: World) -> str:
        which = "a second" if self.is_second else "one"
        return f"You may raise {which} production by 1, for {self.price} money."

    def actions(self, game: World) -> Iterator[Action]:
        player, limits = game.player(self.seat), game.scenario.powers[self.seat].production
        allowed = game.focus_of(self.seat).upgrades or limits
        if player.money >= self.price:
            for resource, production in limits.items():
                if resource in allowed and player.production[resource] < production.most:
                    yield Action("upgrade", resource)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return "No upgrade" if action == DONE else game.name("resources", action.item)

    def perform(self, game: World, action: Action) -> None:
        if action == DONE:
            return
        player = game.player(self.seat)
        player.production[action.item] += 1
        level = player.production[action.item]
        game.pay(self.seat, Price(self.price), "upgraded", resource=action.item, level=level)
        for_both = [
            ability.price
            for ability in game.board.abilities[self.seat].values()
            if ability.effect == "second_upgrade" and ability.focus in (None, player.focus)
        ]
        if for_both and not self.is_second:
            game.push(Upgrade(self.seat, max(0, min(for_both) - self.price), is_second=True))
