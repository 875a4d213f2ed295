"""Quick set-up gives any map regions, allies and an economy."""

import functools

import pytest

from engine import library, validate
from engine.play.match import Match
from engine.quick_setup import quick_set_up
from engine.registry import ruleset_of
from model.edits.areas import blank_map
from model.starts.generated.settings import WorldSettings
from model.starts.generated.world import generate
from model.starts.territories.wishes import Wishes
from tests.engine.rulesets.influence.desk import spheres


@functools.cache
def world(areas):
    template = blank_map(library.load(library.templates()["influence"]))
    return generate(template, WorldSettings(areas=areas, seed=2))


@pytest.mark.parametrize(("areas", "powers"), [(10, 2), (24, 3), (60, 2), (60, 4), (60, 6)])
def test_the_powers_start_alike_and_the_game_is_won(areas, powers):
    made = quick_set_up(world(areas), Wishes(powers=powers))
    assert validate(made) == []
    rows = ruleset_of(made).totals(made).rows
    assert (len(rows), len(set(rows.values()))) == (powers, 1)
    assert Match(made, 1).finish().reason == "most-vp"


def test_all_land_is_in_regions_of_like_size_and_half_of_it_is_free():
    made = quick_set_up(world(60), Wishes(powers=4))
    lands = [key for key, area in made.areas.items() if area.kind != "sea"]
    sizes = [len(region.areas) for region in made.regions.values()]
    assert (len(sizes), sum(sizes)) == (7, len(lands))
    assert min(sizes) >= 3
    assert sum(made.areas[key].owner is None for key in lands) >= len(lands) / 2


def test_it_replaces_the_set_up_of_a_finished_scenario():
    made = quick_set_up(spheres(), Wishes(powers=3))
    assert [problem.code for problem in validate(made)] == []
    assert Match(made, 1).finish().rounds == 6
