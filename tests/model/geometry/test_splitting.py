"""Cutting areas along a line."""

import pytest
from shapely import MultiPolygon, Polygon, box

from model.geometry.edits import GeometryError, crossed_by, split
from tests.model.geometry.maps import (
    SHEET,
    WRAPPING,
    assert_sound,
    covered,
    island_in_sea,
    two_squares,
    winding_coast,
)

ISLANDS = [box(100, 100, 200, 200), box(250, 100, 270, 120), box(20, 100, 40, 120)]


def halves(shapes, area_id, line, frame=SHEET):
    after = split(shapes, frame, area_id, "new", line)
    assert_sound(after)
    assert covered(after) == pytest.approx(covered(shapes), abs=1)
    return after[area_id], after["new"]


@pytest.mark.parametrize(("start", "end"), [(50, 250), (100, 200), (102, 198.5), (250, 50)])
def test_the_larger_piece_keeps_the_id_whether_the_line_overshoots_or_stops_short(start, end):
    kept, new = halves(two_squares(), "west", [(start, 130), (end, 130)])
    assert kept.equals(box(100, 130, 200, 200))
    assert new.equals(box(100, 100, 200, 130))


def test_islands_go_whole_to_their_side():
    kept, new = halves({"isles": MultiPolygon(ISLANDS)}, "isles", [(180, 90), (180, 210)])
    assert kept.equals(MultiPolygon([box(100, 100, 180, 200), ISLANDS[2]]))
    assert new.equals(MultiPolygon([box(180, 100, 200, 200), ISLANDS[1]]))


def test_a_line_between_islands_parts_them():
    shapes, line = {"isles": MultiPolygon(ISLANDS)}, [(220, 50), (220, 250)]
    assert crossed_by(shapes, SHEET, line) == ["isles"]
    assert halves(shapes, "isles", line)[1].equals(ISLANDS[1])


def test_a_part_across_the_seam_stays_with_the_piece_it_touches():
    shapes = {"ocean": MultiPolygon([box(0, 0, 100, 100), box(800, 0, 1000, 100)])}
    _, new = halves(shapes, "ocean", [(900, 0), (900, 100)], WRAPPING)
    assert new.equals(box(800, 0, 900, 100))


def test_a_sea_is_cut_right_through_its_island():
    line = [(220, 90), (220, 410)]
    assert crossed_by(island_in_sea(), SHEET, line) == ["sea", "island"]
    assert halves(island_in_sea(), "sea", line)[1].area == 120 * 300 - 20 * 40


def test_crumbs_shaved_off_a_cape_on_the_way_stay_where_they_were():
    kept, new = halves(winding_coast(), "land", [(313, 90), (313, 160), (200, 200), (90, 200)])
    assert isinstance(kept, Polygon)
    assert isinstance(new, Polygon)


def test_a_neighbour_that_the_line_only_enters_is_not_crossed():
    assert crossed_by(two_squares(), SHEET, [(90, 130), (203, 131)]) == ["west"]
    assert crossed_by(two_squares(), SHEET, [(90, 130), (250, 131)]) == ["west"]


@pytest.mark.parametrize(
    "line",
    [
        [(90, 220), (220, 220)],
        [(90, 150), (250, 150)],
        [(100, 50), (100, 450)],
        [(500, 0), (500, 600)],
        [(150, 150), (150, 150)],
        [],
    ],
    ids=["to an island", "halfway", "along the border", "past it", "a dot", "nothing"],
)
def test_a_line_that_does_not_cut_is_refused(line):
    assert "sea" not in crossed_by(island_in_sea(), SHEET, line)
    with pytest.raises(GeometryError, match="right across"):
        split(island_in_sea(), SHEET, "sea", "new", line)
