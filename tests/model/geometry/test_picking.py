"""What is under the pointer."""

import pytest
from shapely import Polygon, box

from model.geometry.picking import MapIndex
from tests.model.geometry.maps import BOW_TIE, SHEET, two_squares


@pytest.fixture
def index():
    return MapIndex(two_squares(), SHEET)


@pytest.mark.parametrize("order", [("sea", "island"), ("island", "sea")])
def test_an_island_is_picked_whichever_was_drawn_first(order):
    shapes = {"sea": box(0, 0, 100, 100), "island": box(40, 40, 60, 60)}
    index = MapIndex({name: shapes[name] for name in order}, SHEET)
    assert index.area_at((50, 50)) == "island"
    assert index.area_at((10, 10)) == "sea"
    assert index.area_at((200, 200)) is None


def test_a_self_crossing_shape_can_be_picked():
    index = MapIndex({"tie": Polygon(BOW_TIE)}, SHEET)
    assert index.area_at((1, 5)) == "tie"
    assert index.areas_in((0, 4, 2, 6)) == ["tie"]


def test_a_box_may_be_dragged_any_way(index):
    assert index.areas_in((250, 150, 150, 0)) == ["west", "east"]
    assert index.areas_in((0, 150, 150, 150)) == ["west"]
    assert index.areas_in((0, 0, 50, 50)) == []


@pytest.mark.parametrize(
    ("point", "snapped"),
    [
        ((203, 101), (200, 100)),
        ((203, 150), (200, 150)),
        ((3, 150), (0, 150)),
        ((1002, 597), (1000, 600)),
        ((150, 150), (150, 150)),
    ],
)
def test_snapping_prefers_a_vertex_then_an_edge_then_the_sheet(index, point, snapped):
    assert index.snap(point, 5) == snapped


def test_reach_is_a_circle(index):
    assert index.vertex_near((96, 96), 5) is None
    assert index.edge_near((96, 96), 5) is None


def test_shared_vertices_and_edges_are_listed_once(index):
    assert index.vertices_in((150, 0, 250, 600)).tolist() == [[200, 100], [200, 200]]
    assert index.joined_to((200, 100)) == [(100, 100), (200, 200), (300, 100)]


def test_a_blank_map_has_nothing_to_pick():
    index = MapIndex({}, SHEET)
    assert index.area_at((5, 5)) is None
    assert index.snap((50, 50), 5) == (50, 50)
    assert index.vertices_in((0, 0, 9, 9)).shape == (0, 2)
    assert index.joined_to((5, 5)) == []
