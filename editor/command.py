"""What a command is, and the conditions under which commands are offered."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from editor import selection_edits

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


def for_listed_item(window: "MainWindow") -> bool:
    return designing(window) and selection_edits.has_one_listed_item(window.document)


def for_items(window: "MainWindow") -> bool:
    return designing(window) and selection_edits.has_items(window.document)


def for_areas(fewest: int) -> Callable[["MainWindow"], bool]:
    return lambda window: designing(window) and len(window.document.selected("areas")) >= fewest


def on_hexes(window: "MainWindow") -> bool:
    return designing(window) and window.document.scenario.grid is not None
