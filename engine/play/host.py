"""What a ruleset may add to the play table. Its decisions can be played without any of it."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal

from engine.play.choices import Choices
from engine.play.snapshot import scenario_from
from engine.play.steps import AnyGame
from model.schema.scenario import Scenario

CORRECTIONS = "corrections"
Correction = Literal["add_units", "remove_units", "set_owner", "give_money", "take_money"]


class Host(Generic[AnyGame]):
    has_secrets: ClassVar[bool] = False
    """Whether seats see different things, so that people at one screen must take turns to look."""
    corrections: ClassVar[tuple[Correction, ...]] = ()
    """Those that mean something under these rules. The table offers no others."""
    makes_scenarios: ClassVar[bool] = False
    """Whether `scenario_from` keeps all that matters of a position."""

    def choices(self, game: AnyGame) -> Choices[Any]:
        """How the decision is put to a person. `game` is that seat's own copy."""
        return Choices(game)

    def option_sentences(self, scenario: Scenario) -> Mapping[str, str]:
        """For the briefing: how options read when they are not as usual.

        A blank leaves one out, and a key that names no option adds a further rule.
        """
        return {}

    def check_correction(self, game: AnyGame) -> None:
        """Raise Refusal if the position cannot be corrected just now."""

    def remove_units(
        self, game: AnyGame, power: str | None, area: str, units: Mapping[str, int]
    ) -> dict[str, int]:
        """For a correction: take off those of the units that are there, and return them."""
        return {}

    def scenario_from(self, game: AnyGame) -> Scenario:
        """A scenario that starts in this position, where a turn begins. May raise Refusal."""
        return scenario_from(game)
