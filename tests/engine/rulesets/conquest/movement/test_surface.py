"""Marching, sailing, blitzing, canals and neutrals."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table

CANAL = {"west-mid": {"between": ["west", "mid"], "types": ["canal"], "controlled_by": ["border"]}}


def test_a_unit_moves_no_farther_than_its_move():
    table = Table({"home": "red 1 infantry, 1 tank"})
    assert table.refuses("move", "infantry", 1, "home march border") == "movement"
    table.move("tank", 1, "home march border")
    assert table.units("border") == {"tank": 1}


def test_land_units_stop_on_entering_enemy_land():
    table = Table({"march": "red 1 infantry"}, units={"infantry": {"move": 2}})
    assert table.refuses("move", "infantry", 1, "march border rear") == "movement"
    table.move("infantry", 1, "march border")
    assert table.options("move") == []


def test_ships_stop_on_meeting_enemy_ships():
    table = Table({"west": "red 1 battleship", "mid": "blue 1 transport"})
    assert table.refuses("move", "battleship", 1, "west mid east") == "movement"
    assert [each.path for each in table.options("move")] == [("west", "mid")]


def test_the_non_combat_move_avoids_enemy_land_and_ships():
    forces = {"march": "red 1 tank", "west": "red 1 submarine", "mid": "blue 1 transport"}
    table = Table(forces, at="non_combat_move")
    assert table.refuses("move", "tank", 1, "march border") == "non-combat move"
    assert table.refuses("move", "tank", 1, "march neutral") == "non-combat move"
    assert table.refuses("move", "submarine", 1, "west mid") == "non-combat move"


def test_the_non_combat_move_may_use_land_just_won():
    table = Table({"march": "red 2 infantry"}).move("infantry", 1, "march border").fight()
    table.move("infantry", 1, "march border")
    assert table.units("border") == {"infantry": 2}


def test_a_land_unit_moves_in_one_phase_only():
    table = Table({"home": "red 1 tank"}).move("tank", 1, "home march").fight()
    assert table.options("move") == []
    table.next_round().move("tank", 1, "march home")


def test_guns_move_only_in_the_non_combat_move():
    table = Table({"home": "red 1 aa-gun"})
    assert table.refuses("move", "aa-gun", 1, "home march") == "combat move"
    table.fight().move("aa-gun", 1, "home march")


@pytest.mark.parametrize(("stacking", "moves"), [(False, 0), (True, 1)])
def test_guns_share_an_area_only_if_the_option_allows(stacking, moves):
    forces = {"home": "red 1 aa-gun", "march": "red 1 aa-gun"}
    table = Table(forces, at="non_combat_move", options={"aa_stacking": stacking})
    assert [each.path for each in table.options("move")].count(("home", "march")) == moves


def test_ships_that_start_among_enemies_leave_or_fight():
    forces = {"mid": "red 1 battleship, blue 1 transport"}
    assert Table(forces).move("battleship", 1, "mid west").fight().units("mid") == {"transport": 1}
    table = Table(forces).fight(HIT, MISS)
    assert table.units("mid") == {"battleship": 1}
    assert table.options("move") == []


def test_a_tank_blitzes_through_undefended_land():
    table = Table({"march": "red 1 tank", "rear": "blue 1 infantry"})
    table.move("tank", 1, "march border rear")
    assert (table.owner("border"), table.owner("rear")) == ("red", "blue")
    assert table.fight(HIT, MISS).owner("rear") == "red"


def test_a_blitz_may_be_made_in_two_actions_and_may_turn_back():
    table = Table({"march": "red 1 tank"}).move("tank", 1, "march border")
    table.move("tank", 1, "border march", "left:1")
    assert (table.owner("border"), table.units("march")) == ("red", {"tank": 1})


def test_a_defender_stops_a_blitz():
    table = Table({"march": "red 1 tank", "border": "blue 1 infantry"})
    assert table.refuses("move", "tank", 1, "march border rear") == "movement"


def test_only_a_blitzing_type_passes_through_land_taken_in_this_move():
    table = Table({"march": "red 2 infantry"}, units={"infantry": {"move": 2}})
    table.move("infantry", 1, "march border")
    assert table.refuses("move", "infantry", 1, "march border rear") == "movement"


@pytest.mark.parametrize(
    "installation",
    [{"forces": {"border": "blue 1 aa-gun"}}, {"areas": {"border": {"bases": ["factory"]}}}],
)
def test_installations_stop_a_blitz_only_if_the_option_says_so(installation):
    setting = installation | {"forces": {"march": "red 1 tank", **installation.get("forces", {})}}
    assert Table(**setting).move("tank", 1, "march border rear").owner("rear") == "red"
    strict = Table(**setting, options={"blitz_past_installations": False})
    assert strict.refuses("move", "tank", 1, "march border rear") == "movement"


def test_terrain_can_stop_a_blitz():
    table = Table({"march": "red 1 tank"}, areas={"border": {"terrain": "forest"}})
    assert table.refuses("move", "tank", 1, "march border rear") == "movement"


def test_a_canal_opens_the_turn_after_its_land_is_taken():
    table = Table({"march": "red 1 infantry", "west": "red 1 submarine"}, links=CANAL)
    assert table.refuses("move", "submarine", 1, "west mid") == "canals"
    table.move("infantry", 1, "march border").fight()
    assert table.refuses("move", "submarine", 1, "west mid") == "canals"
    table.next_round().move("submarine", 1, "west mid")


def test_a_canal_serves_allies_both_ways_and_does_not_stop_aircraft():
    forces = {"mid": "red 1 submarine", "home": "red 1 bomber"}
    Table(forces, links=CANAL, areas={"border": {"owner": "green"}}).move(
        "submarine", 1, "mid west"
    )
    Table(forces, links=CANAL, at="non_combat_move").move("bomber", 1, "home west mid march")


def test_the_first_to_enter_a_neutral_pays_and_owns_it_and_tanks_stop():
    table = Table({"march": "red 1 infantry, 2 tank"}, options={"neutral_toll": 4})
    assert table.refuses("move", "tank", 1, "march neutral border") == "movement"
    table.move("infantry", 1, "march neutral").move("tank", 1, "march neutral")
    assert (table.owner("neutral"), table.money("red")) == ("red", 26)
    assert table.refuses("move", "tank", 1, "march neutral border") == "movement"


def test_a_toll_must_be_affordable():
    table = Table({"march": "red 1 infantry"}, powers={"red": {"money": 2}})
    assert table.refuses("move", "infantry", 1, "march neutral") == "neutrals"


def test_free_neutrals_cost_nothing():
    table = Table({"march": "red 1 infantry"}, options={"neutrals": "free"})
    table.move("infantry", 1, "march neutral")
    assert (table.owner("neutral"), table.money("red")) == ("red", 30)


@pytest.mark.parametrize(
    "rule",
    [{"options": {"neutrals": "impassable"}}, {"areas": {"neutral": {"neutral": "impassable"}}}],
)
def test_impassable_neutrals_are_closed_by_land_and_air(rule):
    table = Table({"march": "red 1 infantry, 1 bomber", "border": "blue 1 infantry"}, **rule)
    assert table.refuses("move", "infantry", 1, "march neutral") == "neutrals"
    assert table.refuses("move", "bomber", 1, "march neutral border") == "neutrals"


def test_a_neutral_garrison_is_fought_instead_of_paid_and_never_attacks():
    table = Table({"march": "red 1 tank", "neutral": "nobody 1 infantry, 1 tank"}).next_round()
    money = table.money("red")
    table.move("tank", 1, "march neutral").fight(HIT, MISS, MISS, HIT, MISS)
    assert (table.owner("neutral"), table.money("red")) == ("red", money)


def test_an_owned_sea_passes_to_an_enemy_ship_and_an_unowned_one_stays_unowned():
    table = Table({"west": "red 2 submarine"}, areas={"east": {"owner": "blue", "value": 2}})
    table.move("submarine", 1, "west mid").move("submarine", 1, "west mid east").fight()
    assert (table.owner("mid"), table.owner("east")) == (None, "red")


@pytest.mark.parametrize(
    "words",
    [
        ("march", "infantry", 1, "home march"),
        ("move", "dragon", 1, "home march"),
        ("move", "infantry", 0, "home march"),
        ("move", "infantry", -1, "home march"),
        ("move", "infantry", 3, "home march"),
        ("move", "infantry", 1, ""),
        ("move", "infantry", 1, "home"),
        ("move", "infantry", 1, "home rear"),
        ("move", "infantry", 1, "home atlantis"),
        ("move", "infantry", 1, "atlantis home"),
        ("move", "infantry", 1, "home west"),
        ("move", "infantry", 1, "home march", "left:9"),
        ("move", "infantry", 1, "border march"),
        ("raid", "infantry", 1, "home march"),
        ("airdrop", "infantry", 1, "home march"),
        ("load", "infantry", 1, "home march"),
        ("unload", "infantry", 1, "west home"),
        ("done", "", 2),
    ],
)
def test_a_malformed_move_is_refused_and_changes_nothing(words):
    assert Table({"home": "red 2 infantry", "border": "blue 1 infantry"}).refuses(*words)
