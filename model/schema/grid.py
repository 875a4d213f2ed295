"""A hex grid: how its hexes lie, and the numbers that are printed on them."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from model.geometry.hexes import Lattice
from model.geometry.shapes import MAX_COORDINATE
from model.schema.record import Record, field

MAX_HEXES = 50_000
MAX_LINES = 999
"""The most columns, and the most rows."""
SMALLEST_HEX = 10
LARGEST_HEX = 1_000

Orientation = Annotated[
    Literal["flat_top", "pointy_top"],
    field(
        "flat_top",
        "Hexes",
        "Flat-topped hexes form straight columns, pointy ones rows.",
        group="Layout",
    ),
]
Stagger = Annotated[
    Literal["second_shifted", "first_shifted"],
    field(
        "second_shifted",
        "Stagger",
        "Every other column sits half a hex lower, or every other row half a hex to the right. "
        "This says whether that starts with the first or the second.",
        group="Layout",
    ),
]


def too_many_hexes(columns: int, rows: int) -> str | None:
    """Why there can be no grid of this size, if there cannot."""
    if columns * rows <= MAX_HEXES and max(columns, rows) <= MAX_LINES:
        return None
    return (
        f"{columns:,} columns and {rows:,} rows make {columns * rows:,} hexes, and a grid holds "
        f"at most {MAX_HEXES:,}, with {MAX_LINES} in a line"
    )


class Numbering(Record):
    style: Literal["0101", "A1", "1.1"] = field("0101", "Written as")
    order: Literal["column_first", "row_first"] = field("column_first", "Order")
    corner: Literal["top_left", "bottom_left", "top_right", "bottom_right"] = field(
        "top_left", "Counted from"
    )
    first_column: int = field(1, "First column", "As a letter, 1 is A.", least=0, most=MAX_LINES)
    first_row: int = field(1, "First row", "As a letter, 1 is A.", least=0, most=MAX_LINES)


class Grid(Record):
    """Its hexes are ordinary areas, each with its printed number as its id."""

    columns: int = field(30, "Columns", least=1, most=MAX_LINES)
    rows: int = field(20, "Rows", least=1, most=MAX_LINES)
    orientation: Orientation = "flat_top"
    stagger: Stagger = "second_shifted"
    size: float = field(
        80, "Hex size", "From side to side, in map units.", least=SMALLEST_HEX, most=LARGEST_HEX
    )
    left: float = field(0, "Left", least=-MAX_COORDINATE, most=MAX_COORDINATE)
    top: float = field(0, "Top", least=-MAX_COORDINATE, most=MAX_COORDINATE)
    numbering: Numbering = field(Numbering(), "Numbering")

    @model_validator(mode="after")
    def _check_count(self) -> Self:
        if reason := too_many_hexes(self.columns, self.rows):
            raise ValueError(reason)
        return self

    @property
    def lattice(self) -> Lattice:
        pointy, first_shifted = self.orientation == "pointy_top", self.stagger == "first_shifted"
        return Lattice(
            self.columns, self.rows, self.size, pointy, first_shifted, self.left, self.top
        )
