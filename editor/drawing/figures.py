"""What the painter works out about a shape, once for as long as that shape is unchanged."""

import math
from functools import cached_property

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath
from shapely import MultiPolygon, Polygon

from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, Same, cached_per_thread
from editor.drawing.paths import path_of
from editor.drawing.rooms import Room
from model.geometry.segments import as_point
from model.geometry.shapes import GRID, Point, Shape

_ROOM_CELLS = 6400
_ANCHOR_PRECISION = 1 / 100
_CENTRAL_ENOUGH = 0.7
"""The centroid is the anchor if it has this share of the most elbow room that any point has."""


class Figure:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.box = Box(*shape.bounds)
        self.size = shape.area
        self._paths: dict[float, QPainterPath] = {}

    def path(self, tolerance: float = 0) -> QPainterPath:
        """The outline, without detail finer than `tolerance`."""
        if tolerance not in self._paths:
            outline = self.shape.simplify(tolerance, preserve_topology=False)
            whole = not tolerance or outline.is_empty or self.solid is not self.shape
            self._paths[tolerance] = path_of(shapely.get_parts(self.shape if whole else outline))
        return self._paths[tolerance]

    @cached_property
    def part_boxes(self) -> list[Box]:
        parts = shapely.get_parts(self.shape)
        return [Box(*part.bounds) for part in parts if not part.is_empty]

    @cached_property
    def solid(self) -> Shape:
        """A valid stand-in, since a shape may cross itself or enclose nothing."""
        if self.shape.is_valid:
            return self.shape
        mended = shapely.make_valid(self.shape, method="structure", keep_collapsed=False)
        if isinstance(mended, Polygon | MultiPolygon) and not mended.is_empty:
            return mended
        return shapely.box(*self.box.grown(GRID))

    @cached_property
    def mainland(self) -> Polygon:
        """The largest part, which carries the markings."""
        largest: Polygon = max(shapely.get_parts(self.solid), key=lambda part: part.area)
        return largest

    @cached_property
    def anchor(self) -> Point:
        precision = self.mainland.length * _ANCHOR_PRECISION / math.tau
        radius = shapely.maximum_inscribed_circle(self.mainland, precision)
        centroid = self.mainland.centroid
        elbow_room = self.mainland.boundary.distance(centroid)
        if elbow_room >= _CENTRAL_ENOUGH * radius.length and self.mainland.contains(centroid):
            return centroid.x, centroid.y
        return as_point(np.asarray(radius.coords[0]))

    @cached_property
    def room(self) -> Room:
        return Room([path_of([self.mainland])], Box(*self.mainland.bounds), _ROOM_CELLS)


def figure_of(shape: Shape) -> Figure:
    return _figure_of(Same(shape))


@cached_per_thread(PER_AREA)
def _figure_of(shape: Same[Shape]) -> Figure:
    return Figure(shape.value)
