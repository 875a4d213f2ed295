"""Tables, boxed forces and borrowed catalogues, without a window."""

import pytest

from engine.summary import summary
from model.cells import columns, with_cells
from model.edits.areas import blank_map
from model.edits.forces import Place, add_units, move_force
from model.edits.items import change_id, delete_items
from model.edits.values import EditError, set_value, value_at
from model.files.scenario_file import from_text, to_text
from model.finding_tables import table_at
from model.starts.borrowing import RAILWAY, link_type_like, terrain_like
from model.tabular import Tabulation


def edited(scenario, name, edit):
    path, kind, title = table_at(scenario, (name,))
    table = Tabulation(scenario, scenario, kind, title, value_at(scenario, path))
    return set_value(scenario, path, edit(table))


def test_a_keyed_table_takes_its_free_keys_and_keeps_its_order_in_the_file(campaign):
    moved = edited(campaign, "seasons", lambda table: table.with_line_moved(1, 0))
    assert list(from_text(to_text(moved), "file", lambda _: type(moved)).seasons) == ["wet", "dry"]
    full = edited(moved, "seasons", lambda table: table.with_line(0))
    assert list(full.seasons) == ["cold", "wet", "dry"]
    with pytest.raises(EditError, match="has a row for everything"):
        edited(full, "seasons", lambda table: table.with_line(0))


@pytest.mark.parametrize(
    ("name", "texts", "said"),
    [
        ("seasons", [(0, {0: "wet"})], "There is a row for “Wet” already"),
        ("seasons", [(0, {1: "2"}), (1, {1: "nan"})], "Row 2, Cost: expected a whole number"),
        ("seasons", [(0, {1: "1.5"})], "from 0 to 20, but found “1.5”"),
        ("combat", [(0, {2: "flee"})], "Choose from Lose, Hold, Win"),
        ("arrivals", [(0, {1: ""})], "Unit type: it cannot be empty"),
        ("arrivals", [(0, {3: "perhaps"})], "expected yes or no"),
        ("arrivals", [(5_000, {0: "1"})], "1,000 rows at most"),
    ],
)
def test_a_bad_cell_is_refused_with_its_place_and_cause(campaign, name, texts, said):
    with pytest.raises(EditError, match=said):
        edited(campaign, name, lambda table: table.with_texts(texts))


def test_boxed_forces_are_summed_up_and_follow_their_power(campaign):
    boxed, force_id = add_units(campaign, "red", "walker", Place(box="pool"), 4)
    entry = {"area": None, "box": "pool", "power": "red", "unit": "walker", "count": 4}
    assert entry in summary(boxed)["forces"]
    assert change_id(boxed, "powers", "red", "rose").forces[force_id].power == "rose"
    assert force_id not in delete_items(boxed, "powers", ["red"]).forces
    with pytest.raises(EditError, match="cargo"):
        move_force(boxed, "blue-boat", Place(box="pool"))


def test_a_boxed_force_that_is_given_an_area_becomes_single_counters(campaign):
    boxed, force_id = add_units(campaign, "red", "walker", Place(box="pool"), 3)
    area = [column.title for column in columns(boxed, "forces")].index("Area")
    forces = with_cells(boxed, "forces", [(force_id, {area: "Middle"})]).forces.values()
    assert [(each.count, each.box) for each in forces if each.area == "middle"] == [(1, None)] * 3


def test_a_new_map_takes_the_templates_own_terrains_and_link_types(campaign):
    assert terrain_like(campaign, "mountains") == (campaign, "hills")
    assert terrain_like(campaign, "desert") == (campaign, None)
    railed = set_value(campaign, ("link_types", "ford", "name"), "Rail")
    assert link_type_like(railed, RAILWAY) == (railed, "ford")


def test_a_blank_map_keeps_the_tables_and_drops_rules_about_places_that_have_gone(campaign):
    tracked = set_value(campaign, ("powers", "red", "track", 0, "cost"), 9)
    blank = blank_map(tracked)
    assert blank.powers["red"].track[0].cost == 9
    assert not blank.victory
