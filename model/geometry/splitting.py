"""Cutting an area in two along a line."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, MultiLineString

from model.geometry.patch import Faces, Patch, Polygons
from model.geometry.pieces import (
    HAIRLINE,
    NOISE,
    GeometryError,
    healthy,
    point_in,
    require_drawn,
    require_unused,
)
from model.geometry.seams import copies_on_sheet, repeated
from model.geometry.segments import Coordinates, closest_points, distances, lengths_of, steps_of
from model.geometry.shapes import Frame, Point, Shape, Shapes

FALLS_SHORT = 0.05
"""A line may stop short of the border by this share of its length within the area."""

OFFCUT = 0.01
"""A piece under this share of the face it was cut from is a slip, unless it is all that was cut."""


class _Halves(NamedTuple):
    patch: Patch
    smaller: Faces
    is_cut: bool
    """False when the line only passes between islands."""


def split(
    shapes: Shapes, frame: Frame, area_id: str, new_id: str, line: Sequence[Point]
) -> dict[str, Shape]:
    """Cut an area along a line. The larger side keeps the id; islands go whole to their side."""
    require_drawn(shapes, [area_id])
    require_unused(shapes, new_id)
    halves = _halves(shapes, frame, area_id, line)
    if halves is None:
        raise GeometryError(
            "The line does not cut the area in two. Draw it right across, from border to border."
        )
    halves.patch.take(halves.smaller, area_id)
    halves.patch.give(halves.smaller, new_id)
    return halves.patch.finish()


def crossed_by(shapes: Shapes, frame: Frame, line: Sequence[Point]) -> list[str]:
    """The areas that a line cuts in two; failing any, those whose islands it passes between."""
    if len(set(line)) < 2:
        return []
    ids = list(shapes)
    _, hits = shapely.STRtree(list(shapes.values())).query(copies_on_sheet(LineString(line), frame))
    found = {
        area_id: halves
        for area_id in (ids[hit] for hit in np.unique(hits))
        if (halves := _halves({area_id: shapes[area_id]}, frame, area_id, line))
    }
    return [area_id for area_id, halves in found.items() if halves.is_cut] or list(found)


def _halves(shapes: Shapes, frame: Frame, area_id: str, points: Sequence[Point]) -> _Halves | None:
    if len(set(points)) < 2:
        return None
    stored = healthy(shapes[area_id])
    shape = repeated(stored, frame, under=LineString(points))
    if not shape.convex_hull.intersects(LineString(points)):
        return None
    line = _reaching_borders(points, shape)
    runs = shapely.get_parts(shapely.intersection(copies_on_sheet(line, frame), stored))
    cuts = MultiLineString([run for run in runs if run.length])
    patch = Patch(shapes, [area_id], cuts)
    held = patch.held_by([area_id])
    solid = held & ~patch.hairlines()

    leanings = _leanings(patch.faces, solid, cuts)
    cut = leanings != 0
    if not cut.any() and not _passes_between(line, shape):
        return None
    left = leanings > 0
    for face in np.flatnonzero(held & ~cut):
        middle = frame.nearest_copy(point_in(patch.faces[face]), to=point_in(line))
        left[face] = _lies_left(middle, line)
    if not (solid & left).any() or not (solid & ~left).any():
        return None

    sizes = shapely.area(patch.faces) * held
    left ^= _offcuts(patch.faces, sizes, cut, left)
    smaller = left if sizes[left].sum() < sizes[~left].sum() else ~left
    return _Halves(patch, smaller & held, bool(cut.any()))


def _reaching_borders(points: Sequence[Point], shape: Shape) -> LineString:
    """The line, with each end that stops just short of the border carried on to it."""
    reach = FALLS_SHORT * LineString(points).intersection(shape).length

    def onward(point: Point) -> list[Point]:
        end = shapely.Point(point)
        if not shape.contains(end) or not shape.boundary.dwithin(end, reach):
            return []
        x, y = shapely.get_coordinates(shapely.shortest_line(end, shape.boundary))[1]
        return [(x, y)]

    return LineString([*onward(points[0]), *points, *onward(points[-1])])


def _passes_between(line: LineString, shape: Shape) -> bool:
    return not line.crosses(shape) and not shape.convex_hull.intersects(line.boundary)


def _leanings(faces: Polygons, solid: Faces, cuts: MultiLineString) -> Coordinates:
    """For each face, the length of cut that has it on the left, less that with it on the right."""
    leanings = np.zeros(len(faces))
    for run in cuts.geoms:
        steps = steps_of(run)
        lengths = lengths_of(steps)
        sideways = _left_of(steps) * HAIRLINE
        on_left, on_right = (
            shapely.intersects_xy(faces[solid, np.newaxis], *(steps.mean(axis=1) + offset).T)
            for offset in (sideways, -sideways)
        )
        # A step along the area's own border, or into a dead end, separates nothing.
        separates = on_left.any(axis=0) & on_right.any(axis=0)
        leanings[solid] += (on_left.astype(int) - on_right) @ (lengths * separates)
    return leanings


def _left_of(steps: Coordinates) -> Coordinates:
    """A vector one unit long to the left of each step."""
    directions = (steps[:, 1] - steps[:, 0]) / lengths_of(steps)[:, np.newaxis]
    return np.column_stack([directions[:, 1], -directions[:, 0]])


def _lies_left(point: Point, line: LineString) -> bool:
    steps = steps_of(line)
    away = distances(closest_points(steps, point), point)
    # Beyond a bend two steps are equally near, and only both together tell the side.
    nearest = steps[away <= away.min() + NOISE]
    return bool(((point - nearest[:, 0]) * _left_of(nearest)).sum() > 0)


def _offcuts(faces: Polygons, sizes: Coordinates, cut: Faces, left: Faces) -> Faces:
    """The crumbs that a shaky line shaves off on its way, which stay with what they came from."""
    crumbs = np.zeros_like(cut)
    for face in np.flatnonzero(cut):
        same_side = left == left[face]
        across = cut & ~same_side & shapely.intersects(faces[face], faces)
        crumbs[face] = sizes[face] < OFFCUT * min(
            sizes[same_side].max(), sizes[across].max(initial=0)
        )
    return crumbs
