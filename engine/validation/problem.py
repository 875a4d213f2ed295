"""Something wrong or odd in a scenario."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from model.edits.values import set_value, value_at
from model.geometry.shapes import Point
from model.schema.record import Annotatable
from model.schema.scenario import Path, Scenario, item_classes

Severity = Literal["error", "warning", "note"]
"""An error is only what the engine cannot run. What is merely odd is a warning."""


@dataclass(frozen=True)
class Fix:
    label: str
    apply: Callable[[Any], Scenario]
    """Takes the scenario in which the problem was found, and returns it mended."""


@dataclass(frozen=True)
class Problem:
    severity: Severity
    code: str
    """Never changes, such as "overlap" or "no-capital"."""
    message: str
    """Names the thing, and says what to do."""
    where: Path = ()
    """The part at fault, such as ("areas", "karelia") or ("victory",)."""
    areas: tuple[str, ...] = ()
    """The areas that the map marks, and zooms to."""
    at: Point | None = None
    """The exact spot, where it is smaller than an area."""
    fix: Fix | None = field(default=None, compare=False)


def subject_path(scenario: Scenario, problem: Problem) -> Path:
    """The item that the problem is about, or () for the scenario as a whole."""
    if len(problem.where) < 2:
        return ()
    collection, item_id = problem.where[:2]
    is_collection = collection in item_classes(type(scenario))
    is_item = is_collection and item_id in scenario.collection(str(collection))
    return (collection, item_id) if is_item else ()


def is_dismissed(scenario: Scenario, problem: Problem) -> bool:
    subject: Annotatable = value_at(scenario, subject_path(scenario, problem))
    return problem.severity != "error" and problem.code in subject.dismissed


def set_dismissed(scenario: Scenario, problem: Problem, dismissed: bool) -> Scenario:
    """Accept a warning for its object, or bring it back."""
    path = (*subject_path(scenario, problem), "dismissed")
    others = tuple(code for code in value_at(scenario, path) if code != problem.code)
    return set_value(scenario, path, (*others, problem.code) if dismissed else others)
