"""Finding the area, vertex or edge under the pointer."""

from typing import TypeAlias

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from model.caching import remember_by_identity
from model.geometry.bounds import boxes_near, boxes_of
from model.geometry.segments import Coordinates, as_point, closest_points, nearest_of, segments_of
from model.geometry.shapes import Frame, Point, Shape, Shapes

Rect: TypeAlias = tuple[float, float, float, float]
"""Two opposite corners: x0, y0, x1, y1."""


class MapIndex:
    """A spatial index of one map. `index_of` keeps it until the shapes change."""

    def __init__(self, shapes: Shapes, frame: Frame) -> None:
        self._frame = frame
        self._ids = list(shapes)
        self._shapes = list(shapes.values())
        self._boxes = boxes_of(shapes)

    def _touching(self, place: BaseGeometry) -> list[int]:
        shapely.prepare(place)
        return [
            hit for hit in boxes_near(self._boxes, place) if place.intersects(self._shapes[hit])
        ]

    def area_at(self, point: Point) -> str | None:
        """The smallest area under the point, so that an island wins over an uncut sea."""
        hits = self._touching(shapely.Point(point))
        if not hits:
            return None
        return self._ids[min(hits, key=lambda hit: self._shapes[hit].area)]

    def areas_in(self, rect: Rect) -> list[str]:
        """The areas that reach into the rectangle, in map order."""
        return [self._ids[hit] for hit in self._touching(_box(rect))]

    def vertex_near(self, point: Point, radius: float) -> Point | None:
        corners = shapely.get_coordinates(self._around(_square(point, radius)))
        return nearest_of(corners, point, radius)

    def edge_near(self, point: Point, radius: float) -> Point | None:
        """The nearest point on the nearest edge."""
        segments, _ = segments_of(self._around(_square(point, radius)))
        return nearest_of(closest_points(segments, point), point, radius)

    def snap(self, point: Point, radius: float) -> Point:
        """A vertex within reach, else an edge, else the sheet's edge or corner, else the point."""
        return (
            self.vertex_near(point, radius)
            or self.edge_near(point, radius)
            or (
                _snap_to_ends(point[0], self._frame.width, radius),
                _snap_to_ends(point[1], self._frame.height, radius),
            )
        )

    def vertices_in(self, rect: Rect) -> Coordinates:
        """Each vertex in the rectangle once, as rows of x and y."""
        left, top, right, bottom = _box(rect).bounds
        corners = shapely.get_coordinates(self._around(rect))
        inside = ((corners >= (left, top)) & (corners <= (right, bottom))).all(axis=1)
        # As complex numbers the rows sort many times faster.
        distinct = np.unique(corners[inside].view(np.complex128))
        return np.column_stack([distinct.real, distinct.imag])

    def joined_to(self, vertex: Point) -> list[Point]:
        """The far ends of the edges that meet at a vertex."""
        segments, _ = segments_of(self._around(_square(vertex, 0)))
        far_ends = segments[:, ::-1][(segments == vertex).all(axis=2)]
        return sorted(set(map(as_point, far_ends)))

    def _around(self, rect: Rect) -> list[Shape]:
        return [self._shapes[hit] for hit in boxes_near(self._boxes, _box(rect))]


@remember_by_identity
def index_of(shapes: Shapes, frame: Frame) -> MapIndex:
    return MapIndex(shapes, frame)


def _box(rect: Rect) -> BaseGeometry:
    """The rectangle as a geometry, even when a drag has given it no width or no height."""
    x0, y0, x1, y1 = rect
    return shapely.multipoints([(x0, y0), (x1, y0), (x1, y1), (x0, y1)]).convex_hull


def _square(centre: Point, radius: float) -> Rect:
    x, y = centre
    return x - radius, y - radius, x + radius, y + radius


def _snap_to_ends(position: float, size: float, radius: float) -> float:
    end = 0.0 if position < size / 2 else float(size)
    return end if abs(position - end) <= radius else position
