"""Many worlds, the largest maps, and whole games on what quick set-up makes of them."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from engine.play.match import Match
from model.starts.generated.settings import Symmetry
from model.starts.generated.spreading import nearest_symmetric
from model.starts.hex_grid import HexLayout, hex_map
from tests.engine.test_quick_setup import faults, set_up
from tests.model.starts.worlds import blank_classic, lands_of, world

COPIES = dict(zip(get_args(Symmetry), (1, 2, 2, 3, 4), strict=True))
GAMES = 12


@pytest.mark.parametrize("seed", range(40))
def test_any_settings_give_a_world_that_can_be_set_up(seed):
    chance = Random(seed)
    areas, symmetry = chance.choice([8, 11, 16, 30, 60, 90]), chance.choice(list(COPIES))
    made = world(
        areas=areas,
        sea=chance.randint(0, 85),
        continents=chance.randint(1, 8),
        islands=chance.randint(0, 50),
        symmetry=symmetry,
        wraps=chance.random() < 0.5,
        seed=seed,
    )
    assert len(made.areas) == nearest_symmetric(areas, COPIES[symmetry])
    powers = chance.randint(2, min(8, len(lands_of(made))))
    wishes = {"powers": powers, "teams": chance.random() < 0.3, "neutral": chance.randint(0, 80)}
    assert faults(set_up(made, **wishes)) == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: world(areas=1000, continents=5),
        lambda: hex_map(blank_classic(), "Hexes", HexLayout().grid(160, 125)),
    ],
    ids=["1,000 areas", "20,000 hexes"],
)
def test_the_largest_maps_are_shared_evenly(make):
    made = set_up(make(), powers=5)
    sizes = [len(made.starting_areas(power)) for power in made.powers]
    assert faults(made) == []
    assert max(sizes) < 1.1 * min(sizes)
    assert len(set(map(made.starting_income, made.powers))) == 1


@pytest.mark.parametrize(
    ("settings", "wishes"),
    [
        ({}, {}),
        ({"seed": 3, "areas": 40, "continents": 1}, {"powers": 3}),
        ({"seed": 6, "areas": 30, "sea": 0}, {"powers": 2}),
        ({"seed": 4, "areas": 40}, {"teams": True}),
        ({"seed": 2, "areas": 40, "symmetry": "mirrored"}, {"powers": 2}),
    ],
    ids=str,
)
def test_bot_games_are_won_and_not_always_by_the_same_side(settings, wishes):
    made = set_up(world(**settings), **wishes)
    results = [Match(made, seed).finish() for seed in range(GAMES)]
    assert sum(bool(result.winners) for result in results) >= 0.75 * GAMES
    assert len(Counter(side for result in results for side in result.winners)) > 1
