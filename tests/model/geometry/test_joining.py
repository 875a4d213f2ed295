"""Merging, absorbing and removing areas."""

import pytest
from shapely import box

from model.geometry.edits import GeometryError, absorb, merge, remove, split
from tests.model.geometry.maps import SHEET, assert_sound, island_in_sea, two_squares


def test_neighbours_merge_into_one_piece_and_others_into_parts():
    shapes = two_squares() | {"far": box(500, 500, 510, 510)}
    after = merge(shapes, "east", ["west"])
    assert after["east"].equals(box(100, 100, 300, 200))
    assert list(after) == ["east", "far"]
    assert after["far"] is shapes["far"]
    assert len(merge(shapes, "east", ["far"])["east"].geoms) == 2


@pytest.mark.parametrize(("others", "reason"), [(["east"], "two areas"), (["lost"], "no shape")])
def test_merging_needs_two_drawn_areas(others, reason):
    with pytest.raises(GeometryError, match=reason):
        merge(two_squares(), "east", others)


def test_a_removed_area_leaves_empty_space():
    shapes = two_squares()
    assert remove(shapes, SHEET, ["west"]) == {"east": shapes["east"]}
    assert list(remove(island_in_sea(), SHEET, ["sea"])) == ["island"]


def test_an_island_goes_back_to_its_sea_only_when_all_of_it_is_removed():
    shapes = split(island_in_sea(), SHEET, "island", "cape", [(210, 190), (210, 250)])
    assert remove(shapes, SHEET, ["cape"])["sea"] is shapes["sea"]
    after = remove(shapes, SHEET, ["cape", "island"])
    assert_sound(after)
    assert after["sea"].equals(box(100, 100, 400, 400))


def test_the_neighbour_with_the_longest_border_absorbs_an_area():
    after = absorb(two_squares() | {"strip": box(180, 200, 260, 210)}, SHEET, "strip")
    assert {name: shape.area for name, shape in after.items()} == {"west": 10_000, "east": 10_800}


def test_an_area_without_neighbours_cannot_be_absorbed():
    with pytest.raises(GeometryError, match="no neighbour"):
        absorb({"alone": box(0, 0, 9, 9)}, SHEET, "alone")
