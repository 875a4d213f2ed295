"""What a designer asks of quick set-up."""

from typing import Annotated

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
