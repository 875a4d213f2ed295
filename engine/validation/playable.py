"""Errors block play."""

from engine.validation.problem import Problem
from engine.validation.run import validate
from model.schema.scenario import Scenario
from model.sentences import counted


class UnplayableError(ValueError):
    """The scenario has errors, which are in `problems`."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        lines = "".join(f"\n  {problem.code}: {problem.message}" for problem in self.problems)
        return (
            f"The scenario cannot be played: it has {counted(len(self.problems), 'error')}.{lines}"
        )


def require_playable(scenario: Scenario) -> None:
    if errors := [problem for problem in validate(scenario) if problem.severity == "error"]:
        raise UnplayableError(errors)
