"""Battles and raids under the Revised rules, and with low luck."""

from fractions import Fraction
from itertools import product

import pytest

from engine.rulesets.conquest.combat.luck import throw
from tests.engine.rulesets.conquest.editions import revised
from tests.engine.rulesets.conquest.table import HIT, MISS, Table

FACTORY_AT_BORDER = {"border": {"bases": ["factory"]}}


def at_sea(attackers, defenders, **changes):
    table = revised({"west": f"red {attackers}", "mid": f"blue {defenders}"}, **changes)
    for unit, count in table.units("west").items():
        table.move(unit, count, "west mid")
    return table


def knowing(technology):
    return {"red": {"technologies": [technology]}}


def test_each_artillery_lifts_one_attacking_infantry_while_it_lives():
    table = revised({"march": "red 3 infantry, 1 artillery", "border": "blue 1 infantry"})
    table.move("infantry", 3, "march border").move("artillery", 1, "march border")
    table.done(*[MISS] * 4, HIT).do("lose", "artillery", detail="spent").fight(HIT, HIT, HIT, MISS)
    assert table.needs("attack") == [[1, 1, 2, 2], [1, 1, 1]]


def test_artillery_gives_no_support_in_defence():
    table = revised({"march": "red 1 tank", "border": "blue 1 infantry, 1 artillery, 1 tank"})
    table.move("tank", 1, "march border").fight(MISS, HIT, MISS, MISS)
    assert table.needs("defence") == [[2, 2, 3]]


def test_a_battleship_takes_the_first_hit_unasked_and_sinks_to_the_second():
    table = at_sea("1 destroyer", "1 battleship, 1 transport").done(HIT, MISS, MISS)
    assert table.units("mid", "blue") == {"battleship": 1, "transport": 1}
    assert table.noted("defender_damaged") == [{"area": "mid", "units": {"battleship": 1}}]
    table.done(HIT).do("lose", "battleship", dice=[MISS, MISS])
    assert table.units("mid", "blue") == {"transport": 1}


def test_two_hits_at_once_sink_a_battleship():
    table = at_sea("2 destroyer", "1 battleship").fight(HIT, HIT, MISS)
    assert table.units("mid") == {"destroyer": 2}


def test_a_battleship_is_repaired_after_the_battle():
    table = at_sea("1 destroyer", "1 battleship").done(HIT, MISS).do("retreat", path="mid west")
    table.next_round().move("destroyer", 1, "west mid").fight(HIT, HIT)
    assert table.units("mid") == {"battleship": 1}


def test_submarines_on_both_sides_fire_at_the_same_moment():
    assert at_sea("1 submarine", "1 submarine").fight(HIT, HIT).units("mid") == {}


def test_the_victim_of_a_defending_submarine_does_not_fire():
    table = at_sea("1 carrier", "1 submarine").fight(HIT)
    assert (table.units("mid"), table.needs("attack")) == ({"submarine": 1}, [])


@pytest.mark.parametrize("sides", [("1 submarine", "1 destroyer"), ("1 destroyer", "1 submarine")])
def test_a_destroyer_answers_the_submarine_that_sinks_it(sides):
    assert at_sea(*sides).fight(HIT, HIT).units("mid") == {}


def test_a_destroyer_lets_other_victims_fire_back():
    table = at_sea("1 submarine", "1 destroyer, 1 transport").done(HIT)
    table.do("lose", "transport", dice=[HIT, MISS])
    assert table.needs("defence") == [[1, 3]]


def test_a_submerged_ship_blocks_nobody_and_surfaces_when_the_turn_ends():
    table = revised({"west": "red 1 carrier, 1 transport", "mid": "blue 1 submarine"})
    table.move("carrier", 1, "west mid").done(MISS, MISS).do("submerge", "submarine")
    assert table.units("mid", "blue") == {"submarine": 1}
    table.move("transport", 1, "west mid east").skip_to("combat_move", "blue")
    table.move("submarine", 1, "mid west")


