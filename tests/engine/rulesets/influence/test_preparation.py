"""Set-up, preparation, producing and focuses: I1 to I4."""

from collections import Counter

from engine.play.match import new_game
from engine.rulesets.influence.sequence import BeginPhase, EndActions
from engine.rulesets.influence.turn.preparation import ChooseFocus, SetOrder
from engine.rulesets.influence.turn.producing import Produce
from model.edits.values import set_value
from tests.engine.rulesets.influence.desk import Desk, spheres


def test_i1_the_start():
    game = new_game(spheres(), 1)
    russia = game.player("russia")
    assert list(russia.stock.values()) == [5, 4, 2, 1, 1, 3, 2]
    assert (russia.points, russia.money, russia.focus) == (15, 15, "domestic")
    assert (len(russia.hand), russia.assets) == (6, ("summit", "airlift"))
    assert set(game.ready_allies("russia")) == {"belarus", "syria", "armenia", "india"}
    assert (game.round, game.decision.name, game.decision.seat) == (1, "turn", "russia")
    assert {len(arena.offered) for arena in game.position.arenas.values()} == {2}
    assert game.position.arenas["africa"][:3] == ((), 2, ("eu",))


def test_i1_a_power_may_start_with_more_for_each_non_player():
    games = [spheres(), spheres("china", "usa", "eu"), spheres("china", "usa")]
    assert [new_game(each, 1).player("china").points for each in games] == [5, 17, 29]


def test_i1_piles_leave_out_only_the_allies_of_players():
    def in_south_asia(desk):
        return {"india", "pakistan"} & {
            *desk.arena("south-asia").pile,
            *desk.arena("south-asia").offered,
        }

    assert in_south_asia(Desk()) == set()
    assert in_south_asia(Desk(spheres("usa", "china"))) == {"india"}


def test_i1_vp_may_go_below_zero(desk):
    desk.usa.points = 1
    desk.armies("americas", china=1)
    desk.threat()
    assert desk.usa.points == -1


def test_i2_order_is_by_vp_then_money_then_the_list(desk):
    desk.game.round = 2
    for player in desk.game.position.players.values():
        player.money = 10
    assert desk.run(SetOrder()).game.position.order == ("russia", "china", "eu", "usa")
    desk.eu.money, desk.usa.points, desk.usa.money = 9, 4, 99
    assert desk.run(SetOrder()).game.position.order == ("usa", "eu", "russia", "china")


def test_i2_six_cards_are_drawn_and_the_discards_reshuffled(desk):
    first = desk.usa.hand
    desk.run(EndActions(), BeginPhase("preparation"))
    assert Counter(first + desk.usa.hand) == Counter(desk.scenario.powers["usa"].deck.cards())
    desk.run(EndActions(), BeginPhase("preparation"))
    assert (len(desk.usa.hand), len(desk.usa.pile), desk.usa.discards) == (6, 6, ())


def test_i2_primary_resources_come_before_the_focus(desk):
    desk.run(BeginPhase("preparation"))
    assert list(desk.usa.stock.values()) == [6, 4, 6, 3, 4, 4, 3]
    assert desk.game.decision == ChooseFocus("russia")


def test_an_allys_resources_are_gained_in_preparation():
    desk = Desk(set_value(spheres(), ("areas", "iraq", "resources"), {"energy": 2}))
    assert desk.run(BeginPhase("preparation")).usa.stock["energy"] == 3 + 3 + 2


def test_i3_each_unit_costs_its_recipe(desk):
    desk.run(Produce("usa", ("goods", "services", "diplomacy")))
    assert desk.choices("produce") == {"goods": 2, "services": 3, "diplomacy": 4}
    desk.do("produce", "goods", 2)
    assert desk.choices("produce") == {"services": 1, "diplomacy": 4}
    desk.do("produce", "diplomacy", 3).do("done")
    assert (list(desk.usa.stock.values()), desk.usa.money) == ([1, 0, 3, 5, 4, 7, 3], 21)


def test_i3_surplus_pays_its_import_price_but_not_for_diplomacy_or_armies(desk):
    desk.usa.stock |= {"goods": 9, "diplomacy": 9, "armies": 10}
    desk.run(Produce("usa", ("goods", "diplomacy", "armies")))
    assert desk.choices("produce") == {"goods": 2, "diplomacy": 1}
    desk.do("produce", "goods", 2)
    assert (desk.usa.stock["goods"], desk.usa.money) == (10, 40)
    desk.play("usa", "reinforce")
    assert (desk.usa.stock["armies"], desk.usa.money) == (10, 40)


def ready_after(desk, seat, focus):
    player = desk.game.player(seat)
    player.exhausted = player.allies
    desk.run(ChooseFocus(seat)).do("focus", focus)
    while desk.game.decision.name == "ready":
        desk.do("ready", at=player.exhausted[-1])
    return len(desk.game.ready_allies(seat))


def test_i4_a_focus_readies_allies_and_the_eu_one_more(desk):
    desk.ally("usa", "peru", "chile")
    desk.ally("eu", "kenya")
    focuses = ("domestic", "diplomatic", "military")
    assert [ready_after(desk, "usa", focus) for focus in focuses] == [1, 4, 2]
    assert [ready_after(desk, "eu", focus) for focus in focuses] == [2, 5, 3]


def test_i4_one_upgrade_comes_before_producing(desk):
    desk.run(ChooseFocus("usa")).do("focus", "diplomatic")
    assert list(desk.choices("upgrade")) == ["diplomacy"]
    desk.do("upgrade", "diplomacy")
    assert (desk.usa.money, desk.choices("produce")) == (22, {"diplomacy": 5})
    desk.run(ChooseFocus("usa")).do("focus", "domestic")
    assert set(desk.choices("upgrade")) == set(desk.scenario.resources) - {"diplomacy"}
    assert set(desk.do("upgrade", "food").choices("produce")) == {"goods", "services"}
    desk.run(ChooseFocus("usa")).do("focus", "military")
    assert list(desk.choices("upgrade")) == list(desk.do("done").choices("produce")) == ["armies"]


def test_i4_china_upgrades_twice_for_15_with_domestic_focus_only(desk):
    desk.china.money = 50
    desk.run(ChooseFocus("china")).do("focus", "domestic")
    desk.do("upgrade", "energy").do("upgrade", "food")
    assert (desk.china.money, desk.game.decision.name) == (35, "produce")
    desk.run(ChooseFocus("china")).do("focus", "military").do("upgrade", "armies")
    assert (desk.china.money, desk.game.decision.name) == (29, "produce")


def test_i4_diplomatic_focus_makes_engaging_cheaper(desk):
    desk.usa.focus = "diplomatic"
    desk.play("usa", "engage").do("engage", "americas").do("pay")
    assert desk.usa.stock["diplomacy"] == 4 - 2
