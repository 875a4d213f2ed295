"""Recutting the seas of a map keeps its land, ships and references."""

import pytest

from engine.library import load
from model.adjacency import neighbours
from model.edits.items import add_item, new_item
from model.edits.links import block
from model.edits.values import EditError, set_value
from model.starts.real_world.recutting import recut_seas
from tests.model.starts.real_world.soundness import assert_sound, shapes_by_name


@pytest.fixture
def shore(valley):
    return set_value(valley, ("map",), valley.map.changed(width=600, height=400))


def seas_of(scenario):
    return [key for key, area in scenario.playable_areas().items() if area.kind == "sea"]


def test_one_sea_becomes_several_named_after_it(shore):
    cut = recut_seas(shore, list(shore.areas), 3, seed=1)
    assert_sound(cut)
    assert len(seas_of(cut)) == 3
    assert all("Lake" in name for name in shapes_by_name(cut, "sea"))
    assert cut.forces == shore.forces
    assert all(cut.shapes[key].equals(shore.shapes[key]) for key in ("west", "middle", "east"))


def test_seas_that_are_merged_hand_over_their_ships(shore):
    cut = recut_seas(shore, ["lake"], 3, seed=1)
    for sea in seas_of(cut):
        cut, _ = add_item(cut, "forces", new_item(cut, "forces", unit="boat", area=sea))
    whole = recut_seas(cut, seas_of(cut), 1, seed=1)
    assert_sound(whole)
    assert list(shapes_by_name(whole, "sea")) == ["Lake"]
    assert whole.forces.keys() == cut.forces.keys()


@pytest.mark.parametrize("land", ["west", "east"])
def test_a_blocked_shore_stays_blocked(shore, land):
    cut = recut_seas(block(shore, land, "lake"), ["lake"], 3, seed=1)
    assert_sound(cut)
    [link] = cut.links.values()
    assert land in link.between


def test_new_zones_join_the_regions_of_the_old_sea(shore):
    shore = set_value(shore, ("regions", "shore", "areas"), ("west", "lake"))
    cut = recut_seas(shore, ["lake"], 2, seed=1)
    assert set(cut.regions["shore"].areas) == {"west", *seas_of(cut)}


def test_the_seas_of_a_wrapping_world_are_recut_across_the_seam():
    world = load("world-1941")
    cut = recut_seas(world, seas_of(world), len(seas_of(world)) + 10, seed=2)
    assert_sound(cut)
    assert cut.forces == world.forces
    assert len(cut.links) == len(world.links)
    assert all(neighbours(cut).values())


@pytest.mark.parametrize(
    ("area_ids", "count", "reason"),
    [(["west"], 2, "Select the seas"), (["lake"], 0, "from 1 to"), (["lake"], 150, "from 1 to")],
)
def test_what_cannot_be_recut_is_refused(shore, area_ids, count, reason):
    with pytest.raises(EditError, match=reason):
        recut_seas(shore, area_ids, count, seed=1)
