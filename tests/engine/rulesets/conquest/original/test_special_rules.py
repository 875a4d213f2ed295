"""Truces, surprises, modifiers and timed events."""

import pytest

from tests.engine.rulesets.conquest.combat.test_battles import attack
from tests.engine.rulesets.conquest.table import HIT, MISS, Table, special

FRONT = {"march": "red 2 tank", "border": "blue 1 infantry", "isle": "blue 1 fighter"}
UNTIL_ATTACKED = special("truce", against=["blue"], last_round=2, until=[{"kind": "attacked"}])


def may_enter(table, area):
    return any(move.path[-1] == area for move in table.options("move"))


def test_a_truce_reads_as_a_sentence():
    scenario = Table(FRONT, **UNTIL_ATTACKED).scenario
    sentence = scenario.special_rules["truce"].sentence(scenario)
    assert sentence == "Red may not attack blue in rounds 1 to 2, or until it has been attacked."


def test_a_truce_spares_only_those_named_and_runs_out():
    table = Table(FRONT, **UNTIL_ATTACKED)
    assert table.refuses("move", "tank", 1, "march border") == "truce"
    assert may_enter(table, "neutral")
    assert [may_enter(table.next_round(), "border") for _ in range(2)] == [False, True]


def test_a_truce_ends_when_its_power_is_attacked():
    table = Table(FRONT, **UNTIL_ATTACKED).skip_to("combat_move", "blue")
    table.move("infantry", 1, "border march").fight(MISS, HIT, MISS)
    assert may_enter(table.next_round(), "border")


@pytest.mark.parametrize("mutual", [False, True])
def test_a_truce_can_bind_both_ways(mutual):
    table = Table(FRONT, **special("truce", effect={"mutual": mutual}, against=["blue"]))
    assert may_enter(table.skip_to("combat_move", "blue"), "march") != mutual


def test_a_truce_can_cover_only_some_units_and_places():
    forces = {"march": "red 1 tank, 1 infantry"}
    table = Table(forces, **special("truce", units=["tank"], areas=["border"]))
    assert table.refuses("move", "tank", 1, "march border") == "truce"
    table.move("infantry", 1, "march border").move("tank", 1, "march neutral")


def test_the_victims_of_a_surprise_do_not_fire_back_in_the_first_cycle_only():
    table = attack("2 tank", "blue 2 infantry", **special("surprise"))
    assert table.fight(HIT, MISS, MISS, HIT, HIT, MISS).needs("defence") == [[2], [2]]


@pytest.mark.parametrize(
    ("limits", "needs"),
    [({}, 5), ({"units": ["infantry"]}, 3), ({"areas": ["rear"]}, 3), ({"first_round": 2}, 3)],
)
def test_a_combat_modifier_takes_units_areas_and_rounds(limits, needs):
    rule = special("combat", effect={"attack": 2}, **limits)
    table = attack("1 tank", "blue 1 infantry", **rule).fight(HIT, MISS)
    assert table.needs("attack") == [[needs]]


@pytest.mark.parametrize(("move", "reached"), [(-1, []), (0, ["home"]), (1, ["home", "march"])])
def test_a_movement_modifier(move, reached):
    rule = special("movement", effect={"move": move})
    table = Table({"ally": "red 1 infantry"}, at="non_combat_move", **rule)
    assert [area for area in ("home", "march") if may_enter(table, area)] == reached


@pytest.mark.parametrize(
    ("effect", "limits", "income"),
    [
        ({"amount": 4}, {}, 14),
        ({"percent": -50}, {}, 5),
        ({"amount": 3}, {"areas": ["home", "march", "rear"]}, 16),
        ({"amount": 4}, {"until": [{"kind": "round", "value": 1}]}, 10),
    ],
)
def test_an_income_modifier(effect, limits, income):
    table = Table(at="buy", **special("income", effect=effect, **limits)).next_round("buy")
    assert table.money("red") == 30 + income


@pytest.mark.parametrize(("repeat", "gifts"), [(False, 1), (True, 2)])
def test_an_event_has_a_phase_and_may_repeat(repeat, gifts):
    gift = {"kind": "change_money", "power": "red", "amount": 100}
    event = {"check": "phase_start", "phase": "combat_move", "turn_of": "red", "repeat": repeat}
    table = Table(FRONT, at="buy", events={"gift": event | {"effects": [gift]}})
    assert table.money("red") == 30
    assert table.next_round().money("red") == 30 + 10 + 100 * gifts


def test_a_truce_between_two_binds_and_frees_both_in_the_log():
    table = Table(
        FRONT, **special("truce", effect={"mutual": True}, against=["blue"], last_round=1)
    )
    (begun,) = table.noted("rule_begins")
    assert begun["text"] == "Red and blue may not attack each other in round 1."
    table.next_round()
    assert (table.noted("rule_is_over"), table.noted("rule_ends")) == ([{"rule": "truce"}], [])


def test_a_rule_that_ends_for_one_of_its_powers_names_it():
    table = Table(FRONT, **special("truce", "red green", until=[{"kind": "attacked"}]), at="buy")
    table.skip_to("combat_move", "blue").move("infantry", 1, "border march").fight(MISS, HIT, MISS)
    assert table.next_round().noted("rule_ends") == [{"rule": "truce", "freed": ["red"]}]
