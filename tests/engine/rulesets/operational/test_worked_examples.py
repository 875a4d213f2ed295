"""Twenty situations whose outcomes were worked out from the rules, apart from the code."""

from fractions import Fraction
from itertools import product

import pytest

from engine.rulesets.operational.air.resolving import damage_value
from engine.rulesets.operational.board.standing import is_legal_stack
from engine.rulesets.operational.combat.engagement import support_chances
from engine.rulesets.operational.movement.marching import Overrun
from engine.rulesets.operational.organisation.purchases import MakePurchases
from engine.rulesets.operational.supply.headquarters import DirectHeadquarters
from engine.rulesets.operational.supply.steps import CountDown, TraceSupply
from tests.engine.rulesets.operational.field import (
    CITY,
    SUPPLY_CITY,
    Field,
    along,
    column,
    port_map,
    purse,
    strengths,
)

FACES = range(1, 7)


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def test_1_what_stacks():
    assert is_legal_stack(["large", "medium", "small"])
    assert not any(map(is_legal_stack, (["medium"] * 3, ["large"] * 2, ["small"] * 4)))


def test_2_one_major_unit_attacks_across_a_hexside():
    field = Field(["infantry 0410", "infantry 0410", "division 0410"], ["army 0411"])
    field.declare("0411", "b1")
    assert field.items("attack") == {"b3"}
    assert "one Major attacker" in field.refusal("attack", "b2", "0410", "0411")


@pytest.mark.parametrize(("attack", "defence", "odds"), [(17, 6, "2:1"), (9, 6, "3:2")])
def test_3_odds_round_down(attack, defence, odds):
    field = Field(["a 0410"], ["d 0411"], **strengths(attack, defence))
    assert field.fight("0411", "b1", dice=[1]).column == odds


def test_3_below_the_lowest_column_the_attacker_loses_without_a_die():
    field = Field(["a 0410"], ["d 0411"], **strengths(2, 5)).fight("0411", "b1", dice=[])
    assert (field["b1"].lost, field["r1"].lost) == (1, 0)


def test_4_an_unsupplied_attacker_keeps_its_fraction():
    field = Field(["a 0410 supply=out_of_supply"], ["d 0411"], **strengths(9, 3))
    assert field.fight("0411", "b1", dice=[2]).column == "3:2"
    assert field.said("odds")[0]["attack"] == "4½"


def test_5_armour_and_infantry_against_an_improved_hard_city():
    city = {"0411": {"bases": ["hard_city"], "defences": "improved"}}
    field = Field(["panzer 0410", "infantry 0311"], ["d 0411"], **strengths(1, 4, areas=city))
    field.fight("0411", "b1", "b2", dice=[2])
    assert (field.said("odds")[0]["column"], field.column) == ("3:1", "3:2")


def test_6_odds_are_capped_before_they_are_shifted():
    field = Field(["a 0410"], ["d 0411"], **strengths(40, 2, areas={"0411": {"terrain": "forest"}}))
    assert field.fight("0411", "b1", dice=[3]).column == "6:1"


def chances(attack, **more):
    field = Field(["a 0410"], ["d 0411"], **strengths(attack, 2)).declare("0411", "b1")
    return field.planned("0411")._replace(**more).chances()


def test_7_the_results_at_three_and_seven_to_one():
    expected = {"AL": 0, "NE": 0, "EX": 1 / 3, "DR": 1 / 3, "DL": 1 / 6, "DE": 1 / 6, "BT": 0}
    assert chances(6) == pytest.approx(expected)
    assert chances(14)["BT"] == pytest.approx(2 / 3)


def test_8_two_support_dice():
    assert support_chances(2, 5, 4) == pytest.approx({0: 5 / 12, 1: 17 / 36, 2: 1 / 9})


def test_9_three_to_one_with_two_support_dice_in_the_forecast_and_in_play():
    forecast = chances(6, attack_dice=2)
    assert forecast["DE"] + forecast["BT"] == pytest.approx(61 / 216)
    field = Field(
        ["a 0410", "stuka available"], ["d 0411"], **strengths(6, 2, areas={"0408": CITY})
    )
    field.declare("0411", "b1").done()

    def is_rout(dice):
        game = field.game.copy()
        game.dice.script = list(dice)
        game.apply(*field.actions("support"))
        return any(details.get("result") in ("DE", "BT") for _, details in game.log)

    assert share(map(is_rout, product(FACES, repeat=3))) == Fraction(61, 216)


def test_10_overrunning_an_untried_corps():
    field = Field(["panzer 0410", "panzer 0410 steps_lost=1"], ["rifle 0411"]).regular()
    assert field.items("overrun") == {"b1"}
    assert Overrun(field.game, "blue").chance("0411") == pytest.approx(13 / 18)

    def succeeds(dice):
        game = field.game.copy()
        game.dice.script = list(dice)
        game.apply(*field.actions("overrun"))
        return game.position.units["b1"].hex == "0411"

    assert share(map(succeeds, product(FACES, repeat=2))) == Fraction(13, 18)


def test_11_ten_hexes_from_an_attacking_headquarters():
    blue = ["hq 0401 is_attacking=true", "panzer 0411", "infantry 0411"]
    field = Field(blue, ["army 0412"], areas={"0401": CITY | {"bases": []}})
    assert (field.supply("b2"), field.supply("b3")) == ("supplied", "out_of_supply")
    assert field.declare("0412", "b2").shifts("0412") == {}


