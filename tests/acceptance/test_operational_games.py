"""Bot games of the operational scenarios are plausible and open, and skill counts.

With -s, the figures are printed.
"""

from collections import Counter
from statistics import mean, median

import pytest

from engine.conformance.games import check_game
from engine.library import load
from engine.play.match import Match
from tests.acceptance.operational_games import story_of
from tests.engine.rulesets.operational.oddities import everything

GAMES = 50
GAMES_AGAINST_RANDOM = 20
HIGHEST_WIN_RATE = 0.75
NEVER = 99


@pytest.fixture(scope="module")
def barbarossa():
    return load("barbarossa")


@pytest.fixture(scope="module")
def stories(barbarossa):
    return [story_of(barbarossa, seed) for seed in range(GAMES)]


def usually_within(figures, low, high):
    """The median lies in the range, and so do three games in five."""
    figures = list(figures)
    share = mean(low <= each <= high for each in figures)
    print(f"{low} to {high}: median {median(figures)}, {share:.0%} within")
    return low <= median(figures) <= high and share >= 0.6


@pytest.mark.parametrize("side", ["axis", "soviet"])
def test_neither_side_dominates(stories, side):
    print(side, rate := mean(side in story.winners for story in stories))
    assert 0 < rate <= HIGHEST_WIN_RATE


@pytest.mark.parametrize(
    ("city", "first", "last"),
    [("Minsk", 2, 4), ("Riga", 2, 4), ("Smolensk", 4, 8), ("Kiev", 8, 13)],
)
def test_cities_fall_when_they_should(stories, city, first, last):
    assert usually_within((story.fell.get(city, NEVER) for story in stories), first, last)


def test_moscow_seldom_falls(stories):
    print("Moscow", rate := mean("Moscow" in story.fell for story in stories))
    assert rate < 0.2


def test_gains_and_losses(stories):
    assert usually_within((story.objectives for story in stories), 4, 7)
    assert usually_within((story.steps_lost["axis"] for story in stories), 15, 35)
    assert usually_within((story.steps_lost["soviet"] for story in stories), 70, 130)


def test_armour_outruns_infantry_and_supply_while_headquarters_move(stories):
    for turn in range(5, 9):
        assert mean(story.armour_lead[turn] for story in stories) > 1
        assert mean(story.armour_unsupplied[turn] for story in stories) > 0.5


def test_every_game_has_good_odds_pockets_and_a_moving_front(stories):
    print("good odds", mean(story.good_attacks / story.attacks for story in stories))
    for story in stories:
        assert story.good_attacks > story.attacks / 2
        assert story.pocketed > 10
        assert story.relocations
        assert story.hexes_held[13] > story.hexes_held[8] > story.hexes_held[3]


@pytest.mark.parametrize("side", ["axis", "soviet"])
def test_standard_beats_random(barbarossa, side):
    bots = {"": "random", side: "standard"}
    results = [Match(barbarossa, seed, bots).finish() for seed in range(GAMES_AGAINST_RANDOM)]
    print(side, rate := mean(result.winners == (side,) for result in results))
    assert rate >= 0.9


@pytest.mark.parametrize(("name", "games"), [("minsk-pocket", 200), ("barbarossa-campaign", 16)])
def test_either_side_can_win_the_others(name, games):
    scenario = load(name)
    print(name, winners := Counter(Match(scenario, seed).finish().winners for seed in range(games)))
    assert {("axis",), ("soviet",)} <= winners.keys()


@pytest.mark.parametrize("month", ["june", "september", "december"])
@pytest.mark.parametrize("bots", ["random", "standard"])
def test_games_with_every_rule_conform_in_every_season(month, bots):
    for seed in range(3):
        check_game(everything(month), seed, bots, max_rounds=8, share_checked=0.05)
