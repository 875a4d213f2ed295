"""What a command is, and the conditions under which commands are offered."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from editor import selection_edits
from engine.odds import has_odds
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow


def always(window: "MainWindow") -> bool:
    return True


def has_map(window: "MainWindow") -> bool:
    return window.has_map


def designing(window: "MainWindow") -> bool:
    return window.is_designing


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[["MainWindow"], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    tip: str = ""
    enabled: Callable[["MainWindow"], bool] = designing
    checked: Callable[["MainWindow"], bool] | None = None
    refusal: Callable[[Scenario], str | None] | None = None
    """Why the scenario on show has no use for it, which disables it."""


def for_listed_item(window: "MainWindow") -> bool:
    return designing(window) and selection_edits.has_one_listed_item(window.document)


def for_items(window: "MainWindow") -> bool:
    return designing(window) and selection_edits.has_items(window.document)


def for_areas(fewest: int) -> Callable[["MainWindow"], bool]:
    return lambda window: designing(window) and len(window.document.selected("areas")) >= fewest


def without_hexes(scenario: Scenario) -> str | None:
    return None if scenario.grid else "Only for a map on a hex grid."


def without_odds(scenario: Scenario) -> str | None:
    title = ruleset_of(scenario).title
    return None if has_odds(scenario) else f"The {title} rules have no battle odds."


def without_boxes(scenario: Scenario) -> str | None:
    title = ruleset_of(scenario).title
    return None if scenario.boxes() else f"The {title} rules keep no forces off the map."
