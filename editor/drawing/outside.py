"""Finding free space nearby for the markings that do not fit inside their area."""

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

_LAND_CELLS = 400_000
_STEPS = np.linspace(-1, 1, 33)
_OFFSETS = np.stack(np.meshgrid(_STEPS, _STEPS), axis=-1).reshape(-1, 2)
_REACH = 3.0
_CROWDED_REACH = 0.8
"""How far markings may stand from their area's anchor, in counters."""
_TOUCHING = 0.3
_MOST_FOREIGN_LAND = 0.5
_COST_OF_FOREIGN_LAND = 4.0
_COST_OF_HIDING_AN_ISLAND = 3.0
_COST_OF_COLLIDING = 1000.0


class Group(NamedTuple):
    """Markings that stay together. Unless needed, they are left out where they would not suit."""

    parts: tuple[Block, ...]
    needed: bool


class Surroundings(NamedTuple):
    sheet: Box
    land: Room


@cached_per_thread(4)
def surroundings_of(sheet: Box, land: tuple[Figure, ...]) -> Surroundings:
    return Surroundings(sheet, Room((figure.path() for figure in land), sheet, _LAND_CELLS))


def fit_outside(
    figure: Figure, group: Group, gauge: Gauge, around: Surroundings, taken: Coordinates
) -> Placed | None:
    block, reach = _column(group.parts), _reach(group, gauge)
    sides = ((side + reach + SPACING) * 2 * gauge.unit for side in (block.width, block.height))
    nearby = taken[places_meeting(taken, Box.around(figure.anchor, *sides))]
    return _search(figure, group, gauge, around, nearby.tobytes())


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
    dot = Box.around(start, 0.16 * unit, 0.16 * unit)
    line = Stroke((start, end), inks.translucent(inks.INK, 0.8), 0.045 * unit)
    elements = (line, Plate(dot, dot.width / 2, inks.INK))
    return (in_place(elements, Box.of_points([start, end]).grown(dot.width / 2)),)


def _reach(group: Group, gauge: Gauge) -> float:
    return _CROWDED_REACH if gauge.crowded and not group.needed else _REACH


@cached_per_thread(PER_AREA)
def _column(parts: tuple[Block, ...]) -> Block:
    return column(parts, SPACING)


@cached_per_thread(PER_AREA)
def _search(
    figure: Figure, group: Group, gauge: Gauge, around: Surroundings, nearby: bytes
) -> Placed | None:
    block, reach = _column(group.parts), _reach(group, gauge)
    half = np.array([block.width + SPACING, block.height + SPACING]) * gauge.unit / 2
    centres = figure.anchor + _OFFSETS * (half + reach * gauge.unit)
    if around.sheet.meets(figure.box):
        centres = centres.clip(around.sheet[:2] + half, around.sheet[2:] - half)
    boxes = np.hstack([centres - half, centres + half])
    collisions = meeting(boxes, np.frombuffer(nearby).reshape(-1, 4)).sum(axis=1)
    own = figure.room.share_inside(boxes)
    foreign = np.maximum(around.land.share_inside(boxes) - own, 0)
    costs = _costs(figure, boxes, gauge.unit, own) + foreign * _COST_OF_FOREIGN_LAND
    best = (costs + collisions * _COST_OF_COLLIDING).argmin()
    misleading = gauge.crowded and foreign[best] > _MOST_FOREIGN_LAND
    if (collisions[best] or misleading) and not group.needed:
        return None
    return block.at(as_point(centres[best]), gauge.unit)


def _costs(figure: Figure, boxes: Coordinates, unit: float, own: Coordinates) -> Coordinates:
    """Near is good, short of hiding a small area. `own` is the share of each box that is on it."""
    gaps = np.maximum(np.maximum(boxes[:, :2] - figure.anchor, figure.anchor - boxes[:, 2:]), 0)
    offsets = (boxes[:, :2] + boxes[:, 2:]) / 2 - figure.anchor
    distance = (np.hypot(*gaps.T) + np.hypot(*offsets.T) / 2) / unit
    hidden = own * math.prod(boxes[0, 2:] - boxes[0, :2]) / figure.mainland.area
    costs: Coordinates = distance + hidden * (1 - own) * _COST_OF_HIDING_AN_ISLAND
    return costs
