"""Drawing and filling new areas."""

import math
import random

import pytest
from shapely import Polygon, box

from model.geometry.borders import borders
from model.geometry.edits import GeometryError, draw, fill, tidy_stroke
from tests.model.geometry.maps import (
    BOW_TIE,
    SHEET,
    assert_sound,
    corners,
    covered,
    holes_in,
    island_in_sea,
    two_squares,
    winding_coast,
)


def rectangle(*bounds):
    return box(*bounds).exterior.coords[:-1]


def drawn(shapes, outline, **options):
    result = draw(shapes, SHEET, "new", outline, **options)
    assert_sound(result)
    return result


@pytest.mark.parametrize("tolerance", [0, 8])
def test_a_new_area_is_clipped_by_the_sheet_and_its_neighbours(tolerance):
    before = two_squares()
    after = drawn(before, rectangle(-50, 120, 150, 180), tolerance=tolerance)
    assert corners(after["new"]) == corners(box(0, 120, 100, 180))
    assert after["west"].equals(before["west"])
    assert after["east"] is before["east"]
    assert list(after) == ["west", "east", "new"]


def test_a_sea_drawn_round_islands_has_holes():
    before = two_squares()
    after = drawn(before, rectangle(50, 50, 350, 250))
    assert len(after["new"].interiors) == 1
    assert after["west"] is before["west"]


def test_an_outline_inside_other_areas_is_cut_out_of_them():
    after = drawn(two_squares(), rectangle(150, 130, 250, 170), tolerance=5)
    assert after["new"].equals(box(150, 130, 250, 170))
    assert covered(after) == 20_000


def test_the_sea_gives_way_to_new_land_and_old_land_does_not():
    after = drawn(island_in_sea(), rectangle(220, 200, 300, 240), over=["sea"])
    assert after["new"].equals(box(240, 200, 300, 240))
    assert covered(after) == 300 * 300


def test_an_area_that_would_vanish_is_kept():
    before = two_squares()
    after = drawn(before, rectangle(50, 50, 250, 250), over=["west", "east"])
    assert after["west"].equals(before["west"])
    assert after["east"].equals(box(250, 100, 300, 200))


def test_a_narrow_gap_to_a_neighbour_or_the_edge_is_closed():
    after = drawn(two_squares(), rectangle(3, 120, 96, 180), tolerance=6)
    assert corners(after["new"]) == corners(box(0, 120, 100, 180))


def test_a_wider_gap_is_meant():
    after = drawn(two_squares(), rectangle(10, 120, 90, 180), tolerance=6)
    assert after["new"].equals(box(10, 120, 90, 180))


@pytest.mark.parametrize("miss", [0, 3])
@pytest.mark.parametrize("in_sea", [False, True])
def test_two_clicks_on_a_winding_border_stand_for_the_whole_stretch(miss, in_sea):
    before = winding_coast()
    if in_sea:
        before = draw(before, SHEET, "sea", rectangle(0, 0, 1000, 600))
    outline = [(300 + miss, 100), (450, 100), (450, 400), (300 + miss, 400)]
    after = drawn(before, outline, over=["sea"], tolerance=5)
    assert holes_in({name: after[name] for name in ("land", "new")}) == 0
    assert after["land"].area == pytest.approx(before["land"].area, abs=0.5)
    assert borders(after, SHEET).lengths["land", "new"] > 340
    assert all(isinstance(shape, Polygon) for shape in after.values())


def test_drawing_half_of_a_hole_leaves_the_other_half():
    ring = {"ring": box(0, 0, 400, 400).difference(box(100, 100, 300, 300))}
    after = drawn(ring, rectangle(100, 100, 200, 300), tolerance=5)
    assert after["new"].equals(box(100, 100, 200, 300))


def test_a_crumb_beyond_a_neighbour_is_dropped():
    outline = [(120, 50), (180, 50), (150, 203)]
    assert isinstance(drawn(two_squares(), outline, tolerance=5)["new"], Polygon)
    assert len(drawn(two_squares(), outline)["new"].geoms) == 2


def test_an_islet_smaller_than_the_tolerance_can_be_drawn():
    after = drawn(island_in_sea(), rectangle(300, 300, 304, 304), over=["sea"], tolerance=10)
    assert after["new"].equals(box(300, 300, 304, 304))


@pytest.mark.parametrize(
    ("outline", "reason"),
    [
        (BOW_TIE, "crosses itself"),
        ([], "three corners"),
        ([(0, 0), (5, 5), (9, 9)], "three corners"),
        ([(5, 5)] * 3, "three corners"),
        (rectangle(-50, -50, -10, -10), "off the sheet"),
        (rectangle(100, 100, 200, 200), "whole areas"),
    ],
)
@pytest.mark.parametrize("tolerance", [0, 8])
def test_an_impossible_outline_is_refused(outline, reason, tolerance):
    with pytest.raises(GeometryError, match=reason):
        draw(two_squares(), SHEET, "new", outline, tolerance=tolerance)


def test_an_id_cannot_be_drawn_twice():
    with pytest.raises(GeometryError, match="already"):
        draw(two_squares(), SHEET, "west", rectangle(0, 0, 50, 50))


def test_faults_elsewhere_neither_stop_an_edit_nor_change():
    before = two_squares() | {"tie": Polygon(BOW_TIE), "intruder": box(80, 120, 120, 140)}
    after = draw(before, SHEET, "new", rectangle(150, 180, 250, 260), tolerance=5)
    assert after["new"].equals(box(150, 200, 250, 260))
    assert after["tie"] is before["tie"]
    assert after["west"].intersection(after["intruder"]).area == 400


@pytest.mark.parametrize("turns", [0.9, 1, 1.15])
@pytest.mark.parametrize("seed", range(5))
def test_a_shaky_stroke_becomes_a_simple_outline(turns, seed):
    hand = random.Random(seed)
    angles = [math.tau * turns * step / 400 for step in range(400)]
    stroke = [
        (hand.gauss(200 + 80 * math.cos(angle), 1.5), hand.gauss(200 + 80 * math.sin(angle), 1.5))
        for angle in angles
    ]
    outline = tidy_stroke(stroke, 6)
    assert Polygon(outline).is_valid
    assert len(outline) < len(stroke) / 2
    assert drawn({}, outline)["new"].area == pytest.approx(math.pi * 80**2, rel=0.05)


def test_a_stroke_that_encloses_nothing_gives_no_outline():
    assert tidy_stroke([(0, 0), (5, 0), (9, 0)], 3) == tidy_stroke([(1, 1)], 3) == []


def test_filling_takes_the_space_up_to_the_areas_and_the_sheet():
    after = fill(two_squares(), SHEET, "sea", (900, 500))
    assert_sound(after)
    assert covered(after) == 1000 * 600
    assert fill({}, SHEET, "sea", (5, 5))["sea"].equals(box(0, 0, 1000, 600))


def test_filling_with_an_existing_id_joins_that_area():
    after = fill({"sea": island_in_sea()["sea"]}, SHEET, "sea", (220, 220))
    assert after["sea"].equals(box(100, 100, 400, 400))


@pytest.mark.parametrize(("point", "reason"), [((150, 150), "already"), ((-5, 0), "off the sheet")])
def test_only_empty_space_on_the_sheet_can_be_filled(point, reason):
    with pytest.raises(GeometryError, match=reason):
        fill(two_squares(), SHEET, "new", point)
