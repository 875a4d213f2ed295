"""What must hold for every scenario under every ruleset, checked along one game."""

import json
import random
from dataclasses import replace

import pytest

from engine import library
from engine.play.log import Narrator
from engine.play.match import Match
from engine.play.saving import resume, save_position
from engine.play.steps import Action, Refusal
from engine.registry import ruleset_of

EVERY_SCENARIO = {
    **library.shipped(),
    **{f"{name}-template": path for name, path in library.templates().items()},
}
OPTIONS_TRIED = 12
VISITS_CHECKED = 3


def check_game(scenario, seed, bots, max_rounds, share_checked):
    """Every kind of step is checked closely on its first visits, and a share of the others."""
    chance = random.Random(seed)
    match = Match(scenario, seed, bots, max_rounds)
    narrator = Narrator(scenario, ruleset_of(scenario).all_phrases())
    game, visits, followers = match.game, {}, []
    for move in match.moves():
        assert list(game.broken_invariants()) == []
        assert all(narrator.text(entry) for entry in move.log)
        json.dumps(move.log)
        for follower in followers:
            follower.apply(move.action)
        if game.decision is None:
            break
        visits[game.decision.name] = visits.get(game.decision.name, 0) + 1
        if visits[game.decision.name] <= VISITS_CHECKED or chance.random() < share_checked:
            check_followers(game, followers)
            check_decision(game, chance)
            followers = [*followers[:1], resume(scenario, through_json(game))]
    check_followers(game, followers)
    assert game.outcome is not None
    assert set(game.outcome.winners) <= set(scenario.playing_sides())
    return game


def through_json(game):
    return json.loads(json.dumps(save_position(game)))


def check_followers(game, followers):
    """Games resumed from earlier saves, in mid-battle too, have gone the same way."""
    for follower in followers:
        assert save_position(follower) == save_position(game)


def check_decision(game, chance):
    before, decision = through_json(game), game.decision
    options = list(decision.options(game))
    assert options
    assert decision.prompt(game)
    assert len({option.action for option in options}) == len(options)
    assert set(game.view(decision.seat).areas) >= set(game.scenario.playable_areas())
    for option in chance.sample(options, min(len(options), OPTIONS_TRIED)):
        assert option.label
        check_listed_option(game, option)
        for action in spoilt(option.action):
            check_refused(game, action)
    assert through_json(game) == before, "a copy or a refusal changed the game"


def check_listed_option(game, option):
    for count in {min(option.least, option.action.count), option.action.count}:
        twin = game.copy()
        twin.apply(replace(option.action, count=count))
        assert through_json(twin) != through_json(game), f"{option.label} does nothing"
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
