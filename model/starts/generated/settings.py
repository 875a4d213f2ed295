"""What a designer chooses about a generated world."""

from typing import Annotated, Literal

from model.schema.markers import Slider
from model.schema.record import Record, field

Symmetry = Literal["none", "mirrored", "two_players", "three_players", "four_players"]

MOST_SEEDS = 999_999


class WorldSettings(Record):
    areas: Annotated[int, Slider()] = field(
        60, "Areas", "Land areas and sea zones together.", least=8, most=1000
    )
    sea: Annotated[int, Slider()] = field(
        55, "Sea %", "The share of the surface that is sea.", least=0, most=85
    )
    continents: Annotated[int, Slider()] = field(
        3, "Continents", "Fewer are made if the areas or the sea run short.", least=1, most=8
    )
    islands: Annotated[int, Slider()] = field(
        12,
        "Islands %",
        "The share of the land areas that are islands, as far as the sea has room.",
        least=0,
        most=50,
    )
    resources: Annotated[int, Slider()] = field(
        20, "Resources %", "The share of the land areas that hold a resource.", least=0, most=100
    )
    symmetry: Symmetry = field(
        "none",
        "Symmetry",
        "For fair play: the same land is mirrored, or turned about the middle for each player.",
    )
    wraps: bool = field(False, "Wraps east to west", "The left and right edges meet.")
    seed: int = field(
        1,
        "Seed",
        "The same seed and settings always give the same world.",
        least=0,
        most=MOST_SEEDS,
    )

    def idle_fields(self) -> tuple[str, ...]:
        """Those that have no effect with the present choices."""
        idle = () if self.sea else ("continents", "islands")
        return idle if self.symmetry == "none" else (*idle, "wraps")
