"""Recording a match, and playing a recorded game again under today's rules."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.play.game import Game
from engine.play.history import Chronicler, History, Moment
from engine.play.log import LogEntry
from engine.play.match import Match, Move, Result, new_game, result_of
from engine.play.replay_file import Replay, write_replay
from engine.play.rulings import ruled
from engine.play.steps import Refusal
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
from model.files.errors import FileError


class Divergence(Exception):
    """The rules no longer lead where the replay went, or the replay stops short."""

    def __init__(self, message: str, moment: int = 0) -> None:
        super().__init__(message)
        self.moment = moment


def record(match: Match, path: Path) -> Iterator[Move]:
    """The match's moves. The replay is written at the end, and also if the game crashes."""
    game, chronicler = match.game, Chronicler()
    phrases = dict(ruleset_of(game.scenario).all_phrases())
    history = History(game.scenario, match.seed, game.max_rounds, phrases)
    try:
        for move in match.moves():
            history.append(chronicler.moment(game, move.seat, move.action))
            yield move
    finally:
        write_replay(path, history, match.bot_names)


def game_at(history: History, last: int) -> Game[Any, Any]:
    """The game as today's rules leave it after this moment. Raises Divergence if they differ."""
    require_playable(history.scenario)
    game = new_game(history.scenario, history.seed, history.max_rounds)
    for index, moment in enumerate(history.moments[: last + 1]):
        place = f"in round {game.round}"
        try:
            if moment.action:
                game.apply(moment.action)
            elif moment.ruling:
                game = ruled(game, moment.ruling)
        except Refusal as refusal:
            raise Divergence(f"{place} the recorded action is refused. {refusal}", index) from None
        if difference := _difference(game, moment):
            raise Divergence(f"{place} {difference}.", index)
    return game


def recompute(replay: Replay) -> Result:
    """Raises Divergence or, once all that can be read has been played, FileError."""
    try:
        game = game_at(replay.history, replay.history.last)
    except Divergence as divergence:
        line = replay.line_numbers[divergence.moment]
        raise Divergence(f"{replay.path}, line {line}: {divergence}", divergence.moment) from None
    if damage := replay.damage:
        played = f"Up to there the replay plays as recorded, and it stops in round {game.round}"
        raise FileError(damage.source, f"{damage.cause}. {played}", damage.line)
    if game.outcome is None:
        stop = f"the replay stops in round {game.round}, before the end"
        raise Divergence(f"{replay.path}: {stop}.", replay.history.last)
    return result_of(game)


def _difference(game: Game[Any, Any], moment: Moment) -> str:
    if game.dice.rolled != moment.dice:
        return f"the dice are {game.dice.rolled}, not {moment.dice}"
    if moment.result and (game.outcome is None or result_of(game) != moment.result):
        now = asdict(result_of(game)) if game.outcome else "a game that goes on"
        return f"the result is {now}, not {asdict(moment.result)}"
    if _as_stored(game.log) != _as_stored(moment.log):
        return "the action has other effects than those recorded"
    return ""


def _as_stored(log: list[LogEntry]) -> str:
    return json.dumps(log, sort_keys=True)
