"""Rules 1 to 7: stacking, zones and movement."""

import pytest

from engine.play.steps import Action
from engine.rulesets.operational.organisation.purchases import MakePurchases
from engine.rulesets.operational.supply.steps import CountDown, TraceSupply
from tests.engine.rulesets.operational.field import CITY, SUPPLY_CITY, Field, along, column, purse


def farthest(field, unit):
    return max((int(area[2:]) for area in field.targets("move", unit)), default=0)


def test_rule_1_a_unit_may_pass_through_a_full_hex_but_not_stop_there():
    field = Field(["infantry 0405", "infantry 0406", "panzer 0406", "division 0405"]).regular()
    assert "0406" not in field.targets("move", "b1")
    assert "three ground units" in field.refusal("move", "b1", "0405", "0406")
    assert field.do("move", "b1", "0409").do("move", "b4", "0406")["b4"].hex == "0406"


def test_rule_2_a_major_unit_stops_those_who_come_beside_it():
    blocked = Field(["infantry 0308"], ["army 0410"]).regular()
    assert "0310" in blocked.targets("move")
    assert "zone of control" in blocked.refusal("move", "b1", "0308", "0309", "0310", "0210")
    assert "held by the enemy" in Field(["infantry 0409"], ["army 0410"]).regular().refusal(
        "move", "b1", "0409", "0410"
    )


@pytest.mark.parametrize(
    ("enemy", "sides"), [("division 0410", []), ("army 0410", [("impassable", "0310", "0410")])]
)
def test_rule_2_no_zone_comes_from_a_small_unit_or_across_a_barred_hexside(enemy, sides):
    field = Field(["infantry 0309"], [enemy], sides=sides).regular()
    assert ("0309", "0310", "0311") in [action.path for action in field.actions("move")]


def test_rule_2_slipping_from_zone_to_zone_takes_the_whole_move():
    field = Field(["panzer 0409"], ["army 0410"]).regular()
    assert field.refusal("move", "b1", "0409", "0310", "0210")
    field.game.apply(Action("move", "b1", path=("0409", "0310")))
    assert field["b1"].hex == "0310"


def test_rule_2_any_mobile_unit_may_move_one_hex():
    ridge = {"areas": {"0406": {"terrain": "mountain"}}, "sides": [("river", "0405", "0406")]}
    field = Field(["lorries 0405"], **ridge).regular()
    assert field.do("move", "b1", "0406")["b1"].hex == "0406"


def test_terrain_and_rivers_cost_points_and_roads_waive_them():
    forest = {f"{x:02}{y:02}": {"terrain": "forest"} for x in range(1, 8) for y in range(3, 12)}
    assert farthest(Field(["panzer 0402"], areas=forest).regular(), "b1") == 5
    assert farthest(Field(["infantry 0402"], areas=forest).regular(), "b1") == 6
    road = along("road", column(2, 10))
    assert farthest(Field(["panzer 0402"], areas=forest, sides=road).regular(), "b1") == 8
    river = Field(["infantry 0402"], sides=[("river", "0402", "0403")]).regular()
    assert "beyond its 4" in river.refusal("move", "b1", *column(2, 6))


def test_rule_3_special_movement_depends_on_the_type():
    field = Field(["panzer 0402", "cavalry 0202", "lorries 0602", "infantry 0402"]).special()
    assert [farthest(field, unit) for unit in ("b1", "b2", "b3", "b4")] == [8, 4, 4, 0]
    field.do("move", "b1", "0408").regular()
    assert farthest(field, "b1") == 14


def test_rule_4_a_rail_move_has_a_length_and_keeps_out_of_zones():
    line = along("railway", column(1, 25))
    field = Field(["infantry 0402"], sides=line).special()
    assert max(field.targets("rail")) == "0422"
    assert not field.regular().actions("rail")
    watched = Field(["infantry 0402", "infantry 0408", "cavalry 0101"], ["army 0509"], sides=line)
    assert max(watched.special().targets("rail", "b1")) == "0407"
    assert "zone of control" in watched.refusal("rail", "b2", "0408", "0403")


