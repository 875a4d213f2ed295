"""Each power's own list of units, abilities in combination, and what they are worth."""

import pytest

from engine.rulesets.conquest.odds.fighting_value import COLUMNS, fighting_values
from model.progress import unwatched
from tests.engine.rulesets.conquest.combat.test_battles import attack
from tests.engine.rulesets.conquest.table import HIT, MISS, Table, scenario_with


def test_a_type_can_belong_to_one_power():
    table = Table(at="buy", units={"legion": {"only_for": ["blue"]}})
    assert table.refuses("buy", "legion") == "buying"
    assert table.skip_to("buy", "blue").do("buy", "legion").money("blue") == 27


@pytest.mark.parametrize(("cap", "rule"), [(2, "unit limits"), (0, "buying")])
def test_a_power_has_its_own_caps(cap, rule):
    table = Table(at="buy", powers={"red": {"limits": {"tank": cap}}})
    assert table.refuses("buy", "tank", 3) == rule
    table.skip_to("buy", "blue").do("buy", "tank", 3)


def test_support_helps_only_the_listed_types_and_only_so_many():
    leader = {"attack": 1, "support": [{"units": ["infantry"], "count": 2, "attack": 2}]}
    table = attack("1 leader, 3 infantry, 1 tank", "blue 1 infantry", units={"leader": leader})
    assert sorted(table.fight(*[HIT] * 5, MISS).needs("attack")[0]) == [1, 1, 3, 3, 3]


def test_support_can_be_for_defence():
    leader = {"defence": 1, "support": [{"attack": 0, "defence": 3}]}
    table = attack("1 tank", "blue 1 leader, 1 infantry", units={"leader": leader})
    assert sorted(table.fight(MISS, HIT, HIT).needs("defence")[0]) == [1, 5]


def test_first_strike_several_dice_and_terrain_combine_on_land():
    archer = {"attack": 2, "dice": 2, "strikes_first": True, "terrain_attack": {"wood": 1}}
    changes = {"terrains": {"wood": {}}, "areas": {"border": {"terrain": "wood"}}}
    table = attack("1 archer", "blue 2 infantry", units={"archer": archer}, **changes).fight(3, 3)
    assert (table.owner("border"), table.needs("defence")) == ("red", [])


def test_a_first_strike_in_defence_stops_the_attack_before_it_fires():
    table = attack("1 tank", "blue 1 pike", units={"pike": {"defends_first": True}}).fight(HIT)
    assert (table.units("border"), table.needs("attack")) == ({"pike": 1}, [])


def test_a_land_unit_can_take_several_hits():
    table = attack("1 beast", "blue 1 infantry", units={"beast": {"attack": 4, "hits": 3}})
    assert table.fight(MISS, HIT, HIT, HIT).units("border") == {"beast": 1}


def test_a_warship_can_carry_troops_too():
    forces = {"west": "red 1 battleship", "home": "red 3 infantry"}
    table = Table(forces, at="non_combat_move", units={"battleship": {"hold": 3}})
    assert table.do("load", "infantry", 3, "home west", "battleship").units("west")["infantry"] == 3


def values(**units):
    panel = fighting_values(scenario_with(units=units), unwatched)
    return {row.label: dict(zip(COLUMNS, row.cells, strict=True)) for row in panel.rows}


def test_fighting_value_is_measured_against_the_cheapest_troop():
    twin = {"attack": 1, "defence": 2, "cost": 3}
    table = values(twin=twin, dear=twin | {"cost": 6}, elite=twin | {"attack": 3, "defence": 4})
    shares = {name: int(row["Value for cost"][:-1] or 0) for name, row in table.items()}
    assert shares["Infantry"] == shares["twin"] == 100
    assert shares["dear"] == pytest.approx(50, abs=2)
    assert shares["elite"] > 130
