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
AREAS_TRIED = 3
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
            check_table(game, chance)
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


def check_table(game, chance):
    """A person is offered every option and no refused one, and a new bot can take over."""
    ruleset, seat = ruleset_of(game.scenario), game.decision.seat
    assert ruleset.host.has_secrets or game.view(seat) == game.view()
    choices = ruleset.host.choices(game.seen_by(seat))
    offered = {each.action for each in (*choices.buttons(), *choices.places(), *choices.rows())}
    offered.update(*choices.parties.values())
    assert offered == {option.action for option in choices.options}
    if rows := choices.rows():
        check_accepted(game, choices.confirmed({row: row.suggested for row in rows}))
    for origin in sample({party.origin for party in choices.parties}, chance):
        here = (party for party in choices.parties if party.origin == origin)
        chosen = {party: choices.party_size(party) for party in here}
        for target in sample(choices.targets(chosen), chance):
            for way in choices.ways(chosen, target):
                assert way.actions
                check_accepted(game, way.actions)
    newcomer = ruleset.bots["standard"](seat, random.Random(0))
    check_accepted(game, [newcomer.choose(game.seen_by(seat), game.decision)])


def sample(areas, chance):
    return chance.sample(sorted(areas, key=str), min(len(areas), AREAS_TRIED))


def check_accepted(game, actions):
    """With the dice that the seat had in mind, since real ones may thwart a later action."""
    twin = game.seen_by(game.decision.seat)
    for action in actions:
        twin.apply(action)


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
