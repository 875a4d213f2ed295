"""The options and fields that later editions and TripleA's maps need."""

import pytest

import engine
from tests.engine.rulesets.conquest.editions import revised
from tests.engine.rulesets.conquest.table import HIT, MISS, special

BUNKER = {"bunker": {"attack": 0, "move": 0, "cost": 2, "raised": 2, "most_in_area": 3}}


def attack_at_sea(attackers, defenders, **options):
    table = revised({"west": f"red {attackers}", "mid": f"blue {defenders}"}, options=options)
    for unit, count in table.units("west").items():
        table.move(unit, count, "west mid")
    return table


def landing(forces, **changes):
    table = revised({"mid": "red 1 transport + 1 infantry, 2 battleship", **forces}, **changes)
    return table.apply(next(each for each in table.options("unload") if each.path[-1] == "isle"))


def test_transports_are_lost_last():
    table = attack_at_sea("1 destroyer", "1 destroyer, 1 transport", transports_last=True)
    assert table.done(HIT, MISS, MISS).units("mid", "blue") == {"transport": 1}


@pytest.mark.parametrize(
    ("attack", "wins"), [("1 fighter", False), ("9 fighter, 1 destroyer", True)]
)
def test_aircraft_hit_submarines_only_with_a_hunter(attack, wins):
    scenario = revised(at=None, options={"subs_hide_from_aircraft": True}).scenario
    odds = engine.odds(scenario, attack, "1 submarine")
    assert odds.attacker == pytest.approx(float(wins), abs=0.01)


def test_a_submarine_may_dive_before_the_first_shot():
    table = attack_at_sea("1 battleship", "1 submarine", subs_dive_first=True).done()
    table.apply(next(each for each in table.options() if each.item == "submarine"))
    assert table.noted("submerge") and not table.needs("attack")


@pytest.mark.parametrize(("ship", "option"), [("submarine", "subs"), ("transport", "transports")])
def test_ships_sail_past_what_does_not_block(ship, option):
    forces = {"west": "red 1 destroyer", "mid": f"blue 1 {ship}"}
    assert revised(forces).refuses("move", "destroyer", 1, "west mid east") == "movement"
    table = revised(forces, options={f"{option}_block": False})
    assert table.move("destroyer", 1, "west mid east").units("east") == {"destroyer": 1}


def test_one_ship_bombards_for_each_unit_landed_and_a_marine_attacks_better():
    changes = {"options": {"bombard_limit": True}, "units": {"infantry": {"landing_bonus": 2}}}
    table = landing({"isle": "blue 1 infantry"}, **changes).fight(MISS, HIT, MISS)
    assert (table.needs("bombardment"), table.needs("attack")) == ([[4]], [[3]])


def test_only_those_who_marched_retreat_from_a_landing():
    forces = {
        "east": "red 1 transport + 1 infantry",
        "march": "red 1 tank",
        "border": "blue 1 tank",
    }
    table = revised(forces, options={"amphibious_retreat": "all_but_the_landed"})
    table.apply(next(each for each in table.options("unload") if each.path[-1] == "border"))
    table.move("tank", 1, "march border").done(MISS, MISS, MISS)
    table.do("retreat", path="border march", dice=[HIT, MISS])
    assert (table.units("march"), table.units("border", "red")) == ({"tank": 1}, {"infantry": 1})


def test_guns_may_ignore_passing_aircraft():
    forces = {"march": "red 1 fighter", "border": "blue 1 aa-gun", "rear": "blue 1 infantry"}
    table = revised(forces, options={"aa_overflight": "neither_move"})
    assert table.move("fighter", 1, "march border rear").needs("anti_air") == []


def test_tanks_may_blitz_through_neutrals():
    table = revised({"march": "red 1 tank"}, options={"neutrals": "free", "blitz_neutrals": True})
    assert table.move("tank", 1, "march neutral border").owner("border") == "red"


def test_a_raid_damages_the_factory_until_it_is_repaired():
    changes = {"options": {"raid_damage": "the_factory", "raid_cap": False}}
    table = revised({"march": "red 2 bomber"}, areas={"border": {"bases": ["factory"]}}, **changes)
    table.do("raid", "bomber", 2, "march border").fight(6, 5).skip_to("buy", "blue")
    assert (table.position.factory_damage, table.money("blue")) == ({"border": 6}, 30)
    table.do("mend", count=4, path="border").do("buy", "infantry", 2).skip_to("place", "blue")
    assert table.money("blue") == 20
    assert table.refuses("place", "infantry", 2, "border") == "factory limit"
    table.do("place", "infantry", 1, "border")


def test_research_dice_are_kept_until_they_win():
    table = revised(at="research", options={"named_research": False, "research_dice_kept": True})
    table.do("research", count=2, dice=[1, 2]).next_round("research").done(6, 6, 1)
    assert (table.position.technologies["red"], table.position.research_dice) == (("jets",), {})


