"""Reinforce and Base."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Step
from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.turn.cubes import AddInfluence
from model.sentences import counted


def armies_text(count: int) -> str:
    return counted(count, "army", "armies")


def destinations(game: World, seat: str) -> list[str]:
    """Its zone, and the regions of its bases."""
    based = [game.board.region_of[country] for country in game.player(seat).bases]
    return list(dict.fromkeys([*game.board.zones[seat], *based]))


@dataclass(frozen=True)
class Reinforce(Step[World]):
    name = "reinforce"
    seat: str

    def run(self, game: World) -> None:
        armies, count = game.board.armies, game.options.reinforcements
        game.note("reinforces", power=self.seat, armies=armies_text(count))
        game.gain(self.seat, armies, count)
        game.push(MoveArmy(self.seat, game.options.army_moves))


@dataclass(frozen=True)
class MoveArmy(Menu[World]):
    """The item is where the army goes. The detail is where from, or empty for the reserve."""

    name = "move_army"
    rule = "Reinforce"
    left: int

    def prompt(self, game: World) -> str:
        return (
            f"Reinforce: move up to {armies_text(self.left)} into your zone or to a region with "
            f"your base, for {game.options.army_cost} money each."
        )

    def actions(self, game: World) -> Iterator[Action]:
        seat = self.seat
        if self.left and game.player(seat).money >= game.options.army_cost:
            held = [key for key, arena in game.position.arenas.items() if seat in arena.armies]
            open_to = destinations(game, seat)
            for origin in ["", *held] if game.reserve(seat) else held:
                yield from (Action("move", key, detail=origin) for key in open_to if key != origin)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        if action == DONE:
            return "Move no more"
        origin = game.name("regions", action.detail) if action.detail else "Reserve"
        return f"{origin} to {game.name('regions', action.item)}"

    def perform(self, game: World, action: Action) -> None:
        if action == DONE:
            return
        seat, region, origin = self.seat, action.item, action.detail
        price = Price(game.options.army_cost)
        if origin:
            game.add_armies(seat, origin, -1)
            game.add_armies(seat, region, 1)
            game.pay(seat, price, "moved", origin=origin, region=region)
        else:
            game.send_from_reserve(seat, region, 1)
            game.pay(seat, price, "deployed", region=region)
        game.push(replace(self, left=self.left - 1))


def base_cost(game: World, armies: int) -> int:
    return game.options.base_cost + game.options.army_cost * armies


def garrisons(game: World, seat: str, country: str) -> list[int]:
    """The numbers of armies with which it can pay for a base there."""
    most, money = min(game.board.values[country], game.reserve(seat)), game.player(seat).money
    return [count for count in range(1, most + 1) if base_cost(game, count) <= money]


@dataclass(frozen=True)
class BuildBase(Menu[World]):
    name = "build_base"
    rule = "Base"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Base: exhaust a ready ally that permits you one, and add influence in its region."

    def actions(self, game: World) -> Iterator[Action]:
        seat, areas, bases = self.seat, game.scenario.areas, game.player(self.seat).bases
        for ally in game.ready_allies(seat):
            if (
                seat in areas[ally].base_rights
                and ally not in bases
                and garrisons(game, seat, ally)
            ):
                yield Action("base", path=(ally,))

    def label(self, game: World, action: Action) -> str:
        return f"Build a base in {game.name('areas', action.path[0])}"

    def perform(self, game: World, action: Action) -> None:
        game.push(Garrison(self.seat, action.path[0]))


@dataclass(frozen=True)
class Garrison(Menu[World]):
    name = "garrison"
    rule = "Base"
    country: str

    def prompt(self, game: World) -> str:
        return f"Choose how many reserve armies go to {game.name('areas', self.country)}."

    def actions(self, game: World) -> Iterator[Action]:
        return (Action("garrison", str(n)) for n in garrisons(game, self.seat, self.country))

    def label(self, game: World, action: Action) -> str:
        return armies_text(int(action.item))

    def perform(self, game: World, action: Action) -> None:
        seat, player, count = self.seat, game.player(self.seat), int(action.item)
        region = game.board.region_of[self.country]
        player.exhausted += (self.country,)
        player.bases += (self.country,)
        game.send_from_reserve(seat, region, count)
        price, armies = Price(base_cost(game, count)), armies_text(count)
        game.pay(seat, price, "based", area=self.country, armies=armies)
        game.push(AddInfluence(seat, region))
