"""Replays: JSON Lines holding the scenario and seed, then each move, then the result."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from engine.play.log import LogEntry, Phrase
from engine.play.match import Match, Move, Result, new_game, result_of
from engine.play.steps import Action, Refusal
from engine.play.view import View
from engine.registry import find_schema, ruleset_of
from engine.validation.playable import require_playable
from model.files.disk import read_text, write_atomically
from model.files.errors import FileError
from model.files.scenario_file import ContentError, from_data, to_data
from model.schema.complaints import complaint
from model.schema.scenario import Scenario

REPLAY_FORMAT = 1
_KIND = "wartable replay"

AnyLine = TypeVar("AnyLine", bound=BaseModel)


class Divergence(Exception):
    """The rules no longer lead where the replay went, or the replay stops short."""


class _Heading(BaseModel):
    kind: Literal["wartable replay"]
    format: int
    wartable: str
    seed: int
    max_rounds: int
    bots: dict[str, str]
    phrases: dict[str, Phrase]
    scenario: dict[str, Any]


class RecordedMove(BaseModel):
    seat: str | None = None
    action: Action | None = None
    dice: list[int] = []
    log: list[LogEntry] = []
    view: dict[str, Any] = {}
    """The fields of the onlooker's view that changed; of its areas, only those that did."""
    result: Result | None = None
    """Only the last move has one."""


@dataclass(frozen=True)
class Replay:
    path: Path
    scenario: Scenario
    seed: int
    max_rounds: int
    phrases: dict[str, Phrase]
    moves: dict[int, RecordedMove]
    """By line number."""


def record(match: Match, path: Path) -> Iterator[Move]:
    """The match's moves. The replay is written at the end, and also if the game crashes."""
    scenario = match.game.scenario
    heading = _Heading(
        kind="wartable replay",
        format=REPLAY_FORMAT,
        wartable=version("wartable"),
        seed=match.seed,
        max_rounds=match.game.max_rounds,
        bots=match.bot_names,
        phrases=dict(ruleset_of(scenario).all_phrases()),
        scenario=to_data(scenario),
    )
    lines = [heading.model_dump_json()]
    shown: View | None = None
    try:
        for move in match.moves():
            view = match.game.view()
            recorded = RecordedMove(
                **move._asdict(),
                view=_changes(shown, view),
                result=result_of(match.game) if match.game.outcome else None,
            )
            lines.append(recorded.model_dump_json(exclude_defaults=True))
            shown = view
            yield move
    finally:
        write_atomically(path, "".join(f"{line}\n" for line in lines).encode("utf-8"))


def _changes(before: View | None, after: View) -> dict[str, Any]:
    if before is None:
        return dict(vars(after))
    changes = {name: now for name, now in vars(after).items() if now != getattr(before, name)}
    if "areas" in changes:
        areas = after.areas.items()
        changes["areas"] = {area: now for area, now in areas if now != before.areas.get(area)}
    return changes


def read_replay(path: Path) -> Replay:
    # Not splitlines, which also breaks at separators that may stand inside a name.
    numbered = enumerate(read_text(path).split("\n"), start=1)
    lines = {number: line for number, line in numbered if line.strip()}
    first = min(lines, default=1)
    heading = _read_heading(path, first, lines.pop(first, ""))
    try:
        scenario = from_data(heading.scenario, find_schema)
    except ContentError as error:
        raise FileError(path, f"its scenario cannot be read: {error}", first) from None
    moves = {number: _read_line(RecordedMove, path, number, line) for number, line in lines.items()}
    return Replay(path, scenario, heading.seed, heading.max_rounds, heading.phrases, moves)


def _read_heading(path: Path, number: int, line: str) -> _Heading:
    try:
        heading = json.loads(line)
    except (ValueError, RecursionError):
        heading = None
    if not isinstance(heading, dict) or heading.get("kind") != _KIND:
        raise FileError(path, "this is not a Wartable replay", number)
    written = heading.get("format")
    if isinstance(written, int) and written > REPLAY_FORMAT:
        cause = f"the replay has version {written}, and this Wartable reads up to {REPLAY_FORMAT}"
        raise FileError(path, f"{cause}. Update Wartable to open it", number)
    return _read_line(_Heading, path, number, line)


def _read_line(line_class: type[AnyLine], path: Path, number: int, line: str) -> AnyLine:
    try:
        return line_class.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise FileError(path, "this line is damaged or cut off", number) from None
        place = " > ".join(map(str, first["loc"])) or "this line"
        raise FileError(path, f"{place}: {complaint(first)}", number) from None


def recompute(replay: Replay) -> Result:
    """Play the recorded actions again under today's rules. Raises Divergence if they differ."""
    require_playable(replay.scenario)
    game = new_game(replay.scenario, replay.seed, replay.max_rounds)
    for number, move in replay.moves.items():
        place = f"{replay.path}, line {number}: in round {game.round}"
        if move.action:
            try:
                game.apply(move.action)
            except Refusal as refusal:
                raise Divergence(f"{place} the recorded action is refused. {refusal}") from None
        if game.dice.rolled != move.dice:
            raise Divergence(f"{place} the dice are {game.dice.rolled}, not {move.dice}.")
        if move.result and (game.outcome is None or result_of(game) != move.result):
            now = asdict(result_of(game)) if game.outcome else "a game that goes on"
            raise Divergence(f"{place} the result is {now}, not {asdict(move.result)}.")
        if _as_stored(game.log) != _as_stored(move.log):
            raise Divergence(f"{place} the action has other effects than those recorded.")
    if game.outcome is None:
        raise Divergence(f"{replay.path}: the replay stops in round {game.round}, before the end.")
    return result_of(game)


def _as_stored(log: list[LogEntry]) -> str:
    return json.dumps(log, sort_keys=True)
