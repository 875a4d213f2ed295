"""Whether a condition could ever hold, judged from the map alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.play.conditions import COMPARISONS, area_worths
from model.edits.values import value_at
from model.schema import conditions
from model.schema.conditions import AllOf, Condition, Counted, NoneOf, Round, parts
from model.schema.scenario import Path, Scenario
from model.sentences import condition_phrase


class Excess(NamedTuple):
    """A count that asks for more than there is."""

    path: Path
    """From the outermost condition to the count."""
    most: int


def can_hold(
    scenario: Scenario, condition: Condition, subjects: Sequence[str], before_play: bool = False
) -> bool:
    """False only if it holds for no subject in any round. Before play, the round is 0."""
    named = [part.value for _, part in parts(condition) if isinstance(part, Round)]
    named += [part.rounds for _, part in parts(condition) if isinstance(part, conditions.HeldFor)]
    # Nothing that a condition says about the round changes between these.
    rounds = {0} if before_play else {1, *named, *(value + 1 for value in named)}
    return any(
        True in _outcomes(scenario, condition, subject, number)
        for subject in subjects
        for number in rounds
    )


def first_excess(
    scenario: Scenario, condition: Condition, subjects: Sequence[str]
) -> Excess | None:
    for path, part in parts(condition):
        if isinstance(part, Counted) and not can_hold(scenario, part, subjects):
            return Excess(path, int(max(_most(scenario, part, who) for who in subjects)))
    return None


def why_never(scenario: Scenario, condition: Condition, subjects: Sequence[str]) -> str:
    """The reason that a condition cannot hold and what to do, to follow a colon."""
    excess = first_excess(scenario, condition, subjects)
    if excess is None:
        return (
            "its conditions rule one another out, or name a round that it never sees. Change them."
        )
    wanted = condition_phrase(scenario, value_at(condition, excess.path), "a side")
    there_is = f"only {excess.most:,} can be had" if excess.most else "there is nothing to count"
    return f"it asks that {wanted}, but {there_is}. Change the condition or the map."


def _outcomes(scenario: Scenario, condition: Condition, subject: str, number: int) -> set[bool]:
    """What the condition may come to in the round of this number."""
    if isinstance(condition, Round):
        return {COMPARISONS[condition.compare](number, condition.value)}
    if isinstance(condition, conditions.Leads):
        return {False, bool(condition.measures)}
    if isinstance(condition, conditions.WasAttacked):
        victim = scenario.side_of(condition.who or subject)
        return {
            False,
            number > 0 and (not condition.by or scenario.side_of(condition.by) != victim),
        }
    if isinstance(condition, conditions.Eliminated):
        return {False, number > 0}
    if isinstance(condition, Counted):
        most = _most(scenario, condition, subject)
        if isinstance(condition, conditions.AreasHeld) and condition.every:
            return {False, most > 0}
        amounts = (0, min(condition.value, most), most)
        return {COMPARISONS[condition.compare](amount, condition.value) for amount in amounts}
    members = [_outcomes(scenario, member, subject, number) for member in condition.of]
    if isinstance(condition, conditions.HeldFor):
        return {False, number + condition.already >= condition.rounds and all(map(max, members))}
    combine = all if isinstance(condition, AllOf) else any
    outcomes = {combine(map(max, members)), combine(map(min, members))}
    return {not outcome for outcome in outcomes} if isinstance(condition, NoneOf) else outcomes


def _most(scenario: Scenario, count: Counted, subject: str) -> float:
    who = count.who or subject
    if not scenario.powers_of(who):
        # A side without powers has nothing. An unknown id is a problem of its own.
        return 0 if who in scenario.sides else math.inf
    match count:
        case (
            conditions.Income()
            | conditions.UnitsInPlay()
            | conditions.Measure(measure=str())
            | conditions.ResourceHeld(counted="in_stock", resource=str())
        ):
            return math.inf
        case _:
            return sum(area_worths(scenario, count, who).values())
