"""What must hold for every scenario under every ruleset, checked along one game."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import pytest

from engine import library
from engine.play.goals import view_with_goals
from engine.play.log import LogEntry, Narrator, check_details
from engine.play.match import Match
from engine.play.replay_file import read_replay
from engine.play.saving import fingerprint, resume, save_position
from engine.play.sitting import Sitting
from engine.play.steps import Action, Refusal
from engine.registry import ruleset_of
from tests.table_conformance import check_table, check_testers_tools

EVERY_SCENARIO = {
    **library.shipped(),
    **{f"{name}-template": path for name, path in library.templates().items()},
}


class Effort(NamedTuple):
    visits: int = 3
    """Every kind of step is checked closely on this many of its first visits."""
    options: int = 12
    """How many are then tried."""
    moves: int | None = None
    """After this many the game is left unfinished."""


THOROUGH = Effort()


def check_game(scenario, seed, bots, max_rounds, share_checked, effort=THOROUGH):
    """Besides each step's first visits, a share of the others is checked closely."""
    chance = random.Random(seed)
    match = Match(scenario, seed, bots, max_rounds)
    narrator = Narrator(scenario, ruleset_of(scenario).all_phrases())
    game, visits, followers = match.game, Counter(), []
    for move in islice(match.moves(), effort.moves):
        assert list(game.broken_invariants()) == []
        assert all(narrator.text(entry) for entry in move.log)
        for entry in json.loads(json.dumps(move.log)):
            check_details(LogEntry(*entry))
        for follower in followers:
            follower.apply(move.action)
        if game.decision is None:
            break
        visits[game.decision.name] += 1
        if visits[game.decision.name] <= effort.visits or chance.random() < share_checked:
            check_followers(game, followers)
            check_decision(game, chance, effort.options)
            check_table(game, chance)
            check_testers_tools(game, chance)
            followers = [*followers[:1], resume(scenario, through_json(game))]
    check_followers(game, followers)
    assert game.outcome or effort.moves
    assert not game.outcome or set(game.outcome.winners) <= set(scenario.playing_sides())
    return game


def check_recording(scenario, path, moves):
    """A replay on disk shows, at every moment, what an onlooker saw."""
    sitting, seen = Sitting.start(scenario, 1, dict.fromkeys(scenario.seats(), "random")), []
    seen.append(view_with_goals(sitting.game))
    for played in islice(sitting.bot_moves(), moves):
        sitting.adopt(played)
        seen.append(view_with_goals(played.game))
    sitting.save(path)
    replay = read_replay(path)
    assert replay.damage is None
    for moment, view in enumerate(seen):
        assert replay.history.view_at(moment) == view


def fingerprints(paths, moves):
    """Of the position after some moves by each kind of bot, for comparing between processes."""
    found = []
    for scenario in map(library.load, paths):
        for bots in ("random", "standard"):
            match = Match(scenario, 7, bots)
            log = [move.log for move in islice(match.moves(), moves)]
            found.append(fingerprint({"log": log, "game": save_position(match.game)}))
    return found


def through_json(game):
    return json.loads(json.dumps(save_position(game)))


def check_followers(game, followers):
    """Games resumed from earlier saves, in mid-battle too, have gone the same way."""
    for follower in followers:
        assert save_position(follower) == save_position(game)


def check_decision(game, chance, tried):
    before, decision = save_position(game), game.decision
    options = list(decision.options(game))
    assert options
    assert decision.prompt(game)
    assert len({option.action for option in options}) == len(options)
    for option in chance.sample(options, min(len(options), tried)):
        assert option.label
        check_listed_option(game, option, before)
        for action in spoilt(option.action):
            check_refused(game, action)
    assert save_position(game) == before, "a copy or a refusal changed the game"


def check_listed_option(game, option, before):
    for count in {min(option.least, option.action.count), option.action.count}:
        twin = game.copy()
        twin.apply(replace(option.action, count=count))
        assert save_position(twin) != before, f"{option.label} does nothing"
        assert list(twin.broken_invariants()) == []


def spoilt(action):
    yield Action("no such verb")
    yield replace(action, count=-1)
    yield replace(action, count=10**9)
    yield replace(action, item="no such item")
    yield replace(action, path=(*action.path, "no such area"))


def check_refused(game, action):
    with pytest.raises(Refusal) as refusal:
        game.apply(action)
    assert refusal.value.rule
    assert refusal.value.reason
