"""What a designer asks of quick set-up."""

from typing import Annotated, NamedTuple

from model.schema.markers import Hidden, Slider
from model.schema.record import Record, field

FEWEST_POWERS = 2
MOST_POWERS = 8


class Wishes(Record):
    powers: Annotated[int, Slider()] = field(4, "Powers", least=FEWEST_POWERS, most=MOST_POWERS)
    neutral: Annotated[int, Slider()] = field(
        15, "Neutral %", "The share of the land that nobody owns at first.", least=0, most=80
    )
    teams: bool = field(False, "Two teams", "Otherwise each power is on its own.")
    capitals: Annotated[tuple[str, ...], Hidden()] = field((), "Chosen capitals")
    seed: Annotated[int, Hidden()] = field(0, "Seed")


class SetUpTerms(NamedTuple):
    """What a ruleset lets quick set-up be asked for."""

    fewest_powers: int = FEWEST_POWERS
    most_powers: int = MOST_POWERS
    teams: bool | None = None
    """Whether the powers are dealt into two teams, or None to let the designer choose."""
    least_neutral: int = 0
    most_neutral: int = 80
    """The percentage of the land that nobody owns. Both are 0 where powers own it all."""
    usual_neutral: int = 15
    advice: str = ""
    """A short sentence on what the powers are given, for the panel."""
