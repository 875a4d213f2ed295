"""Setting values, and what renaming and deleting do to references."""

import pytest

from engine import play, validate
from model import EditError, set_value
from model.edits.forces import Place, add_units, move_force
from model.edits.items import change_id, delete_items
from model.edits.links import join
from model.references import usages
from model.sentences import item_sentence

DROP = {"kind": "place_units", "power": "red", "units": {"walker": 1}, "areas": ["west"]}


@pytest.fixture
def linked(valley):
    return join(valley, "west", "east").changed(events={"drop": {"effects": [DROP]}})


def test_an_edit_shares_all_that_it_leaves_alone(valley):
    edited = set_value(valley, ("areas", "west", "name"), "Occident")
    assert edited.areas["east"] is valley.areas["east"]
    assert edited.shapes is valley.shapes
    assert valley.areas["west"].name == "West"
    assert set_value(valley, ("areas", "west", "name"), "West") is valley


def test_a_wrong_type_is_refused_but_a_dangling_id_is_not(valley):
    with pytest.raises(EditError, match="expected at least 1"):
        set_value(valley, ("forces", "red-walker", "count"), 0)
    assert set_value(valley, ("areas", "west", "owner"), "ghost").areas["west"].owner == "ghost"


def test_a_value_set_back_to_its_default_is_left_out(valley):
    assert (
        "owner"
        not in set_value(valley, ("areas", "west", "owner"), None).areas["west"].model_fields_set
    )


def test_renaming_an_area_keeps_units_links_and_victory_working(linked):
    renamed = set_value(
        change_id(linked, "areas", "west", "occident"), ("areas", "occident", "name"), "O"
    )
    assert usages(renamed, "areas", "west") == []
    assert len(usages(renamed, "areas", "occident")) == len(usages(linked, "areas", "west")) == 6
    assert validate(renamed) == []
    assert play(renamed, seed=3).winners == play(linked, seed=3).winners != ()


def test_ids_used_as_keys_follow_too(linked):
    renamed = change_id(change_id(linked, "resources", "ore", "tin"), "units", "walker", "hiker")
    assert renamed.areas["middle"].resources == {"tin": 2}
    assert renamed.events["drop"].effects[0].units == {"hiker": 1}


def test_a_power_cannot_take_a_sides_id(valley):
    with pytest.raises(EditError, match="already in use"):
        change_id(valley, "powers", "blue", "north")


def test_deleting_takes_what_depends_on_it_and_no_more(linked):
    without_west = delete_items(linked, "areas", {"west"})
    assert not without_west.links
    assert list(without_west.forces) == ["blue-boat", "blue-walker"]
    assert without_west.regions["shore"].areas == ("middle", "east")
    without_boats = delete_items(linked, "units", {"boat"})
    assert list(without_boats.forces) == ["red-walker"]
    assert without_boats.areas is linked.areas
    assert delete_items(linked, "powers", {"red"}).areas["west"].owner is None


def test_ships_that_meet_become_one_force_with_all_their_cargo(valley):
    scenario, second = add_units(valley, "blue", "boat", Place("middle"), 2)
    scenario, moved = move_force(scenario, "blue-boat", Place("middle"))
    assert moved == second
    assert scenario.forces[second].count == 3
    assert scenario.forces["blue-walker"].aboard == second


def test_a_ship_cannot_board_its_own_cargo(valley):
    with pytest.raises(EditError, match="its own cargo"):
        move_force(valley, "blue-boat", Place(aboard="blue-walker"))


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ({}, "victory goes to a side if it holds at least 1 enemy capital."),
        ({"winner": "red"}, "victory goes to North if Red holds at least 1 enemy capital."),
        (
            {"result": "draw", "when": {"kind": "round", "value": 9}},
            "the game is drawn if it is round 9 or later.",
        ),
        (
            {"when": {"kind": "areas", "value": 2, "region": "shore"}},
            "victory goes to a side if it holds at least 2 of the areas of Shore.",
        ),
        (
            {"when": {"kind": "units", "who": "blue", "compare": "at_most", "value": 0}},
            "victory goes to a side if Blue has no units.",
        ),
        (
            {"when": {"kind": "not", "of": [{"kind": "resource", "resource": "ore", "value": 3}]}},
            "victory goes to a side if it has at most 2 Ore in its areas.",
        ),
    ],
)
def test_victory_rules_read_as_sentences(valley, rule, sentence):
    scenario = set_value(valley, ("victory", "new"), rule)
    assert item_sentence(scenario, scenario.victory["new"]) == f"At the end of a round, {sentence}"
