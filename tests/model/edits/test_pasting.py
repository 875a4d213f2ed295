"""Copying to text, and pasting from it."""

import pytest
from shapely import box

from engine.library import load
from engine.validation.run import validate
from model.edits.areas import blank_map
from model.edits.carrying import Group
from model.edits.clipboard import copy_items, from_text, to_text
from model.edits.forces import Place
from model.edits.items import change_id, delete_items
from model.edits.pasting import paste_areas, paste_forces, paste_items, paste_labels
from model.edits.values import EditError, set_value
from model.files import scenario_file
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


def copied(scenario, collection, *ids):
    return from_text(to_text(copy_items(scenario, collection, ids)), scenario)


def standing_in(area_id):
    return lambda scenario, force: Place(area_id)


def emptied(scenario):
    return type(scenario)(format=1, ruleset=scenario.ruleset)


def test_areas_paste_with_their_forces_links_and_labels_under_free_names(valley):
    before = with_island(valley)
    fragment = copied(before, "areas", "isle", "cape")
    after, (isle, cape) = paste_areas(before, fragment, Motion(shift=(200, 0)))
    assert after.areas[isle] == before.areas["isle"].changed(name="Isle 2", label_at=(270, 280))
    assert after.shapes[cape].equals(box(320, 270, 360, 330))
    assert units_in(after, isle) == units_in(after, "isle") == [("walker", 3)]
    assert linked(after)[frozenset((isle, cape))] == ("ford",)
    assert [label.at for label in after.labels.values()] == [(140, 315), (340, 315)]
    assert (after.powers, after.units, after.terrains) == (
        before.powers,
        before.units,
        before.terrains,
    )


def test_a_copy_and_its_original_paste_together(valley):
    once, ids = paste_areas(valley, copied(with_island(valley), "areas", "isle"), Motion())
    twice, more = paste_areas(once, copied(once, "areas", *ids), Motion(shift=(100, 0)))
    after, last = paste_areas(twice, copied(twice, "areas", *ids, *more), Motion(shift=(200, 0)))
    assert last == ["isle-3", "isle-4"]
    assert [after.areas[key].name for key in last] == ["Isle 3", "Isle 4"]
    assert all(units_in(after, key) == [("walker", 3)] for key in last)


def test_a_capital_is_kept_only_where_the_power_has_none(valley):
    fragment, onto_the_lake = copied(valley, "areas", "west"), Motion(shift=(100, 200))
    again, (area_id,) = paste_areas(valley, fragment, onto_the_lake)
    assert again.areas[area_id].capital_of is None
    fresh, (area_id,) = paste_areas(blank_map(valley), fragment, onto_the_lake)
    assert fresh.areas[area_id] == valley.areas["west"]


def test_what_the_areas_need_is_added_and_nothing_else(valley):
    after, _ = paste_areas(emptied(valley), copied(valley, "areas", "west", "lake"), Motion())
    for name in ("sides", "powers", "bases", "units", "forces"):
        assert after.collection(name) == valley.collection(name)
    assert not (after.terrains or after.resources or after.regions or after.victory)


def test_a_catalogue_item_of_the_same_name_is_reused(valley):
    target = change_id(blank_map(valley), "terrains", "hills", "downs")
    after, _ = paste_areas(target, copied(valley, "areas", "middle"), Motion())
    assert (list(after.terrains), after.areas["middle"].terrain) == (["downs"], "downs")


def test_the_whole_world_pastes_into_a_blank_map_without_new_problems():
    world = load("world-1941")
    after, _ = paste_areas(blank_map(world), copied(world, "areas", *world.areas), Motion())
    assert (after.areas, after.forces, after.links) == (world.areas, world.forces, world.links)
    checked = {"areas", "shapes", "links", "forces"}
    found = [problem.message for problem in validate(after) if problem.where[0] in checked]
    assert set(found) <= {problem.message for problem in validate(world)}
    text = scenario_file.to_text(after)
    assert scenario_file.to_text(scenario_file.from_text(text, "", lambda _: type(world))) == text


