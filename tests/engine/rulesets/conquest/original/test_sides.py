"""Neutrals by area, many sides with their own goals, and elimination."""

import pytest

from tests.engine.rulesets.conquest.table import Table

FREE_FOR_ALL = {power: {"side": None} for power in ("red", "green")}
RAID = {"rear": "red 1 tank", "border": "blue 2 infantry"}


def played_out(table):
    while table.game.decision:
        table.done()
    return table.game.outcome.winners, table.game.round


def holding(*areas, **rule):
    return {"when": {"kind": "areas", "every": True, "areas": areas}, **rule}


@pytest.mark.parametrize(("area", "paid"), [({"neutral": "free"}, 0), ({"toll": 7}, 7), ({}, 3)])
def test_a_neutral_has_its_own_terms(area, paid):
    table = Table({"march": "red 1 tank"}, areas={"neutral": area}).move("tank", 1, "march neutral")
    assert (table.owner("neutral"), table.money("red")) == ("red", 30 - paid)


def test_one_neutral_can_be_closed_while_the_others_are_open():
    changes = {"areas": {"neutral": {"neutral": "impassable"}}, "options": {"neutrals": "free"}}
    table = Table({"march": "red 1 tank"}, **changes)
    assert table.refuses("move", "tank", 1, "march neutral") == "neutrals"


@pytest.mark.parametrize(("powers", "owner"), [({}, "green"), (FREE_FOR_ALL, "red")])
def test_without_sides_everyone_is_an_enemy(powers, owner):
    table = Table({"home": "red 1 tank"}, powers=powers).move("tank", 1, "home ally")
    assert table.owner("ally") == owner


def test_each_side_has_its_own_goal():
    victory = {"red": holding("isle", winner="red"), "green": holding("ally", winner="green")}
    assert played_out(Table(at="buy", powers=FREE_FOR_ALL, victory=victory)) == (("green",), 1)


@pytest.mark.parametrize(("shared", "winners"), [(False, ("red",)), (True, ("red", "blue"))])
def test_a_win_can_be_shared(shared, winners):
    victory = {"first": holding("home", shared=shared), "second": holding("isle")}
    assert played_out(Table(at="buy", powers=FREE_FOR_ALL, victory=victory))[0] == winners


def test_a_goal_must_be_held_for_its_rounds_running():
    held = {"kind": "held", "rounds": 3, "of": [holding("march")["when"]]}
    changes = {"victory": {"march": {"winner": "allies", "when": held}}}
    assert played_out(Table(at="buy", **changes)) == (("allies",), 3)
    table = Table({"home": "red 1 tank", "border": "blue 1 infantry"}, **changes)
    table.next_round(power="blue").move("infantry", 1, "border march")
    table.next_round().move("tank", 1, "home march").done(1, 6)
    assert played_out(table) == (("allies",), 5)


def after_the_fall(**options):
    table = Table(RAID, options={"elimination": "its_capitals", **options}, powers=FREE_FOR_ALL)
    return table.move("tank", 1, "rear throne").skip_to("buy", "green")


@pytest.mark.parametrize(
    ("land", "units", "isle", "border", "garrison"),
    [
        ("turns_neutral", "vanish", None, None, []),
        ("goes_to_the_conqueror", "vanish", "red", "red", []),
        ("goes_to_the_conqueror", "turn_neutral", "red", None, [None, None]),
        ("turns_neutral", "go_to_the_conqueror", None, "red", ["red", "red"]),
    ],
)
def test_what_becomes_of_an_eliminated_power(land, units, isle, border, garrison):
    table = after_the_fall(eliminated_land=land, eliminated_units=units)
    assert table.game.eliminated == ("blue",)
    assert (table.owner("isle"), table.owner("border")) == (isle, border)
    assert [unit.power for unit in table.position.units["border"]] == garrison


def test_an_eliminated_power_may_fight_on_but_buys_nothing():
    table = Table(
        RAID,
        options={"elimination": "its_capitals", "eliminated_units": "fight_on"},
        powers=FREE_FOR_ALL,
    )
    table.move("tank", 1, "rear throne").skip_to("combat_move", "blue")
    table.move("infantry", 1, "border march").skip_to("buy", "green")
    assert (table.owner("march"), table.money("blue")) == ("blue", 0)


def test_the_last_side_standing_wins():
    table = Table(RAID, options={"elimination": "its_capitals"}).move("tank", 1, "rear throne")
    assert played_out(table) == (("allies",), 1)
