"""The quick ways through a large map give the answers of the thorough ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.library import load
from model.adjacency import neighbours, neighbours_of
from model.changes import Sieve, changed_keys
from model.edits.values import EditError, set_value
from model.references import references, usages
from model.schema.markers import Ref
from model.schema.scenario import item_classes

MAPPINGS = st.dictionaries(st.sampled_from("abcde"), st.integers(0, 3))


@pytest.fixture(params=["valley", "world-1941"])
def scenario(request, valley):
    return valley if request.param == "valley" else load(request.param)


@given(MAPPINGS, MAPPINGS)
def test_changed_keys_are_those_added_removed_or_replaced(before, after):
    assert changed_keys(before, after) == {key for key, _ in before.items() ^ after.items()}


@given(st.lists(MAPPINGS))
def test_a_sieve_follows_any_run_of_snapshots(snapshots):
    sieve = Sieve(lambda number: number % 2)
    for snapshot in snapshots:
        assert sieve(snapshot) == {key for key, number in snapshot.items() if number % 2}


def test_the_neighbours_of_one_area_are_those_of_the_whole_map(scenario):
    for area_id in scenario.areas:
        assert neighbours_of(scenario, area_id) == list(neighbours(scenario).get(area_id, ()))


def test_usages_miss_no_reference(scenario):
    everything = [each for each in references(scenario) if isinstance(each.marker, Ref)]
    for collection in item_classes(type(scenario)):
        for item_id in scenario.collection(collection):
            assert [usage.path for usage in usages(scenario, collection, item_id)] == [
                path
                for path, value, marker, _ in everything
                if value == item_id and collection in marker.collections
            ]


@pytest.mark.parametrize(("key", "area"), [("bad id", {}), ("new", {"kind": "lava"}), ("west", 3)])
def test_a_new_member_of_a_collection_is_still_checked(valley, key, area):
    with pytest.raises(EditError):
        set_value(valley, ("areas", key), area)
