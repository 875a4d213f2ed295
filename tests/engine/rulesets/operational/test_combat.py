"""Rules 17 to 26: ground combat."""

import pytest

from engine.play.dice import Dice
from engine.rulesets.operational.supply.steps import TraceSupply
from tests.engine.rulesets.operational.field import (
    CITY,
    SUPPLY_CITY,
    Field,
    along,
    column,
    sea,
    strengths,
)

RESULTS = {
    "AL": (2, 1),
    "NE": (2, 3),
    "EX": (2, 5),
    "DR": (2, 6),
    "DL": (6, 5),
    "DE": (6, 6),
    "BT": (14, 6),
}
"""An attack against 2, and the die that gives each result."""


def outcome(result, blue=("a 0410",), red=("d 0411",), attackers=("b1",), **more):
    attack, die = RESULTS[result]
    changes = strengths(attack, 2, **more)
    return Field(blue, red, **changes).fight("0411", *attackers, dice=[die])


def always(result):
    return {"combat_table": [{"attack": 1, "defence": 99, "results": [result] * 6}]}


def test_rule_17_a_unit_attacks_once_two_smalls_share_a_hexside_and_all_defend():
    blue = ["infantry 0410", *["division 0311"] * 3]
    field = Field(blue, ["army 0411", "division 0411", "army 0511"]).declare(
        "0411", "b1", "b2", "b3"
    )
    assert "already acted" in field.refusal("attack", "b1", "0410", "0511")
    assert not field.actions("attack")
    field.done(dice=[3])
    assert [(each["attack"], each["defence"]) for each in field.said("odds")] == [("8", "8")]


def test_rule_17_attacking_is_voluntary_and_the_attacker_orders_the_battles():
    blue, red = ["infantry 0210", "infantry 0610"], ["army 0211", "army 0611"]
    assert Field(blue, red).phase("combat").done().asked == "rest"
    field = Field(blue, red, **always("NE")).declare("0211", "b1").do("attack", "b2").done()
    field.do("fight", to="0611", dice=[1, 1])
    assert [each["area"] for each in field.said("battle")] == ["0611", "0211"]


def test_rule_18_an_untried_strength_does_not_exist_until_the_battle():
    field = Field(["infantry 0410"], ["rifle 0411"], **always("NE")).declare("0411", "b1")
    assert field.game.view("red").areas["0411"].pieces[0].face.figures == "?-3"
    assert field.planned("0411").defenders == ((1, 2, 2, 3, 3, 4),)
    assert field["r1"].strength is None
    field.done(dice=[6, 1])
    assert field.game.view("blue").areas["0411"].pieces[0].face.figures == "4-4-3"


def test_rule_18_a_seat_cannot_foresee_the_draw():
    field = Field(["infantry 0410"], ["rifle 0411"])
    field.game.dice = Dice(12345)
    assert field.game.seen_by("blue").dice == Dice(0)


@pytest.mark.parametrize(
    ("ground", "attack", "shift"),
    [
        (CITY, 12, 0),
        ({"bases": ["hard_city"]}, 6, -1),
        ({"defences": "improved"}, 12, -1),
        ({"defences": "fortified", "terrain": "mountain"}, 12, -4),
    ],
)
def test_rule_19_hard_cities_and_defences(ground, attack, shift):
    field = Field(["panzer 0410"], ["army 0411"], areas={"0411": ground}).declare("0411", "b1")
    assert (field.planned("0411").attackers, field.planned("0411").net_shift) == (
        ((attack,),),
        shift,
    )


def test_a_river_shifts_only_if_every_attacker_crosses():
    field = Field(["panzer 0410", "panzer 0311"], ["army 0411"], sides=[("river", "0410", "0411")])
    assert field.declare("0411", "b1").shifts("0411") == {"River": -1}
    assert field.do("attack", "b2").shifts("0411") == {}


def test_rule_20_shifts_stop_at_the_top_and_fall_off_the_bottom():
    blue = ["a 0405", "hq 0401 is_attacking=true"]
    assert Field(blue, ["d 0406"], **strengths(14, 2)).fight("0406", "b1", dice=[1]).column == "7:1"
    assert Field(blue, ["d 0406"], **strengths(2, 5)).fight("0406", "b1", dice=[]).said("hopeless")
    forest = strengths(2, 4, areas={"0411": {"terrain": "forest"}})
    assert Field(["a 0410"], ["d 0411"], **forest).fight("0411", "b1", dice=[]).said("hopeless")


@pytest.mark.parametrize(
    ("dice", "odds"),
    [([5, 6, 1, 1], "5:1"), ([4, 4, 3, 4], "4:1"), ([4, 3, 4, 4], "2:1"), ([6, 4, 6, 4], "3:1")],
)
def test_rule_21_each_side_totals_its_support_and_rounds_down(dice, odds):
    changes = strengths(6, 2, areas={"0408": CITY, "0413": CITY})
    field = Field(["a 0410", "stuka available"], ["d 0411", "stuka available"], **changes)
    field.declare("0411", "b1").done().do("support", "b2").do("support", "r2", dice=[*dice, 1])
    assert field.column == odds


