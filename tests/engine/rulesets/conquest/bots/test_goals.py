"""The standard bot reads the scenario: its goals, its rivals' goals, yields and unit lists."""

import pytest

from engine.play.match import Match
from tests.engine.rulesets.conquest.bots.test_standard import PENNILESS, bought, reds_turn
from tests.engine.rulesets.conquest.table import CATALOGUES, forces_from, links_along, scenario_with

ROADS = {way: [f"{way}-{step}" for step in (1, 2, 3, 4)] for way in ("north", "south")}


def crossroads(when, far_ends=None, **changes):
    """Red's one army can take either of two like roads, each blocked by garrisons."""
    areas = {area: {"value": 1} for road in ROADS.values() for area in road}
    areas |= {area: {"value": 1, **extra} for area, extra in (far_ends or {}).items()}
    forces = dict.fromkeys(areas, "nobody 1 infantry") | {"camp": "red 8 tank"}
    data = {
        "powers": {"red": {"money": 0}, "blue": {"money": 0}},
        "areas": {"camp": {"owner": "red"}, "keep": {"owner": "blue"}, **areas},
        "links": links_along(*(" ".join(["camp", *road]) for road in ROADS.values())),
        "forces": forces_from(forces),
        "victory": {"goal": {"winner": "red", "when": when}},
    }
    blank = scenario_with()
    return type(blank).model_validate(
        {"format": 1, "ruleset": "conquest", **CATALOGUES, **data, **changes}
    )


def first_far_end_taken(scenario):
    match = Match(scenario, 1, "standard", 12)
    ends = [road[-1] for road in ROADS.values()]
    for _ in match.moves():
        if taken := [area for area in ends if match.game.owner(area) == "red"]:
            return taken
    return []


@pytest.mark.parametrize("goal", ["north-4", "south-4"])
@pytest.mark.parametrize("kind", ["areas", "units", "held", "double negative"])
def test_it_goes_where_its_goal_is_moved_to(goal, kind):
    there = {"kind": "areas", "areas": [goal]}
    when = {
        "areas": there,
        "units": {"kind": "units", "areas": [goal]},
        "held": {"kind": "held", "of": [there]},
        "double negative": {"kind": "not", "of": [there | {"compare": "at_most", "value": 0}]},
    }[kind]
    assert first_far_end_taken(crossroads(when)) == [goal]


@pytest.mark.parametrize("mine", ["north-4", "south-4"])
def test_it_values_land_by_what_it_yields(mine):
    never = {"kind": "round", "value": 99}
    resources = {"gold": {"stocked": True, "worth": 4}}
    scenario = crossroads(never, {mine: {"resources": {"gold": 5}}}, resources=resources)
    assert first_far_end_taken(scenario) == [mine]


@pytest.mark.parametrize("goal", ["border", "neutral"])
def test_it_stops_the_rival_who_is_about_to_win_though_the_odds_are_poor(goal):
    owners = {"border": "blue", "neutral": "green"}
    held = {"kind": "held", "rounds": 1, "of": [{"kind": "areas", "areas": [goal]}]}
    table = reds_turn(
        {"march": "red 3 tank", "border": "blue 4 infantry", "neutral": "green 4 infantry"},
        powers={power: record | {"side": None} for power, record in PENNILESS.items()},
        areas={"neutral": {"owner": "green"}},
        victory={"goal": {"winner": owners[goal], "when": held}},
    )
    assert [battle["area"] for battle in table.noted("battle")] == [goal]


@pytest.mark.parametrize("is_goal", [False, True])
def test_it_hoards_what_its_goal_counts(is_goal):
    hoard = {"kind": "resource", "resource": "oil", "counted": "in_stock", "value": 20}
    table = reds_turn(
        units={"tank": {"cost": 2, "resource_cost": {"oil": 1}}},
        powers={"red": {"stocks": {"oil": 9}}},
        victory={"hoard": {"when": hoard}} if is_goal else {},
    )
    assert ("tank" in bought(table)) != is_goal


def test_it_saves_money_once_a_goal_of_money_is_in_reach():
    def purchases(needed):
        rich = {"kind": "measure", "measure": "money", "value": needed}
        return bought(reds_turn(victory={"rich": {"winner": "red", "when": rich}}))

    assert purchases(500)
    assert not purchases(60)


def test_it_buys_the_units_that_its_goal_counts():
    wonder = {"kind": "units", "units": ["statue"], "value": 5}
    table = reds_turn(
        units={"statue": {"attack": 0, "defence": 0, "cost": 9}},
        victory={"wonder": {"when": wonder}},
    )
    assert table.units("home")["statue"] == 3


@pytest.mark.parametrize(
    ("flaw", "is_bought"),
    [({}, True), ({"upkeep": 3}, False), ({"resource_cost": {"oil": 4}}, False)],
)
def test_it_weighs_upkeep_and_resources_in_a_list_that_it_has_never_seen(flaw, is_bought):
    bargain = {"attack": 3, "defence": 3, "cost": 3}
    table = reds_turn(
        units={"golem": bargain | flaw},
        powers={"red": {"stocks": {"oil": 4}}},
        areas={"home": {"resources": {"oil": 4}}},
        resources={"oil": {"stocked": True, "worth": 3}},
    )
    assert ("golem" in bought(table)) == is_bought


def test_it_builds_ships_where_the_sea_is_a_short_cut():
    far_ends = {"north-4": {"value": 30}}
    scenario = crossroads({"kind": "areas", "areas": ["north-4"]}, far_ends)
    camp = {"owner": "red", "capital_of": "red", "bases": ["factory"], "value": 8}
    coast = scenario.changed(
        areas={**scenario.areas, "camp": camp, "gulf": {"kind": "sea"}},
        links={**scenario.links, **links_along("camp gulf north-4")},
        powers={"red": {"money": 30}, "blue": {}},
    )
    match = Match(coast, 1, "standard", 1)
    buys = [
        entry.details["units"]
        for move in match.moves()
        for entry in move.log
        if entry.kind == "buy"
    ]
    assert any("transport" in units for units in buys)
