"""Markings for a speck of a large map seen from afar: a stack of counters, and a name if it fits.

Searching each outline for room would take seconds there, and nobody could see the difference.
"""

from collections.abc import Iterable, Iterator, Sequence

from editor.drawing.boxes import Box
from editor.drawing.contents import Contents, name_forms
from editor.drawing.counters import stacked
from editor.drawing.elements import Block, Placed
from editor.drawing.figures import Figure
from editor.drawing.inside import SPACING
from model.geometry.shapes import Point

_NUDGES = ((0, 0), (0, 0.5), (0, -0.5), (0.5, 0), (-0.5, 0), (0, 1), (0, -1), (1, 0), (-1, 0))
"""Where a stack is tried, in counters from the middle of its area."""
_NARROWEST_LETTERS = 0.2
"""No word takes less than this for each letter, in counters."""


def terse_counters(
    figure: Figure, contents: Contents, unit: float, limits: Box, taken: Sequence[Box]
) -> Placed | None:
    if not contents.counters or contents.counters_at:
        return None
    x, y = figure.middle
    spots = ((x + across * unit, y + down * unit) for across, down in _NUDGES)
    return next(_free(stacked(contents.counters)[0], spots, unit, limits, taken), None)


def terse_name(
    figure: Figure, contents: Contents, unit: float, limits: Box, taken: Sequence[Box]
) -> Placed | None:
    room = figure.box.width / unit
    longest_word = max(map(len, contents.name.text.replace("-", " ").split()), default=0)
    if contents.label_at or longest_word * _NARROWEST_LETTERS > room:
        return None
    x, y = figure.middle
    for block in name_forms(contents.name, True):
        aside = (block.height / 2 + 0.5 + 2 * SPACING) * unit if contents.counters else 0
        if block.width <= room and (block.height + 1) * unit <= figure.box.height:
            spots = dict.fromkeys([(x, y - aside), (x, y + aside)])
            if placed := next(_free(block, spots, unit, limits, taken), None):
                return placed
    return None


def _free(
    block: Block, spots: Iterable[Point], unit: float, limits: Box, taken: Sequence[Box]
) -> Iterator[Placed]:
    half_width, half_height = block.width * unit / 2, block.height * unit / 2
    left, top, right, bottom = limits
    centres = Box(left + half_width, top + half_height, right - half_width, bottom - half_height)
    for spot in spots:
        placed = block.at(centres.nearest_to(spot), unit)
        if not any(map(placed.box.grown(SPACING * unit).meets, taken)):
            yield placed
