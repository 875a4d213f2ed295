import random

import pytest

from model.edits.areas import delete_areas, merge_areas
from model.edits.forces import Place, add_units
from model.edits.hex_resizing import Margins, margins_round, renumber, resize
from model.edits.hex_sides import draw_on_sides, erase_from_sides
from model.edits.items import add_item, change_id, new_item
from model.edits.links import block
from model.edits.underlay import with_underlay
from model.edits.values import EditError, set_value
from model.files.scenario_file import to_data, to_text
from model.hexes.brushes import flooded, within_rings
from model.hexes.index import hex_index, hex_labels
from model.schema.grid import Numbering
from tests.model.hexes.grids import (
    LAYOUTS,
    assert_round_trips,
    grid_map,
    in_every_layout,
    map_problems,
)

SIDE = ((2, 2), (2, 3))


def inhabited(layout=LAYOUTS[0]):
    scenario = grid_map(layout=layout, grounds={(0, row): "sea" for row in range(7)})
    scenario = set_value(scenario, ("areas", "0303", "name"), "Minsk")
    scenario = set_value(scenario, ("areas", "0304", "name"), "Slutsk")
    scenario = set_value(scenario, ("areas", "0303", "owner"), "blue")
    scenario, _ = add_units(scenario, "blue", "tank", Place("0303"))
    region = new_item(scenario, "regions", name="Front", areas=("0303", "0304"))
    scenario, _ = add_item(scenario, "regions", region)
    return draw_on_sides(scenario, [SIDE], "river")


def assert_still_inhabited(scenario):
    def names(area_ids):
        return [scenario.areas[area_id].name for area_id in area_ids]

    (link,), (force,) = scenario.links.values(), scenario.forces.values()
    assert names([force.area]) == ["Minsk"]
    assert names(scenario.regions["front"].areas) == ["Minsk", "Slutsk"]
    assert names(link.between) == ["Minsk", "Slutsk"]
    assert "links" not in to_data(scenario)
    assert map_problems(scenario) == []
    assert_round_trips(scenario)


def test_a_river_belongs_to_a_hexside_and_is_stored_once():
    scenario = draw_on_sides(grid_map(), [SIDE, SIDE[::-1]], "river")
    assert draw_on_sides(scenario, [SIDE[::-1]], "river") is scenario
    scenario = draw_on_sides(scenario, [SIDE[::-1]], "road")
    (link,) = scenario.links.values()
    assert (link.between, link.kind, link.types) == (("0303", "0304"), "border", ("river", "road"))
    assert to_text(scenario).count("0303") == 1


def test_erasing_takes_one_type_and_then_the_link_unless_it_says_more():
    plain = grid_map()
    both = draw_on_sides(draw_on_sides(plain, [SIDE], "river"), [SIDE], "road")
    road = erase_from_sides(both, [SIDE], "river")
    assert road.links["0303-0304"].types == ("road",)
    assert erase_from_sides(road, [SIDE], "road") == plain
    blocked = block(plain, "0303", "0304")
    assert erase_from_sides(draw_on_sides(blocked, [SIDE], "road"), [SIDE], "road") == blocked


def test_the_outer_edge_takes_no_river():
    scenario = grid_map()
    assert draw_on_sides(scenario, [((0, -1), (0, 0))], "river") is scenario


@in_every_layout
@pytest.mark.parametrize(
    ("sides", "keep_numbers"),
    [
        ((1, 0, 1, 0), True),
        ((3, 2, 0, 1), False),
        ((-1, -2, -1, -1), False),
        ((-2, 4, 1, -3), True),
    ],
)
def test_resizing_leaves_everything_on_its_ground(layout, keep_numbers, sides):
    left, right, top, bottom = sides
    before = inhabited(layout)
    margins = Margins(left=left, right=right, top=top, bottom=bottom, keep_numbers=keep_numbers)
    after = resize(before, margins)
    assert len(after.areas) == (8 + left + right) * (7 + top + bottom)
    assert_still_inhabited(after)
    old, new = hex_index(before).lattice, hex_index(after).lattice
    assert after.areas[hex_index(after).ids[2 + left, 2 + top]].name == "Minsk"
    assert new.offset((2 + left, 2 + top), (3 + left, 3 + top)) == old.offset((2, 2), (3, 3))


