"""Many whole games of conquest: how the standard bot plays, and that strange scenarios play."""

from collections import Counter

import pytest

from engine.library import load, templates
from engine.play.match import Match
from tests.engine.rulesets.conquest.islands import rich_against_poor
from tests.engine.rulesets.conquest.oddities import odd_scenario, play_and_check

SMALL_SCENARIOS = ["two-islands", templates()["classic"]]


def what_happened_in_1941(seed):
    match, seen = Match(load("world-1941"), seed), set()
    europe, in_round = {*match.game.scenario.regions["europe"].areas} - {"united-kingdom"}, 0
    for entry in (entry for move in match.moves() for entry in move.log):
        details = entry.details
        in_round = details["round"] if entry.kind == "round" else in_round
        if entry.kind == "surprise" and (in_round, details["power"]) == (1, "japan"):
            seen.add("Japan strikes")
        if entry.kind == "capture" and {details["power"], details["loser"]} == {"germany", "ussr"}:
            seen.add("the Eastern Front moves")
        if entry.kind in ("land", "unload") and details["power"] in ("uk", "usa"):
            seen.add(f"{details['power']} ships troops")
        is_in_europe = entry.kind in ("battle", "land", "unload") and details["area"] in europe
        if is_in_europe and f"{details['power']} ships troops" in seen:
            seen.add(f"{details['power']} lands or fights in Europe")
    if match.game.outcome.winners:
        seen.add("a side wins")
    return seen


def test_nearly_every_game_of_1941_follows_the_shape_of_the_war():
    games = [what_happened_in_1941(seed) for seed in range(1, 21)]
    counts = Counter(happening for game in games for happening in game)
    assert len(games[0]) == len(counts) == 7
    assert min(counts.values()) >= 18, counts


@pytest.mark.parametrize("source", SMALL_SCENARIOS)
def test_a_small_scenario_finishes_and_is_roughly_fair(source):
    scenario, games = load(source), 100
    wins = Counter(side for seed in range(games) for side in Match(scenario, seed).finish().winners)
    assert wins.total() >= 0.9 * games
    assert max(wins.values()) <= 0.7 * games, wins


@pytest.mark.parametrize("source", [*SMALL_SCENARIOS, "world-1941"])
def test_the_standard_bot_beats_the_random_one_from_either_side(source):
    scenario = load(source)
    wins = [
        Match(scenario, seed, {"": "random", side: "standard"}).finish().winners == (side,)
        for side in scenario.playing_sides()
        for seed in range(10)
    ]
    assert sum(wins) >= 19


@pytest.mark.parametrize("areas_each", [1, 2, 3])
@pytest.mark.parametrize("seas", [1, 2, 4])
def test_the_richer_island_wins(areas_each, seas):
    scenario = rich_against_poor(areas_each, poor_value=12 // areas_each, seas=seas)
    assert all(Match(scenario, seed).finish().winners == ("rich",) for seed in range(5))


@pytest.mark.parametrize("seed", range(100, 400))
def test_a_strange_scenario_plays(seed):
    for bots in ("random", "standard"):
        play_and_check(odd_scenario(seed), seed, bots, rounds=5)
