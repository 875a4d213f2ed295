"""Which dice a volley comes to."""

from typing import NamedTuple


class Throw(NamedTuple):
    sure_hits: int
    needs: list[int]
    """For each die, the roll at or below which it hits."""


def throw(values: list[int], die_sides: int, low_luck: bool) -> Throw:
    """A die for each shot or, with low luck, one for what is left after the sure hits."""
    if not low_luck:
        return Throw(0, values)
    sure_hits, rest = divmod(sum(min(value, die_sides) for value in values), die_sides)
    return Throw(sure_hits, [rest] if rest else [])
