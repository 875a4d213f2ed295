"""Going between a wrapping map as it is stored, cut at its seams, and as it is seen, endless."""

import math
from collections.abc import Iterable
from typing import TypeVar

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.borders import frame_seams
from model.geometry.pieces import areas_near, healthy, polygons_of, sheet_of, united
from model.geometry.segments import Coordinates
from model.geometry.shapes import DECIMALS, MAX_COORDINATE, Frame, Point, Shape, Shapes

AnyGeometry = TypeVar("AnyGeometry", bound=BaseGeometry)

_FLOAT_DECIMALS = DECIMALS + 7
"""Rounding to so many places undoes the error of a shift, so a grid point stays one."""


def shifted(geometry: AnyGeometry, by: Point | Coordinates) -> AnyGeometry:
    if not np.any(by):
        return geometry
    return shapely.transform(geometry, lambda corners: (corners + by).round(_FLOAT_DECIMALS))


def on_sheet(point: Point, frame: Frame) -> Point:
    return frame.nearest_copy(point, to=(frame.width / 2, frame.height / 2))


def endless_sheet(frame: Frame) -> Polygon:
    """The sheet, without an end in the directions in which it wraps."""
    corners = np.reshape(sheet_of(frame).bounds, (2, 2))
    for axis, _ in frame_seams(frame):
        corners[:, axis] = -2 * MAX_COORDINATE, 3 * MAX_COORDINATE
    (left, top), (right, bottom) = corners.tolist()
    return Polygon.from_bounds(left, top, right, bottom)


def turns_under(place: BaseGeometry, frame: Frame) -> list[Coordinates]:
    """The shift of each copy of the sheet that a place reaches into."""
    steps = [[0.0], [0.0]]
    for axis, size in [] if place.is_empty else frame_seams(frame):
        low, high = place.bounds[axis::2]
        first = math.floor(low / size)
        steps[axis] = [turn * size for turn in range(first, max(math.ceil(high / size), first + 1))]
    return [np.array([across, down]) for across in steps[0] for down in steps[1]]


def copies_on_sheet(geometry: AnyGeometry, frame: Frame) -> list[AnyGeometry]:
    """The geometry once for each copy of the sheet that it reaches into, moved onto the sheet."""
    return [shifted(geometry, -turn) for turn in turns_under(geometry, frame)]


def folded(shape: Shape, frame: Frame) -> Shape:
    """What lies beyond a seam comes in on the other side; what lies beyond an edge is lost."""
    sheet = sheet_of(frame)
    if sheet.covers(shape):
        return shape
    return united(
        part
        for copy in copies_on_sheet(shape, frame)
        for part in polygons_of(healthy(copy).intersection(sheet))
    )


def repeated(shape: Shape, frame: Frame, under: BaseGeometry) -> Shape:
    """The shape on every copy of the sheet that lies under a place."""
    return _as_one([shifted(shape, turn) for turn in turns_under(under, frame)])


def unrolled(shapes: Shapes, frame: Frame, place: BaseGeometry) -> dict[str, Shape]:
    """The areas at a place that may run on past the seams, as they are seen there."""
    copies: dict[str, list[Shape]] = {}
    for turn in turns_under(place, frame):
        for area_id, shape in areas_near(shapes, shifted(place, -turn)).items():
            copies.setdefault(area_id, []).append(shifted(shape, turn))
    return {area_id: _as_one(copies[area_id]) for area_id in shapes if area_id in copies}


def gathered(shapes: Shapes, frame: Frame) -> dict[str, Shape]:
    """The shapes as they lie closest together, which may be across a seam and so off the sheet."""
    parts = {area_id: polygons_of(healthy(shape)) for area_id, shape in shapes.items()}
    bounds = np.reshape([part.bounds for each in parts.values() for part in each], (-1, 4))
    sizes, starts = np.zeros(2), np.zeros(2)
    for axis, size in frame_seams(frame) if len(bounds) else []:
        sizes[axis], starts[axis] = size, _after_widest_gap(bounds[:, axis::2], size)
    return {
        area_id: _as_one([shifted(part, sizes * (part.bounds[:2] < starts)) for part in each])
        for area_id, each in parts.items()
        if each
    }


def _after_widest_gap(spans: Coordinates, size: float) -> float:
    begins, ends = spans[spans[:, 0].argsort()].T
    reached = np.maximum.accumulate(ends)
    gaps = begins - np.append(reached[-1] - size, reached[:-1])
    return float(begins[gaps.argmax()])


def _as_one(pieces: list[Shape] | list[Polygon]) -> Shape:
    return pieces[0] if len(pieces) == 1 else united(pieces)


def touches_seam(geometry: BaseGeometry, frame: Frame) -> bool:
    bounds = geometry.bounds
    return any(bounds[axis] <= 0 or bounds[axis + 2] >= size for axis, size in frame_seams(frame))


def centre_of(shapes: Iterable[BaseGeometry]) -> Point:
    left, top, right, bottom = shapely.total_bounds(list(shapes)).tolist()
    return (left + right) / 2, (top + bottom) / 2