def test_rule_4_a_rail_move_needs_a_line_of_communication_and_replaces_the_march():
    stray = Field(["cavalry 0405"], sides=along("railway", column(4, 9))).special()
    assert "line of communication" in stray.refusal("rail", "b1", "0405", "0409")
    field = Field(["cavalry 0402", "cavalry 0101"], sides=along("railway", column(1, 9))).special()
    assert "already acted" in field.do("rail", "b1", "0409").refusal("move", "b1", "0409", "0410")


def test_rule_5_a_garrison_goes_by_rail_until_it_is_hardened():
    marching = {"garrison": {"steps": [{"attack": 0, "defence": 1, "movement": 3}]}}
    line = along("railway", column(1, 9))
    field = Field(["garrison 0402"], sides=line, powers=purse(equipment=1), units=marching)
    assert not field.regular().actions("move")
    assert field.special().actions("rail")
    field.run(MakePurchases("blue")).do("harden", "b1")
    assert (field.points(), field.game.factors(field["b1"])[1]) == ((0, 0.5, 0, 0), 2)
    assert not field.special().actions("rail")


def test_rule_5_a_hardened_garrison_ignores_retreats_and_attrition():
    red = ["garrison 0411 is_hardened=true supply=isolated"]
    field = Field(["infantry 0410"], red, areas={"0426": {"bases": []}})
    field.fight("0411", "b1", dice=[3]).run(TraceSupply("red"), dice=[])
    assert (field.said("hex_cleared")[0]["result"], field["r1"].hex) == ("DR", "0411")


def test_rule_6_a_successful_overrun_goes_on_and_a_failed_one_stops():
    red = ["rifle 0411 strength=3"]
    field = Field(["panzer 0408", "cavalry 0101"], red).special().do("overrun", "b1", dice=[3])
    assert (field["b1"].hex, field["r1"].box, farthest(field, "b1")) == ("0411", "force_pool", 13)
    field = Field(["panzer 0408", "cavalry 0101"], red).regular().do("overrun", "b1", dice=[2])
    assert (field["b1"].hex, field["r1"].hex, farthest(field, "b1")) == ("0410", "0411", 0)


def test_rule_6_a_one_always_fails_and_another_zone_ends_the_move():
    assert (
        Field(["panzer 0410"], ["rifle 0411 strength=1"])
        .regular()
        .do("overrun", "b1", dice=[1])["r1"]
        .hex
    )
    field = Field(["panzer 0410", "cavalry 0101"], ["mech 0411", "army 0412"]).regular()
    assert farthest(field.do("overrun", "b1", dice=[6]), "b1") == 0


@pytest.mark.parametrize(
    "spoiler",
    [
        {"blue": ["panzer 0410 supply=out_of_supply"]},
        {"blue": ["panzer 0405"]},
        {"red": ["infantry 0411"]},
        {"red": ["mech 0411", "division 0411"]},
        {"areas": {"0411": {"terrain": "rough"}}},
        {"areas": {"0411": CITY}},
        {"areas": {"0411": {"defences": "improved"}}},
        {"sides": [("river", "0411", each) for each in ("0410", "0311", "0511", "0312", "0512")]},
        {"weather": "mud"},
        {"weather": "snow"},
    ],
    ids=str,
)
def test_rule_6_what_prevents_an_overrun(spoiler):
    usual = {"blue": ["panzer 0410"], "red": ["mech 0411"]}
    assert Field(**usual).regular().actions("overrun")
    assert not Field(**usual | spoiler).regular().actions("overrun")


def test_rule_7_passing_through_takes_a_city_and_starts_its_longest_countdown():
    areas = {
        "0411": {"bases": ["naval_base"]},
        "0412": {"bases": ["naval_base", "supply_city"]},
        "0413": CITY,
    }
    field = Field(["infantry 0410"], areas=areas).regular().do("move", "b1", "0414")
    assert [field.game.owner(area) for area in areas] == ["blue"] * 3
    assert field.position.countdowns == {"0411": 2, "0412": 4}
    field.run(CountDown("red"), CountDown("blue"), CountDown("blue"))
    assert field.position.countdowns == {"0412": 2}


def test_rule_7_a_city_with_a_countdown_is_no_source():
    field = Field(["infantry 0402"], areas={"0401": SUPPLY_CITY | {"countdown": 1}})
    assert field.supply("b1") == "isolated"
    assert field.run(CountDown("blue")).supply("b1") == "supplied"
