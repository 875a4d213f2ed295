"""What a table needs of any ruleset: sound views and panels, every option on offer, no leaks."""

import contextlib
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import resources
from engine import validate
from engine.odds import answer, has_odds, oddsmaker_of
from engine.oddsmaker import Army, OddsError, Question
from engine.play import briefing
from engine.play.log import Narrator
from engine.play.match import new_game
from engine.play.rulings import Ruling, ruled
from engine.play.saving import save_position
from engine.play.steps import Refusal
from engine.play.view import Piece, set_up_view
from engine.registry import ruleset_of

TOKEN_SYMBOLS = {"", *(file.stem for file in Path(*resources.__path__).glob("symbols/tokens/*"))}
TRIED = 3


def sample(things, chance):
    return chance.sample(sorted(things, key=str), min(len(things), TRIED))


def check_picture(scenario, picture):
    assert picture.power is None or picture.power in scenario.powers, picture
    if isinstance(picture, Piece):
        assert picture.unit in scenario.units, picture
        assert picture.number > 0, picture
    else:
        assert picture.title, picture
        assert picture.symbol in TOKEN_SYMBOLS, picture


def check_panel(scenario, panel):
    assert panel.title
    for row in panel.rows:
        assert all(isinstance(text, str) for text in (row.label, row.tip, *row.cells)), row
        assert not panel.columns or len(row.cells) <= len(panel.columns), row
        assert row.power is None or row.power in scenario.powers, row
        for picture in (*row.tokens, *row.pieces):
            check_picture(scenario, picture)


def check_areas(scenario, areas):
    assert set(scenario.playable_areas()) <= set(areas) <= set(scenario.areas)
    for shown in areas.values():
        for picture in (*shown.pieces, *shown.tokens):
            check_picture(scenario, picture)
    forces = [piece.force for shown in areas.values() for piece in shown.pieces if piece.force]
    assert len(set(forces)) == len(forces), "two counters stand for one force"


def check_view(scenario, view):
    check_areas(scenario, view.areas)
    assert set(view.cards) <= set(scenario.regions)
    for panel in (*view.panels.values(), *view.cards.values()):
        check_panel(scenario, panel)
    assert set(view.tracks.rows) <= set(scenario.powers)
    assert all(len(row) == len(view.tracks.columns) for row in view.tracks.rows.values())


def check_shading(scenario, shading):
    assert set(shading) <= set(scenario.areas)
    assert all(
        title and re.fullmatch("#[0-9a-fA-F]{6}", ink) for title, ink, *_ in shading.values()
    )


def check_table(game, chance):
    """A person is offered every option and no refused one, and a new bot can take over."""
    ruleset, seat = ruleset_of(game.scenario), game.decision.seat
    known, view, public = game.seen_by(seat), game.view(seat), game.view()
    check_view(game.scenario, view)
    if view != public:
        assert ruleset.host.has_secrets
        check_view(game.scenario, public)
    assert known.view(seat) == view, "the seat is shown something that it may not know"
    assert game.seen_by("").view() == public, "an onlooker is shown a secret"
    before, choices = save_position(known), ruleset.host.choices(known)
    assert choices.options == list(game.decision.options(game)), "the options give a secret away"
    check_choices(game, choices, chance)
    for party, piece in choices.pieces.items():
        check_picture(game.scenario, piece)
        assert not party.origin or piece.force in [p.force for p in view.areas[party.origin].pieces]
    forces = [piece.force for shown in view.areas.values() for piece in shown.pieces if piece.force]
    for overlay in ruleset.overlays.values():
        subjects = forces if overlay.shown_for == "force" else game.scenario.powers
        for subject in sample(subjects, chance)[:1]:
            check_shading(game.scenario, overlay.of_game(known, subject))
    assert save_position(known) == before, "a preview or an overlay changed the game"
    newcomer = ruleset.bots["standard"](seat, random.Random(0))
    check_accepted(game, [newcomer.choose(game.seen_by(seat), game.decision)])


