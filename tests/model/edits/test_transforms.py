"""Moving areas and hexes with what stands on them."""

import pytest
from shapely import box

from model.edits.areas import draw_area
from model.edits.carrying import Group
from model.edits.links import block, join
from model.edits.transforms import lift_areas, transform_areas
from model.edits.values import EditError, set_value
from model.geometry.edits import GeometryError
from model.geometry.faults import find_faults
from model.geometry.motion import Motion
from tests.model.edits.islands import (
    LAYOUTS,
    flower_at,
    linked,
    stubbornness,
    units_in,
    with_flower,
    with_island,
)

ISLAND = ["isle", "cape"]
CENTRE = (110, 300)


@pytest.mark.parametrize(
    ("motion", "isle", "anchor", "label"),
    [
        (Motion(shift=(200, 10)), (260, 280, 320, 340), (270, 290), ((340, 325), 10, 10)),
        (Motion(CENTRE, stretch=(-1, 1)), (100, 270, 160, 330), (150, 280), ((80, 315), -10, 10)),
        (Motion(CENTRE, degrees=90), (80, 250, 140, 310), (130, 260), ((95, 330), 100, 10)),
        (Motion(CENTRE, stretch=(2, 2)), (10, 240, 130, 360), (30, 260), ((170, 330), 10, 20)),
    ],
)
def test_forces_anchors_labels_and_links_go_along(valley, motion, isle, anchor, label):
    before = with_island(valley)
    after, ids = transform_areas(before, ISLAND, motion)
    assert ids == ISLAND
    assert after.shapes["isle"].equals(box(*isle))
    assert after.areas["isle"].label_at == anchor
    assert [(each.at, each.angle, each.size) for each in after.labels.values()] == [label]
    assert (after.forces, after.links) == (before.forces, before.links)
    assert find_faults(after.shapes, after.map.frame) == ()


def test_anchors_and_labels_cross_the_seam_with_their_area(valley):
    scenario = set_value(with_island(valley), ("map", "wrap_x"), True)
    there, _ = transform_areas(scenario, ISLAND, Motion(shift=(-100, 0)))
    assert (there.areas["isle"].label_at, there.labels["dragons"].at) == ((570, 280), (40, 315))
    back, _ = transform_areas(there, ISLAND, Motion(shift=(100, 0)))
    assert (back.areas, back.labels) == (scenario.areas, scenario.labels)


def test_links_are_made_to_fit_the_new_borders(valley):
    scenario = join(block(with_island(valley), "cape", "lake"), "cape", "middle")
    after, _ = transform_areas(scenario, ["cape"], Motion(shift=(150, -70)))
    assert linked(after) == {frozenset(("cape", "lake")): ()}


def test_a_refusal_calls_areas_by_their_names(valley):
    with pytest.raises(GeometryError, match="“Isle” would lie on “West”"):
        transform_areas(with_island(valley), ISLAND, Motion(shift=(0, -200)))
    with pytest.raises(GeometryError, match="“Lake”"):
        transform_areas(with_island(valley), ["lake"], Motion(shift=(0, -900)))


def test_lifted_areas_take_all_that_is_on_them(valley):
    after = lift_areas(with_island(valley), ISLAND)
    assert (after.areas, after.forces) == (valley.areas, valley.forces)
    assert not after.links and not after.labels
    assert after.shapes["lake"].equals(valley.shapes["lake"])


def test_standing_still_is_no_edit(valley):
    scenario, area_id = draw_area(valley, [(60, 270), (160, 270), (160, 330)], "land")
    assert transform_areas(scenario, [area_id], Motion(degrees=360))[0] is scenario


@pytest.mark.parametrize("layout", LAYOUTS)
def test_hex_contents_move_onto_partly_the_same_hexes(valley, layout):
    before, flower = with_flower(valley, layout)
    before = set_value(before, ("regions", "bed"), {"areas": flower})
    (x, y), (to_x, to_y) = (before.grid.lattice.centre(cell) for cell in [(3, 3), (4, 3)])
    after, ids = transform_areas(before, flower, Motion(shift=(to_x - x + 9, to_y - y - 9)))
    there = flower_at(after, (4, 3))
    assert ids == there == list(after.regions["bed"].areas)
    assert stubbornness(after, there) == stubbornness(before, flower)
    assert units_in(after, there[1]) == [("walker", 1)]
    assert linked(after) == {frozenset((there[0], there[2])): ("river",)}
    assert {key for key, area in after.areas.items() if area.owner} == set(there)
    assert after.shapes is before.shapes


@pytest.mark.parametrize("layout", LAYOUTS)
def test_hexes_turn_by_sixths(valley, layout):
    before, flower = with_flower(valley, layout)
    after, _ = transform_areas(before, flower, Motion(Group(before, flower).centre, degrees=55))
    assert stubbornness(after, flower) == [0, 6, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("stretch", [(-1, 1), (1, -1)])
def test_hexes_mirror_as_their_shapes_would(valley, layout, stretch):
    before, flower = with_flower(valley, layout)
    motion = Motion(Group(before, flower).centre, stretch=stretch)
    after, ids = transform_areas(before, flower, motion)
    assert stubbornness(after, ids) == stubbornness(before, flower)
    for old, new in zip(flower, ids, strict=True):
        assert after.shapes[new].contains(motion.of_shape(before.shapes[old]).centroid)


@pytest.mark.parametrize(
    ("motion", "reason"),
    [(Motion(stretch=(2, 2)), "size"), (Motion(shift=(-240, 0)), "off the grid")],
)
def test_hexes_are_neither_scaled_nor_lost(valley, motion, reason):
    scenario, flower = with_flower(valley, LAYOUTS[0])
    with pytest.raises(EditError, match=reason):
        transform_areas(scenario, flower, motion)


def test_lifted_hexes_stay_as_bare_ground(valley):
    scenario, flower = with_flower(valley, LAYOUTS[0])
    after = lift_areas(scenario, flower)
    assert all(area == scenario.areas["0101"] for area in after.areas.values())
    assert after.shapes == scenario.shapes
    assert not after.forces and not after.links
