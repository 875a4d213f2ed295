"""Validation copes with whatever the schema accepts."""

import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import Polygon

from engine.play.match import Match
from engine.validation.run import find_problems
from model.edits.values import EditError, remove_value, set_value
from model.references import references
from model.schema.scenario import item_classes
from tests.engine.validation.cases import CASES, spoilt

CORNERS = st.tuples(st.integers(-2, 14), st.integers(-2, 10)).map(
    lambda xy: (xy[0] * 50, xy[1] * 50)
)
SCRIBBLES = st.lists(CORNERS, min_size=4, max_size=7).map(Polygon)


def damaged(scenario, draw):
    items = [
        (name, key) for name in item_classes(type(scenario)) for key in scenario.collection(name)
    ]
    match draw(st.sampled_from(["case", "delete", "dangle", "scribble"])):
        case "case":
            return spoilt(scenario, draw(st.sampled_from(CASES)).changes)
        case "delete":
            shapes = [("shapes", key) for key in scenario.shapes]
            return remove_value(scenario, draw(st.sampled_from(items + shapes)))
        case "dangle":
            path = draw(st.sampled_from([reference.path for reference in references(scenario)]))
            return set_value(
                scenario, path, draw(st.sampled_from(["", "?", *(key for _, key in items)]))
            )
        case "scribble":
            path = ("shapes", draw(st.sampled_from(["west", "lake", "stray"])))
            return set_value(scenario, path, draw(SCRIBBLES))


@settings(max_examples=150)
@given(data=st.data())
def test_a_damaged_scenario_is_checked_can_be_mended_and_plays_unless_it_has_errors(valley, data):
    scenario = valley
    for _ in range(data.draw(st.integers(1, 6))):
        # Some damage needs what earlier damage took away.
        with contextlib.suppress(EditError, KeyError):
            scenario = damaged(scenario, data.draw)

    problems = find_problems(scenario)
    for problem in problems:
        if problem.fix:
            assert problem not in find_problems(problem.fix.apply(scenario))
    if all(problem.severity != "error" for problem in problems):
        assert Match(scenario, seed=1, max_rounds=2).finish().rounds <= 2
