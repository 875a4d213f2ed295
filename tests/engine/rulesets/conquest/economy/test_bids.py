"""Bids, and research with a named goal."""

import pytest

from tests.engine.rulesets.conquest.editions import revised
from tests.engine.rulesets.conquest.table import Table


def bidding(forces=None, power="red", bid=20, **changes):
    return Table(forces, at=None, powers={power: {"bid": bid}}, **changes)


def test_a_bid_buys_units_before_anyone_moves_and_the_rest_is_money():
    table = bidding(power="blue").do("bid", "tank", 2, "border").do("bid", "submarine", 1, "mid")
    assert (table.units("border"), table.units("mid")) == ({"tank": 2}, {"submarine": 1})
    assert (table.money("blue"), table.position.acting) == (32, "red")


def test_a_bid_comes_only_once():
    table = bidding().done().next_round("research")
    assert len(table.noted("bid_kept")) == 1


def test_units_from_a_bid_can_attack_in_the_first_turn():
    table = bidding().do("bid", "tank", 1, "march").skip_to("combat_move")
    assert table.move("tank", 1, "march border").owner("border") == "red"


@pytest.mark.parametrize(
    ("unit", "count", "area", "rule"),
    [
        ("tank", 1, "march", "where a unit may stand"),
        ("transport", 1, "home", "where a unit may stand"),
        ("infantry", 1, "west", "where a unit may stand"),
        ("aa-gun", 2, "home", "one gun to an area"),
        ("paratroop", 2, "home", "unit limits"),
        ("fighter", 1, "west", "bids"),
        ("infantry", 7, "home", "bids"),
        ("infantry", 1, "ally", "bids"),
        ("transport", 1, "mid", "bids"),
        ("transport", 1, "far", "bids"),
    ],
)
def test_a_bid_obeys_the_rules_of_placing(unit, count, area, rule):
    table = bidding({"mid": "blue 1 submarine"}, areas={"march": {"terrain": "marsh"}})
    assert table.refuses("bid", unit, count, area) == rule


@pytest.mark.parametrize(("dice", "known"), [([6, 6], ("long-range",)), ([5, 1], ())])
def test_named_research_wins_its_goal_and_nothing_else(dice, known):
    table = revised(at="research")
    assert table.refuses("research", count=2) == "research"
    table.do("name_goal", detail="long-range").do("research", count=2, dice=dice)
    assert (table.position.technologies["red"], table.money("red")) == (known, 20)


def test_a_known_technology_cannot_be_named():
    table = revised(at="research", powers={"red": {"technologies": ["jets"]}})
    assert table.refuses("name_goal", detail="jets") == "research"
