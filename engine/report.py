"""A table that a ruleset works out from a scenario, for the designer to study."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from engine.play.view import Panel
from model.edits.values import AnyScenario
from model.progress import Progress


@dataclass(frozen=True)
class Report(Generic[AnyScenario]):
    title: str
    explanation: str
    """What the figures mean, and how they are found."""
    work_out: Callable[[AnyScenario, Progress], Panel]
    """Runs in the background, on unfinished scenarios too. Raises EditError to refuse."""
