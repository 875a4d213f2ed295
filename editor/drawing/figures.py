"""What the painter works out about a shape, once for as long as that shape is unchanged."""

import copy
import math
from functools import cached_property

import shapely
from PySide6.QtGui import QPainterPath
from shapely import MultiPolygon, Polygon

from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, Same, cached_per_thread
from editor.drawing.paths import path_of
from editor.drawing.rooms import Room
from model.geometry.borders import frame_seams
from model.geometry.segments import as_point
from model.geometry.shapes import GRID, Frame, Point, Shape

_WORTH_SIMPLIFYING = 800
_ROOM_CELLS = 6400
_ANCHOR_PRECISION = 1 / 100
_CENTRAL_ENOUGH = 0.7
"""The centroid is the anchor if it has this share of the most elbow room that any point has."""


class Figure:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.box = Box(*shape.bounds)
        self.size = shape.area
        self._outlines: dict[float, Shape] = {}
        self._paths: dict[float, QPainterPath] = {}

    def outline(self, tolerance: float) -> Shape:
        """A copy that is quick to test points against, and that no other thread shares."""
        tolerance = tolerance if self._is_intricate else 0
        if tolerance not in self._outlines:
            self._outlines[tolerance] = copy.copy(self._simplified(tolerance))
            shapely.prepare(self._outlines[tolerance])
        return self._outlines[tolerance]

    def path(self, tolerance: float = 0) -> QPainterPath:
        """The outline, which may leave out detail finer than `tolerance`."""
        tolerance = tolerance if self._is_intricate else 0
        if tolerance not in self._paths:
            self._paths[tolerance] = path_of([self._simplified(tolerance)])
        return self._paths[tolerance]

    def _simplified(self, tolerance: float) -> Shape:
        if not tolerance or self.solid is not self.shape:
            return self.shape
        simpler = self.shape.simplify(tolerance, preserve_topology=False)
        if isinstance(simpler, Polygon | MultiPolygon) and not simpler.is_empty:
            return simpler
        return self.shape

    @cached_property
    def _is_intricate(self) -> bool:
        return bool(shapely.get_num_coordinates(self.shape) > _WORTH_SIMPLIFYING)

    @cached_property
    def middle(self) -> Point:
        """A point inside, which is quicker to find than the anchor but may lie near an edge."""
        centroid = self.shape.centroid
        # Unlike `contains`, a distance can be asked of a shape that crosses itself.
        if self.size and self.shape.distance(centroid) == 0:
            return as_point(shapely.get_coordinates(centroid)[0])
        return self.anchor

    def parts_across_seams(self, frame: Frame, named_at: Point | None) -> list["Figure"]:
        """Where a seam cuts the area: its parts on the seam, but for the one that has its name."""
        cut = [
            (axis, size)
            for axis, size in frame_seams(frame)
            if self.box[axis] <= 0 and self.box[axis + 2] >= size
        ]
        if not cut:
            return []
        named = shapely.Point(named_at or self.anchor)
        parts = sorted(self._parts, key=lambda part: part.shape.distance(named))[1:]
        return [
            part
            for part in parts
            if any(part.box[axis] <= 0 or part.box[axis + 2] >= size for axis, size in cut)
        ]

    @cached_property
    def _parts(self) -> list["Figure"]:
        return [Figure(part) for part in shapely.get_parts(self.solid)]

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
        if isinstance(self.solid, Polygon):
            return self.solid
        largest: Polygon = max(shapely.get_parts(self.solid), key=lambda part: part.area)
        return largest

    @cached_property
    def anchor(self) -> Point:
        centroid = self.mainland.centroid
        inside = self.mainland.contains(centroid)
        elbow_room = self.mainland.boundary.distance(centroid) if inside else 0
        # No shape has more room than a disc of its size, so this often spares the search.
        if elbow_room < _CENTRAL_ENOUGH * math.sqrt(self.mainland.area / math.pi):
            precision = self.mainland.length * _ANCHOR_PRECISION / math.tau
            radius = shapely.maximum_inscribed_circle(self.mainland, precision)
            if not inside or elbow_room < _CENTRAL_ENOUGH * radius.length:
                return as_point(shapely.get_coordinates(radius)[0])
        return as_point(shapely.get_coordinates(centroid)[0])

    @cached_property
    def room(self) -> Room:
        path = self.path() if self.mainland is self.shape else path_of([self.mainland])
        return Room([path], Box(*self.mainland.bounds), _ROOM_CELLS)


def figure_of(shape: Shape) -> Figure:
    return _figure_of(Same(shape))


@cached_per_thread(PER_AREA)
def _figure_of(shape: Same[Shape]) -> Figure:
    return Figure(shape.value)
