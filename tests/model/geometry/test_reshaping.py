"""Smoothing, roughening and simplifying shared borders."""

from collections import Counter

import pytest
from shapely import Polygon, box

from model.geometry import pens
from model.geometry.borders import borders
from model.geometry.edits import reshape
from model.geometry.faults import find_faults
from model.geometry.segments import vertex_count
from model.progress import Cancelled
from tests.model.geometry.maps import (
    SHEET,
    TORUS,
    assert_sound,
    corners,
    covered,
    two_squares,
    wiggly_map,
)

PENS = {"smooth": pens.smooth, "roughen": pens.roughen(1), "simplify": pens.simplify}
EVERY_PEN = pytest.mark.parametrize("pen", PENS.values(), ids=PENS)


def junctions(shapes):
    sharers = Counter(corner for shape in shapes.values() for corner in corners(shape))
    return {
        (x, y) for (x, y), count in sharers.items() if count > 2 or x % 1000 == 0 or y % 600 == 0
    }


def border_length(shapes):
    return sum(borders(shapes, SHEET).lengths.values())


@EVERY_PEN
@pytest.mark.parametrize(("seed", "strength"), [(0, 0.3), (1, 1), (2, 1)])
def test_junctions_seams_and_neighbours_stay(pen, seed, strength):
    shapes = wiggly_map(TORUS, 25, 3000, seed)
    after = reshape(shapes, TORUS, list(shapes), pen, strength)
    assert_sound(after)
    assert all(after[key] != shapes[key] for key in shapes)
    assert covered(after) == pytest.approx(covered(shapes))
    assert junctions(after) == junctions(shapes)
    assert borders(after, TORUS).lengths.keys() == borders(shapes, TORUS).lengths.keys()


@pytest.mark.parametrize(
    ("name", "measure", "is_falling"),
    [
        ("smooth", border_length, True),
        ("roughen", border_length, False),
        ("simplify", lambda shapes: vertex_count(shapes.values()), True),
    ],
)
def test_more_strength_does_more(name, measure, is_falling):
    shapes = wiggly_map(SHEET, 12, 3000)
    steps = [
        measure(reshape(shapes, SHEET, list(shapes), PENS[name], each)) for each in (0, 0.3, 0.7)
    ]
    assert steps == sorted(set(steps), reverse=is_falling)


def test_only_the_chosen_borders_change():
    shapes = two_squares() | {"far": box(500, 100, 600, 200)}
    between = reshape(shapes, SHEET, ["west", "east"], PENS["roughen"], 1, only_between=True)
    assert between["west"] != shapes["west"]
    assert between["west"].union(between["east"]).equals(box(100, 100, 300, 200))
    around = reshape(shapes, SHEET, ["west"], PENS["roughen"], 1)
    assert_sound(around)
    assert corners(shapes["east"]) < corners(around["east"])
    assert not around["west"].union(around["east"]).equals(box(100, 100, 300, 200))
    assert around["far"] is between["far"] is shapes["far"]


@EVERY_PEN
@pytest.mark.parametrize("has_sea", [True, False])
def test_a_coast_never_sweeps_over_an_islet(pen, has_sea):
    land = box(100, 100, 400, 400).difference(Polygon([(400, 230), (380, 250), (400, 270)]))
    shapes = {"land": land, "islet": box(392, 248, 396, 252)}
    if has_sea:
        shapes["sea"] = box(0, 0, 1000, 600).difference(land).difference(shapes["islet"])
    after = reshape(shapes, SHEET, ["land"], pen, 1)
    assert_sound(after)
    assert after["islet"] is shapes["islet"]
    assert find_faults(after, SHEET) == ()


def test_a_smoothed_island_keeps_its_size():
    after = reshape({"isle": box(100, 100, 200, 200)}, SHEET, ["isle"], pens.smooth, 1)["isle"]
    assert after.area == pytest.approx(10_000, rel=0.01)
    assert after.length < 380


def test_hand_written_neighbours_without_shared_vertices_change_together():
    shapes = two_squares() | {"south": box(100, 200, 300, 300)}
    after = reshape(shapes, SHEET, ["south"], PENS["roughen"], 1)
    assert_sound(after)
    assert len(borders(after, SHEET).lengths) == 3


def test_the_seed_decides_the_roughness():
    first, again, other = (
        reshape(two_squares(), SHEET, ["west"], pens.roughen(seed), 1) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_the_work_can_be_stopped():
    def stop_midway(share, doing):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        reshape(two_squares(), SHEET, ["west", "east"], pens.smooth, 1, progress=stop_midway)
