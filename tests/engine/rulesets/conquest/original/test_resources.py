"""A designer's own economy: stocks, mixed prices and upkeep."""

import pytest

from engine.rulesets.conquest.totals import totals
from tests.engine.rulesets.conquest.table import Table, merged

FARMS = {
    "resources": {"grain": {"stocked": True}, "iron": {"stocked": True}},
    "areas": {"home": {"resources": {"grain": 3}}, "march": {"resources": {"iron": 1}}},
    "powers": {"red": {"stocks": {"grain": 5, "iron": 2}}},
}


def farming(forces=None, at="buy", **changes):
    return Table(forces, at=at, **merged(FARMS, changes))


def stocks(table):
    return table.game.stock("red", "grain"), table.game.stock("red", "iron")


def test_a_price_is_any_mix_and_the_scarcest_part_limits_it():
    table = farming(units={"tank": {"cost": 0, "resource_cost": {"grain": 2, "iron": 1}}})
    assert table.refuses("buy", "tank", 3) == "buying"
    table.do("buy", "tank", 2)
    assert (table.money("red"), stocks(table)) == (30, (1, 0))
    assert stocks(table.next_round("buy")) == (4, 1)


def test_a_base_costs_resources_too():
    table = farming(bases={"fort": {"cost": 4, "resource_cost": {"iron": 2}}})
    table.do("buy_base", "fort")
    assert (table.money("red"), stocks(table)) == (26, (5, 0))
    assert table.refuses("buy_base", "fort") == "buying"


def test_upkeep_is_paid_after_collecting():
    units = {"tank": {"upkeep": 2, "resource_upkeep": {"grain": 1}}}
    table = farming({"home": "red 3 tank"}, units=units).next_round("buy")
    assert (table.money("red"), stocks(table)) == (30 + 10 - 6, (5 + 3 - 3, 3))


@pytest.mark.parametrize(
    ("rule", "left"),
    [("disbands_them", {"tank": 2, "infantry": 1}), ("is_forgiven", {"tank": 2, "infantry": 4})],
)
def test_the_cheapest_go_unpaid(rule, left):
    hungry = {"resource_upkeep": {"iron": 1}}
    table = farming(
        {"home": "red 4 infantry, 2 tank"},
        units={"tank": hungry, "infantry": hungry},
        options={"unpaid_upkeep": rule},
    ).next_round("buy")
    assert (table.units("home"), stocks(table)[1]) == (left, 0)


def test_a_base_that_goes_unpaid_falls_derelict():
    changes = {"bases": {"fort": {"upkeep": 50}}, "areas": {"march": {"bases": ["fort"]}}}
    assert farming(**changes).next_round("buy").position.bases["march"] == ()


def test_an_event_gives_a_stock_and_a_victory_rule_counts_it():
    gift = {"kind": "change_stock", "power": "red", "resource": "iron", "amount": 6}
    hoard = {"kind": "resource", "resource": "iron", "counted": "in_stock", "value": 9}
    table = farming(
        events={"gift": {"effects": [gift]}},
        victory={"hoard": {"check": "turn_end", "when": hoard}},
    )
    while table.game.decision:
        table.done()
    assert (table.game.outcome.winners, table.game.round) == (("allies",), 1)


def test_the_totals_show_yields_and_upkeep():
    scenario = farming({"home": "red 3 tank"}, units={"tank": {"upkeep": 2}}).scenario
    table = totals(scenario)
    row = dict(zip(table.columns, table.rows["red"], strict=True))
    assert (row["grain a turn"], row["iron a turn"], row["Upkeep"]) == (3, 1, "6 money")
