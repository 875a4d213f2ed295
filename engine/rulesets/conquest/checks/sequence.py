"""Checks on a custom sequence of play."""

from collections.abc import Iterator
from itertools import zip_longest

from engine.rulesets.conquest.schema.scenario import ConquestScenario, Phase
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.record import name_of

_NEEDED_AFTER: dict[Phase, tuple[Phase, str]] = {
    "buy": ("place", "buys but never places. Add a placing step"),
    "combat_move": (
        "non_combat_move",
        "attacks but cannot land its aircraft. Add a non-combat move",
    ),
}
_STANDARD_SEQUENCE = fixes.clear("Use the standard sequence", ("sequence",))


def problems(scenario: ConquestScenario) -> Iterator[Problem]:
    if scenario.sequence:
        yield from _step_problems(scenario)
        yield from _missing_phases(scenario)


def _step_problems(scenario: ConquestScenario) -> Iterator[Problem]:
    for index, (step, following) in enumerate(
        zip_longest(scenario.sequence, scenario.sequence[1:])
    ):
        where = ("sequence", index)
        if step.power is None:
            message = f"Step {index + 1} of the round has no power, so it is skipped. Choose one."
            fix = fixes.clear("Delete the step", where)
            yield Problem("warning", "step-without-power", message, where, fix=fix)
        elif step.phase == "combat_move" and following != (
            battles := step.changed(phase="battles")
        ):
            message = (
                f"The combat move of {name_of(scenario.powers, step.power)}, step {index + 1} of "
                "the round, is not followed by its battles. Put them directly after it."
            )
            steps = (*scenario.sequence[: index + 1], battles, *scenario.sequence[index + 1 :])
            fix = fixes.change("Add its battles", ("sequence",), steps)
            yield Problem("error", "bad-sequence", message, where, fix=fix)


def _missing_phases(scenario: ConquestScenario) -> Iterator[Problem]:
    for power in scenario.powers:
        phases = [phase for who, phase in scenario.steps_of_a_round() if who == power]
        complaints = [
            complaint
            for phase, (needed, complaint) in _NEEDED_AFTER.items()
            if phase in phases and needed not in phases
        ]
        for complaint in complaints if phases else ["never has a turn. Add its steps"]:
            message = f"{name_of(scenario.powers, power)} {complaint} to the sequence of play."
            yield Problem(
                "warning", "missing-phase", message, ("sequence",), fix=_STANDARD_SEQUENCE
            )