def test_an_attacker_may_submerge_too():
    table = at_sea("1 submarine", "1 carrier").done(MISS, MISS)
    (dive,) = table.options("submerge")
    table.apply(dive)
    assert (table.position.battle, table.units("mid")) == (None, {"submarine": 1, "carrier": 1})


def test_nobody_submerges_before_a_destroyer():
    table = at_sea("1 destroyer", "1 submarine").done(MISS, MISS)
    assert table.game.decision.name == "press_on"


def test_bombarded_units_do_not_fire_and_destroyers_can_learn_to_bombard():
    forces = {"mid": "red 1 transport + 1 infantry, 1 destroyer", "isle": "blue 1 infantry"}
    table = revised(forces, powers=knowing("combined-bombardment"))
    table.apply(next(each for each in table.options("unload") if "isle" in each.path)).fight(3)
    assert (table.needs("bombardment"), table.owner("isle")) == ([[3]], "red")


def test_guns_roll_for_each_aircraft_by_name():
    table = revised({"march": "red 2 fighter, 1 bomber", "border": "blue 1 aa-gun"})
    table.move("fighter", 2, "march border").move("bomber", 1, "march border")
    assert table.fight(MISS, MISS, HIT).units("border", "red") == {"fighter": 2}


def test_jets_ignore_guns():
    table = revised({"march": "red 1 fighter", "border": "blue 1 aa-gun"}, powers=knowing("jets"))
    assert table.move("fighter", 1, "march border").fight().needs("anti_air") == []


def test_heavy_bombers_roll_two_dice():
    forces = {"march": "red 1 bomber", "border": "blue 1 infantry"}
    table = revised(forces, powers=knowing("heavy-bombers")).move("bomber", 1, "march border")
    assert table.fight(HIT, MISS, MISS).needs("attack") == [[4, 4]]


def test_a_raid_on_a_guarded_factory_of_value_three_costs_25_twelfths():
    losses = 0
    for gun, bomb in product(range(1, 7), repeat=2):
        table = revised(
            {"march": "red 1 bomber", "border": "blue 1 aa-gun"}, areas=FACTORY_AT_BORDER
        )
        losses += 30 - table.do("raid", "bomber", 1, "march border").done(gun, bomb).money("blue")
    assert Fraction(losses, 36) == Fraction(25, 12)


def test_each_area_fires_one_rocket_and_each_factory_takes_one():
    table = revised(
        {"home": "red 1 aa-gun", "march": "red 2 aa-gun"},
        powers=knowing("rockets"),
        areas={"rear": {"bases": ["factory"]}, **FACTORY_AT_BORDER},
    )
    table.done().do("rocket", path="march border", dice=[6])
    assert table.refuses("rocket", path="march rear") == "rockets"
    assert table.refuses("rocket", path="home border") == "rockets"
    assert table.do("rocket", path="home rear", dice=[6]).money("blue") == 30 - 3 - 2


@pytest.mark.parametrize(
    ("values", "split"),
    [([1, 3], (0, [4])), ([3, 3], (1, [])), ([4, 4, 3, 2], (2, [1])), ([9], (1, []))],
)
def test_low_luck_makes_sure_hits_and_one_die(values, split):
    assert throw(values, 6, low_luck=True) == split


def test_a_battle_under_low_luck_rolls_only_for_what_is_left_over():
    table = Table({"march": "red 5 tank", "border": "blue 3 infantry"}, options={"low_luck": True})
    table.move("tank", 5, "march border").fight(3)
    assert (table.needs("attack"), table.units("border")) == ([[3]], {"tank": 4})


def test_low_luck_holds_for_guns_that_are_flown_over():
    forces = {"march": "red 7 bomber", "border": "blue 1 aa-gun", "rear": "blue 1 infantry"}
    table = Table(forces, options={"low_luck": True})
    assert table.move("bomber", 7, "march border rear", dice=[MISS]).units("rear")["bomber"] == 6
