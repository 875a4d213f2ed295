"""Finding free space nearby for the markings that do not fit inside their area."""

import functools
import math
from typing import NamedTuple

import numpy as np
import shapely

from editor.drawing import inks
from editor.drawing.boxes import Box, meeting, places_meeting
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.elements import Block, Placed, Plate, Stroke, column, in_place
from editor.drawing.figures import Figure
from editor.drawing.inside import SPACING
from editor.drawing.rooms import Room
from editor.drawing.sizes import Gauge
from model.geometry.segments import Coordinates, as_point
from model.geometry.shapes import Point

_DISTRICTS_REMEMBERED = 64
_STEPS = np.linspace(-1, 1, 33)
_OFFSETS = np.stack(np.meshgrid(_STEPS, _STEPS), axis=-1).reshape(-1, 2)
_ALONGSIDE, _NEARBY, _FURTHER = 0.8, 3.0, (8.0, 20.0)
_TOUCHING = 0.3
_MOST_FOREIGN_LAND, _HARDLY_ANY = 0.45, 0.1
_ISLET, _SMALL_AREA = 0.4, 1.5
"""In square counters: an area that a counter would hide, and one that may be named from the sea."""
_COST_OF_LEAVING = 6.0
_COST_OF_FOREIGN_LAND = 4.0
_COST_OF_HIDING_AN_ISLAND = 3.0


class Group(NamedTuple):
    """Markings that stay together. Unless needed, they are left out where they would not suit."""

    parts: tuple[Block, ...]
    needed: bool


class _Wish(NamedTuple):
    block: Block
    needed: bool
    reach: float


class Surroundings:
    def __init__(self, sheet: Box, land: tuple[Figure, ...], cells: int) -> None:
        room = Room((figure.path() for figure in land), sheet, cells)
        # Kept here so that the large raster is forgotten together with the searches made on it.
        self.search = functools.lru_cache(PER_AREA)(functools.partial(_search, sheet, room))


surroundings_of = cached_per_thread(_DISTRICTS_REMEMBERED)(Surroundings)


def fit_outside(
    figure: Figure, group: Group, gauge: Gauge, around: Surroundings, taken: Coordinates
) -> Placed | None:
    """None if there is no place that collides with nothing and, unless needed, misleads nobody."""
    block = _column(group.parts)
    for reach in _reaches(group, gauge):
        sides = ((side + reach + SPACING) * 2 * gauge.unit for side in (block.width, block.height))
        nearby = taken[places_meeting(taken, Box.around(figure.anchor, *sides))]
        spot = around.search(figure, _Wish(block, group.needed, reach), gauge, nearby.tobytes())
        if spot:
            mark = block.at(spot, gauge.unit)
            astray = gauge.crowded and not group.needed and leader(figure, mark, gauge.unit)
            return None if astray else mark
    return None


@cached_per_thread(PER_AREA)
def leader(figure: Figure, mark: Placed, unit: float) -> tuple[Placed, ...]:
    """A line from the area to a marking, if that stands outside it."""
    # Counters on the shore could be taken for the sea's, but a name that touches is plain enough.
    if mark.block.counters:
        belongs = figure.solid.intersects(shapely.Point(mark.box.centre))
    else:
        belongs = figure.solid.intersects(shapely.box(*mark.box.grown(_TOUCHING * unit)))
    if belongs:
        return ()
    start, end = figure.anchor, mark.box.nearest_to(figure.anchor)
    dot = Box.around(start, 0.22 * unit, 0.22 * unit)
    line = Stroke((start, end), inks.INK, 0.07 * unit)
    elements = (line, Plate(dot, dot.width / 2, inks.INK))
    return (in_place(elements, Box.of_points([start, end]).grown(dot.width / 2)),)


def _reaches(group: Group, gauge: Gauge) -> tuple[float, ...]:
    """How far markings may stand from their area's anchor, in counters, at each try."""
    if gauge.crowded:
        return (_ALONGSIDE, _NEARBY) if group.needed else (_ALONGSIDE,)
    return (_NEARBY, *_FURTHER) if group.needed else (_NEARBY,)


@cached_per_thread(PER_AREA)
def _column(parts: tuple[Block, ...]) -> Block:
    return column(parts, SPACING)


def _search(
    sheet: Box, land: Room, figure: Figure, wish: _Wish, gauge: Gauge, nearby: bytes
) -> Point | None:
    block, unit = wish.block, gauge.unit
    half = np.array([block.width + SPACING, block.height + SPACING]) * unit / 2
    centres = figure.anchor + _OFFSETS * (half + wish.reach * unit)
    if sheet.meets(figure.box):
        centres = centres.clip(sheet[:2] + half, sheet[2:] - half)
    boxes = np.hstack([centres - half, centres + half])
    free = ~meeting(boxes, np.frombuffer(nearby).reshape(-1, 4)).any(axis=1)
    if not free.any():
        return None
    centres, boxes = centres[free], boxes[free]
    own = figure.room.share_inside(boxes)
    foreign = np.maximum(land.share_inside(boxes) - own, 0)
    costs = _costs(figure, boxes, unit, own) + foreign * _COST_OF_FOREIGN_LAND
    if gauge.crowded:
        costs += _costs_from_afar(figure, centres, unit, foreign, wish.needed)
    return as_point(centres[costs.argmin()]) if math.isfinite(costs.min()) else None


def _costs_from_afar(
    figure: Figure, centres: Coordinates, unit: float, foreign: Coordinates, needed: bool
) -> Coordinates:
    """A step off the area is a long way there. Infinite where it is better to show nothing."""
    at_home = shapely.contains_xy(figure.outline(0), centres)
    size = figure.size / unit**2
    if needed:
        return np.where(at_home | (size < _ISLET), 0, _COST_OF_LEAVING)
    offshore = (foreign < _HARDLY_ANY) & (size < _SMALL_AREA)
    return np.where(offshore | (at_home & (foreign < _MOST_FOREIGN_LAND)), 0, np.inf)


def _costs(figure: Figure, boxes: Coordinates, unit: float, own: Coordinates) -> Coordinates:
    """Near is good, short of hiding a small area. `own` is the share of each box that is on it."""
    gaps = np.maximum(np.maximum(boxes[:, :2] - figure.anchor, figure.anchor - boxes[:, 2:]), 0)
    offsets = (boxes[:, :2] + boxes[:, 2:]) / 2 - figure.anchor
    distance = (np.hypot(*gaps.T) + np.hypot(*offsets.T) / 2) / unit
    hidden = own * math.prod(boxes[0, 2:] - boxes[0, :2]) / figure.mainland.area
    costs: Coordinates = distance + hidden * (1 - own) * _COST_OF_HIDING_AN_ISLAND
    return costs
