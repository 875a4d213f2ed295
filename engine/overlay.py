"""Shadings that a ruleset lays over the map, such as the reach of supply."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, Literal, NamedTuple

from engine.play.steps import AnyGame
from model.edits.values import AnyScenario


class Shade(NamedTuple):
    """Areas that have the same title and colour share a line of the legend."""

    title: str
    colour: str
    text: str = ""
    """Printed in the area, such as the cost of reaching it."""
    is_solid: bool = False
    """It takes the place of the area's own colour, and is not laid thinly over it."""


Shading = Mapping[str, Shade]
"""By area. The others stay as they are."""


class Overlay(ABC, Generic[AnyScenario, AnyGame]):
    title: ClassVar[str]
    shown_for: ClassVar[Literal["power", "force"]]
    """What must be chosen. Its id is the `subject`."""

    @abstractmethod
    def of_set_up(self, scenario: AnyScenario, subject: str) -> Shading:
        """The scenario may be unfinished, and any id in it may lead nowhere."""

    @abstractmethod
    def of_game(self, game: AnyGame, subject: str) -> Shading:
        """`game` is the viewer's own copy. A force is known by its piece's `force`."""
