"""Each fault gives its own problem, and each fix removes it."""

import pytest

from engine.validation.problem import set_dismissed
from engine.validation.run import find_problems, validate
from model.adjacency import adjacent_pairs
from model.edits.values import exists
from tests.engine.validation.cases import CASES, HARMLESS, ISLE, area, link, spoilt


def code_of(case):
    return case.code


@pytest.mark.parametrize("case", CASES, ids=code_of)
def test_a_fault_gives_one_problem_that_leads_to_it(valley, case):
    scenario = spoilt(valley, case.changes)
    [problem] = find_problems(scenario)
    assert problem.code == case.code
    assert case.says in problem.message
    assert exists(scenario, problem.where)
    assert set(problem.areas) <= scenario.areas.keys()
    assert (problem.fix is not None) == case.has_fix


@pytest.mark.parametrize("case", [case for case in CASES if case.has_fix], ids=code_of)
def test_a_fix_removes_its_problem(valley, case):
    scenario = spoilt(valley, case.changes)
    left = find_problems(find_problems(scenario)[0].fix.apply(scenario))
    assert case.code not in [problem.code for problem in left]
    assert all(problem.severity != "error" for problem in left)


@pytest.mark.parametrize("changes", HARMLESS.values(), ids=HARMLESS)
def test_what_is_in_order_is_not_reported(valley, changes):
    assert find_problems(spoilt(valley, changes)) == []


def test_a_misspelt_id_is_mended_wherever_it_is_used(valley):
    scenario = spoilt(valley, {"areas/west/terrain": "hils", "areas/east/terrain": "hils"})
    west, east = find_problems(scenario)
    assert (west.where, east.areas) == (("areas", "west", "terrain"), ("east",))
    mended = west.fix.apply(scenario)
    assert mended.areas["west"].terrain == mended.areas["east"].terrain == "hills"


def test_an_island_is_linked_to_the_nearest_area(valley):
    scenario = spoilt(valley, area("isle", ISLE))
    assert ("isle", "lake") in adjacent_pairs(find_problems(scenario)[0].fix.apply(scenario))


def test_links_that_are_made_one_keep_their_types(valley):
    links = {
        "links/a": link("west", "east", "border"),
        "links/b": link("east", "west", types=["ford"]),
    }
    scenario = spoilt(valley, links)
    [kept] = find_problems(scenario)[0].fix.apply(scenario).links.values()
    assert (kept.kind, kept.types) == ("added", ("ford",))


def test_every_force_in_a_ring_of_carriers_is_reported(valley):
    ring = {"forces/blue-boat/area": None, "forces/blue-boat/aboard": "blue-walker"}
    assert [problem.code for problem in validate(spoilt(valley, ring))] == ["aboard-itself"] * 2


def test_errors_come_first_and_only_warnings_can_be_dismissed(valley):
    scenario = spoilt(valley, {"areas/east/name": "West", "forces/red-walker/area": None})
    error, warning = validate(scenario)
    assert (error.severity, warning.severity) == ("error", "warning")
    for problem in (error, warning):
        scenario = set_dismissed(scenario, problem, True)
    assert validate(scenario) == [error]
    assert find_problems(scenario) == [error, warning]