def test_cropping_to_a_selection_keeps_the_printed_numbers_if_asked():
    scenario = inhabited()
    margins = margins_round(scenario, ["0203", "0404"])
    assert list(resize(scenario, margins).areas) == ["0203", "0303", "0403", "0204", "0304", "0404"]
    assert resize(scenario, margins.changed(keep_numbers=False)).areas["0201"].name == "Minsk"


def test_what_stands_on_cropped_hexes_goes_with_them():
    after = resize(inhabited(), Margins(top=-3))
    assert (after.forces, after.links, after.regions["front"].areas) == ({}, {}, ("0304",))


def test_new_hexes_continue_the_edge_and_holes_stay():
    after = resize(delete_areas(inhabited(), ["0505"]), Margins(left=1, right=1))
    assert (after.areas["0003"].kind, after.areas["0903"].terrain) == ("sea", "plains")
    assert "0505" not in after.areas


@in_every_layout
def test_reshaped_hexes_keep_exact_borders_through_many_resizes(layout):
    scenario = merge_areas(inhabited(layout), ["0404", "0405"])
    chance = random.Random(3)
    for _ in range(4):
        left, top = chance.randrange(1, 4), chance.randrange(1, 4)
        scenario = resize(scenario, Margins(left=left, top=top, keep_numbers=False))
        assert map_problems(scenario) == []
        scenario = resize(scenario, Margins(left=1 - left, top=1 - top, keep_numbers=False))
    assert len(to_data(scenario)["shapes"]) == 1
    assert_still_inhabited(scenario)


def test_a_merged_hex_is_trimmed_by_a_crop():
    scenario = merge_areas(grid_map(), ["0506", "0507"])
    after = resize(scenario, Margins(bottom=-1))
    assert after.shapes["0506"].area == pytest.approx(after.shapes["0505"].area, rel=0.001)
    assert map_problems(after) == []


def test_labels_anchors_and_the_picture_move_with_the_ground():
    scenario = with_underlay(inhabited(), "scan.png", b"picture", 0, 0, 300, 300)
    spot = scenario.shapes["0303"].exterior.coords[0]
    scenario = set_value(scenario, ("areas", "0303", "label_at"), spot)
    scenario, _ = add_item(scenario, "labels", new_item(scenario, "labels", name="Here", at=spot))
    after = resize(scenario, Margins(left=1, top=1))
    moved = after.shapes["0303"].exterior.coords[0]
    assert after.areas["0303"].label_at == after.labels["here"].at == moved != spot
    assert (after.underlay.left + spot[0], after.underlay.top + spot[1]) == pytest.approx(moved)


@pytest.mark.parametrize(
    ("margins", "refusal"),
    [(Margins(left=-4, right=-4), "no hexes"), (Margins(left=500, top=500), "at most 50,000")],
)
def test_impossible_sizes_are_refused(margins, refusal):
    with pytest.raises(EditError, match=refusal):
        resize(grid_map(), margins)


@pytest.mark.parametrize(
    "numbering",
    [Numbering(first_row=2), Numbering(style="A1", order="row_first"), Numbering(style="1.1")],
)
def test_references_follow_a_renumbering_and_come_back(numbering):
    before = inhabited()
    after = renumber(before, numbering)
    assert list(after.areas) != list(before.areas)
    assert_still_inhabited(after)
    assert renumber(after, Numbering()) == before


def test_a_hexs_own_id_survives_renumbering_unless_it_is_another_hexs_number():
    scenario = change_id(change_id(inhabited(), "areas", "0303", "minsk"), "areas", "0304", "A1")
    after = renumber(scenario, Numbering(style="A1"))
    labels = {after.areas[key].name: label for key, label in hex_labels(after).items()}
    assert (labels["Minsk"], labels["Slutsk"], after.areas["A1"].kind) == ("C3", "C4", "sea")
    assert after.forces["blue-tank"].area == "minsk"
    assert_round_trips(after)


@in_every_layout
def test_brushes_cover_1_7_and_19_hexes(layout):
    scenario = grid_map(layout=layout)
    assert [len(within_rings(scenario, ["0404"], rings)) for rings in range(3)] == [1, 7, 19]


def test_a_flood_stops_at_other_terrain_and_at_the_coast():
    grounds = {(3, row): "forest" for row in range(7)} | {(0, 0): "sea"}
    scenario = grid_map(grounds=grounds)
    assert len(flooded(scenario, "0202", "terrain")) == 3 * 7 - 1
    assert len(flooded(scenario, "0202", "owner")) == 8 * 7 - 1
