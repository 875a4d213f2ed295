"""The numbers that are printed on hexes."""

import functools
import string
from collections.abc import Mapping

from model.geometry.hexes import Cell
from model.schema.grid import Grid
from model.sentences import counted

_FEWEST_DIGITS = 2
_LETTERS = string.ascii_uppercase
_BEFORE_A = "_"


@functools.lru_cache(maxsize=4)
def printed_numbers(grid: Grid) -> Mapping[Cell, str]:
    """The number of every cell, row by row. No two are alike."""
    numbering = grid.numbering
    columns = _counted(numbering.first_column, grid.columns, "right" in numbering.corner)
    rows = _counted(numbering.first_row, grid.rows, "bottom" in numbering.corner)
    if numbering.order == "column_first":
        heads, tails = _written(numbering.style, columns, rows)
        numbers = [head + tail for tail in tails for head in heads]
    else:
        heads, tails = _written(numbering.style, rows, columns)
        numbers = [head + tail for head in heads for tail in tails]
    return dict(zip(grid.lattice.cells(), numbers, strict=True))


def grid_summary(grid: Grid) -> str:
    numbers = printed_numbers(grid)
    first, last = numbers[0, 0], numbers[grid.columns - 1, grid.rows - 1]
    return (
        f"{counted(grid.columns, 'column')} and {counted(grid.rows, 'row')}, "
        f"from {first} at the top left to {last} at the bottom right."
    )


def _counted(first: int, count: int, backwards: bool) -> range:
    numbers = range(first, first + count)
    return numbers[::-1] if backwards else numbers


def _written(style: str, heads: range, tails: range) -> tuple[list[str], list[str]]:
    if style == "0101":
        return _padded(heads), _padded(tails)
    if style == "A1":
        return [_lettered(head) or _BEFORE_A for head in heads], list(map(str, tails))
    return [f"{head}." for head in heads], list(map(str, tails))


def _padded(numbers: range) -> list[str]:
    digits = max(_FEWEST_DIGITS, len(str(max(numbers))))
    return [f"{number:0{digits}}" for number in numbers]


def _lettered(number: int) -> str:
    """A to Z, then AA, AB and so on."""
    if number == 0:
        return ""
    rest, last = divmod(number - 1, len(_LETTERS))
    return _lettered(rest) + _LETTERS[last]
