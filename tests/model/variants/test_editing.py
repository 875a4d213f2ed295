"""Reverting, applying map edits to a base, and carrying a base's edits into its variants."""

import shutil

import pytest

from engine.library import as_base, load
from engine.validation.run import validate
from model.differences import differences
from model.edits.areas import delete_areas, merge_areas, split_areas
from model.edits.forces import Place, add_units
from model.edits.items import change_id, delete_items, move_item
from model.edits.values import set_value
from model.files.patches import patch_between
from model.files.scenario_file import save
from model.variants.editing import attached, rebased, reverted, with_map_of
from model.variants.family import carries


def split(scenario):
    return split_areas(scenario, ["middle"], [(260, -5), (260, 205)])[0]


@pytest.fixture
def base(valley_file, tmp_path):
    return shutil.copy(valley_file, tmp_path / "base.yaml")


@pytest.fixture
def variant(base):
    """Red holds the middle, with three walkers."""
    scenario = set_value(attached(load(base), as_base(base)), ("areas", "middle", "owner"), "red")
    return add_units(scenario, "red", "walker", Place("middle"), 3)[0]


@pytest.mark.parametrize(
    "edit",
    [
        lambda s: s,
        split,
        lambda s: merge_areas(s, ["west", "middle"]),
        lambda s: delete_areas(s, ["east"]),
        lambda s: delete_items(s, "powers", {"red"}),
        lambda s: move_item(s, "powers", "blue", -1),
        lambda s: set_value(s, ("areas", "west", "resources"), {"ore": 1}),
        lambda s: set_value(s, ("victory", "conquest", "when"), {"kind": "round", "value": 3}),
    ],
)
def test_reverting_each_difference_in_turn_gives_the_base(variant, valley, edit):
    variant = edit(variant)
    for _ in range(20):
        if found := differences(valley, variant):
            variant = reverted(variant, found[0])
    assert patch_between(valley, variant) == {}


def test_only_the_map_goes_to_the_base(variant, valley):
    base = with_map_of(valley, split(variant))
    assert base.shapes == split(variant).shapes
    assert (base.areas["middle"].owner, base.areas["area-1"].owner) == (None, None)
    assert (base.forces, "area-1" in base.regions["shore"].areas) == (valley.forces, True)


def test_a_split_in_the_base_gives_the_piece_the_variants_owner(variant, valley):
    carried = rebased(variant, split(valley))
    assert (carried.areas["area-1"].owner, carried.shapes) == ("red", split(valley).shapes)


def test_a_merge_in_the_base_moves_the_variants_forces(variant, valley):
    carried = rebased(variant, merge_areas(valley, ["west", "middle"]))
    assert carried.forces["red-walker-2"].area == "west"
    assert validate(carried) == []


def test_a_deletion_in_the_base_takes_the_variants_forces(variant, valley):
    assert "red-walker-2" not in rebased(variant, delete_areas(valley, ["middle"])).forces


def test_new_ids_in_the_base_are_followed(variant, valley):
    renamed = change_id(change_id(valley, "areas", "middle", "mitte"), "units", "walker", "foot")
    force = (carried := rebased(variant, renamed)).forces["red-walker-2"]
    assert (force.unit, force.area, carried.areas["mitte"].owner) == ("foot", "mitte", "red")


def test_variants_and_their_own_variants_are_found_and_previewed(variant, base, valley):
    first, second = base.with_name("first.yaml"), base.with_name("second.yaml")
    save(variant, first)
    save(set_value(attached(variant, as_base(first)), ("areas", "middle", "owner"), "blue"), second)
    save(attached(valley, as_base(base)).changed(name="Unconcerned"), base.with_name("third.yaml"))
    found = carries(base, split(valley), load)
    assert [(each.path, each.causes, each.effects) for each in found] == [
        (first, ["Area 1 was cut from Middle."], ["Area 1: owner nobody → Red."]),
        (second, ["Area 1 was cut from Middle."], ["Area 1: owner Red → Blue."]),
    ]
    assert carries(base, valley.changed(name="Renamed"), load) == []
