"""Many whole games of crisis: their course, their balance, and the odds against play."""

import random
import statistics
from collections import Counter
from dataclasses import dataclass, field

import pytest

from engine import validate
from engine.conformance.games import Effort, check_game
from engine.library import load, templates
from engine.play.dice import Dice
from engine.play.match import Match
from engine.rulesets.crisis.board.relations import controlled, ideology_score, is_country
from engine.rulesets.crisis.bots.orders import cheapest_loss
from engine.rulesets.crisis.decisions import DONE, NO
from engine.rulesets.crisis.military.targets import KINDS
from engine.rulesets.crisis.odds.chances import chances
from engine.rulesets.crisis.schema.tables import LEVELS, STABILITIES
from tests.engine.rulesets.crisis.table import Table, with_changes, world_of_1933

GAMES = 100
POLITICAL = (
    *("alliance", "declare_war", "diplomacy", "commitment"),
    *("manoeuvres", "pressure", "propaganda"),
)
MILITARY = (*KINDS, "deploy", "build", "intervene")


@dataclass
class Story:
    winners: tuple[str, ...] = ()
    reason: str = ""
    turns: int = 0
    first_war: int | None = None
    """Its year."""
    countries_gained: int = 0
    """By the Fascists, before it."""
    fascist_scores: list[int] = field(default_factory=list)
    draws: Counter[int] = field(default_factory=Counter)
    deeds: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Answers by decision and verb, and log entries by kind and power."""


def fascist_countries(game):
    held = (
        area for power in game.scenario.powers_of("fascism") for area in controlled(game, power)
    )
    return sum(is_country(game, area) for area in held)


def story_of(seed):
    match, story, asked = Match(world_of_1933(), seed), Story(), ""
    game, at_first = match.game, fascist_countries(match.game)
    for move in match.moves():
        story.deeds[asked, move.action.verb if move.action else ""] += 1
        for kind, details in move.log:
            story.deeds[kind, details.get("power")] += 1
            story.draws[story.turns] += kind == "drawn"
            if kind == "round":
                story.turns += 1
                story.fascist_scores.append(ideology_score(game, "fascism"))
            if kind == "war" and not story.first_war:
                story.first_war = game.options.year_of(story.turns)
        if not story.first_war:
            story.countries_gained = fascist_countries(game) - at_first
        asked = game.decision.name if game.decision else ""
    story.fascist_scores.append(ideology_score(game, "fascism"))
    story.winners, story.reason = game.outcome
    return story


@pytest.fixture(scope="module")
def stories():
    return [story_of(seed) for seed in range(1, GAMES + 1)]


@pytest.fixture(scope="module")
def deeds(stories):
    return sum((story.deeds for story in stories), Counter())


def share(title, truths):
    found = statistics.mean(map(bool, truths))
    print(f"{title}: {found:.0%}")
    return found


def test_every_game_ends_and_each_ideology_wins_some(stories):
    assert all(story.reason for story in stories)
    for side in world_of_1933().sides:
        assert 0.05 <= share(f"{side} wins", (side in each.winners for each in stories)) <= 0.7


def test_games_take_a_plausible_course(stories):
    draws = [count for story in stories for count in story.draws.values() if count]
    gains = statistics.median(story.countries_gained for story in stories)
    print(f"Median draws: {statistics.median(draws)}; median countries gained: {gains}")
    peaks = (max(each.fascist_scores) > each.fascist_scores[-1] for each in stories)
    wars = (1937 <= (each.first_war or 0) <= 1942 for each in stories)
    assert share("20 to 70 draws", (20 <= count <= 70 for count in draws)) >= 0.7
    assert share("First war in 1937 to 1942", wars) >= 0.6
    assert share("6 to 9 turns", (6 <= each.turns <= 9 for each in stories)) >= 0.8
    assert share("Fascism peaks before the end", peaks) > 0.5
    assert 3 <= gains <= 8


def test_france_or_italy_surrenders_most_and_the_united_states_almost_never(deeds):
    surrenders = {power: deeds["surrender", power] for power in world_of_1933().powers}
    print(surrenders)
    assert max(surrenders, key=surrenders.get) in ("france", "italy")
    assert surrenders["usa"] <= 0.05 * GAMES


def test_powers_rearm_collapse_and_use_their_flags_and_every_action_turns_up(deeds):
    powers = world_of_1933().powers
    assert all(deeds["commitment", power] >= GAMES for power in powers)
    assert sum(deeds["collapse", power] for power in powers) >= GAMES
    taken = [("play_flag", verb) for verb in POLITICAL]
    assert deeds["play_flag", "reject"] < 0.05 * sum(deeds[each] for each in taken)
    taken += [("military_action", verb) for verb in MILITARY]
    taken += [("muster", "augment"), ("support", "support"), ("surprise_attack", "germany")]
    print({verb: deeds[asked, verb] for asked, verb in taken})
    assert [each for each in taken if not deeds[each]] == []


def test_with_intel_in_play_bots_take_and_spend_it():
    match = Match(with_changes(world_of_1933(), intel=True), 1)
    assert {"takes_intel", "reroll"} <= {entry.kind for move in match.moves() for entry in move.log}


@pytest.mark.parametrize("side", ["fascism", "communism", "democracy"])
def test_the_standard_bot_beats_the_random_one(side):
    bots = {"": "random", side: "standard"}
    wins = (Match(world_of_1933(), seed, bots).finish().winners == (side,) for seed in range(1, 31))
    assert share(f"{side} beats random", wins) >= 0.8


def test_each_ideology_can_win_the_template():
    scenario = load(templates()["crisis"])
    wins = Counter(side for seed in range(GAMES) for side in Match(scenario, seed).finish().winners)
    print(wins)
    assert len(wins) == len(scenario.sides)
    assert max(wins.values()) <= 0.7 * GAMES


@pytest.mark.parametrize(
    "units",
    [
        "germany tanks ruhr, germany air-force ruhr, "
        "france infantry lorraine, france bombers lorraine",
        "germany infantry ruhr, germany infantry ruhr, germany bombers ruhr, "
        "germany air-force ruhr, france tanks lorraine, france fortress lorraine, "
        "france air-force lorraine",
    ],
)
def test_the_odds_of_a_conquest_are_those_of_play(units):
    table = Table(units, "germany-france").stage("germany", "campaign", "lorraine")
    while (first := table.offered[0]) != DONE:
        table.game.apply(first)
    expected, taken, battles = chances(table.game.planned_battle("lorraine")), 0, 5_000
    for seed in range(battles):
        game = table.game.copy()
        game.dice = Dice(seed)
        while game.position.operation:
            if game.decision.name == "take_losses":
                game.apply(cheapest_loss(game, game.decision))
            else:
                game.apply(NO if game.decision.name == "retreat_or_stand" else DONE)
        taken += game.owner("lorraine") == "germany"
    assert taken / battles == pytest.approx(expected.clean_win + expected.clean_tie, abs=0.02)


def odd_scenario(chance):
    """The template, with its numbers, opening and events drawn by chance."""
    scenario = load(templates()["crisis"])
    numbers = {
        name: chance.choice([field.metadata[0].ge, field.default, 3])
        for name, field in type(scenario.options).model_fields.items()
        if type(field.default) is int and "year" not in name and chance.random() < 0.3
    }
    powers = {
        power: {
            "commitment": chance.choice(LEVELS),
            "stability": chance.choice(STABILITIES),
            "flags": chance.randrange(6),
            "offensives": chance.randrange(6),
            "enemies": ["havmark"] * (power != "havmark" and chance.random() < 0.5),
        }
        for power in scenario.powers
    }
    sides = {
        side: {trait: chance.random() < 0.5 for trait in ("aggressor", "spares_neutrals")}
        for side in scenario.sides
    }
    areas = {key: {"divided": True} for key in ("arnmark", "lindby", "grimby")}
    scenario = with_changes(
        scenario,
        areas,
        powers,
        sides,
        intel=chance.random() < 0.5,
        war_status="global_war",
        **numbers,
    )
    power, area = chance.choice(list(powers)), chance.choice(list(scenario.areas))
    effects = [
        {"kind": "change_owner", "areas": [area], "power": power},
        {
            "kind": "place_units",
            "areas": [area],
            "power": power,
            "units": dict.fromkeys(scenario.units, 1),
        },
        {"kind": "change_money", "amount": chance.randint(-5, 9)},
    ]
    factions = {
        unit: {"unit": unit, "area": area}
        for unit, area in (("nationalists", "arnmark"), ("communists", "grimby"))
    }
    event = {"check": "phase_start", "repeat": True, "effects": effects}
    return scenario.changed(events={"upset": event}, forces={**scenario.forces, **factions})


@pytest.mark.parametrize("seed", range(60))
def test_a_strange_scenario_plays(seed):
    scenario = odd_scenario(random.Random(seed))
    assert [each.message for each in validate(scenario) if each.severity == "error"] == []
    for bots in ("random", "standard"):
        game = check_game(scenario, seed, bots, 9, 0.02, Effort(visits=1, options=2))
        assert game.outcome.rule
