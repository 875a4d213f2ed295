"""Returns on investments and engage tokens, and the step of prosperity."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Step
from engine.rulesets.influence.board.world import Price, World, without
from engine.rulesets.influence.schema.powers import ProsperityStep


def returns_of(game: World, seat: str) -> int:
    values = game.board.values
    return game.options.returns_per_value * sum(
        values[key] for key in game.player(seat).investments
    )


def token_money(game: World, seat: str, region: str) -> int:
    return game.options.engage_money * len(game.allies_in(seat, region))


@dataclass(frozen=True)
class Returns(Step[World]):
    name = "returns"
    seat: str

    def run(self, game: World) -> None:
        if money := returns_of(game, self.seat):
            game.player(self.seat).money += money
            game.note("returns", power=self.seat, money=money)
        game.push(CashTokens(self.seat))


@dataclass(frozen=True)
class CashTokens(Menu[World]):
    name = "cash_tokens"
    rule = "returns"

    def prompt(self, game: World) -> str:
        return "You may discard engage tokens for money. One that you keep can defend you."

    def actions(self, game: World) -> Iterator[Action]:
        yield from (Action("cash_token", region) for region in game.player(self.seat).engaged)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        if action == DONE:
            return "Keep them"
        return f"Discard the token in {game.name('regions', action.item)}"

    def perform(self, game: World, action: Action) -> None:
        if action != DONE:
            player, money = game.player(self.seat), token_money(game, self.seat, action.item)
            player.engaged = without(player.engaged, action.item)
            player.money += money
            game.note("token_cashed", power=self.seat, region=action.item, money=money)
            game.push(self)


def next_step(game: World, seat: str) -> ProsperityStep | None:
    track, taken = game.scenario.powers[seat].prosperity, game.player(seat).prosperity
    return track[taken] if taken < len(track) else None


def step_price(game: World, step: ProsperityStep) -> Price:
    return Price(0, {game.board.prosperity: step.cost})


@dataclass(frozen=True)
class Prosper(Menu[World]):
    name = "prosper"
    rule = "prosperity"

    def prompt(self, game: World) -> str:
        step = next_step(game, self.seat)
        assert step
        price = step_price(game, step).in_words(game.scenario)
        return f"A step of prosperity costs {price}, for {step.points} VP and {step.money} money."

    def actions(self, game: World) -> Iterator[Action]:
        step = next_step(game, self.seat)
        if step and game.can_pay(self.seat, step_price(game, step)):
            yield Action("prosper")
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return "Not this round" if action == DONE else "Take the step"

    def perform(self, game: World, action: Action) -> None:
        player, step = game.player(self.seat), next_step(game, self.seat)
        if step and action != DONE:
            player.prosperity += 1
            player.points += step.points
            player.money += step.money
            kind = "prospered" if step.money else "prospered_in_points"
            gains = {"step": player.prosperity, "points": step.points, "money": step.money}
            game.pay(self.seat, step_price(game, step), kind, **gains)
