"""Rules 8 to 16: supply and headquarters."""

import pytest

from engine.rulesets.operational.organisation.arrivals import PlaceArrivals
from engine.rulesets.operational.supply.headquarters import DirectHeadquarters, Rebalance
from engine.rulesets.operational.supply.steps import TraceSupply
from tests.engine.rulesets.operational.field import (
    CITY,
    NO_CAPITAL,
    SUPPLY_CITY,
    Field,
    along,
    column,
    port_map,
    purse,
    sea,
)

LINE = along("railway", column(1, 12))
CORRIDOR = sea(f"{x:02}{y:02}" for x in (1, 2, 3, 6, 7) for y in range(5, 9)) | sea(column(5, 8, 5))
"""Only column 4 leads from row 4 to row 9."""


@pytest.mark.parametrize(
    ("far_end", "is_source"),
    [
        ({}, True),
        (NO_CAPITAL, False),
        (NO_CAPITAL | {"edge_of": "blue"}, True),
        (NO_CAPITAL | {"edge_of": "red"}, False),
        (NO_CAPITAL | SUPPLY_CITY, True),
        (NO_CAPITAL | SUPPLY_CITY | {"countdown": 1}, False),
    ],
)
def test_rule_8_ultimate_sources(far_end, is_source):
    field = Field(areas={"0401": far_end, "0409": SUPPLY_CITY}, sides=LINE)
    assert field.is_supplied("0409") == is_source


def test_rule_8_two_conquered_supply_cities_do_not_supply_each_other():
    abroad = SUPPLY_CITY | {"home": "red"}
    assert not Field(areas={"0401": NO_CAPITAL | abroad, "0409": abroad}, sides=LINE).is_supplied(
        "0409"
    )


def test_rule_9_cities_and_headquarters_trace_by_rail_and_units_overland():
    areas = {"0401": CITY | {"bases": []}, "0409": CITY}
    assert Field(["hq 0409", "infantry 0112"], areas=areas, sides=LINE).supply("b2") == "supplied"
    by_road = along("road", column(1, 9))
    assert (
        Field(["hq 0409", "infantry 0112"], areas=areas, sides=by_road).supply("b2") == "isolated"
    )


def test_rule_9_an_anchorage_and_a_headquarters_behind_it_trace_by_sea():
    areas = port_map()["areas"] | {"0222": CITY | {"owner": "blue"}}
    spur = along("railway", column(20, 22, 2))
    field = Field(areas=areas, sides=spur)
    assert field.is_supplied("0220")
    assert field.is_supplied("0222")
    areas["0201"] |= {"countdown": 2}
    assert not Field(areas=areas, sides=spur).is_supplied("0220")


@pytest.mark.parametrize(
    ("blue", "red", "more", "state"),
    [
        ([], [], {}, "supplied"),
        ([], ["division 0406"], {}, "isolated"),
        ([], ["army 0509"], {}, "isolated"),
        (["division 0408", "division 0409"], ["army 0509"], {}, "supplied"),
        ([], [], {"sides": [("impassable", "0406", "0407")]}, "isolated"),
        ([], [], {"areas": CORRIDOR | {"0406": CITY | {"owner": "red"}}}, "isolated"),
    ],
)
def test_rule_10_what_blocks_a_line(blue, red, more, state):
    assert Field(["infantry 0212", *blue], red, **{"areas": CORRIDOR} | more).supply("b1") == state


def test_rule_10_motorised_units_trace_through_the_zones_of_leg_units_only():
    states = [
        Field(["panzer 0212"], [f"{enemy} 0509"], areas=CORRIDOR).supply("b1")
        for enemy in ("army", "mech", "cavalry")
    ]
    assert states == ["supplied", "isolated", "isolated"]


def test_rule_10_a_railway_between_two_enemy_cities_blocks_unless_it_is_occupied():
    across = along("railway", [f"{x:02}12" for x in range(1, 8)])
    areas = {"0112": CITY, "0712": CITY}
    assert Field(["infantry 0415"], areas=areas, sides=across).supply("b1") == "isolated"
    assert (
        Field(["infantry 0415", "division 0412"], areas=areas, sides=across).supply("b1")
        == "supplied"
    )
    areas["0712"] = CITY | {"owner": "blue"}
    assert Field(["infantry 0415"], areas=areas, sides=across).supply("b1") == "supplied"


def last_supplied(unit, source, base="", **more):
    field = Field(
        [f"{unit} {area}" for area in column(1, 20)] + [source] * bool(source),
        areas={"0401": CITY | {"bases": [base] if base else []}},
        **more,
    )
    return sum(field.supply(f"b{row}") == "supplied" for row in range(2, 21))


def test_rule_11_radii():
    bases = ("supply_city", "major_port", "minor_port", "naval_base")
    assert [last_supplied("infantry", "", base) for base in bases] == [6, 6, 0, 0]
    modes = ("hq 0401", "hq 0401 is_attacking=true", "army_hq 0401 is_attacking=true")
    assert [last_supplied("infantry", hq) for hq in modes] == [8, 6, 6]
    assert [last_supplied("panzer", hq) for hq in modes] == [8, 12, 6]
    italy = {"italy": {"power": "blue", "size": "medium"}}
    assert last_supplied("panzer", modes[2], nations=italy) == 12


