"""Turns, and what a card can do: I5 to I17."""

import pytest

from engine.play.dice import Dice
from engine.play.match import Match
from engine.rulesets.influence.sequence import EndActions
from engine.rulesets.influence.turn.cubes import AddInfluence
from engine.rulesets.influence.turn.non_players import NonPlayers
from model.edits.values import set_value
from tests.engine.rulesets.influence.desk import Desk, spheres


def test_i5_four_turns_each_in_rotation():
    match = Match(spheres(), 1, "random", max_rounds=1)
    log = [entry for move in match.moves() for entry in move.log]
    turns = [entry.details["power"] for entry in log if entry.kind == "turn"]
    assert turns == ["russia", "china", "eu", "usa"] * 4


def test_i5_a_card_is_spent_for_its_action_or_for_money(desk):
    desk.turn("usa", "trade", "base", "base")
    assert "no such card" in desk.refused("play", "invest")
    desk.do("cash").do("discard", "base")
    assert (desk.usa.money, desk.usa.hand, desk.usa.discards) == (40, ("trade", "base"), ("base",))
    desk.turn("usa", "trade", "base").do("play", "trade")
    assert (desk.usa.hand, desk.game.decision.name) == (("base",), "export")


def test_i6_each_slot_pays_its_vp(desk):
    gains = []
    for slot in ("temporary", "permanent", "temporary", "permanent"):
        before = desk.china.points
        desk.run(AddInfluence("china", "africa")).do("slot", slot)
        gains.append(desk.china.points - before)
    assert gains == [3, 1, 2, 1]
    assert desk.arena("africa")[:3] == (("china",) * 2, 0, ("eu", "china", "china"))


def test_i6_a_full_row_slides_left_for_no_vp(desk):
    desk.cubes("africa", temporary=("eu", "usa", "eu", "russia"))
    desk.run(AddInfluence("china", "africa"))
    assert desk.arena("africa").temporary == ("usa", "eu", "russia", "china")
    assert desk.china.points == 5


def test_i7_an_ally_costs_its_value_and_the_offer_is_refilled(desk):
    desk.offer("turkey")
    desk.play("china", "improve").do("ally", at="turkey")
    assert ("turkey" in desk.game.ready_allies("china"), desk.china.stock["diplomacy"]) == (True, 0)
    assert len(set(desk.arena("mena").offered) - {"turkey"}) == 2


def test_i7_only_ready_allies_of_the_region_cut_the_price_and_never_below_zero(desk):
    desk.ally("eu", "libya", "egypt", "algeria")
    desk.eu.exhausted, desk.eu.stock["diplomacy"] = ("algeria",), 1
    desk.offer("turkey")
    desk.play("eu", "improve").do("ally", at="turkey")
    assert set(desk.choices("exhaust")) == {"jordan", "libya", "egypt"}
    desk.refused("pay")
    desk.do("exhaust", at="libya").do("exhaust", at="egypt")
    assert (desk.eu.stock["diplomacy"], desk.eu.exhausted) == (1, ("algeria", "libya", "egypt"))
    assert desk.log[-1] == "EU allies with Turkey, paying nothing."


def test_i7_a_country_must_be_on_offer_and_not_bar_the_power(desk):
    desk.offer("cuba")
    hidden = desk.arena("americas").pile[0]
    assert {"cuba", hidden}.isdisjoint(desk.play("usa", "improve").choices("ally"))
    assert "cuba" in desk.play("eu", "improve").choices("ally")


def test_i8_engaging_needs_an_ally_and_leaves_a_cube_and_a_token(desk):
    desk.play("usa", "engage")
    assert set(desk.choices("engage")) == {"europe", "americas", "mena", "east-asia"}
    desk.do("engage", "mena").do("slot", "temporary")
    assert (desk.usa.stock["diplomacy"], desk.usa.engaged) == (0, ("mena",))
    assert desk.arena("mena").temporary == ("usa",)
    assert "whose cost you can pay" in desk.turn("usa", "engage").refused("play", "engage")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("americas", "mena"), ("americas", "mena")),
        (("europe", "mena", "east-asia"), ("europe", "east-asia", "americas")),
    ],
)
def test_i8_a_region_holds_one_token_and_a_fourth_must_be_moved(desk, before, after):
    desk.usa.engaged = before
    desk.play("usa", "engage").do("engage", "americas").do("pay").do("slot", "permanent")
    if desk.game.decision:
        desk.do("move_token", "mena")
    assert desk.usa.engaged == after


