"""Aircraft, carriers, paratroops and the guns that they pass."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table


def test_range_covers_both_moves():
    table = Table({"home": "red 1 fighter", "border": "blue 1 bomber"})
    table.move("fighter", 1, "home march border").fight(HIT, MISS)
    assert (
        table.refuses("move", "fighter", 1, "border march home ally", "left:2 attack") == "movement"
    )
    table.move("fighter", 1, "border march home", "left:2 attack").done()
    assert table.units("home") == {"fighter": 1}


def test_an_attack_needs_a_possible_landing():
    table = Table({"home": "red 1 fighter, 1 bomber", "rear": "blue 1 infantry"})
    assert table.refuses("move", "fighter", 1, "home march border rear") == "aircraft"
    table.move("bomber", 1, "home march border rear")


def test_aircraft_do_not_land_on_ground_just_taken_and_unlanded_ones_are_lost():
    table = Table({"march": "red 1 fighter, 1 tank", "border": "blue 1 infantry"})
    table.move("fighter", 1, "march border").move("tank", 1, "march border").fight(HIT, HIT, MISS)
    assert table.owner("border") == "red"
    assert table.refuses("move", "fighter", 1, "border march border", "left:3 attack") == "aircraft"
    assert "losing 1 aircraft" in list(table.game.decision.options(table.game))[-1].label
    assert table.done().units("border") == {"tank": 1}


def test_a_fighter_flies_two_seas_attacks_an_island_and_lands_offshore():
    table = Table({"far": "red 1 carrier, 1 fighter", "isle": "blue 1 infantry"})
    table.move("fighter", 1, "far east mid isle").fight(HIT, MISS)
    table.move("carrier", 1, "far east mid").move("fighter", 1, "isle mid", "left:1 attack").done()
    assert table.units("mid") == {"carrier": 1, "fighter": 1}


def test_only_as_many_fighters_attack_as_carriers_could_take():
    table = Table({"home": "red 3 fighter", "mid": "red 1 carrier", "isle": "blue 1 infantry"})
    assert table.refuses("move", "fighter", 3, "home west mid isle") == "aircraft"
    table.move("fighter", 2, "home west mid isle")
    assert table.refuses("move", "fighter", 1, "home west mid isle") == "aircraft"


def test_a_carrier_takes_two_fighters_and_no_bomber():
    table = Table(
        {"home": "red 3 fighter, 1 bomber", "west": "green 1 carrier"}, at="non_combat_move"
    )
    assert table.refuses("move", "bomber", 1, "home west") == "where a unit may stand"
    assert table.refuses("move", "fighter", 3, "home west") == "carriers"
    assert table.move("fighter", 2, "home west").done().units("west", "red") == {"fighter": 2}


@pytest.mark.parametrize("fleet", ["red 1 carrier + 1 fighter", "red 1 carrier, 1 fighter"])
def test_fighters_launch_before_their_carrier_moves(fleet):
    table = Table({"west": fleet}, at="non_combat_move").move("carrier", 1, "west mid east")
    assert table.units("west") == {"fighter": 1}
    table.move("fighter", 1, "west mid east").done()
    assert table.units("east") == {"carrier": 1, "fighter": 1}


def test_carrier_fighters_defend_a_sea_and_land_based_ones_do_not():
    forces = {
        "west": "red 1 battleship",
        "mid": "blue 1 carrier + 1 fighter",
        "isle": "blue 1 fighter",
    }
    table = Table(forces).move("battleship", 1, "west mid").fight(MISS, HIT, MISS)
    assert table.needs("defence") == [[3, 4]]


def test_an_allys_fighters_are_cargo_on_an_attacking_carrier():
    forces = {"west": "red 1 carrier, green 1 fighter", "mid": "blue 1 transport"}
    won = Table(forces).move("carrier", 1, "west mid").fight(HIT, MISS).done()
    assert won.needs("attack") == [[1]]
    assert won.game.own_units("green", "mid")
    assert Table(forces).move("carrier", 1, "west mid").fight(MISS, HIT).units("mid", "green") == {}


def test_an_airfield_adds_range():
    forces = {"home": "red 1 fighter", "rear": "blue 1 infantry"}
    table = Table(forces, areas={"home": {"bases": ["factory", "airfield"]}})
    table.move("fighter", 1, "home march border rear").fight(HIT, MISS)
    table.move("fighter", 1, "rear border march", "left:2 attack")


def test_a_gun_rolls_a_die_at_each_aircraft_flying_over():
    table = Table({"march": "red 3 bomber", "border": "blue 1 aa-gun", "rear": "blue 1 infantry"})
    table.move("bomber", 3, "march border rear", dice=[1, 2, 1])
    assert table.units("rear", "red") == {"bomber": 1}


def test_a_gun_fires_at_an_aircraft_once_in_a_phase():
    table = Table({"march": "red 1 bomber", "border": "blue 1 aa-gun, 1 infantry"})
    table.move("bomber", 1, "march border rear border").fight(MISS, HIT, MISS)
    assert table.needs("anti_air") == [[1]]


@pytest.mark.parametrize(("when", "dice", "left"), [("combat_move", [], 1), ("both_moves", [1], 0)])
def test_guns_fire_in_the_non_combat_move_only_if_the_option_says_so(when, dice, left):
    forces = {"march": "red 1 bomber", "border": "blue 1 aa-gun"}
    table = Table(forces, at="non_combat_move", options={"aa_overflight": when})
    table.move("bomber", 1, "march border east mid march", dice=dice)
    assert table.units("march").get("bomber", 0) == left


def test_the_listed_route_goes_round_guns():
    forces = {"march": "red 1 bomber", "border": "blue 1 aa-gun", "east": "blue 1 transport"}
    assert ("march", "mid", "east") in [each.path for each in Table(forces).options("move")]


def test_flying_over_a_neutral_buys_it_and_only_in_the_combat_move():
    forces = {"march": "red 1 bomber", "border": "blue 1 infantry"}
    table = Table(forces).move("bomber", 1, "march neutral border")
    assert (table.owner("neutral"), table.money("red")) == ("red", 27)
    later = Table(forces, at="non_combat_move")
    assert later.refuses("move", "bomber", 1, "march neutral march") == "non-combat move"


def test_a_paratroop_flies_two_areas_over_sea_or_enemies_and_captures():
    table = Table({"march": "red 2 paratroop", "border": "blue 1 infantry"})
    assert table.refuses("airdrop", "paratroop", 1, "march border rear throne") == "movement"
    assert table.refuses("airdrop", "paratroop", 1, "march mid") == "where a unit may stand"
    table.do("airdrop", "paratroop", 1, "march border rear")
    table.do("airdrop", "paratroop", 1, "march mid isle").fight()
    assert (table.owner("rear"), table.owner("isle")) == ("red", "red")


def test_a_paratroop_also_marches_and_flies_in_the_non_combat_move():
    table = Table({"march": "red 2 paratroop"}, at="non_combat_move")
    assert table.refuses("airdrop", "paratroop", 1, "march mid isle") == "non-combat move"
    table.do("airdrop", "paratroop", 1, "march home ally").move("paratroop", 1, "march home")
    assert table.units("ally") == table.units("home") == {"paratroop": 1}


def test_a_paratroop_suffers_guns_on_the_way_and_on_arrival():
    table = Table({"march": "red 1 paratroop", "border": "blue 1 aa-gun", "rear": "blue 1 aa-gun"})
    table.do("airdrop", "paratroop", 1, "march border rear", dice=[MISS]).fight(HIT)
    assert (table.owner("rear"), table.units("rear", "red")) == ("blue", {})


def test_a_paratroop_fights_on_when_the_others_retreat():
    table = Table({"home": "red 1 paratroop", "march": "red 1 tank", "border": "blue 1 infantry"})
    table.do("airdrop", "paratroop", 1, "home march border").move("tank", 1, "march border")
    table.done(MISS, MISS, MISS).do("retreat", path="border march", dice=[HIT, MISS])
    assert table.units("march") == {"tank": 1}
    assert (table.owner("border"), table.units("border")) == ("red", {"paratroop": 1})


def test_a_paratroop_pays_the_toll_of_a_neutral():
    table = Table({"home": "red 1 paratroop"})
    drop = next(each for each in table.options("airdrop") if each.path[-1] == "neutral")
    table.apply(drop).fight()
    assert (table.owner("neutral"), table.money("red")) == ("red", 27)
