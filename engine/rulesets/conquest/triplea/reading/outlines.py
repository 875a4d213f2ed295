"""From rings with lines between them and islands on top, to shapes that share borders."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from engine.rulesets.conquest.triplea.reading.raster import NOBODY, Raster
from model.geometry.faces import cut_faces
from model.geometry.pieces import mean_width, polygons_of, sheet_of, united
from model.geometry.segments import Coordinates
from model.geometry.shapes import Frame, Shape
from model.geometry.tracing.outlines import cracks
from model.progress import Progress

_STAIR_HEIGHT = 1.0
_MOSTLY = 0.9
_SAMPLES = 32
_TWIN_SHARE = 0.5
_CRUMB_AREA, _CRUMB_WIDTH = 12, 0.75
_CLEAN_GAPS = 0.05
"""Pixels of gap for each pixel of outline, below which the rings already share their borders."""
_CLEAN_STAIRS = 0.25
_DOT = np.array([(-8, -4), (-4, -8), (4, -8), (8, -4), (8, 4), (4, 8), (-4, 8), (-8, 4)])


class Ring(NamedTuple):
    label: int
    corners: Coordinates
    ground: Shape


class Outlines(NamedTuple):
    shapes: dict[str, Shape]
    blank: Shape | None
    """What belongs to no territory."""
    covers: list[tuple[str, str, bool]]
    """A territory, one that it lies on, and whether the two rings are much the same."""
    mended: list[str]
    buried: list[str]
    """Those of which nothing showed, and that became a dot."""
    had_gaps: bool


def shared_outlines(
    polygons: Mapping[str, Sequence[Coordinates]],
    seas: Collection[str],
    frame: Frame,
    progress: Progress,
) -> Outlines:
    names = ["", *polygons]
    drawn = [
        (label, corners, Polygon(corners))
        for label, name in enumerate(polygons, 1)
        for corners in polygons[name]
        if len(corners) > 2
    ]
    rings = [Ring(label, corners, _ground(each)) for label, corners, each in drawn]
    mended = [names[label] for label, _, each in drawn if not each.is_valid]
    rings = [ring for ring in rings if not ring.ground.is_empty]
    rings, covers = _stacked(rings, {names.index(sea) for sea in seas})
    progress(0.3, "Closing the lines between areas")
    raster = Raster(int(frame.width), int(frame.height))
    for ring in rings:
        raster.paint(ring.corners, ring.label)
    had_gaps = not _is_clean(rings, raster.close_gaps())
    progress(0.5, "Tracing the borders")
    owned = _traced(raster, frame) if had_gaps else _cut(rings, frame)
    buried = [label for label in range(1, len(names)) if label not in owned]
    if buried:
        size = np.array([frame.width, frame.height])
        for label in buried:
            middle = np.concatenate(polygons[names[label]]).mean(axis=0).round()
            raster.paint(middle.clip(_DOT.max(), size - _DOT.max()) + _DOT, label)
        owned = _traced(raster, frame)
    shapes = {label: united([shapely.coverage_union_all(faces)]) for label, faces in owned.items()}
    return Outlines(
        {name: shapes[label] for label, name in enumerate(names) if label and label in shapes},
        shapes.get(NOBODY),
        [(names[upper], names[lower], is_twin) for upper, lower, is_twin in covers],
        list(dict.fromkeys(mended)),
        [names[label] for label in buried],
        had_gaps,
    )


def _ground(polygon: Polygon) -> Shape:
    return polygon if polygon.is_valid else united(polygons_of(shapely.make_valid(polygon)))


def _stacked(rings: list[Ring], seas: set[int]) -> tuple[list[Ring], list[tuple[int, int, bool]]]:
    """In the order of painting: a ring after those that hold it, and otherwise land after sea."""
    sizes: Counter[int] = Counter()
    for ring in rings:
        sizes[ring.label] += round(ring.ground.area)
    grounds = [ring.ground for ring in rings]
    shapely.prepare(grounds)
    depths, covers = [0] * len(rings), []
    pairs = shapely.STRtree(shapely.point_on_surface(grounds)).query(grounds, "contains")
    for outer, inner in pairs.T.tolist():
        upper, lower = rings[inner], rings[outer]
        if upper.label == lower.label:
            continue
        smaller, larger = sorted([upper.ground.area, lower.ground.area])
        is_twin = smaller > _TWIN_SHARE * larger and (
            upper.ground.intersection(lower.ground).area > _MOSTLY * larger
        )
        if is_twin:
            # The one with less ground elsewhere is the one that was meant.
            is_on_top = (sizes[upper.label], upper.label) < (sizes[lower.label], lower.label)
        else:
            samples = upper.corners[:: max(1, len(upper.corners) // _SAMPLES)]
            share = shapely.intersects_xy(lower.ground, samples).mean()
            is_on_top = upper.ground.area < lower.ground.area and (
                share >= _MOSTLY or upper.ground.intersection(lower.ground).area > _MOSTLY * smaller
            )
        depths[inner] += is_on_top
        if is_on_top and (is_twin or (upper.label in seas) == (lower.label in seas)):
            covers.append((upper.label, lower.label, is_twin))
    ranks = [
        (depth, ring.label not in seas, -ring.ground.area)
        for depth, ring in zip(depths, rings, strict=True)
    ]
    order = sorted(range(len(rings)), key=ranks.__getitem__)
    return [rings[index] for index in order], list(dict.fromkeys(covers))


def _is_clean(rings: Sequence[Ring], gap_pixels: int) -> bool:
    if not rings:
        return False
    steps = np.concatenate([abs(np.diff(ring.corners, axis=0)).sum(axis=1) for ring in rings])
    return bool(gap_pixels < _CLEAN_GAPS * steps.sum() and (steps == 1).mean() < _CLEAN_STAIRS)


def _traced(raster: Raster, frame: Frame) -> dict[int, list[Polygon]]:
    arcs = shapely.line_merge(shapely.multilinestrings(cracks(raster.labels)))
    lines = [*shapely.get_parts(shapely.simplify(arcs, _STAIR_HEIGHT)), sheet_of(frame).exterior]
    faces = cut_faces(lines, 1)
    # The middle of the widest part, since near its edge a face may differ from the pixels.
    middles = shapely.get_point(shapely.maximum_inscribed_circle(faces, 1), 0)
    return _without_crumbs(faces, raster.at(shapely.get_coordinates(middles)), _CRUMB_AREA)


def _cut(rings: Sequence[Ring], frame: Frame) -> dict[int, list[Polygon]]:
    """Rings that already share their borders keep them exactly."""
    sheet, grounds = sheet_of(frame), [ring.ground for ring in rings]
    lines = [*shapely.boundary(grounds), sheet.exterior]
    faces = [face for face in cut_faces(lines, 1) if sheet.covers(face)]
    labels = [NOBODY] * len(faces)
    pairs = shapely.STRtree(shapely.point_on_surface(faces)).query(grounds, "intersects")
    for ring, face in sorted(pairs.T.tolist()):
        labels[face] = rings[ring].label
    return _without_crumbs(faces, labels, 0)


def _without_crumbs(
    faces: list[Polygon], labels: list[int], smallest: float
) -> dict[int, list[Polygon]]:
    """A crumb goes to the neighbour with the longest border, unless it is all that an area has."""
    largest = {labels[index]: index for index in np.argsort(shapely.area(faces)).tolist()}
    crumbs = {
        index
        for index, face in enumerate(faces)
        if (face.area < smallest or mean_width(face) < _CRUMB_WIDTH)
        and (smallest or labels[index] == NOBODY)
        and (largest[labels[index]] != index or labels[index] == NOBODY)
    }
    tree = shapely.STRtree(faces)
    for index in sorted(crumbs):
        crumb = faces[index]
        hosts = [each for each in tree.query(crumb, "intersects").tolist() if each not in crumbs]
        if hosts:
            host = max(hosts, key=lambda each: crumb.intersection(faces[each]).length)
            labels[index] = labels[host]
        crumbs.remove(index)
    owned = defaultdict(list)
    for face, label in zip(faces, labels, strict=True):
        owned[label].append(face)
    return dict(owned)
