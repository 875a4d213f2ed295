"""How the bots fare over many games of Spheres of Influence."""

from collections import Counter
from itertools import combinations

import pytest

from engine.conformance.games import check_game
from engine.play.match import Match
from scripts.boards.recipe import read_recipe
from scripts.draw_board import RECIPE_FOLDER, redrawn
from tests.engine.rulesets.influence.desk import EVERYONE, spheres

GAMES = 200


def test_every_power_wins_a_tenth_of_the_games():
    wins = Counter(
        winner for seed in range(GAMES) for winner in Match(spheres(), seed).finish().winners
    )
    assert all(wins[power] >= GAMES / 10 for power in EVERYONE), wins


@pytest.mark.parametrize("seat", EVERYONE)
def test_standard_beats_three_random_players(seat):
    seeds, bots = range(GAMES // len(EVERYONE)), {"": "random", seat: "standard"}
    wins = sum(Match(spheres(), seed, bots).finish().winners == (seat,) for seed in seeds)
    assert wins >= 0.9 * len(seeds)


@pytest.mark.parametrize(
    "players", [*combinations(EVERYONE, 2), *combinations(EVERYONE, 3)], ids="-".join
)
@pytest.mark.parametrize("bots", ["random", "standard"])
def test_every_choice_of_players_conforms(players, bots):
    assert check_game(spheres(*players), 2, bots, 50, share_checked=0.05).round == 6


def test_the_recipe_still_draws_the_shipped_map():
    again = redrawn(spheres(), read_recipe(RECIPE_FOLDER / "spheres-of-influence.yaml"))
    for area, shape in spheres().shapes.items():
        assert again.shapes[area].area == pytest.approx(shape.area, rel=0.05), area