def test_i9_trade(desk):
    desk.eu.stock["energy"] = 5
    desk.play("eu", "trade")
    quotas = {"energy": 3, "materials": 1, "food": 3, "goods": 3, "services": 3, "armies": 2}
    assert desk.choices("export") == quotas
    desk.do("export", "services", 3).do("export", "armies", 1)
    assert desk.eu.money == 25 + 45 + 20
    assert desk.choices("import") == dict.fromkeys(("energy", "materials", "food", "goods"), 3)
    desk.do("import", "goods", 2).do("import", "energy", 3)
    assert (desk.eu.money, desk.game.decision) == (90 - 20 - 9, None)
    assert list(desk.eu.stock.values()) == [8, 1, 3, 5, 1, 4, 1]


def test_i9_each_power_has_its_own_numbers_of_types(desk):
    desk.play("russia", "trade").do("export", "energy", 2).do("export", "food", 2)
    desk.do("export", "goods")
    assert (desk.russia.money, desk.game.decision.name) == (15 + 20 + 15, "import")


def test_i10_invest(desk):
    desk.usa.exhausted, desk.usa.investments = ("iraq",), ("iceland",)
    assert set(desk.play("usa", "invest").choices("invest")) == {"mexico", "japan"}
    desk.do("invest", at="japan").do("slot", "permanent")
    assert (desk.usa.money, desk.arena("east-asia").cubes()["usa"]) == (10, 2)
    assert (desk.usa.exhausted, desk.usa.investments) == (("iraq", "japan"), ("iceland", "japan"))
    assert "the money" in desk.turn("usa", "invest").refused("play", "invest")


def test_i11_reinforce(desk):
    desk.eu.bases = ("canada",)
    desk.armies("south-asia", eu=1)
    desk.play("eu", "reinforce")
    assert desk.eu.stock["armies"] == 3
    assert set(desk.choices("move")) == {"europe", "mena", "africa", "americas"}
    desk.do("move", "americas").do("move", "africa", origin="south-asia")
    armies = {key: arena.armies for key, arena in desk.game.position.arenas.items() if arena.armies}
    assert armies == {"americas": {"eu": 1}, "africa": {"eu": 1}}
    assert (desk.eu.stock["armies"], desk.eu.money, desk.game.decision) == (2, 15, None)


def test_i12_base(desk):
    desk.usa.bases, desk.usa.stock["armies"] = ("iceland",), 5
    assert set(desk.play("usa", "base").choices("base")) == {"iraq", "japan"}
    assert list(desk.do("base", at="japan").choices("garrison")) == ["1", "2", "3"]
    desk.do("garrison", "2").do("slot", "temporary")
    assert (desk.usa.money, desk.usa.stock["armies"], desk.usa.exhausted) == (15, 3, ("japan",))
    assert desk.arena("east-asia")[2:4] == (("usa",), {"usa": 2})
    assert desk.usa.bases == ("iceland", "japan")


def test_i12_a_base_needs_an_army(desk):
    desk.usa.stock["armies"] = 0
    assert "reserve army" in desk.turn("usa", "base").refused("play", "base")


def test_i13_develop_produces_three_types(desk):
    desk.play("usa", "develop").do("make", "materials")
    assert not desk.choices("grow")
    assert "materials" not in desk.choices("make")
    desk.do("make", "goods").do("produce", "goods", 3).do("make", "food")
    assert (list(desk.usa.stock.values()), desk.game.decision) == ([0, 1, 6, 6, 4, 4, 3], None)