def check_choices(game, choices, chance):
    scenario, buttons, places, rows = (
        game.scenario,
        choices.buttons(),
        choices.places(),
        choices.rows(),
    )
    offered = {each.action for each in (*buttons, *places, *rows)}
    offered.update(*choices.parties.values())
    assert offered == {option.action for option in choices.options}
    assert all(set(choices.areas_of(option)) <= set(scenario.areas) for option in places)
    assert all(set(row.price) <= set(choices.budgets()) for row in rows)
    for picture in filter(None, (each.picture for each in (*rows, *map(choices.button, buttons)))):
        check_picture(scenario, picture)
    pressed = sample([*buttons, *places], chance)
    deeds = [(replace(option.action, count=option.least),) for option in pressed]
    if rows:
        deeds.append(choices.confirmed({row: row.suggested for row in rows}))
    for origin in sample({party.origin for party in choices.parties}, chance):
        here = [party for party in choices.parties if party.origin == origin]
        assert all(choices.party_name(party) for party in here)
        chosen = {party: choices.party_size(party) for party in here}
        for target in sample(choices.targets(chosen), chance):
            ways = [way.actions for way in choices.ways(chosen, target)]
            assert all(ways)
            deeds += ways
    for actions in deeds:
        check_accepted(game, actions)
    previews = (choices.preview(actions) for actions in deeds if actions)
    for panel in (*choices.panels(), *filter(None, previews)):
        check_panel(scenario, panel)


def check_accepted(game, actions):
    """With the dice that the seat had in mind, since real ones may thwart a later action."""
    twin = game.seen_by(game.decision.seat)
    for action in actions:
        twin.apply(action)


def check_set_up(scenario, chance):
    """What is shown before play: the briefing, cards, overlays and odds."""
    ruleset = ruleset_of(scenario)
    assert all((*briefing.goals(scenario), *briefing.special_rules(scenario)))
    check_areas(scenario, set_up_view(scenario))
    for card in ruleset.region_cards(scenario).values():
        check_panel(scenario, card)
    for overlay in ruleset.overlays.values():
        for subject in sample(scenario.collection(f"{overlay.shown_for}s"), chance):
            check_shading(scenario, overlay.of_set_up(scenario, subject))
    if has_odds(scenario):
        offer, answers = oddsmaker_of(scenario).offer(scenario), []
        for unit in (unit for unit in offer.attackers if unit in offer.defenders):
            at_sea = scenario.units[unit].element == "sea"
            with contextlib.suppress(OddsError):
                answers.append(
                    answer(scenario, Question(Army({unit: 2}), Army({unit: 1}), at_sea=at_sea))
                )
            if len(answers) == TRIED:
                break
        assert answers
        assert all(
            each.attacker + each.defender + each.neither == pytest.approx(1) for each in answers
        )


def check_testers_tools(game, chance):
    """Each correction that the ruleset names is made or refused, and leaves a game to show."""
    scenario, ruleset = game.scenario, ruleset_of(game.scenario)
    narrator, areas = Narrator(scenario, ruleset.all_phrases()), game.view().areas
    on_the_map = [(area, *piece[:2]) for area in areas for piece in areas[area].pieces]
    for area, power, unit in sample(on_the_map or [(min(areas), game.decision.seat, "")], chance)[
        :1
    ]:
        for kind in ruleset.host.corrections:
            with contextlib.suppress(Refusal):
                corrected = ruled(game, Ruling(kind, power, area, unit))
                assert all(narrator.text(entry) for entry in corrected.log)
                check_view(scenario, corrected.view())


def check_scenario_from(game):
    host = ruleset_of(game.scenario).host
    if host.makes_scenarios:
        with contextlib.suppress(Refusal):
            made = host.scenario_from(game)
            assert [each for each in validate(made) if each.severity == "error"] == []
            assert new_game(made, 1).decision
