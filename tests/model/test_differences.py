import pytest

from engine.library import load, shipped, templates
from model.differences import differences
from model.edits.areas import split_areas
from model.edits.forces import Place, add_units, move_force
from model.edits.items import change_id, delete_items, move_item
from model.edits.values import set_value


@pytest.fixture(scope="module")
def islands():
    return load("two-islands")


def words(before, after):
    return [difference.text for difference in differences(before, after)]


@pytest.mark.parametrize(
    ("path", "value", "text"),
    [
        (("name",), "Isles", "Name “Two Islands” → “Isles”."),
        (("description",), "Shorter", "Description reworded."),
        (("map", "wrap_x"), True, "Wraps east to west no → yes."),
        (("units", "tank", "cost"), 6, "Tank: cost 5 → 6."),
        (("areas", "pinewood", "owner"), None, "Pinewood: owner Skarra → nobody."),
        (("areas", "the-fells", "resources", "oil"), 2, "The Fells: resources, Oil none → 2."),
        (("areas", "skarrholm", "bases"), ("factory", "fort"), "Skarrholm: bases now with Fort."),
    ],
)
def test_a_changed_value_is_told_with_names(islands, path, value, text):
    (difference,) = differences(islands, set_value(islands, path, value))
    assert (difference.text, difference.path) == (text, path)


def test_forces_are_matched_by_what_and_where_they_are(islands):
    renamed = change_id(islands, "forces", "pinewood-infantry", "other")
    assert words(islands, renamed) == []
    more = set_value(renamed, ("forces", "other", "count"), 4)
    assert words(islands, more) == ["1 Infantry (Skarra) in Pinewood: count 1 → 4."]
    added, _ = add_units(islands, "skarra", "tank", Place("pinewood"), 2)
    assert words(islands, added) == ["Added 2 Tank (Skarra) in Pinewood."]
    assert words(added, islands) == ["Removed 2 Tank (Skarra) in Pinewood."]
    moved, _ = move_force(islands, "skarrholm-tank", Place("pinewood"))
    assert differences(islands, moved)[0].areas == ("skarrholm", "pinewood")


def test_rules_are_told_as_sentences_and_turn_order_counts(islands):
    (text,) = words(islands, set_value(islands, ("victory", "capital", "when", "value"), 2))
    assert "at least 2 enemy capitals" in text.partition("It was")[0]
    assert words(islands, move_item(islands, "powers", "skarra", -1)) == [
        "The order is now Skarra and Averne."
    ]
    (text,) = words(islands, delete_items(islands, "victory", ["oil"]))
    assert text.startswith("Removed the victory rule All the oil is held. At the end")


def test_a_split_names_both_halves(islands):
    left, top, right, bottom = islands.shapes["seal-island"].bounds
    line = [(left - 5, (top + bottom) / 2), (right + 5, (top + bottom) / 2)]
    found = words(islands, split_areas(islands, ["seal-island"], line)[0])
    assert {"Added the area Area 1.", "Seal Island: redrawn."} <= set(found)


def test_any_two_scenarios_compare(valley):
    scenarios = [valley, load(shipped()["two-islands"]), *map(load, templates().values())]
    for first in scenarios:
        for second in scenarios:
            assert bool(differences(first, second)) == (first is not second)


def test_a_split_redraws_no_neighbour(valley):
    split, _ = split_areas(valley, ["middle"], [(190, 70), (410, 130)])
    redrawn = [each.text for each in differences(valley, split) if each.path[0] == "shapes"]
    assert split.shapes["west"] != valley.shapes["west"]
    assert redrawn == ["Middle: redrawn."]