def test_technologies_raise_output_income_and_flak_and_cut_some_prices():
    boon = {
        "output": 2,
        "income_dice": 1,
        "discounts": {"infantry": 1},
        "anti_air": 1,
        "support": 1,
    }
    changes = {"technologies": {"boon": boon}, "powers": {"red": {"technologies": ["boon"]}}}
    table = revised(at="buy", areas={"home": {"output": 1}}, **changes)
    types = table.game.types_of("red")
    assert (types["aa-gun"].anti_air, types["tank"].anti_air) == (2, 0)
    assert types["artillery"].support[0].count == 2
    table.do("buy", "infantry", 4).skip_to("place")
    assert table.refuses("place", "infantry", 4, "home") == "factory limit"
    table.do("place", "infantry", 3, "home", dice=[5]).skip_to("research", "blue")
    assert table.money("red") == 30 - 8 + 10 + 5


def test_aircraft_may_appear_on_an_old_carrier():
    table = revised(
        {"west": "red 1 carrier"}, "buy", options={"place_fighters_on_old_carriers": True}
    )
    table.do("buy", "fighter").skip_to("place").do("place", "fighter", 1, "home west")
    assert table.units("west") == {"carrier": 1, "fighter": 1}


def test_a_construction_needs_no_factory_but_keeps_to_its_limits():
    table = revised({"home": "red 2 bunker"}, "buy", units=BUNKER)
    table.do("buy", "bunker", 4).skip_to("place").do("place", "bunker", 2, "march")
    assert table.refuses("place", "bunker", 1, "march") == "placement"
    assert table.refuses("place", "bunker", 2, "home") == "placement"
    assert table.do("place", "bunker", 1, "home").units("home") == {"bunker": 3}


@pytest.mark.parametrize(
    "terms", [{"only_in": ["home"]}, {"never_in": ["march"]}, {"least_value": 3}]
)
def test_a_type_appears_only_where_its_terms_allow(terms):
    table = revised(at="buy", units={"tank": terms}, areas={"march": {"bases": ["factory"]}})
    table.do("buy", "tank").skip_to("place")
    assert [each.path for each in table.options("place")] == [("home",)]


@pytest.mark.parametrize(
    ("musters", "places"), [("on_land_held_all_turn", []), ("on_all_its_land", ["border"])]
)
def test_recruits_appear_without_a_factory_where_there_is_room(musters, places):
    red = {"recruits": {"infantry": 2}, "musters": musters, "muster_limit": 2}
    table = revised({"march": "red 3 infantry"}, powers={"red": red})
    table.move("infantry", 1, "march border").skip_to("place")
    assert table.position.ordered_units["red"] == ("infantry",)
    assert [each.path[0] for each in table.options("place")] == ["home", *places]


@pytest.mark.parametrize(("outside", "area"), [(False, "border"), (True, "march")])
def test_no_entry_keeps_troops_and_aircraft_out(outside, area):
    rule = special("no_entry", effect={"outside": outside}, areas=[area])
    table = revised({"march": "red 1 tank, 1 fighter", "border": "blue 1 infantry"}, **rule)
    for unit in ("tank", "fighter"):
        assert table.refuses("move", unit, 1, "march border") == "special rules"


def test_an_objective_pays_only_while_it_is_met():
    alone = {"kind": "units", "who": "green", "held_by": "red", "compare": "at_most", "value": 0}
    rule = special("income", effect={"amount": 5}, provided=[alone])
    table = revised({"ally": "green 1 infantry"}, None, **rule).skip_to("non_combat_move", "green")
    assert table.money("red") == 45
    table.move("infantry", 1, "ally home").next_round("research", "blue")
    assert table.money("red") == 55


def test_occupied_land_is_liberated_for_its_rightful_owner():
    table = revised({"march": "red 1 infantry"}, areas={"border": {"liberated_for": "green"}})
    assert table.move("infantry", 1, "march border").owner("border") == "green"


def test_a_power_that_needs_both_capitals_falls_with_one_and_may_burn_its_money():
    changes = {"powers": {"blue": {"capitals_needed": 2, "burns_its_money": True}}}
    table = revised(
        {"march": "red 1 infantry"}, areas={"border": {"capital_of": "blue"}}, **changes
    )
    table.move("infantry", 1, "march border")
    assert (table.game.in_exile("blue"), table.money("blue"), table.money("red")) == (True, 0, 30)


def test_older_aircraft_may_board_a_new_carrier():
    table = revised({"home": "red 3 fighter"}, "buy", options={"fighters_join_new_carriers": True})
    table.do("buy", "carrier").skip_to("place").do("place", "carrier", 1, "home west")
    assert table.refuses("board", "fighter", 3, "home west") == "placement"
    assert table.do("board", "fighter", 2, "home west").units("west")["fighter"] == 2
