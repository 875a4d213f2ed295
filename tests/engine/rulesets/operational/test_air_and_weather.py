"""Rules 31 to 37: aircraft and weather."""

import pytest

from engine.rulesets.operational.air.recovery import RecoverAircraft
from engine.rulesets.operational.air.resolving import damage_value
from engine.rulesets.operational.organisation.purchases import MakePurchases
from engine.rulesets.operational.sequence import BeginGameTurn
from tests.engine.rulesets.operational.field import CITY, Field, along, column, purse, sea

BASES = {"0408": CITY, "0413": CITY}
NO_FLAK = {"red": {"air_defence": 0}}


def in_the_air(blue, red=(), **more):
    return Field(blue, red, **{"areas": BASES, "powers": NO_FLAK} | more).phase("combat")


def over_a_battle(blue, red=(), **more):
    field = Field([*blue, "infantry 0410"], [*red, "army 0411"], **{"areas": BASES} | more)
    return field.declare("0411", f"b{len(blue) + 1}")


@pytest.mark.parametrize(
    ("reach", "hexes"), [("short", 6), ("medium", 10), ("long", 16), ("extreme", 24)]
)
def test_rule_31_ranges(reach, hexes):
    cities = {area: CITY | {"owner": "red"} for area in column(2, 25)}
    field = in_the_air(["bomber available"], areas=cities, units={"bomber": {"range": reach}})
    assert int(max(field.targets("airfield"))[2:]) == 1 + hexes


def test_rule_31_a_city_in_an_enemy_zone_is_no_base_and_a_mission_leaves_an_aircraft_flown():
    assert not in_the_air(["stuka available"], ["army 0409"]).actions("airfield")
    field = in_the_air(["stuka available", "stuka flown"])
    assert field.items("airfield") == {"b1"}
    assert field.do("airfield", "b1", dice=[6])["b1"].box == "flown"


def test_rule_32_each_point_helps_one_aircraft_one_stage():
    blue = ["fighter flown steps_lost=1", "bomber flown", "stuka flown", "ace destroyed"]
    field = Field(blue, powers={"blue": {"air_recovery": 2}}).run(RecoverAircraft("blue"))
    assert field.do("recover", "b1").items("recover") == {"b2", "b3"}
    field.do("recover", "b3")
    states = [(field[key].box, field[key].lost) for key in ("b1", "b2", "b3", "b4")]
    assert states == [("flown", 0), ("flown", 0), ("available", 0), ("destroyed", 0)]


def test_rule_32_a_suppression_cancels_one_point_once():
    field = Field(["bomber flown"], powers={"blue": {"air_recovery": 2}})
    field.position.suppressions["blue"] = 2
    assert field.run(RecoverAircraft("blue"))["b1"].box == "flown"
    assert field.run(RecoverAircraft("blue"))["b1"].box == "available"


@pytest.mark.parametrize(("others", "repairs"), [(7, 1), (8, 2)])
def test_rule_32_a_tenth_of_the_air_force_can_be_rebuilt(others, repairs):
    blue = ["fighter destroyed count=3", f"bomber available count={others}"]
    field = Field(blue, powers=purse(equipment=9)).run(MakePurchases("blue"))
    while actions := field.actions("repair"):
        field.do("repair", actions[0].item)
    assert [unit.lost for unit in field.game.units_of("blue", "air", "flown")] == [1] * repairs


def test_rule_33_two_aircraft_one_escort_and_two_interceptors():
    blue = ["bomber available"] * 3 + ["fighter available"] * 2
    field = over_a_battle(blue, ["fighter available"] * 3 + ["stuka available"]).done()
    assert (field.items("support"), field.items("escort")) == ({"b1", "b2", "b3"}, set())
    field.do("support", "b1").do("support", "b2")
    assert (field.items("support"), field.items("escort")) == (set(), {"b4", "b5"})
    assert not field.do("escort", "b4").actions("escort")
    assert field.done().items("intercept") == {"r1", "r2", "r3"}
    assert not field.do("intercept", "r1").do("intercept", "r2").actions("intercept")


def test_rule_33_white_strike_only_attacks_and_heavy_bombers_never_strike():
    red = ["bomber available", "stuka available"]
    field = over_a_battle(["heavy available"], red, units={"heavy": {"strike": 2}}).done()
    assert not field.actions("support")
    assert field.done().items("support") == {"r2"}


def test_rule_33_the_attacker_intercepts_the_support_of_the_defence():
    field = over_a_battle(["ace available"], ["stuka available"]).done().do("support", "r1")
    field.do("intercept", "b1", dice=[2, 5])
    assert not field.said("support_dice")


def test_rule_34_the_escort_and_one_interceptor_fire_together_and_survivors_choose_a_target():
    blue = ["bomber available", "stuka available", "fighter available"]
    field = in_the_air(blue, ["ace available", "fighter available"])
    field.do("airfield", "b1", "0413").do("airfield", "b2", "0413").do("escort", "b3")
    field.do("intercept", "r1").do("intercept", "r2", dice=[5, 5])
    assert [(each["unit"][:3], each["effect"]) for each in field.said("dogfight")] == [
        ("ace", "damaged"),
        ("Fig", "aborted"),
    ]
    assert (field.game.decision.seat, field.items("aim")) == ("red", {"b1", "b2"})
    field.do("aim", "b2", dice=[3, 6])
    assert field.said("raid")[0]["value"] == 3


