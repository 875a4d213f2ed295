"""Revised shiploads, passing under enemies, links for some types only, and airlifts."""

import pytest

from engine.registry import ruleset_of
from tests.engine.rulesets.conquest.editions import modern, revised
from tests.engine.rulesets.conquest.table import HIT, MISS

ARCTIC = {
    "link_types": {"ice": {"only_for": ["submarine"]}},
    "links": {"arctic": {"between": ["west", "far"], "types": ["ice"]}},
}


@pytest.mark.parametrize(
    ("first", "second", "fits"),
    [
        ("infantry", "infantry", True),
        ("tank", "infantry", True),
        ("infantry", "artillery", True),
        ("infantry", "aa-gun", True),
        ("tank", "artillery", False),
        ("tank", "tank", False),
    ],
)
def test_a_transport_takes_one_infantry_and_any_land_unit(first, second, fits):
    forces = {"west": f"red 1 transport + 1 {first}", "home": f"red 3 {second}"}
    loads = revised(forces, at="non_combat_move").options("load")
    assert [load.count for load in loads] == ([1] if fits else [])


@pytest.mark.parametrize("phase", ["combat_move", "non_combat_move"])
@pytest.mark.parametrize(("blocker", "passes"), [("battleship", True), ("destroyer", False)])
def test_submarines_pass_under_all_but_destroyers(phase, blocker, passes):
    table = revised({"west": "red 1 submarine, 1 carrier", "mid": f"blue 1 {blocker}"}, at=phase)
    through = [move.item for move in table.options("move") if move.path[-1] == "east"]
    assert through == (["submarine"] if passes else [])
    if passes:
        assert table.move("submarine", 1, "west mid east").units("east") == {"submarine": 1}


def test_a_submarine_does_not_end_a_non_combat_move_among_enemies():
    table = revised({"west": "red 1 submarine", "mid": "blue 1 carrier"}, at="non_combat_move")
    assert table.refuses("move", "submarine", 1, "west mid") == "non-combat move"
    assert [move.path[-1] for move in table.options("move")] == ["east"]


def test_a_submarine_crosses_the_arctic_in_one_step_and_a_destroyer_cannot():
    table = revised({"west": "red 1 submarine, 1 destroyer, 1 carrier, 1 fighter"}, **ARCTIC)
    assert table.refuses("move", "destroyer", 1, "west far") == "special passages"
    assert table.refuses("move", "fighter", 1, "west far") == "special passages"
    assert [move.item for move in table.options() if move.path == ("west", "far")] == ["submarine"]
    assert table.move("submarine", 1, "west far").units("far") == {"submarine": 1}


def test_nobody_retreats_through_a_passage_that_is_closed_to_it():
    forces = {"west": "red 1 submarine", "east": "red 1 destroyer", "far": "blue 1 destroyer"}
    table = (
        revised(forces, **ARCTIC).move("submarine", 1, "west far").move("destroyer", 1, "east far")
    )
    table.done(MISS, MISS, MISS)
    assert [way.path for way in table.options("retreat")] == [("far", "east")]


def test_a_passage_for_aircraft_is_reported():
    scenario = revised(at=None, link_types={"ice": {"only_for": ["submarine", "bomber"]}}).scenario
    (problem,) = ruleset_of(scenario).problems(scenario)
    assert problem.code == "air-passage"
    assert problem.fix.apply(scenario).link_types["ice"].only_for == ("submarine",)


def boarded(**forces):
    table = modern(
        {"home": "red 1 bomber, 2 infantry, 2 tank, 1 aa-gun"} | forces, at="non_combat_move"
    )
    return table.do("emplane", "tank", 1, "home", "bomber")


def test_a_bomber_lifts_one_infantry_and_one_other_that_then_stay_where_it_lands():
    table = boarded()
    assert [(each.item, each.count) for each in table.options("emplane")] == [("infantry", 1)]
    table.apply(*table.options("emplane"))
    table.move("bomber", 1, "home ally", "(infantry spent) (tank spent)")
    assert table.units("ally") == {"bomber": 1, "infantry": 1, "tank": 1}
    assert table.refuses("move", "tank", 1, "ally home") == "movement"


@pytest.mark.parametrize(("roll", "left"), [(HIT, {}), (MISS, {"bomber": 1, "tank": 1})])
def test_passengers_share_the_bombers_fate(roll, left):
    table = boarded(isle="blue 1 aa-gun")
    table.move("bomber", 1, "home west mid isle mid march", "(tank spent)", dice=[roll])
    assert table.units("march") == left
    assert not any(unit.cargo for unit in table.position.units["march"])


def test_guns_are_not_airlifted_nor_units_that_have_moved():
    table = modern({"home": "red 1 bomber, 1 aa-gun", "march": "red 1 tank"}, at="non_combat_move")
    table.move("tank", 1, "march home")
    for unit in ("tank", "aa-gun"):
        assert table.refuses("emplane", unit, 1, "home", "bomber") == "airlift"


def test_there_is_no_airlift_in_the_combat_move_or_after_an_attack():
    table = modern(
        {"home": "red 1 bomber", "march": "red 1 tank, 1 bomber", "border": "blue 1 tank"}
    )
    assert table.refuses("emplane", "tank", 1, "march", "bomber") == "airlift"
    table.move("bomber", 1, "march border").fight(HIT)
    table.move("bomber", 1, "border march", "left:5 attack")
    assert not table.options("emplane")


def test_an_airlift_lands_only_where_its_passengers_may_stand():
    table = modern(
        {"home": "red 1 bomber, 1 tank"}, "non_combat_move", areas={"ally": {"terrain": "marsh"}}
    )
    table.do("emplane", "tank", 1, "home", "bomber")
    assert table.refuses("move", "bomber", 1, "home ally", "(tank spent)") == "airlift"


def test_passengers_that_never_took_off_get_out_again():
    table = boarded().done()
    assert not any(unit.cargo for unit in table.position.units["home"])
    assert table.units("home")["tank"] == 2
