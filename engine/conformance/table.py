"""What a play table needs of any ruleset: every option on offer, and no secret given away."""

import contextlib
import random
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.conformance.findings import require, sample
from engine.conformance.views import (
    check_panel,
    check_picture,
    check_shading,
    check_view,
    forces_in,
)
from engine.play.bots import DEFAULT_BOT
from engine.play.choices import Choices
from engine.play.game import Game
from engine.play.log import Narrator
from engine.play.match import new_game
from engine.play.rulings import Ruling, ruled
from engine.play.saving import save_position
from engine.play.steps import Action, Decision, Refusal
from engine.registry import ruleset_of
from engine.validation.run import validate


def check_table(game: Game[Any, Any], decision: Decision[Any], chance: random.Random) -> None:
    """A person is offered every option and no refused one, and a new bot can take over."""
    scenario, seat = game.scenario, decision.seat
    ruleset = ruleset_of(scenario)
    known, view, public = game.seen_by(seat), game.view(seat), game.view()
    check_view(scenario, view)
    if view != public:
        require(ruleset.host.has_secrets, "seats see different things, so set Host.has_secrets")
        check_view(scenario, public)
    require(known.view(seat) == view, "the seat is shown something that it may not know")
    require(game.seen_by("").view() == public, "an onlooker is shown a secret")
    before, choices = save_position(known), ruleset.host.choices(known)
    require(choices.options == list(decision.options(game)), "the options give a secret away")
    _check_choices(game, choices, chance)
    for party, piece in choices.pieces.items():
        check_picture(scenario, piece)
        there = [each.force for each in view.areas[party.origin].pieces] if party.origin else None
        require(there is None or piece.force in there, "a counter to move is not in view", party)
    for overlay in ruleset.overlays.values():
        subjects = forces_in(view.areas) if overlay.shown_for == "force" else scenario.powers
        for subject in sample(subjects, chance)[:1]:
            check_shading(scenario, overlay.of_game(known, subject))
    require(save_position(known) == before, "a preview or an overlay changed the game")
    newcomer = ruleset.bots[DEFAULT_BOT](seat, random.Random(0))
    _check_accepted(game, seat, [newcomer.choose(game.seen_by(seat), decision)])


def _check_choices(game: Game[Any, Any], choices: Choices[Any], chance: random.Random) -> None:
    scenario = game.scenario
    buttons, places, rows = choices.buttons(), choices.places(), choices.rows()
    offered = {each.action for each in (*buttons, *places)} | {row.action for row in rows}
    offered.update(*choices.parties.values())
    astray = offered ^ {option.action for option in choices.options}
    require(not astray, "the table does not offer exactly the legal actions", astray)
    for option in places:
        require(set(choices.areas_of(option)) <= set(scenario.areas), "an area is unknown", option)
    for row in rows:
        require(set(row.price) <= set(choices.budgets()), "a price has no budget", row)
    pictures = [row.picture for row in rows] + [choices.button(each).picture for each in buttons]
    for picture in filter(None, pictures):
        check_picture(scenario, picture)
    pressed = sample([*buttons, *places], chance)
    deeds: list[tuple[Action, ...]] = [(replace(o.action, count=o.least),) for o in pressed]
    if rows:
        deeds.append(choices.confirmed({row: row.suggested for row in rows}))
    for origin in sample({party.origin for party in choices.parties}, chance):
        here = [party for party in choices.parties if party.origin == origin]
        require(all(map(choices.party_name, here)), "pieces have no name", here)
        chosen = {party: choices.party_size(party) for party in here}
        for target in sample(choices.targets(chosen), chance):
            ways = [way.actions for way in choices.ways(chosen, target)]
            require(all(ways), "a lit area cannot be reached", target)
            deeds += ways
    for actions in deeds:
        _check_accepted(game, choices.seat, actions)
    previews = (choices.preview(actions) for actions in deeds if actions)
    for panel in (*choices.panels(), *filter(None, previews)):
        check_panel(scenario, panel)


def _check_accepted(game: Game[Any, Any], seat: str, actions: Iterable[Action]) -> None:
    """With the dice that the seat had in mind, since real ones may thwart a later action."""
    twin = game.seen_by(seat)
    for action in actions:
        twin.apply(action)


def check_corrections(game: Game[Any, Any], seat: str, chance: random.Random) -> None:
    """Each correction that the ruleset names is made or refused, and leaves a game to show."""
    scenario, ruleset = game.scenario, ruleset_of(game.scenario)
    narrator, areas = Narrator(scenario, ruleset.all_phrases()), game.view().areas
    on_the_map = [(area, each.power, each.unit) for area in areas for each in areas[area].pieces]
    area, power, unit = sample(on_the_map or [(min(areas), seat, "")], chance)[0]
    for kind in ruleset.host.corrections:
        with contextlib.suppress(Refusal):
            corrected = ruled(game, Ruling(kind, power, area, unit))
            require(all(map(narrator.text, corrected.log)), "a log entry has no words")
            check_view(scenario, corrected.view())


def check_scenario_from(game: Game[Any, Any]) -> None:
    host = ruleset_of(game.scenario).host
    if host.makes_scenarios:
        with contextlib.suppress(Refusal):
            made = host.scenario_from(game)
            errors = [each for each in validate(made) if each.severity == "error"]
            require(not errors, "a scenario made of a position has errors", errors)
            require(new_game(made, 1).decision, "a scenario made of a position ends at once")
