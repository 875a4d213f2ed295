"""What must hold along a game: options apply, refusals change nothing, and saves resume alike."""

import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from engine.conformance.findings import ConformanceError, require
from engine.conformance.table import check_corrections, check_table
from engine.play.game import Game
from engine.play.goals import view_with_goals
from engine.play.log import LogEntry, Narrator, check_details
from engine.play.match import BotChoice, Match
from engine.play.replay_file import read_replay
from engine.play.saving import resume, save_position
from engine.play.sitting import Sitting
from engine.play.steps import Action, Decision, Option, Refusal
from engine.registry import ruleset_of
from model.schema.scenario import Scenario


class Effort(NamedTuple):
    visits: int = 3
    """Every kind of step is checked closely on this many of its first visits."""
    options: int = 12
    """How many are then tried."""
    moves: int | None = None
    """After this many the game is left unfinished."""


THOROUGH = Effort()


def check_game(
    scenario: Scenario,
    seed: int,
    bots: BotChoice,
    max_rounds: int,
    share_checked: float,
    effort: Effort = THOROUGH,
) -> Game[Any, Any]:
    """Besides each step's first visits, a share of the others is checked closely."""
    chance = random.Random(seed)
    match = Match(scenario, seed, bots, max_rounds)
    narrator = Narrator(scenario, ruleset_of(scenario).all_phrases())
    game = match.game
    visits: Counter[str] = Counter()
    followers: list[Game[Any, Any]] = []
    for move in islice(match.moves(), effort.moves):
        _check_invariants(game)
        _check_log(narrator, move.log)
        if move.action:
            for follower in followers:
                follower.apply(move.action)
        if (decision := game.decision) is None:
            break
        visits[decision.name] += 1
        if visits[decision.name] <= effort.visits or chance.random() < share_checked:
            _check_followers(game, followers)
            _check_decision(game, decision, chance, effort.options)
            check_table(game, decision, chance)
            check_corrections(game, decision.seat, chance)
            saved = json.loads(json.dumps(save_position(game)))
            followers = [*followers[:1], resume(scenario, saved)]
    _check_followers(game, followers)
    require(game.outcome or effort.moves, "play stops before the game is over")
    winners = game.outcome.winners if game.outcome else ()
    require(set(winners) <= set(scenario.playing_sides()), "a winner is no playing side", winners)
    return game


def check_recording(scenario: Scenario, path: Path, moves: int) -> None:
    """A replay on disk shows, at every moment, what an onlooker saw."""
    sitting = Sitting.start(scenario, 1, dict.fromkeys(scenario.seats(), "random"))
    seen = [view_with_goals(sitting.game)]
    for played in islice(sitting.bot_moves(), moves):
        sitting.adopt(played)
        seen.append(view_with_goals(played.game))
    sitting.save(path)
    replay = read_replay(path)
    require(replay.damage is None, "the replay cannot be read back", replay.damage)
    for moment, view in enumerate(seen):
        is_same = replay.history.view_at(moment) == view
        require(is_same, "the replay does not show what was seen at moment", moment)


def _check_invariants(game: Game[Any, Any]) -> None:
    broken = list(game.broken_invariants())
    require(not broken, "an invariant is broken", broken)


def _check_log(narrator: Narrator, log: list[LogEntry]) -> None:
    for entry in log:
        require(entry.kind in narrator.phrases, "a log entry has no phrase", entry.kind)
        require(narrator.text(entry), "a log entry has no words", entry)
    for kind, details in json.loads(json.dumps(log)):
        check_details(LogEntry(kind, details))


def _check_followers(game: Game[Any, Any], followers: Iterable[Game[Any, Any]]) -> None:
    """Games resumed from earlier saves, in mid-battle too, have gone the same way."""
    for follower in followers:
        is_same = save_position(follower) == save_position(game)
        require(is_same, "a resumed game went another way: keep all that changes in the position")


def _check_decision(
    game: Game[Any, Any], decision: Decision[Any], chance: random.Random, tried: int
) -> None:
    before, options = save_position(game), list(decision.options(game))
    require(options, "a decision has no options", decision)
    require(decision.prompt(game), "a decision has no prompt", decision)
    is_each_once = len({option.action for option in options}) == len(options)
    require(is_each_once, "a decision lists an action twice", decision)
    for option in chance.sample(options, min(len(options), tried)):
        require(option.label, "an option has no label", option)
        _check_listed_option(game, option, before)
        for action in _spoilt(option.action):
            _check_refused(game, action)
    require(save_position(game) == before, "a refusal changed the game", decision)


def _check_listed_option(game: Game[Any, Any], option: Option, before: dict[str, Any]) -> None:
    for count in {min(option.least, option.action.count), option.action.count}:
        twin = game.copy()
        try:
            twin.apply(replace(option.action, count=count))
        except Refusal as refusal:
            raise ConformanceError(f"a listed option is refused: {option!r}") from refusal
        require(save_position(twin) != before, "an option does nothing", option)
        _check_invariants(twin)
    require(save_position(game) == before, "playing on a copy changed the game", option)


def _spoilt(action: Action) -> Iterator[Action]:
    yield Action("no such verb")
    yield replace(action, count=-1)
    yield replace(action, count=10**9)
    yield replace(action, item="no such item")
    yield replace(action, path=(*action.path, "no such area"))


def _check_refused(game: Game[Any, Any], action: Action) -> None:
    try:
        game.apply(action)
    except Refusal as refusal:
        require(refusal.rule and refusal.reason, "a refusal lacks its rule or reason", action)
    else:
        raise ConformanceError(f"an illegal action is accepted: {action!r}")
