"""Rules 27 to 30: armies, replacements, reinforcements and disbanding."""

import pytest

from engine.rulesets.operational.combat.losses import shatter
from engine.rulesets.operational.organisation.arrivals import PlaceArrivals, Reinforce
from engine.rulesets.operational.organisation.purchases import MakePurchases
from tests.engine.rulesets.operational.field import CITY, Field, along, column, purse

RICH = purse(personnel=9, equipment=9)
GROUP = {
    "group": {
        "steps": [{"attack": 7, "defence": 5, "movement": 5}, {"attack": 3, "defence": 3}],
        "assembled_from": [{"units": ["cavalry_corps", "mechanised_corps"]}],
    },
    "host": {
        "size": "large",
        "steps": [{"defence": 9}] * 4,
        "assembled_from": [{"units": ["infantry_corps", "infantry_corps"]}],
    },
}


def shopping(blue, **more):
    return Field(blue, **{"powers": RICH} | more).run(MakePurchases("blue"))


def spent(field):
    return tuple(9 - each for each in field.points()[:2])


def test_rule_27_stacked_corps_combine_through_the_change_box_and_then_move():
    field = Field(["cavalry 0405", "mech 0405", "group change_box"], units=GROUP).regular()
    field.do("combine", "b3").do("move", "b3", "0410")
    assert [field[key].box for key in ("b1", "b2", "b3")] == ["change_box", "change_box", ""]
    field.position.used = {}
    assert field.regular().do("split", "b3").types_in("0410") == [
        "cavalry_corps",
        "mechanised_corps",
    ]


@pytest.mark.parametrize("second", ["infantry 0406", "infantry 0405 steps_lost=1", "mech 0405"])
def test_rule_27_only_the_right_corps_at_full_strength_in_one_hex_combine(second):
    assert (
        Field(["infantry 0405"] * 2 + ["host change_box"], units=GROUP).regular().actions("combine")
    )
    assert (
        not Field(["infantry 0405", second, "host change_box"], units=GROUP)
        .regular()
        .actions("combine")
    )


@pytest.mark.parametrize("lost", range(4))
def test_rule_27_splitting_conserves_steps(lost):
    field = Field([f"host 0405 steps_lost={lost}", "infantry change_box count=2"], units=GROUP)
    field.regular().do("split", "b1")
    assert sum(map(field.game.steps_left, field.game.stack_in("0405"))) == 4 - lost


def test_rule_27_splitting_obeys_stacking_and_a_lost_army_frees_its_corps():
    field = Field(["host 0405", "infantry change_box count=2", "mech 0405"], units=GROUP)
    assert not field.regular().actions("split")
    shatter(field.game, field["b1"])
    assert (field["b1"].box, field["b2"].box) == ("change_box", "force_pool")


def test_rule_28_a_corps_is_raised_to_an_army_of_two_steps():
    field = shopping(["rifle 0405", "army force_pool"])
    assert not field.actions("rebuild")
    field.do("raise", "b1")
    assert (field["b2"].hex, field.game.steps_left(field["b2"])) == ("0405", 2)
    assert (field["b1"].box, spent(field)) == ("force_pool", (1, 0))


def test_rule_28_a_remnant_returns_to_a_reduced_corps():
    medal = {"infantry_corps": {"remnant": "division"}}
    field = shopping(["division 0405", "infantry force_pool"], units=medal).do("restore", "b1")
    assert (field["b2"].hex, field["b2"].lost) == ("0405", 1)
    assert (field["b1"].box, spent(field)) == ("change_box", (0.5, 0))


@pytest.mark.parametrize(
    ("unit", "verb", "price"),
    [
        ("infantry 0405 steps_lost=1", "replace", (1, 0)),
        ("panzer 0405 steps_lost=1", "replace", (1, 1)),
        ("panzer force_pool", "rebuild", (1, 1)),
        ("hq force_pool", "rebuild", (2, 2)),
        ("fighter destroyed", "repair", (0, 1)),
    ],
)
def test_rule_29_prices(unit, verb, price):
    assert spent(shopping([unit]).do(verb, "b1")) == price
    assert not shopping([unit], powers=purse(personnel=0.5, equipment=0.5)).actions(verb)
    assert shopping([unit], options={"purchases": False}).asked == "rest"


def test_rule_29_an_improved_defence_is_bought_for_a_supplied_unit():
    field = shopping(["infantry 0405", "infantry 0406 supply=out_of_supply"])
    assert field.targets("entrench") == {"0405"}
    assert (spent(field.do("entrench")), field.position.defences) == (
        (0.5, 0),
        {"0405": "improved"},
    )


def test_rule_29_a_supplied_unit_gains_one_step_a_turn():
    blue = ["host 0405 steps_lost=2", "infantry 0406 steps_lost=1 supply=out_of_supply"]
    field = shopping(blue, units=GROUP).do("replace", "b1")
    assert (field["b1"].lost, field.actions("replace")) == (1, [])


def test_rule_29_rebuilt_units_appear_weak_in_supplied_home_cities():
    areas = {"0405": CITY, "0105": CITY, "0412": CITY | {"owner": "blue", "home": "red"}}
    field = shopping(
        ["panzer force_pool", "hq force_pool"], areas=areas, sides=along("railway", column(1, 12))
    )
    field.do("rebuild", "b1").do("rebuild", "b2").run(PlaceArrivals("blue"))
    assert field.targets("place", "b1") == {"0401", "0405"}
    assert (field["b1"].lost, field["b2"].countdown) == (1, 3)


def test_rule_29_specialists_are_bought_only_in_the_first_turn_of_a_month():
    assert shopping(["cavalry force_pool"], calendar={"week": 1}).actions("rebuild")
    assert not shopping(["cavalry force_pool"], calendar={"week": 2}).actions("rebuild")


def test_rule_29_income_and_reinforcements_come_on_schedule():
    due = [
        {"turn": 2, "until": 3, "power": "blue", "unit": "infantry_corps", "steps_lost": 1},
        {"turn": 3, "power": "blue", "unit": "armoured_corps", "area": "0405"},
    ]
    field = Field(reinforcements=due, powers={"blue": {"income": {"fuel": 1}}})
    seen = []
    for field.game.round in range(1, 5):
        field.run(Reinforce("blue"))
        seen.append((field.points()[2], len(field.game.units_of("blue", box="arriving"))))
    assert seen == [(0, 0), (1, 1), (2, 2), (3, 2)]
    assert field.types_in("0405") == ["armoured_corps"]


@pytest.mark.parametrize(
    ("unit", "refund"),
    [
        ("fighter flown", (2, 0)),
        ("panzer 0405", (1, 1)),
        ("mech 0405", (0.5, 0.5)),
        ("hq 0401", (1, 1)),
    ],
)
def test_rule_30_what_disbanding_returns(unit, refund):
    field = shopping([unit], powers=purse()).do("open_disbanding").do("disband", "b1")
    assert field.points() == (*refund, 0, 0)
    assert "b1" not in field.position.units or field["b1"].box == "force_pool"


def test_rule_30_an_unsupplied_unit_is_not_demobilised():
    field = shopping(["panzer 0405 supply=out_of_supply", "mech 0406"]).do("open_disbanding")
    assert field.items("disband") == {"b2"}
