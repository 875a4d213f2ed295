"""Turning what the pointer traced into a simple outline."""

from collections.abc import Sequence

import shapely
from shapely import Polygon

from model.geometry.pieces import GeometryError, is_hairline, on_grid, polygons_of, united
from model.geometry.shapes import GRID, Point

SMOOTHING = 0.25
"""How far a tidied stroke may stray from the hand's, as a share of the tolerance."""

STRAY_LOOP = 0.01
"""A loop under this share of the outline is a slip of the hand, not a crossing to refuse."""


def tidy_stroke(points: Sequence[Point], tolerance: float) -> list[Point]:
    """A simple outline for a shaky stroke that may loop or overshoot; empty if it encloses none."""
    lobes = polygons_of(united(_enclosed(points)))
    if not lobes:
        return []
    smooth = Polygon(_largest(lobes).exterior).simplify(SMOOTHING * tolerance)
    return [(x, y) for x, y in shapely.get_coordinates(smooth)[:-1].tolist()]


def outline_polygon(outline: Sequence[Point]) -> Polygon:
    """The ground within an outline, which must enclose some and must not cross itself."""
    faces = _enclosed([on_grid(point) for point in outline])
    if all(map(is_hairline, faces)):
        raise GeometryError("An area needs at least three corners that are not in a line.")
    main = _largest(faces)
    if sum(face.area for face in faces) > (1 + STRAY_LOOP) * main.area:
        raise GeometryError("The outline crosses itself. Draw it as one loop round the area.")
    return Polygon(main.exterior)


def _enclosed(points: Sequence[Point]) -> list[Polygon]:
    if len(points) < 3:
        return []
    noded = shapely.union_all([shapely.LineString([*points, points[0]])], grid_size=GRID)
    return polygons_of(shapely.polygonize([noded]))


def _largest(polygons: list[Polygon]) -> Polygon:
    return max(polygons, key=lambda polygon: polygon.area)