@pytest.mark.parametrize(
    ("result", "attacker_lost", "defender_lost", "fate"),
    [
        ("AL", 1, 0, "stays"),
        ("NE", 0, 0, "stays"),
        ("EX", 1, 1, "stays"),
        ("DR", 0, 0, "retreats"),
        ("DL", 0, 1, "retreats"),
        ("DE", 0, 2, "dies"),
        ("BT", 0, 2, "dies"),
    ],
)
def test_rule_22_results(result, attacker_lost, defender_lost, fate):
    field = outcome(result)
    assert field.position.steps_lost == {"blue": attacker_lost, "red": defender_lost}
    assert field["r1"].hex == {"stays": "0411", "retreats": "0413", "dies": ""}[fate]


def test_rule_22_owners_allocate_their_losses():
    field = Field(["panzer 0410", "infantry 0311"], ["army 0411", "infantry 0411"], **always("EX"))
    field.fight("0411", "b1", "b2", dice=[1])
    assert (field.game.decision.seat, field.items("lose")) == ("blue", {"b1", "b2"})
    assert field.do("lose", "b2").game.decision.seat == "red"
    field.do("lose", "r1")
    assert [field[key].lost for key in ("b1", "b2", "r1", "r2")] == [0, 1, 1, 0]


def test_rule_23_a_large_unit_breaks_down_and_a_medium_one_goes_to_the_pool():
    field = Field(["panzer 0410"], ["army 0411 steps_lost=1", "rifle force_pool"], **always("EX"))
    field.fight("0411", "b1", dice=[1])
    assert (field["r1"].box, field["r2"].hex, field["r2"].strength) == ("force_pool", "0411", None)
    assert field.fight("0411", "b1", dice=[1, 1])["r2"].box == field["b1"].box == "force_pool"


@pytest.mark.parametrize(
    ("result", "supply", "place"),
    [
        ("EX", "supplied", "0411"),
        ("DL", "supplied", "0413"),
        ("DE", "supplied", "0420"),
        ("DE", "isolated", ""),
    ],
)
def test_rule_23_where_a_remnant_appears(result, supply, place):
    field = Field(
        ["panzer 0410"],
        [f"infantry 0411 steps_lost=1 supply={supply}", "division change_box"],
        units={"infantry_corps": {"remnant": "division"}},
        areas={"0420": CITY, "0115": CITY},
        sides=along("railway", column(20, 26)),
        **always(result),
    )
    assert field.fight("0411", "b1", dice=[1])["r2"].hex == place


def test_rule_24_a_retreat_heads_for_the_nearest_source_and_the_owner_breaks_ties():
    field = outcome("DR", areas={"0426": {"bases": []}, "0712": SUPPLY_CITY | {"edge_of": "red"}})
    assert (field.game.decision.seat, field.targets("retreat")) == ("red", {"0611", "0612"})


def test_rule_24_a_retreat_goes_on_past_a_full_hex():
    lane = sea(column(12, 16, 3) + column(12, 16, 5))
    field = outcome("DR", red=["d 0411", "army 0413", "infantry 0413"], areas=lane)
    assert field["r1"].hex == "0414"


@pytest.mark.parametrize(
    ("defender", "watcher", "friend", "survives"),
    [
        ("infantry", "infantry", [], False),
        ("infantry", "infantry", ["division 0412"], True),
        ("panzer", "infantry", [], True),
        ("panzer", "panzer", [], False),
    ],
)
def test_rule_24_which_zones_bar_a_retreat(defender, watcher, friend, survives):
    walls = sea(["0311", "0511", "0512", "0313", "0513"])
    field = Field(
        ["panzer 0410", f"{watcher} 0312"],
        [f"{defender} 0411", *friend],
        areas=walls,
        **always("DR"),
    )
    assert bool(field.fight("0411", "b1", dice=[1])["r1"].hex) == survives


def test_rule_25_one_attacker_advances_whatever_the_zones():
    field = Field(["panzer 0410", "infantry 0311"], ["mech 0411", "army 0412"], **always("DE"))
    assert field.fight("0411", "b1", "b2", dice=[1]).targets("advance") == {"0411"}
    assert (field.do("advance", "b2").asked, field.game.owner("0411")) == ("rest", "blue")


def test_rule_25_after_a_breakthrough_a_stack_advances_and_motorised_units_go_on():
    blue = ["panzer 0410", "infantry 0311", "infantry 0511"]
    field = Field(blue, ["mech 0411", "army 0413"], **always("BT")).fight(
        "0411", "b1", "b2", "b3", dice=[1]
    )
    assert field.targets("advance", "b2") == {"0411"}
    field.do("advance", "b1", "0412").do("advance", "b2")
    assert (field["b1"].hex, field["b2"].hex, field.asked) == ("0412", "0411", "rest")


@pytest.mark.parametrize(
    ("defences", "result", "stays"),
    [("improved", "NE", True), ("improved", "EX", False), ("fortified", "DE", True)],
)
def test_rule_26_what_a_battle_does_to_defences(defences, result, stays):
    table = [{"attack": 1, "defence": 99 - each, "results": [result] * 6} for each in range(3)]
    field = Field(
        ["panzer 0410"], ["army 0411"], areas={"0411": {"defences": defences}}, combat_table=table
    )
    assert ("0411" in field.fight("0411", "b1", dice=[1]).position.defences) == stays
    if field.asked == "advance":
        assert field.do("advance", "b1").position.defences == {}


def test_rule_26_an_empty_improved_defence_far_from_the_enemy_is_lost():
    areas = {area: {"defences": "improved"} for area in ("0413", "0414", "0420")}
    field = Field(
        ["infantry 0410"], ["army 0420"], areas=areas | {"0422": {"defences": "fortified"}}
    )
    assert set(field.run(TraceSupply("red")).position.defences) == {"0413", "0420", "0422"}
