"""Bots playing one game, an action at a time."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.play.bots import DEFAULT_BOT, Bot
from engine.play.dice import Dice, derive_seed
from engine.play.game import CUT_OFF, DEFAULT_MAX_ROUNDS, ELIMINATION, RESIGNATION, Game
from engine.play.log import LogEntry
from engine.play.rounds import begin
from engine.play.saving import digest
from engine.play.steps import Action
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import joined

BotChoice = str | Mapping[str, str]
"""One bot for every seat, or bots by seat or side. The key "" stands for all other seats."""

MAX_ACTIONS_PER_ROUND = 100_000


class SeatingError(ValueError):
    """A bot, seat or side that the scenario does not have."""


@dataclass(frozen=True)
class Result:
    winners: tuple[str, ...]
    reason: str
    """The id of a victory rule, "resignation", "elimination", or "limit" if cut off."""
    rounds: int
    digest: str


class Move(NamedTuple):
    """An action and all that followed from it. A game's opening has no seat or action."""

    seat: str | None
    action: Action | None
    dice: list[int]
    log: list[LogEntry]


def new_game(scenario: Scenario, seed: int, max_rounds: int = DEFAULT_MAX_ROUNDS) -> Game[Any, Any]:
    game = ruleset_of(scenario).start(scenario, Dice(derive_seed(seed, "dice")))
    begin(game, max_rounds)
    return game


def result_of(game: Game[Any, Any]) -> Result:
    if game.outcome is None:
        raise ValueError("The game is not over.")
    return Result(game.outcome.winners, game.outcome.rule or CUT_OFF, game.round, digest(game))


def result_sentence(scenario: Scenario, result: Result) -> str:
    if result.reason not in (*scenario.victory, RESIGNATION, ELIMINATION):
        return f"No result: the game was cut off after round {result.rounds}."
    winners = joined([scenario.side_name(side) for side in result.winners])
    verdict = f"Victory for {winners}" if winners else "A draw"
    if result.reason not in scenario.victory:
        return f"{verdict} in round {result.rounds}, by {result.reason}."
    return f"{verdict} in round {result.rounds}, by “{name_of(scenario.victory, result.reason)}”."


def bots_by_seat(scenario: Scenario, choice: BotChoice) -> dict[str, str]:
    wishes = {"": choice} if isinstance(choice, str) else choice
    offered = ruleset_of(scenario).all_bots()
    for who, name in wishes.items():
        known = list(dict.fromkeys([*scenario.playing_sides(), *scenario.seats()]))
        if who and who not in known:
            if who in scenario.powers:
                raise SeatingError(f"“{who}” has no seat. Use {joined(known, 'or')}.")
            raise SeatingError(f"There is no side or power “{who}”. Use {joined(known, 'or')}.")
        if name not in offered:
            raise SeatingError(f"There is no bot “{name}”. Use {joined(list(offered), 'or')}.")
    others = wishes.get("", DEFAULT_BOT)
    return {
        seat: wishes.get(seat, wishes.get(scenario.side_of(seat), others))
        for seat in scenario.seats()
    }


class Match:
    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        bots: BotChoice = DEFAULT_BOT,
        max_rounds: int = DEFAULT_MAX_ROUNDS,
    ) -> None:
        self.seed = seed
        self.bot_names = bots_by_seat(scenario, bots)
        offered = ruleset_of(scenario).all_bots()
        self._bots: dict[str, Bot[Any]] = {
            seat: offered[name](seat, random.Random(derive_seed(seed, "bot", seat)))
            for seat, name in self.bot_names.items()
        }
        self.game = new_game(scenario, seed, max_rounds)

    def moves(self) -> Iterator[Move]:
        """The opening, then each move to the end. `game` stands as the last move left it."""
        game = self.game
        yield Move(None, None, game.dice.rolled, game.log)
        counted_round, actions = game.round, 0
        while decision := game.decision:
            actions = actions + 1 if game.round == counted_round else 0
            counted_round = game.round
            if actions > MAX_ACTIONS_PER_ROUND:
                raise RuntimeError(f"Round {game.round} does not end, at the step {decision.name}.")
            action = self._bots[decision.seat].choose(game.seen_by(decision.seat), decision)
            game.apply(action)
            yield Move(decision.seat, action, game.dice.rolled, game.log)

    def finish(self) -> Result:
        for _ in self.moves():
            pass
        return result_of(self.game)
