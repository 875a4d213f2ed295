"""Adjacency derived from shared borders."""

import pytest
from shapely import LineString, Polygon, box

from model.geometry.borders import borders
from model.geometry.shapes import Frame
from tests.model.geometry.maps import (
    BOW_TIE,
    SHEET,
    WRAPPING,
    brute_force_borders,
    island_in_sea,
    two_squares,
    wiggly_map,
)


def total_length(lines):
    return sum(LineString(line).length for line in lines)


def test_neighbours_share_one_line_and_keep_the_rest_of_their_outline():
    found = borders(two_squares(), SHEET)
    assert found.lengths == {("east", "west"): 100}
    [line] = found.lines["east", "west"]
    assert sorted(line.tolist()) == [[200, 100], [200, 200]]
    assert [total_length(found.outer[name]) for name in ("west", "east")] == [300, 300]
    assert len(found.outer["west"]) == 1


def test_a_corner_is_no_border():
    assert borders({"a": box(0, 0, 10, 10), "b": box(10, 10, 20, 20)}, SHEET).lengths == {}


def test_an_island_has_one_closed_coast():
    found = borders(island_in_sea(), SHEET)
    [coast] = found.lines["island", "sea"]
    assert LineString(coast).is_ring
    assert found.outer["island"] == []


def test_edges_that_run_together_without_common_vertices_are_borders():
    shapes = {"long": box(0, 0, 100, 10), "a": box(10, 10, 30, 20), "b": box(90, 10, 130, 20)}
    found = borders(shapes, SHEET)
    assert found.lengths == pytest.approx({("a", "long"): 20, ("b", "long"): 10})
    assert total_length(found.lines["a", "long"]) == pytest.approx(20)
    assert total_length(found.outer["long"]) == pytest.approx(190)
    assert total_length(found.outer["b"]) == pytest.approx(90)


def test_a_vertex_rounded_off_a_slanting_edge_still_makes_a_border():
    shapes = {
        "a": Polygon([(0, 0), (30, 10), (0, 10)]),
        "b": Polygon([(0, 0), (10, 0), (10, 3.33)]),
    }
    assert borders(shapes, SHEET).lengths == pytest.approx({("a", "b"): 10.54}, abs=0.01)


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        (SHEET, {}),
        (WRAPPING, {("left", "right"): 50}),
        (Frame(1000, 600, wrap_y=True), {("bottom", "left"): 30}),
        (Frame(1000, 600, True, True), {("left", "right"): 50, ("bottom", "left"): 30}),
    ],
)
def test_each_seam_joins_areas_only_when_the_map_wraps_that_way(frame, expected):
    shapes = {
        "left": box(0, 0, 100, 100),
        "right": box(900, 50, 1000, 300),
        "bottom": box(70, 500, 200, 600),
    }
    found = borders(shapes, frame)
    assert found.lengths == pytest.approx(expected)
    assert found.lines == {}
    assert total_length(found.outer["left"]) == 400 - 100 * (frame.wrap_x + frame.wrap_y)


def test_an_area_that_circles_the_world_is_not_its_own_neighbour():
    assert borders({"belt": box(0, 0, 1000, 50)}, WRAPPING).lengths == {}


def test_an_arrow_takes_the_short_way_over_the_seam():
    assert WRAPPING.nearest_copy((50, 10), to=(900, 10)) == (900 + 150, 10)


def test_borders_agree_with_intersecting_every_pair():
    shapes = wiggly_map(WRAPPING, areas=25, vertices=2000)
    assert borders(shapes, WRAPPING).lengths == pytest.approx(brute_force_borders(shapes, WRAPPING))


def test_broken_shapes_leave_the_other_borders_alone():
    shapes = two_squares() | {
        "bow-tie": Polygon(BOW_TIE),
        "dot": Polygon([(5, 5)] * 4),
        "speck": box(7, 7, 7.001, 7.001),
        "copy": box(200, 100, 300, 200),
    }
    found = borders(shapes, SHEET)
    assert found.lengths["east", "west"] == found.lengths["copy", "west"] == 100
    assert set(found.lines) == set(found.lengths)
    assert set(found.outer) == set(shapes)


def test_a_blank_map_has_no_borders():
    found = borders({}, WRAPPING)
    assert found.lengths == found.lines == found.outer == {}


def test_borders_are_remembered_for_each_map_and_frame():
    shapes = two_squares()
    first = borders(shapes, SHEET)
    assert borders(shapes, SHEET) is first
    assert borders(shapes, WRAPPING) is not first