@pytest.mark.parametrize(
    ("build", "effect"), [("tough", "aborted"), ("ordinary", "damaged"), ("vulnerable", "damaged")]
)
def test_rule_34_tough_targets(build, effect):
    field = in_the_air(["bomber available"], ["ace available"], units={"bomber": {"build": build}})
    field.do("airfield", "b1", "0413").do(
        "intercept", "r1", dice=[3 if build == "vulnerable" else 4]
    )
    assert field.said("dogfight")[0]["effect"] == effect


def test_rule_35_damage_values():
    assert [damage_value(1, target, "clear") for target in ("soft", "average", "hard")] == [3, 2, 1]
    assert (damage_value(0.5, "soft", "clear"), damage_value(4, "soft", "overcast")) == (2, 3)


@pytest.mark.parametrize(("roll", "countdown"), [(2, 3), (3, None)])
def test_rule_35_a_packet_bombs_an_anchorage_as_a_hard_target(roll, countdown):
    areas = BASES | sea(["0414"]) | {"0413": {"bases": ["minor_port"]}}
    field = in_the_air(["bomber available"] * 2, areas=areas)
    field.do("anchorage", "b1").do("anchorage", "b2", dice=[roll])
    assert field.position.countdowns.get("0413") == countdown


@pytest.mark.parametrize(("flak", "hits", "lost"), [(4, 2, 0), (5, None, 0), (6, None, 1)])
def test_rule_36_flak_comes_before_an_airfield_attack(flak, hits, lost):
    field = in_the_air(["stuka available"], powers={})
    field.do("airfield", "b1", dice=[flak, 2] if hits else [flak])
    assert (field.position.suppressions.get("red"), field["b1"].lost) == (hits, lost)


def test_rule_36_flak_is_limited_and_may_be_held():
    areas, powers = BASES | {"0213": CITY, "0613": CITY}, {"red": {"air_defence": 1}}
    field = in_the_air(["bomber available"] * 3, areas=areas, powers=powers)
    field.do("airfield", "b1", "0213").do("airfield", "b2", "0413").do("airfield", "b3", "0613")
    field.done(dice=[6]).do("flak", "b2", dice=[1, 6, 6])
    assert (len(field.said("flak")), len(field.said("raid"))) == (1, 3)


@pytest.mark.parametrize(("weather", "dice"), [("clear", 3), ("overcast", 2), ("mud", 2)])
def test_rule_37_cloud_halves_support(weather, dice):
    field = over_a_battle(["stuka available", "bomber available", "ace available"], weather=weather)
    assert field.done().do("support", "b1").do("support", "b2").planned("0411").attack_dice == dice


@pytest.mark.parametrize("weather", ["snow", "extreme_cold"])
def test_rule_37_winter_grounds_strikes_and_slows_recovery(weather):
    field = over_a_battle(["stuka available", "bomber available"], weather=weather).done()
    assert (field.items("support"), field.items("airfield")) == (set(), {"b2"})
    for is_unready, recovered in ((True, 2), (False, 3)):
        powers = {"blue": {"air_recovery": 3, "unready_for_winter": is_unready}}
        field = Field(["bomber flown count=4"], weather=weather, powers=powers).run(
            RecoverAircraft("blue")
        )
        while actions := field.actions("recover"):
            field.do("recover", actions[0].item)
        assert len(field.said("recovered")) == recovered


@pytest.mark.parametrize(("weather", "damage"), [("overcast", 0), ("mud", 1)])
def test_rule_37_bombing_is_hazardous_in_bad_weather(weather, damage):
    field = in_the_air(["bomber available"], weather=weather)
    assert field.do("airfield", "b1", "0413", dice=[6])["b1"].lost == damage


@pytest.mark.parametrize(
    ("weather", "road", "row"),
    [("overcast", False, 8), ("snow", False, 5), ("snow", True, 8), ("mud", True, 3)],
)
def test_rule_37_snow_and_mud_slow_a_march_but_not_a_train(weather, road, row):
    sides = along("railway", column(1, 10)) if road else ()
    field = Field(["panzer 0402"], weather=weather, sides=sides).regular()
    assert max(int(area[2:]) for area in field.targets("move")) == row
    assert ("0410" in field.special().targets("rail")) == road


def test_rule_37_snow_closes_mountains_to_supply_except_by_road():
    ridge = {f"{x:02}05": {"terrain": "mountain"} for x in range(1, 8)}
    assert Field(["infantry 0409"], areas=ridge).supply("b1") == "supplied"
    assert Field(["infantry 0409"], weather="snow", areas=ridge).supply("b1") == "isolated"
    road = along("road", column(4, 6))
    assert (
        Field(["infantry 0409"], weather="snow", areas=ridge, sides=road).supply("b1") == "supplied"
    )


def test_rule_37_extreme_cold_hampers_only_the_unready():
    unready = {"blue": {"unready_for_winter": True}}
    assert over_a_battle([], weather="extreme_cold", powers=unready).shifts("0411") == {
        "Extreme cold": -1
    }
    assert over_a_battle([], weather="snow", powers=unready).shifts("0411") == {}
    assert over_a_battle([], weather="extreme_cold").shifts("0411") == {}


def test_the_weather_is_rolled_on_the_row_of_its_month():
    field = Field(calendar={"month": "november"})
    rolled = [field.run(BeginGameTurn(), dice=[roll]).position.weather[""] for roll in range(1, 7)]
    assert rolled == ["overcast", "mud", "mud", "snow", "snow", "snow"]
