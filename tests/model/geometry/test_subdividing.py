"""Dividing an area into pieces of similar size."""

import pytest
import shapely
from shapely import LineString, MultiPolygon, box

from model.geometry.borders import borders
from model.geometry.edits import GeometryError, subdivide
from model.geometry.faults import find_faults
from model.geometry.pieces import polygons_of
from model.geometry.seams import gathered
from tests.model.geometry.maps import SHEET, WRAPPING, assert_sound, covered

HOOK = LineString([(150, 150), (600, 150), (600, 450), (150, 450), (150, 300), (450, 300)])
GROUNDS = {
    "plain": box(100, 100, 700, 500),
    "bay": box(100, 100, 500, 500).difference(box(200, 200, 600, 400)),
    "ring": box(100, 100, 500, 500).difference(box(200, 200, 400, 400)),
    "hook": HOOK.buffer(40, cap_style="square", join_style="mitre"),
}


def pieces_of(ground, count, seed=0, frame=SHEET, **options):
    shapes = {"land": ground, "sea": box(0, 0, 1000, 600).difference(ground)}
    new_ids = [f"piece-{number}" for number in range(1, count)]
    after = subdivide(shapes, frame, "land", new_ids, seed, **options)
    assert_sound(after, frame)
    assert covered(after) == pytest.approx(1000 * 600)
    assert find_faults(after, frame) == ()
    assert after.pop("sea").area == pytest.approx(shapes["sea"].area, abs=5)
    assert list(after) == ["land", *new_ids]
    return after


@pytest.mark.parametrize("name", GROUNDS)
@pytest.mark.parametrize("count", [2, 3, 7, 20])
def test_pieces_are_whole_and_of_similar_size(name, count):
    pieces = pieces_of(GROUNDS[name], count, seed=count).values()
    sizes = [piece.area for piece in pieces]
    assert {piece.geom_type for piece in pieces} == {"Polygon"}
    assert max(sizes) < 1.8 * min(sizes)


def test_pieces_are_compact():
    for piece in pieces_of(GROUNDS["plain"], 12).values():
        assert piece.area > 0.45 * shapely.minimum_bounding_circle(piece).area


def test_small_islands_go_whole_to_a_piece():
    islets = [box(x, y, x + 30, y + 30) for x in range(100, 700, 100) for y in (100, 200)]
    pieces = pieces_of(MultiPolygon(islets), 3).values()
    assert [len(polygons_of(piece)) for piece in pieces] == [4, 4, 4]


def test_an_area_over_the_seam_is_divided_as_it_is_seen():
    ground = MultiPolygon([box(0, 200, 150, 300), box(850, 200, 1000, 300)])
    pieces = pieces_of(ground, 3, frame=WRAPPING)
    assert len(borders(pieces, WRAPPING).lengths) == 2
    for key, piece in pieces.items():
        assert gathered({key: piece}, WRAPPING)[key].geom_type == "Polygon"


def test_borders_are_straight_without_roughness_and_wind_with_it():
    def corners_of_border(**options):
        pieces = pieces_of(GROUNDS["plain"], 2, **options)
        return len(borders(pieces, SHEET).lines["land", "piece-1"][0])

    assert corners_of_border(roughness=0) == 2
    assert corners_of_border() > 20


def test_the_seed_decides_the_pieces():
    first, again, other = (pieces_of(GROUNDS["plain"], 5, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("new_ids", "reason"), [([], "two pieces"), (["a", "b"], "too small")])
def test_what_cannot_be_divided_is_refused(new_ids, reason):
    with pytest.raises(GeometryError, match=reason):
        subdivide({"speck": box(0, 0, 5, 5)}, SHEET, "speck", new_ids, 0)
