"""Parts a board into overlapping pages."""

import math
from collections.abc import Iterator
from typing import NamedTuple

MARGIN = 10.0
"""Which no printer need reach."""
OVERLAP = 10.0


class Tile(NamedTuple):
    column: int
    row: int
    left: float
    top: float
    """Where on the board its printed part starts."""

    @property
    def label(self) -> str:
        rounds, letter = divmod(self.row, 26)
        return f"{chr(ord('A') + letter) * (rounds + 1)}{self.column + 1}"


class Tiling(NamedTuple):
    page: tuple[float, float]
    columns: int
    rows: int

    @property
    def printed(self) -> tuple[float, float]:
        return self.page[0] - 2 * MARGIN, self.page[1] - 2 * MARGIN

    @property
    def page_count(self) -> int:
        return self.columns * self.rows

    def tiles(self) -> Iterator[Tile]:
        across, down = (side - OVERLAP for side in self.printed)
        for row in range(self.rows):
            for column in range(self.columns):
                yield Tile(column, row, column * across, row * down)


def tiling(board: tuple[float, float], paper: tuple[float, float]) -> Tiling:
    """With the paper turned whichever way takes fewer pages."""

    def on(page: tuple[float, float]) -> Tiling:
        columns, rows = (
            max(1, math.ceil((length - OVERLAP) / (side - 2 * MARGIN - OVERLAP)))
            for length, side in zip(board, page, strict=True)
        )
        return Tiling(page, columns, rows)

    return min(on(paper), on(paper[::-1]), key=lambda each: each.page_count)
