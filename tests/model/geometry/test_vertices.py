"""Moving, adding and removing shared vertices."""

import pytest
from shapely import Polygon, box

from model.geometry.borders import borders
from model.geometry.edits import GeometryError, draw, insert_vertex, move_vertex, remove_vertex
from tests.model.geometry.maps import (
    SHEET,
    WRAPPING,
    assert_sound,
    corners,
    covered,
    holes_in,
    island_in_sea,
    two_squares,
)


def belt():
    return {"left": box(0, 100, 100, 200), "right": box(900, 100, 1000, 200)}


def test_a_new_vertex_goes_on_the_nearest_edge_of_every_sharer():
    after, vertex = insert_vertex(two_squares(), SHEET, (196, 140))
    assert vertex == (200, 140)
    assert all(corners(after[name]) - corners(two_squares()[name]) == {vertex} for name in after)
    assert_sound(after)


def test_a_new_vertex_on_an_old_one_changes_nothing():
    shapes = two_squares()
    after, vertex = insert_vertex(shapes, SHEET, (90, 90))
    assert vertex == (100, 100)
    assert after["west"] is shapes["west"]


def test_a_shared_vertex_moves_and_goes_in_both_areas():
    shapes, vertex = insert_vertex(two_squares(), SHEET, (200, 150))
    moved = move_vertex(shapes, SHEET, vertex, (230, 150))
    assert_sound(moved)
    assert (moved["west"].area, moved["east"].area) == (11_500, 8_500)
    straight = remove_vertex(moved, SHEET, (230, 150))
    assert all(corners(straight[name]) == corners(two_squares()[name]) for name in straight)


@pytest.mark.parametrize(
    ("shapes", "vertex", "to", "reason"),
    [
        (island_in_sea(), (240, 240), (450, 450), "cross"),
        (two_squares(), (100, 100), (150, 250), "cross"),
        (two_squares() | {"isle": box(50, 80, 80, 130)}, (100, 100), (20, 50), "overlap"),
        ({"corner": box(0, 0, 50, 50)}, (0, 0), (5, 5), "corner of the sheet"),
        (two_squares(), (150, 150), (5, 5), "no vertex"),
    ],
)
def test_a_move_that_would_break_the_map_is_refused(shapes, vertex, to, reason):
    with pytest.raises(GeometryError, match=reason):
        move_vertex(shapes, SHEET, vertex, to)


def test_a_junction_and_the_corner_of_a_triangle_cannot_be_removed():
    with pytest.raises(GeometryError, match="Several borders"):
        remove_vertex(two_squares(), SHEET, (200, 100))
    with pytest.raises(GeometryError, match="three corners"):
        remove_vertex({"wedge": Polygon([(5, 5), (50, 5), (5, 50)])}, SHEET, (50, 5))


@pytest.mark.parametrize(
    ("frame", "to", "twin"), [(SHEET, (30, 80), (1000, 100)), (WRAPPING, (0, 80), (1000, 80))]
)
def test_a_vertex_slides_along_the_edge_of_the_sheet_with_its_twin(frame, to, twin):
    after = move_vertex(belt(), frame, (0, 100), to)
    assert (0, 80) in corners(after["left"])
    assert twin in corners(after["right"])


def test_a_vertex_on_the_seam_comes_and_goes_on_both_sides():
    after, vertex = insert_vertex(belt(), WRAPPING, (2, 150))
    assert (1000, 150) in corners(after["right"])
    assert corners(remove_vertex(after, WRAPPING, vertex)["right"]) == corners(belt()["right"])


def test_a_vertex_stays_on_the_sheet():
    assert (0, 0) in corners(move_vertex(two_squares(), SHEET, (100, 100), (-40, -9))["west"])


def test_vertices_dropped_on_a_slanting_edge_make_a_border():
    shapes = {"slope": Polygon([(100, 100), (130, 400), (50, 400)]), "box": box(150, 150, 250, 250)}
    shapes = move_vertex(shapes, SHEET, (150, 150), (105.1234, 151.234))
    shapes = move_vertex(shapes, SHEET, (150, 250), (115.5678, 255.678))
    assert_sound(shapes)
    assert borders(shapes, SHEET).lengths == pytest.approx({("box", "slope"): 105}, abs=0.1)


def test_a_vertex_dropped_beyond_a_dent_leaves_no_gap():
    dented = Polygon([(50, 100), (100, 100), (95, 150), (100, 200), (50, 200)])
    shapes = draw({"dented": dented}, SHEET, "new", [(100, 100), (200, 100), (120, 200)])
    after = move_vertex(shapes, SHEET, (120, 200), (100, 200))
    assert_sound(after)
    assert holes_in(after) == 0


def test_a_junction_that_only_some_areas_list_moves_without_tearing():
    shapes = {"top": box(10, 10, 90, 50), "a": box(10, 50, 40, 90), "b": box(40, 50, 90, 90)}
    after = move_vertex(shapes, SHEET, (40, 50), (45, 60))
    assert_sound(after)
    assert covered(after) == covered(shapes)
