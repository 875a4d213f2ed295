"""Air opening fire, dogfights, and fighters against raids."""

import pytest

from tests.engine.rulesets.conquest.editions import modern
from tests.engine.rulesets.conquest.table import HIT, MISS

FACTORY = {"border": {"bases": ["factory"]}}


def attack(attackers, defenders, **changes):
    table = modern({"march": f"red {attackers}", "border": f"blue {defenders}"}, **changes)
    for unit, count in table.units("march").items():
        table.move(unit, count, "march border")
    return table


def raid(aircraft, defenders, **changes):
    forces = {"march": f"red {aircraft}", "border": f"blue {defenders}"}
    table = modern(forces, areas=FACTORY, **changes)
    return table.do("raid", "bomber", table.units("march")["bomber"], "march border")


def test_the_victims_of_aircraft_do_not_fire():
    assert attack("1 fighter", "1 infantry").fight(HIT).units("border") == {"fighter": 1}
    table = attack("1 tank", "1 fighter").fight(HIT)
    assert (table.needs("air_defence"), table.units("border")) == ([[4]], {"fighter": 1})


def test_a_destroyer_does_not_answer_aircraft():
    table = modern({"march": "red 1 fighter", "mid": "blue 1 destroyer"})
    assert table.move("fighter", 1, "march mid").fight(HIT).units("mid") == {"fighter": 1}


def test_fighters_in_a_dogfight_fire_at_once_and_at_three():
    table = attack("1 fighter", "1 fighter").fight(HIT, HIT)
    assert (table.needs("air_strike"), table.needs("air_defence")) == ([[3]], [[3]])
    assert table.units("border") == {}


def test_air_hits_fall_on_aircraft_first_and_then_on_land_units():
    table = attack("2 fighter", "1 fighter, 2 infantry").done(HIT, HIT, MISS, MISS)
    assert table.units("border", "blue") == {"infantry": 1}


def test_bombers_in_a_dogfight_strike_only_land_units_and_defend_at_one():
    table = attack("2 bomber", "1 bomber, 1 infantry").done(HIT, HIT, HIT)
    assert (table.needs("air_strike"), table.needs("air_defence")) == ([[3, 3]], [[1]])
    assert table.units("border", "blue") == table.units("border", "red") == {"bomber": 1}


def test_usual_values_return_once_guns_have_downed_the_attackers_aircraft():
    table = attack("1 fighter, 1 tank", "1 fighter, 1 aa-gun").fight(HIT, HIT)
    assert table.needs("air_defence") == [[4]]


def test_land_units_can_hit_aircraft_in_a_dogfight():
    table = attack("1 fighter, 1 tank", "1 fighter").fight(MISS, MISS, HIT)
    assert table.owner("border") == "red"


def test_there_is_no_dogfight_at_sea():
    table = modern({"march": "red 1 fighter", "mid": "blue 1 carrier, 1 fighter"})
    table.move("fighter", 1, "march mid").fight(MISS, HIT)
    assert table.needs("air_defence") == [[4]]


def test_dogfights_work_without_opening_fire():
    table = attack("1 fighter", "1 fighter, 1 infantry", options={"air_opening_fire": False})
    table.done(HIT, MISS, MISS)
    assert (table.needs("defence"), table.units("border", "blue")) == ([[3], [2]], {"infantry": 1})


def test_one_fighter_meets_each_unescorted_bomber_that_the_guns_miss():
    table = raid("3 bomber", "3 fighter, 1 aa-gun").done(HIT, MISS, MISS)
    assert table.refuses("scramble", "fighter", 3) == "scramble"
    table.do("scramble", "fighter", 2, dice=[3, 4, 2])
    assert (table.units("border", "red"), table.money("blue")) == ({"bomber": 1}, 28)


def test_a_raid_may_be_let_through():
    assert raid("1 bomber", "1 fighter").done().done(2).money("blue") == 28


def test_any_number_meet_an_escorted_raid_for_one_exchange():
    table = raid("1 bomber, 1 fighter", "3 fighter").do("escort", "fighter", 1, "march border")
    table.done().do("scramble", "fighter", 3, dice=[HIT, HIT, MISS, MISS])
    table.do("lose", "fighter", detail="left:3 escort", dice=[1])
    assert (table.needs("attack"), table.needs("defence")) == ([[3]], [[3, 3, 3]])
    assert (table.units("border"), table.money("blue")) == ({"fighter": 2, "bomber": 1}, 29)


def test_escorts_fight_nowhere_else_and_interceptors_still_defend():
    table = raid("1 bomber, 1 fighter, 1 tank", "1 fighter")
    table.do("escort", "fighter", 1, "march border").move("tank", 1, "march border").done()
    table.do("scramble", "fighter", dice=[MISS, MISS, 1, HIT])
    (battle,) = table.noted("battle")
    assert (battle["units"], battle["against"]) == ({"tank": 1}, {"fighter": 1})


@pytest.mark.parametrize("scramble", [True, False])
def test_an_escort_needs_a_raid_and_the_rule(scramble):
    table = modern(
        {"march": "red 1 bomber, 1 fighter"}, areas=FACTORY, options={"scramble": scramble}
    )
    assert table.refuses("escort", "fighter", 1, "march border") == "escorts"
    assert bool(table.do("raid", "bomber", 1, "march border").options("escort")) == scramble


def test_raiders_tag_along_with_a_dogfight_and_bomb_after_its_first_cycle():
    table = raid("1 bomber, 2 fighter", "1 fighter").move("fighter", 1, "march border")
    table.do("escort", "fighter", 1, "march border").done(MISS, MISS, MISS, 2)
    assert (table.needs("air_strike"), table.money("blue")) == ([[3, 3]], 28)
    assert [member.unit.type for member in table.position.battle.engagement.attackers] == [
        "fighter"
    ] * 2


def test_raiders_that_tag_along_can_be_lost_to_aircraft_but_not_to_land_units():
    table = raid("2 bomber, 1 fighter", "1 fighter, 1 infantry").move("fighter", 1, "march border")
    table.done(MISS, HIT).do("lose", "bomber", detail="left:5 raid", dice=[HIT, 3])
    assert (table.units("border", "red"), table.money("blue")) == ({"bomber": 1}, 27)


def test_without_tagging_along_the_raid_comes_first():
    table = raid("1 bomber, 1 fighter", "1 fighter", options={"raid_tags_along": False})
    assert table.move("fighter", 1, "march border").done().game.decision.name == "scramble"