def test_rule_11_the_radius_is_counted_along_the_path():
    areas = {"0401": SUPPLY_CITY}
    assert Field(["infantry 0407"], areas=areas).supply("b1") == "supplied"
    assert Field(["infantry 0407"], areas=areas | sea(["0404"])).supply("b1") == "out_of_supply"


def test_rule_12_states_last_until_the_next_supply_step():
    field = Field(["infantry 0409"], areas={"0401": SUPPLY_CITY}).run(TraceSupply("blue"))
    assert field.regular().do("move", "b1", "0405")["b1"].supply == "out_of_supply"
    assert field.run(TraceSupply("blue"))["b1"].supply == "supplied"


@pytest.mark.parametrize(("reading", "row"), [("one", "06"), ("one_less", "02")])
def test_rule_12_an_isolated_unit_crawls_and_cannot_attack(reading, row):
    blue = ["panzer 0407 supply=isolated", "infantry 0110"]
    field = Field(blue, ["army 0408", "army 0111"], options={"isolated_movement": reading})
    assert min(area[2:] for area in field.regular().targets("move", "b1")) == row
    assert "isolated" in field.phase("combat").refusal("attack", "b1", "0407", "0408")


def test_rule_12_attrition_begins_in_the_second_turn_of_isolation():
    field = Field(["infantry 0407"], areas={"0401": NO_CAPITAL}).run(TraceSupply("blue"), dice=[])
    assert field.run(TraceSupply("blue"), dice=[4])["b1"].lost == 0
    assert field.run(TraceSupply("blue"), dice=[3])["b1"].lost == 1


def test_rule_13_attack_mode_costs_a_point_and_lasts_until_the_next_step():
    blue = ["hq 0401", "hq 0401", "hq 0401 countdown=1", "hq 0409"]
    areas = {"0409": CITY, "0402": CITY}
    field = Field(blue, powers=purse(offensive=1), areas=areas, sides=LINE[:1])
    assert field.run(DirectHeadquarters("blue")).items("attack_mode") == {"b1", "b2"}
    field.do("attack_mode", "b1", detail="broad")
    assert (field["b1"].mode, field.points(), field.items("attack_mode")) == (
        "broad",
        (0,) * 4,
        set(),
    )
    assert field.run(Rebalance("blue"))["b1"].mode == "balanced"


def two_battles(*modes):
    blue = ["infantry 0206", "infantry 0606", "infantry 0410", *["hq 0401"] * len(modes)]
    field = Field(blue, ["army 0207", "army 0607", "army 0411"], powers=purse(offensive=2))
    field.run(DirectHeadquarters("blue"))
    for number, mode in enumerate(modes, 4):
        field.do("attack_mode", f"b{number}", detail=mode)
    return field.declare("0207", "b1").do("attack", "b2", "0607").do("attack", "b3", "0411")


def bonuses(field):
    return [field.shifts(area).get("Headquarters", 0) for area in ("0207", "0607", "0411")]


def test_rule_14_broad_helps_every_battle_in_range_narrow_one_and_they_never_stack():
    assert bonuses(two_battles("broad")) == bonuses(two_battles("broad", "broad")) == [1, 1, 0]
    narrow = two_battles("narrow")
    assert [action.detail for action in narrow.actions("focus")] == ["0207", "0607"]
    assert bonuses(narrow.do("focus", "b4", detail="0607")) == [0, 2, 0]
    assert not narrow.actions("focus")
    assert bonuses(two_battles("narrow", "broad").do("focus", "b4", detail="0607")) == [1, 2, 0]


@pytest.mark.parametrize(
    ("hq", "weather", "port", "modes"),
    [
        ("hq 0201", "snow", "minor_port", ["broad", "narrow"]),
        ("hq 0201", "mud", "minor_port", ["single"]),
        ("hq 0201", "extreme_cold", "minor_port", ["single"]),
        ("hq 0220", "clear", "major_port", ["broad", "narrow"]),
        ("hq 0220", "clear", "naval_base", ["single"]),
        ("army_hq 0220", "clear", "minor_port", ["single"]),
        ("army_hq 0201", "mud", "minor_port", []),
    ],
)
def test_rule_15_stress(hq, weather, port, modes):
    field = Field([hq], weather=weather, powers=purse(offensive=1), **port_map(port))
    field.run(DirectHeadquarters("blue"))
    assert [action.detail for action in field.actions("attack_mode")] == modes


def test_rule_16_relocation_is_to_a_supplied_city_and_takes_three_turns():
    field = Field(["hq 0401"], areas={"0409": CITY, "0109": CITY}, sides=LINE)
    assert field.run(DirectHeadquarters("blue")).targets("relocate") == {"0409"}
    assert (field.do("relocate", "b1")["b1"].hex, field["b1"].countdown) == ("0409", 3)


def test_rule_16_a_captured_or_cut_off_headquarters_dissolves():
    captured = Field(
        ["infantry 0410"], ["hq 0411"], areas={"0411": CITY}, powers=purse("red", fuel=2)
    )
    captured.regular().do("move", "b1", "0411")
    cut_off = Field([], ["hq 0411"], areas={"0411": CITY}, powers=purse("red", fuel=2))
    for field in (captured, cut_off.run(TraceSupply("red"))):
        assert (field["r1"].box, field["r1"].countdown) == ("arriving", 4)
        assert (field.points("blue")[2], field.points("red")[2]) == (1, 2)
        assert field.run(PlaceArrivals("red")).targets("place") == {"0426"}