@pytest.mark.parametrize(
    ("unit", "state", "box"), [("infantry", "isolated", "force_pool"), ("panzer", "supplied", "")]
)
def test_12_ringed_by_the_zones_of_infantry(unit, state, box):
    ring = ["a 0415", "infantry 0317", "infantry 0517"]
    field = Field(ring, [f"{unit} 0416"], **strengths(21 if unit == "panzer" else 14, 1))
    assert field.supply("r1") == state
    field.fight("0416", "b1", dice=[4])
    assert field.said("hex_cleared")[0]["result"] == "DR"
    if field.asked == "retreat":
        field.do("retreat")
    assert field["r1"].box == box
    assert field["r1"].hex != "0416"


def test_13_two_steps_and_two_attrition_rolls():
    field = Field(["infantry 0410 supply=isolated"], areas={"0401": {"bases": []}})

    def survives(dice):
        game = field.game.copy()
        game.dice.script = list(dice)
        for _ in dice:
            TraceSupply("blue").run(game)
        return bool(game.position.units["b1"].hex)

    assert share(map(survives, product(FACES, repeat=2))) == Fraction(3, 4)


def airfield_raid(weather, roll):
    field = Field(
        ["bomber available"] * 2,
        weather=weather,
        areas={"0405": CITY, "0412": CITY},
        powers={"red": {"air_defence": 0}},
    )
    field.phase("combat").do("airfield", "b1", "0412").do("airfield", "b2", "0412", dice=[roll])
    return field.position.suppressions.get("red", 0), field["b1"].lost + field["b2"].lost


def test_14_strength_two_against_a_soft_target():
    assert (damage_value(2, "soft", "clear"), damage_value(2, "soft", "snow")) == (5, 3)
    hits = [airfield_raid("clear", roll)[0] for roll in FACES]
    assert (share(map(bool, hits)), share(hits)) == (Fraction(5, 6), Fraction(5, 2))
    hits, damage = zip(*(airfield_raid("snow", roll) for roll in FACES), strict=True)
    assert (share(map(bool, hits)), share(damage)) == (Fraction(1, 2), Fraction(1, 6))


def test_15_air_strength_four_fires_at_a_bomber():
    def effect(roll):
        areas, powers = {"0405": CITY, "0412": CITY}, {"red": {"air_defence": 0}}
        field = Field(["bomber available"], ["ace available"], areas=areas, powers=powers)
        field.phase("combat").do("airfield", "b1", "0412")
        field.do("intercept", "r1", dice=[roll, 6] if roll == 1 else [roll])
        return field.said("dogfight")[0]["effect"], field["b1"].lost, field["b1"].box

    assert [effect(roll) for roll in FACES] == [
        ("missed", 0, "flown"),
        *[("aborted", 0, "flown")] * 2,
        *[("damaged", 1, "flown")] * 2,
        ("destroyed", 1, "destroyed"),
    ]


def test_16_a_city_taken_on_turn_two_supplies_on_turn_seven():
    areas = {"0401": SUPPLY_CITY, "0411": SUPPLY_CITY}
    field = Field(["infantry 0410"], areas=areas, sides=along("railway", column(1, 11)))
    field.regular().do("move", "b1", "0411")
    history = {}
    for turn in range(3, 8):
        field.run(TraceSupply("blue"), CountDown("blue"))
        history[turn] = field.position.countdowns.get("0411", 0), field["b1"].supply == "supplied"
    assert history == {3: (3, False), 4: (2, False), 5: (1, False), 6: (0, False), 7: (0, True)}


def test_17_a_headquarters_behind_a_minor_port():
    blue, red = ["hq 0220", "infantry 0320", "infantry 0321"], ["army 0420", "army 0322"]
    field = Field(blue, red, powers=purse(offensive=1), **port_map()).run(
        DirectHeadquarters("blue")
    )
    assert [action.detail for action in field.actions("attack_mode")] == ["single"]
    field.do("attack_mode", "b1").declare("0420", "b2").do("attack", "b3", "0322")
    field.do("focus", "b1", detail="0322")
    assert (field.shifts("0420"), field.shifts("0322")) == ({}, {"Headquarters": 1})

    muddy = Field(blue, red, "mud", powers=purse(offensive=1), **port_map())
    assert "too stressed" in muddy.run(DirectHeadquarters("blue")).refusal("attack_mode", "b1")


def test_18_what_a_rail_capacity_of_four_carries():
    blue = ["panzer 0402", "infantry 0403", "infantry 0404", "infantry 0405", "cavalry 0101"]
    field = Field(
        blue, sides=along("railway", column(1, 10)), powers={"blue": {"rail_capacity": 4}}
    )
    field.special().do("rail", "b1", "0410").do("rail", "b2", "0409").do("rail", "b3", "0408")
    assert "rail capacity" in field.refusal("rail", "b4", "0405", "0407")


def test_19_three_equipment_and_one_fuel_buy_two_offensive_points():
    field = Field(powers=purse(equipment=3, fuel=1)).run(MakePurchases("blue"))
    assert field.refusal("buy_offensive", count=3)
    assert field.do("buy_offensive", count=2).points() == (0, 2, 0, 2)


def test_20_the_shifts_of_a_paradrop():
    def column_after(roll):
        blue = ["a 0410", "paras transport", "transport available"]
        more = {"areas": {"0408": CITY}, "options": {"air_transport": True}}
        field = Field(blue, ["d 0411"], **strengths(2, 2, **more)).declare("0411", "b1").done()
        return field.do("drop", "b3", dice=[roll, 1]).column

    assert [column_after(roll) for roll in FACES] == ["3:2", "2:1", "3:1", "1:1", "1:1", "1:1"]