def test_forces_paste_with_their_cargo_and_join_their_like(valley):
    ships, _ = paste_forces(valley, copied(valley, "forces", "blue-boat"), standing_in("east"))
    assert units_in(ships, "east") == [("boat", 1), ("walker", 1)]
    landed, _ = paste_forces(valley, copied(valley, "forces", "blue-walker"), standing_in("east"))
    assert units_in(landed, "east") == [("walker", 1)]
    more, ids = paste_forces(valley, copied(valley, "forces", "red-walker"), standing_in("west"))
    assert (units_in(more, "west"), ids) == ([("walker", 4)], ["red-walker"])


def test_a_label_pastes_at_a_point(valley):
    after, (label_id,) = paste_labels(
        valley, copied(with_island(valley), "labels", "dragons"), (5, 6)
    )
    assert (after.labels[label_id].name, after.labels[label_id].at) == ("Dragons", (5, 6))


@pytest.mark.parametrize(
    ("collection", "item_id"),
    [("units", "boat"), ("powers", "red"), ("victory", "conquest"), ("regions", "shore")],
)
def test_a_chosen_item_pastes_as_a_new_one(valley, collection, item_id):
    after, (new_id,) = paste_items(valley, copied(valley, collection, item_id))
    item = valley.collection(collection)[item_id]
    expected = set_value(valley, (collection, new_id), item.changed(name=f"{item.name} 2"))
    assert after == expected


def test_an_item_forgets_the_areas_that_the_scenario_lacks(valley):
    target = delete_items(valley, "areas", ["east"])
    after, (rule,) = paste_items(target, copied(valley, "victory", "conquest"))
    assert after.victory[rule].when.areas == ("west",)


def test_a_link_needs_both_its_areas_and_no_other_link_between_them(valley):
    island = with_island(valley)
    for target in (valley, island):
        with pytest.raises(EditError, match="does not fit here"):
            paste_items(target, copied(island, "links", *island.links))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("to", [(7, 6), (8, 6), (8, 7)])
def test_a_flower_of_hexes_keeps_its_shape_on_any_row_and_column(valley, layout, to):
    before, flower = with_flower(valley, layout)
    fragment = copied(before, "areas", *flower)
    (x, y), (to_x, to_y) = (
        Group(fragment.content, fragment.ids).centre,
        before.grid.lattice.centre(to),
    )
    after, ids = paste_areas(before, fragment, Motion(shift=(to_x - x, to_y - y)))
    there = flower_at(after, to)
    assert ids == there
    assert stubbornness(after, there) == stubbornness(after, flower) == list(range(7))
    assert units_in(after, there[1]) == [("walker", 1)]
    assert linked(after)[frozenset((there[0], there[2]))] == ("river",)
    assert after.shapes == before.shapes


def test_hexes_that_land_off_the_grid_are_left_out(valley):
    before, flower = with_flower(valley, LAYOUTS[0])
    fragment = copied(before, "areas", *flower)
    after, ids = paste_areas(before, fragment, Motion(shift=(-208, 200)))
    assert len(ids) == 5
    assert all(force.area in after.areas for force in after.forces.values())
    with pytest.raises(EditError, match="off the grid"):
        paste_areas(before, fragment, Motion(shift=(-900, 0)))


def test_hexes_paste_as_shapes_where_there_is_no_grid(valley):
    hexes, flower = with_flower(valley, LAYOUTS[0])
    after, ids = paste_areas(
        blank_map(valley), copied(hexes, "areas", *flower), Motion((0, 0), (0, -90))
    )
    assert stubbornness(after, ids) == list(range(7))
    assert set(after.shapes) == set(ids)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: "", "nothing from Wartable"),
        (lambda text: "Dear Sir, {[", "nothing from Wartable"),
        (lambda text: "wartable_clipboard:x", "nothing from Wartable"),
        (lambda text: text.replace("clipboard: 1", "clipboard: 2"), "another version"),
        (lambda text: text.replace("ruleset: toy", "ruleset: chess"), "“chess” rules"),
        (lambda text: text[:-20], "damaged"),
        (lambda text: text + "\ud800", "damaged"),
        (lambda text: text.replace("[west]", "[{}]"), "what was copied"),
        (lambda text: text.replace("name: West", "name: !!python/name:os.getcwd []"), "damaged"),
        (lambda text: text + "deep: " + "[" * 99 + "]" * 99, "nested deeper"),
    ],
)
def test_junk_on_the_clipboard_is_explained(valley, spoil, reason):
    with pytest.raises(EditError, match=reason):
        from_text(spoil(to_text(copy_items(valley, "areas", ["west"]))), valley)
