"""Editing across the seams of a wrapping map."""

import pytest
from shapely import MultiPolygon, Polygon, box

from model.geometry import edits
from model.geometry.borders import borders
from model.geometry.faults import find_faults
from model.geometry.seams import folded, gathered, shifted
from tests.model.geometry.maps import SHEET, TORUS, WRAPPING, assert_sound, covered

WHOLE_SEA = {"sea": box(0, 0, 1000, 600)}
ON_A_SEAM = pytest.mark.parametrize(
    ("x", "y", "parts"), [(1000, 300, 2), (0, 300, 2), (500, 600, 2), (0, 0, 4)]
)


def square(x, y, reach=50):
    return box(x - reach, y - reach, x + reach, y + reach)


def island_at(x, y):
    outline = square(x, y).exterior.coords[:-1]
    return edits.draw(WHOLE_SEA, TORUS, "isle", outline, over=["sea"], tolerance=6)


def assert_whole(shapes, frame=TORUS):
    assert_sound(shapes, frame)
    assert covered(shapes) == pytest.approx(frame.width * frame.height)
    assert find_faults(shapes, frame) == ()


@ON_A_SEAM
def test_an_outline_over_a_seam_gives_one_area_with_parts_on_each_side(x, y, parts):
    shapes = island_at(x, y)
    assert_whole(shapes)
    assert len(shapes["isle"].geoms) == parts
    assert borders(shapes, TORUS).lengths == {("isle", "sea"): 400}
    assert gathered({"isle": shapes["isle"]}, TORUS)["isle"].geom_type == "Polygon"


def test_an_edge_that_does_not_wrap_still_clips():
    shapes = edits.draw({}, WRAPPING, "isle", square(0, 0).exterior.coords[:-1])
    assert shapes["isle"].equals(MultiPolygon([box(0, 0, 50, 50), box(950, 0, 1000, 50)]))


def test_an_outline_closes_up_to_a_neighbour_beyond_the_seam():
    outline = box(900, 100, 1017, 200).exterior.coords[:-1]
    shapes = edits.draw({"old": box(20, 100, 90, 200)}, WRAPPING, "new", outline, tolerance=6)
    assert borders(shapes, WRAPPING).lengths == pytest.approx({("new", "old"): 100}, abs=1)


def test_a_hair_of_an_area_beyond_the_seam_is_no_sliver():
    assert_whole(island_at(950.2, 300))


@pytest.mark.parametrize(("frame", "size"), [(SHEET, 300), (WRAPPING, 700)])
def test_filling_runs_on_through_the_seam(frame, size):
    walls = {"west": box(300, 0, 400, 600), "east": box(500, 0, 600, 600)}
    walls["middle"] = box(400, 0, 500, 300)
    assert edits.fill(walls, frame, "sea", (100, 100))["sea"].area == size * 600


@pytest.mark.parametrize(
    ("x", "y", "line"),
    [
        (1000, 300, [(940, 290), (1060, 290)]),
        (1000, 300, [(60, 290), (-60, 290)]),
        (500, 600, [(490, 540), (490, 660)]),
        (0, 0, [(-10, -60), (-10, 60)]),
    ],
)
def test_a_line_over_a_seam_splits_both_sides_alike(x, y, line):
    shapes = island_at(x, y)
    assert edits.crossed_by(shapes, TORUS, line) == ["isle"]
    after = edits.split(shapes, TORUS, "isle", "cape", line)
    assert_whole(after)
    assert after["cape"].area == 4000
    assert borders(after, TORUS).lengths["cape", "isle"] == 100


@ON_A_SEAM
def test_a_removed_island_goes_back_to_its_sea_across_a_seam(x, y, parts):
    assert edits.remove(island_at(x, y), TORUS, ["isle"])["sea"].equals(WHOLE_SEA["sea"])


@ON_A_SEAM
def test_an_island_moves_onto_a_seam_and_off_again(x, y, parts):
    there = edits.put_down(island_at(500, 300), TORUS, {"isle": square(x, y)}, ["sea"], ["isle"])
    assert_whole(there)
    assert len(there["isle"].geoms) == parts
    lifted = gathered({"isle": there["isle"]}, TORUS)["isle"]
    back = edits.put_down(there, TORUS, {"isle": shifted(lifted, (200, 200))}, ["sea"], ["isle"])
    assert_whole(back)
    assert (back["isle"].geom_type, back["isle"].area) == ("Polygon", 10_000)


@pytest.mark.parametrize(
    ("x", "y", "vertex", "to"),
    [
        (930, 300, (980, 250), (1030, 240)),
        (70, 300, (20, 250), (-30, 240)),
        (500, 70, (450, 20), (440, -30)),
        (70, 70, (20, 20), (-30, -30)),
    ],
)
def test_a_vertex_is_dragged_over_a_seam(x, y, vertex, to):
    after = edits.move_vertex(island_at(x, y), TORUS, vertex, to)
    assert_whole(after)
    meant = Polygon([to if each == vertex else each for each in square(x, y).exterior.coords])
    assert after["isle"].symmetric_difference(folded(meant, TORUS)).area < 1
    assert borders(after, TORUS).lengths == pytest.approx({("isle", "sea"): meant.length}, abs=0.1)


def test_a_vertex_where_a_coast_crosses_the_seam_can_leave_it():
    after = edits.move_vertex(island_at(0, 300), TORUS, (0, 250), (20, 200))
    assert_whole(after)
    assert after["isle"].area == pytest.approx(10_000 + 100 * 50 / 2, abs=1)


def test_a_vertex_cannot_be_dragged_into_an_area_beyond_the_seam():
    shapes = {"east": square(930, 300), "west": square(60, 300)}
    with pytest.raises(edits.GeometryError, match="overlap “west”"):
        edits.move_vertex(shapes, WRAPPING, (980, 250), (1050, 280))
