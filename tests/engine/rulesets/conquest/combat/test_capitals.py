"""Capitals, liberation and attacks on a power's money."""

from fractions import Fraction
from itertools import product

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table

REAR_IS_RED = {"rear": {"owner": "red"}}


def take_the_throne(forces=None, **changes):
    changes = {"areas": REAR_IS_RED, "powers": {"blue": {"money": 17}}} | changes
    table = Table({"rear": "red 1 infantry", **(forces or {})}, **changes)
    return table.move("infantry", 1, "rear throne").fight()


def test_the_captor_of_a_capital_takes_the_cash():
    table = take_the_throne()
    assert (table.money("red"), table.money("blue")) == (47, 0)


@pytest.mark.parametrize(("idle", "room"), [(False, [8]), (True, [])])
def test_a_captured_capital_later_places_up_to_its_value_or_nothing_if_idle(idle, room):
    table = take_the_throne(options={"captured_factories_idle": idle}).next_round("buy")
    table.do("buy", "infantry", 10).skip_to("place")
    assert [each.count for each in table.options("place") if each.path == ("throne",)] == room


def test_a_power_without_its_capital_neither_buys_nor_collects_but_still_fights():
    table = take_the_throne({"border": "blue 1 infantry"})
    table.game.change_money("blue", 9)
    table.done()
    assert (table.position.acting, table.position.phase) == ("blue", "combat_move")
    table.move("infantry", 1, "border march").next_round()
    assert (table.owner("march"), table.money("blue")) == ("blue", 9)


def test_a_power_with_two_capitals_keeps_its_cash_until_the_last_falls():
    table = take_the_throne(areas=REAR_IS_RED | {"isle": {"capital_of": "blue"}})
    assert table.money("blue") == 17
    assert not table.game.in_exile("blue")


def lost_ground(*lost):
    """Green began with the ally and the march, and Blue has taken these of them."""
    table = Table({"home": "red 2 infantry"}, areas={"march": {"owner": "green"}}, at="buy")
    for area in lost:
        table.game.change_owner(area, "blue")
    return table.skip_to("combat_move")


def test_retaken_land_returns_to_the_ally_who_started_with_it():
    assert lost_ground("march").move("infantry", 1, "home march").owner("march") == "green"


def test_the_liberator_keeps_an_exiles_land_until_the_capital_is_freed():
    table = lost_ground("march", "ally").move("infantry", 1, "home march")
    assert table.owner("march") == "red"
    table.move("infantry", 1, "home ally")
    assert (table.owner("ally"), table.owner("march")) == ("green", "green")


def raid(bombers=1, defence="blue 1 aa-gun", **changes):
    areas = {"border": {"bases": ["factory"]}}
    table = Table({"march": f"red {bombers} bomber", "border": defence}, areas=areas, **changes)
    return table.do("raid", "bomber", bombers, "march border")


@pytest.mark.parametrize(("capped", "mean"), [(False, Fraction(35, 12)), (True, Fraction(25, 12))])
def test_the_mean_loss_from_one_bomber_raiding_past_a_gun(capped, mean):
    losses = []
    for gun, bomb in product(range(1, 7), repeat=2):
        table = raid(options={"raid_cap": capped}).fight(*([gun] if gun == 1 else [gun, bomb]))
        losses.append(30 - table.money("blue"))
    assert Fraction(sum(losses), len(losses)) == mean


def test_raiders_do_not_fight_and_the_money_goes_to_the_bank():
    table = raid(2, "blue 3 fighter").fight(6, 5)
    assert (table.money("blue"), table.money("red")) == (19, 30)
    assert table.units("border") == {"fighter": 3, "bomber": 2}


def test_a_raid_takes_at_most_all_the_cash():
    assert raid(powers={"blue": {"money": 2}}).fight(MISS, 6).money("blue") == 0


def test_only_bombers_raid_and_only_factories():
    table = Table({"march": "red 1 bomber, 1 fighter"}, areas={"border": {"bases": ["factory"]}})
    assert table.refuses("raid", "fighter", 1, "march border") == "raids"
    assert table.refuses("raid", "bomber", 1, "march border rear") == "raids"


def test_a_raid_and_a_battle_in_one_area_are_fought_apart():
    forces = {"march": "red 1 bomber, 1 tank", "border": "blue 1 infantry, 1 aa-gun"}
    table = Table(forces, areas={"border": {"bases": ["factory"]}})
    table.do("raid", "bomber", 1, "march border").move("tank", 1, "march border")
    table.fight(MISS, 4, HIT, MISS)
    assert (table.needs("attack"), table.money("blue"), table.owner("border")) == ([[3]], 26, "red")


def test_one_rocket_a_turn_hits_a_factory_within_three_areas():
    forces = {"march": "red 1 aa-gun", "home": "red 1 aa-gun"}
    table = Table(forces, powers={"red": {"technologies": ["rockets"]}}).done()
    assert [each.path for each in table.options("rocket")] == [("march", "throne")]
    table.do("rocket", path="march throne", dice=[5])
    assert (table.money("blue"), table.position.phase) == (25, "non_combat_move")
