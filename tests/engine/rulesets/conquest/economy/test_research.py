"""Research, and what each technology does."""

from fractions import Fraction
from itertools import product

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table


def knowing(technology, forces=None, power="red", **changes):
    return Table(forces, powers={power: {"technologies": [technology]}}, **changes)


def test_two_dice_succeed_at_least_once_in_eleven_of_thirty_six_throws():
    throws = list(product(range(1, 7), repeat=2))
    tables = (Table(at="research").do("research", count=2, dice=[*throw, 1, 2]) for throw in throws)
    successes = sum(bool(table.position.technologies["red"]) for table in tables)
    assert Fraction(successes, len(throws)) == Fraction(11, 36)


def test_each_six_wins_a_roll_on_the_table_and_duplicates_are_rolled_again():
    table = Table(at="research").do("research", count=3, dice=[6, 5, 6, 4, 4, 6])
    assert table.position.technologies == {
        "red": ("long-range", "heavy-bombers"),
        "blue": (),
        "green": (),
    }
    assert table.money("red") == 15


def test_dice_are_bought_once_a_turn_at_the_options_price():
    table = Table(at="research", options={"research_cost": 10})
    assert table.refuses("research", count=4) == "research"
    table.do("research", count=1, dice=[1])
    assert (table.money("red"), table.position.phase) == (20, "buy")


def test_research_can_be_switched_off():
    assert Table(at=None, options={"research": False}).position.phase == "buy"


def test_industry_lowers_prices_at_once():
    table = Table(at="research").do("research", dice=[6, 5]).do("buy", "infantry", 3)
    assert table.do("buy_base", "factory").money("red") == 25 - 3 * 2 - 14


def test_jets_defend_at_five():
    table = knowing("jets", {"march": "red 1 tank", "border": "blue 1 fighter"}, "blue")
    assert table.move("tank", 1, "march border").fight(MISS, 5).needs("defence") == [[5]]


def test_super_submarines_attack_at_three():
    table = knowing("super-submarines", {"mid": "red 1 submarine, blue 1 transport"})
    assert table.fight(3).units("mid") == {"submarine": 1}


def test_long_range_aircraft_fly_two_more():
    table = knowing("long-range", {"march": "red 1 fighter", "throne": "blue 1 infantry"})
    table.move("fighter", 1, "march border rear throne").fight(HIT, MISS)
    table.move("fighter", 1, "throne rear border march", "left:3 attack")


def test_heavy_bombers_roll_three_dice_in_attacks_and_raids_but_one_in_defence():
    table = knowing("heavy-bombers", {"march": "red 3 bomber", "border": "blue 4 infantry"})
    table.do("raid", "bomber", 1, "march border rear throne").move("bomber", 1, "march border")
    table.done(1, 2, 3, HIT, HIT, HIT, *[MISS] * 4).do("withdraw_aircraft")
    assert (table.money("blue"), table.needs("attack")) == (24, [[4, 4, 4]])
    table.skip_to("combat_move", "blue").move("infantry", 1, "border march").fight(HIT, MISS)
    assert table.needs("defence")[-1] == [1]


@pytest.mark.parametrize(
    "evasion",
    [
        {"units": {"fighter": {"evades_anti_air": True}}},
        {"technologies": {"jets": {"evades_anti_air": True}}},
    ],
)
def test_a_type_or_a_technology_can_evade_guns(evasion):
    forces = {"march": "red 1 fighter", "border": "blue 1 aa-gun", "rear": "blue 1 aa-gun, 1 tank"}
    table = knowing("jets", forces, **evasion).move("fighter", 1, "march border rear")
    assert table.fight(HIT, MISS).needs("anti_air") == []
