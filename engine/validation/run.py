"""Runs every check on a scenario."""

from typing import get_args

from engine.registry import ruleset_of
from engine.validation import (
    events,
    forces,
    geometry,
    graph,
    names,
    pictures,
    powers,
    references,
    variants,
    victory,
)
from engine.validation.problem import Problem, Severity, is_dismissed
from model.schema.scenario import Scenario

_CHECKS = (
    references.problems,
    geometry.problems,
    graph.problems,
    names.problems,
    powers.problems,
    forces.problems,
    victory.problems,
    events.problems,
    pictures.problems,
    variants.problems,
)


def find_problems(scenario: Scenario) -> list[Problem]:
    """Every problem, errors first, including those that the designer has dismissed."""
    ruleset = ruleset_of(scenario)
    common = (problem for check in _CHECKS for problem in check(scenario))
    found = [problem for problem in common if problem.code not in ruleset.waived_problems]
    found += ruleset.problems(scenario)
    if all(problem.severity != "error" for problem in found):
        found += victory.met_at_the_start(scenario)
    return sorted(found, key=lambda problem: get_args(Severity).index(problem.severity))


def validate(scenario: Scenario) -> list[Problem]:
    """Every problem that the designer has not dismissed, errors first."""
    return [problem for problem in find_problems(scenario) if not is_dismissed(scenario, problem)]
