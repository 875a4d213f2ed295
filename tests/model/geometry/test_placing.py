"""Lifting areas and putting them down."""

import random

import pytest
from shapely import box

from model.geometry.borders import borders
from model.geometry.edits import GeometryError, put_down
from model.geometry.faults import find_faults
from model.geometry.motion import Motion
from model.geometry.seams import centre_of, gathered
from tests.model.geometry.maps import (
    SHEET,
    TORUS,
    assert_sound,
    covered,
    holes_in,
    island_in_sea,
    two_squares,
    wiggly_map,
)


def moved(shapes, area_id, shape, seas=("sea",)):
    after = put_down(shapes, SHEET, {area_id: shape}, seas, [area_id])
    assert_sound(after)
    return after


def test_land_cuts_itself_out_of_the_sea_which_closes_behind_it():
    after = moved(island_in_sea(), "island", box(220, 230, 260, 270))
    assert after["island"].equals(box(220, 230, 260, 270))
    assert after["sea"].equals(box(100, 100, 400, 400).difference(after["island"]))


def test_two_seas_share_the_ground_that_lay_between_them():
    shapes = {
        "west": box(0, 0, 100, 100),
        "land": box(100, 0, 300, 100),
        "east": box(300, 0, 400, 100),
    }
    after = put_down(shapes, SHEET, {}, ["west", "east"], ["land"])
    assert [shape.area for shape in after.values()] == pytest.approx([20_000, 20_000], rel=0.02)
    assert list(borders(after, SHEET).lengths) == [("east", "west")]


def test_other_land_clips_what_is_put_down_and_open_ground_stays_empty():
    shapes = two_squares()
    after = moved(shapes, "west", box(130, 100, 230, 200))
    assert after["west"].equals(box(130, 100, 200, 200))
    assert after["east"].equals(shapes["east"])


def test_neighbours_close_over_where_an_inland_area_was():
    after = moved(island_in_sea(), "island", box(500, 200, 540, 240), seas=())
    assert after["sea"].equals(box(100, 100, 400, 400))


def test_a_pocket_that_an_arrival_shuts_in_is_filled():
    cove = {"land": box(100, 100, 200, 200).difference(box(190, 140, 200, 160))}
    after = put_down(cove, SHEET, {"new": box(200, 100, 300, 200)}, ())
    assert holes_in(after) == 0


@pytest.mark.parametrize(
    ("shape", "reason"),
    [
        (box(190, 100, 290, 200), "“west” would lie on “east”"),
        (box(-70, 100, 30, 200), "off the sheet"),
        (box(50, 50, 50.001, 50.001), "“west”"),
    ],
)
def test_land_that_would_be_mostly_lost_is_refused(shape, reason):
    with pytest.raises(GeometryError, match=reason):
        moved(two_squares(), "west", shape)


def test_a_sea_is_never_covered_whole():
    with pytest.raises(GeometryError, match="Nothing would be left of “sea”"):
        put_down({"sea": box(20, 20, 30, 30)}, SHEET, {"new": box(0, 0, 99, 99)}, ["sea"])


@pytest.mark.parametrize("frame", [SHEET, TORUS], ids=["flat", "torus"])
@pytest.mark.parametrize("seed", range(3))
def test_a_full_sheet_stays_full_whatever_is_moved(frame, seed):
    chance, shapes, made = random.Random(seed), wiggly_map(frame, 24, 1200, seed), 0
    land = chance.sample(list(shapes), 6)
    for _ in range(15):
        group = gathered({key: shapes[key] for key in chance.sample(list(shapes), 2)}, frame)
        shift = (chance.gauss(0, 60), chance.gauss(0, 60))
        stretch = (chance.choice([-0.8, 1]), 1)
        motion = Motion(centre_of(group.values()), shift, chance.choice([0, 25]), stretch)
        arriving = {key: motion.of_shape(shape) for key, shape in group.items()}
        try:
            shapes = put_down(shapes, frame, arriving, shapes.keys() - land, list(group))
        except GeometryError:
            continue
        made += 1
        assert_sound(shapes, frame)
        assert covered(shapes) == pytest.approx(frame.width * frame.height, abs=1e-3)
    assert made > 5
    assert find_faults(shapes, frame) == ()
