"""Buying, placing and collecting."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table

SECOND_FACTORY = {"march": {"bases": ["factory"]}}
OIL_WELL = {"march": {"resources": {"oil": 2}}}


def placing(purchases, forces=None, **changes):
    table = Table(forces, at="buy", **changes)
    for unit, count in purchases.items():
        table.do("buy_base" if unit in table.scenario.bases else "buy", unit, count)
    return table.skip_to("place")


def room(table, path):
    return sum(each.count for each in table.options("place") if each.path == tuple(path.split()))


def test_a_power_buys_what_it_can_pay_for_out_of_its_own_cash():
    table = Table(at="buy")
    assert table.refuses("buy", "infantry", 11) == table.refuses("buy", "dragon") == "buying"
    table.do("buy", "tank", 4)
    assert (table.money("red"), table.money("green")) == (10, 30)


def test_starting_money_is_the_income_unless_it_is_set():
    assert Table(at="buy", powers={"red": {"money": None}}).money("red") == 10


def test_a_power_has_its_own_prices_even_for_what_others_cannot_buy():
    changes = {"units": {"tank": {"cost": None}}, "powers": {"red": {"prices": {"tank": 4}}}}
    table = Table(at="buy", **changes).do("buy", "tank")
    assert table.money("red") == 26
    assert table.skip_to("buy", "blue").refuses("buy", "tank") == "buying"


def test_a_limit_counts_units_in_play_and_on_order_and_a_lost_one_can_be_replaced():
    assert Table(at="buy").do("buy", "paratroop").refuses("buy", "paratroop") == "unit limits"
    table = Table({"march": "red 1 paratroop", "border": "blue 1 infantry"}, at="buy")
    assert table.refuses("buy", "paratroop") == "unit limits"
    table.done().move("paratroop", 1, "march border").fight(MISS, HIT)
    table.next_round("buy").do("buy", "paratroop")


def test_free_units_come_ten_at_a_time():
    table = Table(at="buy", units={"infantry": {"cost": 0}}).do("buy", "infantry", 10)
    assert (table.refuses("buy", "infantry"), table.money("red")) == ("buying", 30)


def test_nothing_is_sold_that_no_factory_could_place():
    table = Table(at="buy", areas={"home": {"terrain": "marsh"}})
    assert table.refuses("buy", "tank") == "placement"


def test_a_power_collects_the_value_of_what_it_owns_at_the_end_of_its_turn():
    table = Table({"march": "red 1 infantry"}).move("infantry", 1, "march border")
    assert table.skip_to("buy", "blue").money("red") == 30 + 8 + 2 + 3


def test_a_resource_adds_income():
    assert Table(at="buy", areas=OIL_WELL).next_round("buy").money("red") == 30 + 10 + 2 * 2


def test_a_resource_yields_a_stock_that_prices_require():
    changes = {
        "resources": {"oil": {"stocked": True}},
        "units": {"tank": {"resource_cost": {"oil": 2}}},
    }
    table = Table(at="buy", areas=OIL_WELL, powers={"red": {"stocks": {"oil": 1}}}, **changes)
    assert table.refuses("buy", "tank") == "buying"
    assert table.next_round("buy").refuses("buy", "tank", 2) == "buying"
    assert table.do("buy", "tank").game.stock("red", "oil") == 1


def test_units_appear_at_a_factory_and_ships_in_a_sea_beside_it():
    table = placing({"infantry": 1, "transport": 1})
    assert [each.path for each in table.options("place")] == [("home",), ("home", "west")]
    assert table.refuses("place", "infantry", 1, "march") == "placement"
    assert table.refuses("place", "infantry", 1, "ally") == "placement"
    table.do("place", "transport", 1, "home west").do("place", "infantry", 1, "home")
    assert (table.units("west"), table.units("home")) == ({"transport": 1}, {"infantry": 1})


def test_a_factory_captured_in_this_turn_places_nothing():
    table = Table({"march": "red 1 infantry"}, at="buy", areas={"border": {"bases": ["factory"]}})
    table.do("buy", "infantry").done().move("infantry", 1, "march border").skip_to("place")
    assert table.refuses("place", "infantry", 1, "border") == "placement"


@pytest.mark.parametrize(("limited", "output"), [("new_and_captured", 10), ("every_factory", 2)])
def test_a_starting_factory_has_no_limit_unless_the_option_says_so(limited, output):
    table = placing({"infantry": 10}, areas=SECOND_FACTORY, options={"factory_limit": limited})
    assert room(table, "march") == output


@pytest.mark.parametrize(("value", "output"), [(2, 2), (0, 1)])
def test_a_new_factory_works_from_the_next_turn_up_to_its_areas_value(value, output):
    table = placing({"factory": 1, "infantry": 1}, areas={"march": {"value": value}})
    table.do("build", "factory", 1, "march")
    assert room(table, "march") == 0
    table.next_round("buy").do("buy", "infantry", 5).skip_to("place")
    assert room(table, "march") == output


def test_a_new_factory_needs_land_held_all_turn_that_has_none():
    table = Table({"march": "red 1 infantry"}, at="buy")
    assert table.refuses("buy_base", "factory", 2) == "placement"
    table.do("buy_base", "factory").done().move("infantry", 1, "march border").skip_to("place")
    assert [each.path for each in table.options("build")] == [("march",)]


def test_a_base_with_a_cost_can_be_built_and_takes_effect():
    assert Table(at="buy").refuses("buy_base", "fort") == "buying"
    forces = {"march": "red 1 infantry", "border": "blue 1 tank"}
    table = placing({"fort": 1}, forces, bases={"fort": {"cost": 4}}).do(
        "build", "fort", 1, "march"
    )
    table.skip_to("combat_move", "blue").move("tank", 1, "border march").fight(MISS, 3)
    assert table.units("march") == {"infantry": 1}


@pytest.mark.parametrize(
    ("limited", "listed", "sites"), [(False, [], 2), (True, [], 1), (True, ["red"], 2)]
)
def test_factory_sites_are_the_starting_areas_and_those_that_name_the_power(limited, listed, sites):
    changes = {
        "options": {"factory_sites": limited},
        "areas": {"border": {"factory_site_for": listed}},
    }
    table = Table({"march": "red 1 infantry"}, **changes).move("infantry", 1, "march border")
    table.next_round("buy").do("buy_base", "factory").skip_to("place")
    assert len(table.options("build")) == sites


HOME_SHARE = {
    "options": {"home_share": True},
    "areas": SECOND_FACTORY | {"home": {"home_of": "red"}},
}


def test_of_five_units_two_may_appear_outside_home():
    table = placing({"infantry": 5}, **HOME_SHARE).do("place", "infantry", 2, "home")
    assert table.refuses("place", "infantry", 3, "march") == "home share"
    table.do("place", "infantry", 2, "march")
    assert (room(table, "march"), room(table, "home")) == (0, 1)


def test_a_single_unit_must_appear_at_home():
    assert (
        placing({"infantry": 1}, **HOME_SHARE).refuses("place", "infantry", 1, "march")
        == "home share"
    )


def test_ships_count_toward_the_home_share_and_new_bases_do_not():
    table = placing(
        {"infantry": 1, "transport": 1, "fort": 1}, bases={"fort": {"cost": 1}}, **HOME_SHARE
    )
    assert room(table.do("build", "fort", 1, "home"), "march") == 0
    assert room(table.do("place", "transport", 1, "home west"), "march") == 1


def test_an_idle_factory_works_again_for_its_first_owner():
    changes = {"areas": SECOND_FACTORY, "options": {"captured_factories_idle": True}}
    table = Table({"home": "red 1 infantry", "border": "blue 1 infantry"}, at=None, **changes)
    table.skip_to("combat_move", "blue").move("infantry", 1, "border march").next_round()
    table.move("infantry", 1, "home march").fight(HIT, MISS)
    assert room(table.next_round("buy").do("buy", "infantry").skip_to("place"), "march") == 1


@pytest.mark.parametrize("allowed", [False, True])
def test_ships_appear_among_enemies_only_if_the_option_allows(allowed):
    options = {"place_in_hostile_sea": allowed}
    table = placing({"submarine": 1, "infantry": 1}, {"west": "blue 1 transport"}, options=options)
    assert room(table, "home west") == allowed


@pytest.mark.parametrize(("allowed", "decks"), [(False, 0), (True, 2)])
def test_fighters_appear_on_carriers_only_if_the_option_allows(allowed, decks):
    changes = {
        "options": {"place_fighters_on_new_carriers": allowed},
        "powers": {"red": {"money": 60}},
    }
    table = placing({"carrier": 1, "fighter": 3}, **changes)
    assert room(table.do("place", "carrier", 1, "home west"), "home west") == decks


def test_fighters_do_not_appear_on_an_old_carrier():
    options = {"place_fighters_on_new_carriers": True}
    table = placing({"fighter": 2}, {"west": "red 1 carrier"}, options=options)
    assert table.refuses("place", "fighter", 1, "home west") == "placement"


@pytest.mark.parametrize(("rule", "kept"), [("lost", ()), ("kept", ("tank",))])
def test_unplaced_units_are_lost_unless_the_option_keeps_them(rule, kept):
    table = placing({"tank": 1}, options={"unplaced_units": rule}).done()
    assert table.position.ordered_units["red"] == kept
