"""Finding free space nearby for the markings that do not fit inside their area."""

import math
from typing import NamedTuple

import numpy as np

from editor.drawing.boxes import Box, meeting, places_meeting
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.elements import Block, Placed, column
from editor.drawing.figures import Figure
from editor.drawing.inside import SPACING, leader
from editor.drawing.rooms import Room
from editor.drawing.sizes import Gauge
from model.geometry.segments import Coordinates, as_point

_LAND_CELLS = 400_000
_STEPS = np.linspace(-1, 1, 33)
_OFFSETS = np.stack(np.meshgrid(_STEPS, _STEPS), axis=-1).reshape(-1, 2)
_REACH = 3.0
_CROWDED_REACH = 0.7
"""How far markings may stand from their area's anchor, in counters."""
_COST_OF_FOREIGN_LAND = 4.0
_COST_OF_HIDING_AN_ISLAND = 3.0
_COST_OF_COLLIDING = 1000.0


class Surroundings(NamedTuple):
    sheet: Box
    land: Room


@cached_per_thread(4)
def surroundings_of(sheet: Box, land: tuple[Figure, ...]) -> Surroundings:
    return Surroundings(sheet, Room((figure.path() for figure in land), sheet, _LAND_CELLS))


def fit_outside(
    figure: Figure,
    parts: tuple[Block, ...],
    gauge: Gauge,
    around: Surroundings,
    taken: Coordinates,
    *,
    needed: bool,
) -> tuple[Placed, ...]:
    """The parts as one block with its leader line. Unless needed, they may find no place."""
    block = _column(parts)
    reach = _CROWDED_REACH if gauge.crowded and not needed else _REACH
    width, height = (
        (side + reach + SPACING) * 2 * gauge.unit for side in (block.width, block.height)
    )
    nearby = taken[places_meeting(taken, Box.around(figure.anchor, width, height))]
    return _search(figure, block, gauge, around, nearby.tobytes(), reach, needed)


@cached_per_thread(PER_AREA)
def _column(parts: tuple[Block, ...]) -> Block:
    return column(parts, SPACING)


@cached_per_thread(PER_AREA)
def _search(
    figure: Figure,
    block: Block,
    gauge: Gauge,
    around: Surroundings,
    nearby: bytes,
    reach: float,
    needed: bool,
) -> tuple[Placed, ...]:
    half = np.array([block.width + SPACING, block.height + SPACING]) * gauge.unit / 2
    centres = figure.anchor + _OFFSETS * (half + reach * gauge.unit)
    if around.sheet.meets(figure.box):
        centres = centres.clip(around.sheet[:2] + half, around.sheet[2:] - half)
    boxes = np.hstack([centres - half, centres + half])
    collisions = meeting(boxes, np.frombuffer(nearby).reshape(-1, 4)).sum(axis=1)
    costs = _costs(figure, boxes, gauge.unit, around) + collisions * _COST_OF_COLLIDING
    best = costs.argmin()
    if collisions[best] and not needed:
        return ()
    placed = block.at(as_point(centres[best]), gauge.unit)
    return (*leader(figure, placed.box, gauge), placed)


def _costs(figure: Figure, boxes: Coordinates, unit: float, around: Surroundings) -> Coordinates:
    """Near is good, and so is covering water or the area itself, short of hiding it."""
    gaps = np.maximum(np.maximum(boxes[:, :2] - figure.anchor, figure.anchor - boxes[:, 2:]), 0)
    offsets = (boxes[:, :2] + boxes[:, 2:]) / 2 - figure.anchor
    distance = (np.hypot(*gaps.T) + np.hypot(*offsets.T) / 2) / unit
    own = figure.room.share_inside(boxes)
    foreign = np.maximum(around.land.share_inside(boxes) - own, 0)
    hidden = own * math.prod(boxes[0, 2:] - boxes[0, :2]) / figure.mainland.area
    costs: Coordinates = (
        distance + foreign * _COST_OF_FOREIGN_LAND + hidden * (1 - own) * _COST_OF_HIDING_AN_ISLAND
    )
    return costs
