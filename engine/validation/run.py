"""Runs every check on a scenario."""

from engine.registry import ruleset_of
from engine.validation.problem import Problem, is_dismissed
from model.schema.scenario import Scenario


def find_problems(scenario: Scenario) -> list[Problem]:
    """Every problem, errors first, including those that the designer has dismissed."""
    return list(ruleset_of(scenario).problems(scenario))


def validate(scenario: Scenario) -> list[Problem]:
    """Every problem that the designer has not dismissed, errors first."""
    return [problem for problem in find_problems(scenario) if not is_dismissed(scenario, problem)]
