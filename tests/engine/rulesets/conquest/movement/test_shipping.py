"""Transports, landings and lend-lease cargoes."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table

LENDING = {"red": {"lends_to": ["green"]}}


def only(table, verb, shore=None):
    (found,) = [each for each in table.options(verb) if shore in (None, each.path[-1])]
    return found


def test_a_transport_takes_two_infantry_or_one_tank_or_one_gun():
    forces = {"home": "red 3 infantry, 2 tank, 1 aa-gun", "west": "red 1 transport"}
    table = Table(forces, at="non_combat_move")
    assert {each.item: each.count for each in table.options("load")} == {
        "infantry": 2,
        "tank": 1,
        "aa-gun": 1,
    }
    table.do("load", "infantry", 1, "home west", "transport")
    assert [(each.item, each.count) for each in table.options("load")] == [("infantry", 1)]


def test_berths_are_data_so_a_ship_can_take_one_infantry_and_any_other_unit():
    sizes = {"transport": {"hold": 5}, "infantry": {"berths": 2}, "tank": {"berths": 3}}
    table = Table({"home": "red 2 infantry, 2 tank", "west": "red 1 transport"}, units=sizes)
    table.do("load", "tank", 1, "home west", "transport")
    assert [(each.item, each.count) for each in table.options("load")] == [("infantry", 1)]


def test_a_transport_loads_before_and_during_its_voyage_and_unloading_ends_it():
    forces = {"home": "red 1 infantry", "march": "red 1 infantry", "west": "red 1 transport"}
    table = Table(forces)
    table.apply(only(table, "load"))
    table.apply(next(each for each in table.options("move") if each.path == ("west", "mid")))
    table.apply(only(table, "load"))
    table.apply(only(table, "unload", "isle"))
    assert table.options("move") == table.options("load") == []
    assert table.fight().units("isle") == {"infantry": 2}


def test_passengers_make_no_other_move():
    table = Table({"march": "red 1 tank", "west": "red 1 transport + 1 tank"}, at="non_combat_move")
    table.apply(only(table, "unload", "ally")).move("tank", 1, "march home")
    assert table.options("load") == []
    assert all(each.path[0] != "ally" for each in table.options("move"))


def test_passengers_never_fire_and_sink_with_their_ship():
    table = Table({"west": "red 1 battleship", "mid": "blue 1 transport + 1 tank"})
    table.move("battleship", 1, "west mid").fight(HIT, MISS)
    assert table.needs("defence") == [[1]]
    assert table.units("mid") == {"battleship": 1}


def test_allied_passengers_board_and_land_on_their_own_turns():
    table = Table({"home": "red 1 infantry", "west": "green 1 transport"}, at="non_combat_move")
    table.apply(only(table, "load"))
    assert table.options("unload") == []
    table.skip_to("non_combat_move", "green")
    table.apply(next(each for each in table.options("move") if each.path == ("west", "mid")))
    assert table.options("unload") == []
    table.next_round("non_combat_move").apply(only(table, "unload"))
    assert table.units("march") == {"infantry": 1}


@pytest.mark.parametrize(("split", "second_shores"), [(True, 2), (False, 1)])
def test_a_ship_unloads_into_two_areas_only_if_the_option_allows(split, second_shores):
    forces = {"west": "red 1 transport + 2 infantry"}
    table = Table(forces, at="non_combat_move", options={"split_unload": split})
    first = only(table, "unload", "home")
    table.do("unload", "infantry", 1, "west home", first.detail)
    assert len(table.options("unload")) == second_shores


def test_a_landing_in_the_combat_move_is_on_one_shore():
    table = Table({"east": "red 1 transport + 2 infantry"})
    table.do("unload", "infantry", 1, "east border", only(table, "unload", "border").detail)
    assert only(table, "unload").path == ("east", "border")


def test_nothing_boards_among_enemy_ships():
    table = Table({"home": "red 1 infantry", "west": "red 1 transport, blue 1 submarine"})
    assert table.refuses("load", "infantry", 1, "home west", "transport") == "transports"


def landing(fleet, **more):
    table = Table(
        {"mid": f"red 1 transport + 1 infantry, {fleet}", "isle": "blue 1 infantry"}, **more
    )
    return table.apply(only(table, "unload", "isle"))


def test_each_battleship_bombards_once_in_the_first_cycle():
    table = landing("2 battleship").fight(MISS, MISS, MISS, MISS, HIT, MISS)
    assert table.needs("bombardment") == [[4, 4]]
    assert table.owner("isle") == "red"
    assert table.options("move") == []


@pytest.mark.parametrize(
    ("fire_back", "dice", "owner"), [(True, [HIT, HIT], "blue"), (False, [HIT], "red")]
)
def test_bombarded_units_fire_back_unless_the_option_is_off(fire_back, dice, owner):
    table = landing("1 battleship", options={"bombard_victims_fire": fire_back})
    assert table.fight(*dice).owner("isle") == owner


def test_enemy_ships_are_cleared_first_and_then_nothing_bombards():
    table = landing("1 battleship, blue 1 transport").fight(HIT, MISS, HIT, MISS)
    assert [details["area"] for details in table.noted("battle")] == ["mid", "isle"]
    assert (table.needs("bombardment"), table.owner("isle")) == ([], "red")


def test_a_landing_is_called_off_when_its_ships_retreat():
    table = Table({"west": "red 1 transport + 1 infantry", "mid": "blue 1 transport"})
    table.apply(only(table, "move")).apply(only(table, "unload", "isle"))
    table.done(MISS).do("retreat", path="mid west")
    assert (table.owner("isle"), table.units("west")) == ("blue", {"transport": 1, "infantry": 1})


def test_a_landing_from_an_allys_ship_fails_while_enemy_ships_remain():
    table = Table({"mid": "green 1 transport + red 1 infantry, blue 1 submarine"})
    table.apply(only(table, "unload", "isle")).fight()
    assert table.noted("landing_blocked")
    assert table.owner("isle") == "blue"


def test_aircraft_join_only_one_of_a_landings_two_battles():
    forces = {"march": "red 1 fighter", "mid": "red 1 transport + 1 infantry, blue 1 transport"}
    table = Table(forces | {"isle": "blue 1 infantry"}).move("fighter", 1, "march mid")
    table.apply(only(table, "unload", "isle")).fight(HIT, MISS, HIT, MISS)
    assert table.needs("attack") == [[3], [1]]


@pytest.mark.parametrize(("who", "asked"), [("nobody", False), ("aircraft", True)])
def test_nobody_retreats_from_a_landing_unless_aircraft_may(who, asked):
    forces = {"east": "red 1 transport + 1 infantry", "march": "red 1 fighter, 1 tank"}
    table = Table(forces | {"border": "blue 1 infantry"}, options={"amphibious_retreat": who})
    table.apply(only(table, "unload", "border"))
    table.move("fighter", 1, "march border").move("tank", 1, "march border")
    table.done(*[MISS] * 4, HIT, HIT, HIT, MISS)
    ways_out = [each.verb for each in table.options()] if table.position.battle else []
    assert ways_out == (["withdraw_aircraft", "done"] if asked else [])


def test_two_cargoes_pay_the_borrower_ten_and_are_refused_where_it_has_no_factory():
    areas = {"ally": {"home_of": "green"}, "march": {"owner": "green"}}
    table = Table(
        {"mid": "red 1 transport + 2 cargo"}, at="non_combat_move", powers=LENDING, areas=areas
    )
    ship = "transport (cargo) (cargo)"
    assert table.refuses("unload", "cargo", 2, "mid march", ship) == "lend-lease"
    table.apply(next(each for each in table.options("move") if each.path == ("mid", "west")))
    table.apply(only(table, "unload", "ally"))
    assert (table.money("green"), table.units("ally")) == (40, {})


def test_a_cargo_is_delivered_at_a_borrowers_factory_outside_its_home():
    areas = {"ally": {"home_of": "green"}, "march": {"owner": "green", "bases": ["factory"]}}
    table = Table(
        {"mid": "red 1 transport + 1 cargo"}, at="non_combat_move", powers=LENDING, areas=areas
    )
    assert table.apply(only(table, "unload")).money("green") == 35


def test_a_borrower_without_its_capital_takes_no_delivery():
    areas = {"ally": {"owner": "blue"}, "march": {"owner": "green"}}
    table = Table(
        {"mid": "red 1 transport + 1 cargo"}, at="non_combat_move", powers=LENDING, areas=areas
    )
    assert table.options("unload") == []


def test_a_cargo_appears_at_a_factory_never_walks_and_boards_from_the_next_turn():
    table = Table({"west": "red 1 transport"}, at="buy", powers=LENDING).do("buy", "cargo")
    table.skip_to("place").do("place", "cargo", 1, "home").next_round()
    assert table.options("load") == []
    table.fight()
    assert all(each.item != "cargo" for each in table.options("move"))
    assert table.apply(only(table, "load")).units("west") == {"transport": 1, "cargo": 1}


def test_only_a_lender_buys_cargoes_and_never_at_a_discount():
    assert Table(at="buy").refuses("buy", "cargo") == "buying"
    industrial = {"red": {"lends_to": ["green"], "technologies": ["industry"]}}
    assert Table(at="buy", powers=industrial).do("buy", "cargo").money("red") == 25


def test_a_cargo_at_home_is_cashed_back_before_buying():
    table = Table({"home": "red 2 cargo"}, at="buy", powers=LENDING).do("cash", "cargo", 1, "home")
    assert table.money("red") == 35
    assert table.do("buy", "infantry").refuses("cash", "cargo", 1, "home") == "buying"


def test_a_cargo_is_destroyed_by_capture():
    table = Table({"march": "red 1 infantry", "border": "blue 1 cargo"})
    assert table.move("infantry", 1, "march border").units("border") == {"infantry": 1}