@pytest.mark.parametrize(
    ("way", "money", "diplomacy", "points"),
    [(0, 75, 0, [1, 3, 6, 7, 12]), (1, 0, 9, [2, 4, 5, 8, 12])],
)
def test_i13_growth_is_bought_level_by_level(desk, way, money, diplomacy, points):
    desk.usa.money, desk.usa.stock["diplomacy"], gains = 100, 10, []
    for level in range(1, 6):
        desk.usa.stock["services"], before = level, desk.usa.points
        desk.play("usa", "develop").do("grow", list(desk.choices("grow"))[way])
        gains.append(desk.usa.points - before)
        assert (desk.usa.stock["services"], desk.game.decision) == (0, None)
    assert (100 - desk.usa.money, 10 - desk.usa.stock["diplomacy"], gains) == (
        money,
        diplomacy,
        points,
    )


def test_i14_a_summit_adds_influence_anywhere_once(desk):
    desk.turn("usa", "trade").do("asset", "summit").do("discard", "trade")
    desk.do("summit", "central-asia").do("slot", "temporary")
    assert (desk.usa.money, desk.usa.stock["diplomacy"], desk.usa.hand) == (20, 2, ())
    assert desk.arena("central-asia").temporary == ("usa",)
    assert list(desk.turn("usa", "trade").choices("asset")) == ["airlift"]


def test_i14_an_airlift_flies_up_to_two_armies_anywhere(desk):
    desk.turn("usa", "trade").do("asset", "airlift").do("discard", "trade")
    desk.refused("airlift", "africa", origin="3")
    desk.do("airlift", "africa", origin="2")
    assert (desk.usa.money, desk.usa.stock["armies"], desk.arena("africa").armies) == (
        20,
        1,
        {"usa": 2},
    )


def test_i15_leftover_cards_and_domestic_focus_pay(desk):
    desk.usa.hand = desk.eu.hand = ("trade", "base")
    desk.eu.focus = "military"
    desk.run(EndActions())
    assert (desk.usa.money, desk.eu.money, desk.usa.hand) == (30 + 6 + 4, 25 + 6, ())


def test_i16_a_non_player_adds_two_cubes_by_its_weights():
    desk = Desk(spheres("usa", "eu", "russia"))
    desk.cubes("east-asia", china=1)
    # China's weights are 1, 4, 2, 1, 3, 4 and 5, so 5 is the last for Central Asia.
    desk.game.dice = Dice(0, script=[5, 17, 16, 18])
    desk.run(NonPlayers())
    assert desk.arena("central-asia")[:4] == (("russia", "china"), 1, (), {"china": 1})
    assert desk.arena("east-asia")[:4] == (("china",), 0, ("china",), {})


def test_i16_non_players_move_every_round_and_never_win():
    match = Match(spheres("eu", "china"), 1, "random")
    log = [entry for move in match.moves() for entry in move.log]
    cubes = [entry.details["power"] for entry in log if entry.kind.startswith("cube")]
    assert (cubes.count("usa"), cubes.count("russia")) == (12, 12)
    assert set(match.game.position.players) == {"eu", "china"} >= set(match.game.outcome.winners)


def test_i17_an_executive_order_takes_any_listed_action_once(desk):
    desk.turn("usa", "trade", "base").do("issue")
    assert len(desk.choices("order")) == 7
    desk.do("order", "invest").do("discard", "trade").do("invest", at="iceland")
    assert (desk.usa.hand, desk.usa.investments) == (("base",), ("iceland",))
    assert "no such" in desk.turn("usa", "base").refused("issue")


def test_i17_orders_are_optional_and_their_list_is_data():
    without = Desk(set_value(spheres(), ("options", "executive_orders"), False))
    assert "no such" in without.turn("usa", "trade").refused("issue")
    assert "order" not in without.score(6)
    short = Desk(set_value(spheres(), ("options", "order_actions"), ("base",)))
    assert list(short.turn("usa", "trade").do("issue").choices("order")) == ["base"]
