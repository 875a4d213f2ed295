"""Redrawing borders with a pen, in all the areas that share them, so that none crosses another."""

from collections.abc import Collection, Iterable

import numpy as np
import shapely

from model.geometry.arcs import Arc, ArcMap
from model.geometry.faults import TOO_THIN
from model.geometry.patch import well_joined
from model.geometry.pens import Pen
from model.geometry.pieces import NOISE, healthy, mean_width, polygons_of, require_drawn, sheet_of
from model.geometry.segments import Coordinates, distances
from model.geometry.shapes import DECIMALS, Frame, Shape, Shapes
from model.progress import Progress, unwatched

WIDEST_SHARE = 0.15
"""An ocean's borders are drawn as those of an area this share of the sheet across."""

FURTHEST_MOVE = 0.5
"""No pen moves a border further than this share of the width of its areas."""

LEAST_KEPT = 0.6
"""Each part of an area keeps at least this share of its size."""

TRIES = 5
"""A border that is in the way is redrawn at half the strength, and in the end left as it was."""

WEAKEST = 0.01


def reshape(
    shapes: Shapes,
    frame: Frame,
    area_ids: Collection[str],
    pen: Pen,
    strength: float,
    only_between: bool = False,
    progress: Progress = unwatched,
) -> dict[str, Shape]:
    """Junctions, the sheet's edges and the seams stay, and so every area keeps its neighbours."""
    require_drawn(shapes, area_ids)
    if not area_ids or strength < WEAKEST:
        return dict(shapes)
    progress(0, "Finding the borders")
    members = _within_reach(shapes, frame, area_ids)
    joined = well_joined(shapes, members)
    draft = _Draft({area_id: joined[area_id] for area_id in members}, frame)
    chosen = set(area_ids)
    tries = {
        number: 0
        for number, arc in enumerate(draft.map.arcs)
        if not arc.is_on_edge and len(chosen.intersection(arc.areas)) > only_between
    }
    waiting = list(tries)
    while waiting:
        for done, number in enumerate(waiting):
            progress(1 - (len(waiting) - done) / len(tries), "Redrawing the borders")
            draft.redraw(number, pen, strength / 2 ** tries[number] * (tries[number] < TRIES))
            tries[number] += 1
        waiting = sorted(draft.faulty_arcs(waiting) & draft.redrawn)
    return {**joined, **draft.changed_shapes()} if draft.redrawn else dict(shapes)


def _width(shape: Shape, frame: Frame) -> float:
    return float(min(shape.area**0.5, WIDEST_SHARE * max(frame.width, frame.height)))


def _within_reach(shapes: Shapes, frame: Frame, area_ids: Iterable[str]) -> list[str]:
    own = [shapes[area_id] for area_id in area_ids]
    reaches = [FURTHEST_MOVE * _width(shape, frame) for shape in own]
    views = shapely.buffer(shapely.envelope(own), reaches, quad_segs=1)
    _, hits = shapely.STRtree(list(shapes.values())).query(views)
    ids = list(shapes)
    return [ids[hit] for hit in np.unique(hits) if not healthy(shapes[ids[hit]]).is_empty]


class _Draft:
    """The borders as they have been redrawn so far."""

    def __init__(self, shapes: Shapes, frame: Frame) -> None:
        self.map = ArcMap(shapes, frame)
        self.redrawn: set[int] = set()
        self._before = shapes
        self._after = dict(shapes)
        self._size = sheet_of(frame).bounds[2:]
        self._widths = {area_id: _width(shape, frame) for area_id, shape in shapes.items()}
        self._points = [arc.points for arc in self.map.arcs]
        self._lines = np.array([shapely.LineString(points) for points in self._points])

    def redraw(self, number: int, pen: Pen, strength: float) -> None:
        arc = self.map.arcs[number]
        points = arc.points
        if strength:
            width = min(self._widths[area_id] for area_id in arc.areas)
            points = _on_grid(arc, pen(arc, width, strength))
        self._points[number], self._lines[number] = points, shapely.LineString(points)
        if np.array_equal(points, arc.points):
            self.redrawn.discard(number)
        else:
            self.redrawn.add(number)

    def changed_shapes(self) -> dict[str, Shape]:
        return {area_id: self._after[area_id] for area_id in self._areas_beside(self.redrawn)}

    def faulty_arcs(self, fresh: list[int]) -> set[int]:
        """Those that clash, now that the `fresh` ones have been redrawn."""
        broken = {number for number in fresh if not self._is_sound(number)}
        if crossing := (broken | self._crossing(fresh)) & self.redrawn:
            return crossing
        # Nothing crosses, but a border may still have jumped over a whole island.
        return {number for key in self._spoilt_areas() for number in self.map.arcs_of(key)}

    def _areas_beside(self, numbers: Iterable[int]) -> list[str]:
        return sorted({area_id for number in numbers for area_id in self.map.arcs[number].areas})

    def _is_sound(self, number: int) -> bool:
        points, line = self._points[number], self._lines[number]
        free = points if self.map.arcs[number].is_loop else points[1:-1]
        if line.is_closed and len(points) < 4:
            return False
        if len(points) == 2 and ((points == 0).all(0) | (points == self._size).all(0)).any():
            return False
        return bool(line.is_simple and (free > 0).all() and (free < self._size).all())

    def _crossing(self, fresh: list[int]) -> set[int]:
        inner = [shapely.LineString(_without_ends(self._points[number])) for number in fresh]
        places, others = shapely.STRtree(self._lines).query(inner, "intersects")
        own = np.array(fresh)[places]
        return {*own[own != others].tolist(), *others[own != others].tolist()}

    def _spoilt_areas(self) -> list[str]:
        probes = shapely.STRtree(shapely.points([each[:2].mean(axis=0) for each in self._points]))
        spoilt = []
        for area_id in self._areas_beside(self.redrawn):
            self._after[area_id] = shape = self.map.shape(area_id, self._points)
            if not _keeps_its_parts(self._before[area_id], shape) or (
                set(probes.query(shape, "contains").tolist()) - self.map.arcs_of(area_id)
            ):
                spoilt.append(area_id)
        return spoilt


def _on_grid(arc: Arc, points: Coordinates) -> Coordinates:
    points = points.round(DECIMALS) + 0.0
    points[[0, -1]] = points[0] if arc.is_loop else arc.points[[0, -1]]
    distinct = points[np.append(True, (points[1:] != points[:-1]).any(axis=1))]
    return distinct if len(distinct) > 1 else arc.points


def _without_ends(points: Coordinates) -> Coordinates:
    """The line, stopping just short of the junctions where it rightly meets others."""
    ends, next_in = points[[0, -1]], points[[1, -2]]
    pulled_in = ends + (next_in - ends) * NOISE / distances(ends, next_in)[:, np.newaxis]
    return np.concatenate([pulled_in[:1], points[1:-1], pulled_in[1:]])


def _keeps_its_parts(before: Shape, after: Shape) -> bool:
    return after.is_valid and all(
        new.area >= LEAST_KEPT * old.area and mean_width(new) >= min(TOO_THIN, mean_width(old))
        for old, new in zip(polygons_of(before), polygons_of(after), strict=True)
    )
