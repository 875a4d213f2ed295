"""Setting out an area's name, holdings and counters inside its outline."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.contents import Contents, Forms, forms_of
from editor.drawing.elements import Block, Placed, column, scaled
from editor.drawing.figures import Figure
from editor.drawing.sizes import Gauge
from model.geometry.shapes import Point

SPACING = 0.1
"""The gap between markings, in counters."""

_NAME, _HOLDINGS, _COUNTERS = range(3)
_ORDERS = ((_NAME, _HOLDINGS, _COUNTERS), (_COUNTERS, _NAME, _HOLDINGS))
_WORTH = {_NAME: 2, _HOLDINGS: 1, _COUNTERS: 4}
_CLOSE = 1.5
"""A form that lands within this many counters of where it belongs is taken at once."""
_FURTHEST_FROM_AFAR = 2.5
"""From afar, nothing is sent more counters than this away to an arm of its area that has room."""
_GROWTHS = (2.0, 1.7, 1.4, 1.2)
_ROOM_TO_GROW = 3.6
"""A name grows as the side of its area, taken as a square, does beyond this many counters."""


class Fitted(NamedTuple):
    placed: tuple[Placed, ...]
    left_over: tuple[Block | None, ...]
    """The name, holdings and counters that found no room, each in its most compact form."""


@cached_per_thread(PER_AREA)
def pinned(contents: Contents, gauge: Gauge) -> tuple[Placed, ...]:
    """The markings whose place the designer has chosen."""
    forms = forms_of(contents, gauge.crowded)
    placed = []
    heading = [choices[0] for choices in (forms.name, forms.holdings) if choices]
    if contents.label_at and heading:
        placed.append(column(heading, SPACING).at(contents.label_at, gauge.unit))
    if contents.counters_at and forms.counters:
        counters = _compact(forms.counters, gauge).at(contents.counters_at, gauge.unit)
        if placed and placed[0].box.meets(counters.box):
            x, y = placed[0].box.centre
            above = counters.box.top - placed[0].box.bottom - SPACING * gauge.unit
            placed[0] = placed[0].block.at((x, y + above), gauge.unit)
        placed.append(counters)
    return tuple(placed)


@cached_per_thread(PER_AREA)
def fit_inside(figure: Figure, contents: Contents, gauge: Gauge, taken: tuple[Box, ...]) -> Fitted:
    forms = forms_of(contents, gauge.crowded)
    if contents.label_at:
        forms = forms._replace(name=[], holdings=[])
    if contents.counters_at:
        forms = forms._replace(counters=[])
    fitting = Forms(
        *([block for block in each if _may_fit(block, figure, gauge)] for each in forms)
    )
    if contents.name_may_grow and not gauge.crowded:
        fitting = fitting._replace(name=_grown(fitting.name, figure, gauge) + fitting.name)
    wanted = sum(map(bool, fitting))
    attempts = []
    for order in _ORDERS:
        attempts.append(_attempt(figure, forms, fitting, order, gauge, taken) if wanted else {})
        if len(attempts[-1]) == wanted:
            break
    best = max(attempts, key=lambda found: sum(_WORTH[part] for part in found))
    left_over = tuple(
        _compact(choices, gauge) if choices and part not in best else None
        for part, choices in enumerate(forms)
    )
    return Fitted(tuple(best.values()), left_over)


def _grown(names: Sequence[Block], figure: Figure, gauge: Gauge) -> list[Block]:
    most = math.sqrt(figure.size) / gauge.unit / _ROOM_TO_GROW
    return [scaled(name, growth) for growth in _GROWTHS if growth <= most for name in names[:2]]


def _may_fit(block: Block, figure: Figure, gauge: Gauge) -> bool:
    width, height = ((side + SPACING) * gauge.unit for side in (block.width, block.height))
    return width < figure.box.width and height < figure.box.height and width * height < figure.size


def _compact(choices: Sequence[Block], gauge: Gauge) -> Block:
    if gauge.crowded:
        return min(choices, key=lambda block: round(max(block.width, block.height), 1))
    return choices[0]


def _attempt(
    figure: Figure,
    forms: Forms,
    fitting: Forms,
    order: Sequence[int],
    gauge: Gauge,
    taken: Sequence[Box],
) -> dict[int, Placed]:
    """Place the parts in this order, each as near as it can get to its place in a column."""
    unit, furthest = gauge.unit, _FURTHEST_FROM_AFAR if gauge.crowded else math.inf
    heights = [(choices[0].height + 2 * SPACING) * unit if choices else 0 for choices in forms]
    x, y = figure.anchor
    found: dict[int, Placed] = {}
    for part in order:
        above = [found[other].box for other in found if other < part]
        below = [found[other].box for other in found if other > part]
        if above:
            near = above[-1].centre[0], above[-1].bottom + heights[part] / 2
        elif below:
            near = (
                below[0].centre[0],
                below[0].top - sum(heights[part:_COUNTERS]) + heights[part] / 2,
            )
        else:
            near = x, y + (sum(heights[:part]) - sum(heights[part + 1 :])) / 2
        placed = _first_fit(figure, fitting[part], near, unit, [*taken, *above, *below])
        if placed and math.dist(placed.box.centre, near) <= furthest * unit:
            found[part] = placed
    return found


def _first_fit(
    figure: Figure, choices: Sequence[Block], near: Point, unit: float, taken: Sequence[Box]
) -> Placed | None:
    far_fit = None
    for block in choices:
        width, height = (block.width + SPACING) * unit, (block.height + SPACING) * unit
        box = figure.room.find(width, height, near, taken)
        if box and math.dist(box.centre, near) <= _CLOSE * unit:
            return block.at(box.centre, unit)
        if box and not far_fit:
            far_fit = block.at(box.centre, unit)
    return far_fit
