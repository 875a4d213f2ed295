"""From labelled pixels to polygons that share their vertices and leave no gap."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon

from model.geometry.pieces import closest_first, polygons_of, sheet_of
from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import GRID, Frame
from model.geometry.tracing.components import groups
from model.geometry.tracing.pixels import Labels

_STAIR_HEIGHT = 1.3
"""A border may leave the pixels' edges by this much, which straightens their stairs."""
_SHORTEST_BORDER = 5
_SHORTEST_BORDER_SHARE = 1 / 600
_CRUMB_PIXELS = 16


def outlines(labels: Labels, frame: Frame) -> list[Polygon]:
    """The labels are stretched to fill the frame."""
    size = np.array(labels.shape[::-1])
    arcs = shapely.line_merge(shapely.multilinestrings(cracks(labels)))
    straightened = shapely.get_parts(shapely.simplify(arcs, _STAIR_HEIGHT)).tolist()
    shortest = max(_SHORTEST_BORDER, size.max() * _SHORTEST_BORDER_SHARE)
    scale = np.array([frame.width, frame.height]) / size
    lines = [LineString(arc * scale) for arc in _with_crossings(straightened, shortest, size)]
    noded = shapely.union_all([*lines, sheet_of(frame).exterior], grid_size=GRID)
    faces = polygons_of(shapely.polygonize(shapely.get_parts(noded).tolist()))
    return _without_crumbs(faces, _CRUMB_PIXELS * scale.prod())


def cracks(labels: NDArray[np.integer]) -> Coordinates:
    """The straight stretches between pixels of different labels."""
    return np.concatenate([_level_cracks(labels), _level_cracks(labels.T)[..., ::-1]])


def _level_cracks(labels: NDArray[np.integer]) -> Coordinates:
    above, below = labels[:-1], labels[1:]
    crack = above != below
    goes_on = (above[:, :-1] == above[:, 1:]) & (below[:, :-1] == below[:, 1:])
    rows, firsts = (crack & ~np.pad(goes_on, ((0, 0), (1, 0)))).nonzero()
    _, lasts = (crack & ~np.pad(goes_on, ((0, 0), (0, 1)))).nonzero()
    return np.column_stack([firsts, rows + 1, lasts + 1, rows + 1]).reshape(-1, 2, 2).astype(float)


def _with_crossings(
    arcs: list[LineString], shortest: float, size: Coordinates
) -> list[Coordinates]:
    """Shrinks each very short arc to a point, so that areas across a crossing share no border."""
    points = [shapely.get_coordinates(arc) for arc in arcs]
    tips = np.concatenate([arc[[0, -1]] for arc in points])
    junctions, junction_of_tip = np.unique(tips, axis=0, return_inverse=True)
    ends = junction_of_tip.reshape(-1, 2)
    is_short = shapely.length(arcs) < shortest
    crossing = groups(len(junctions), ends[is_short, 0], ends[is_short, 1])
    middles = _middles(junctions, crossing, size)
    for arc, (start, end) in zip(points, crossing[ends], strict=True):
        arc[0], arc[-1] = middles[start], middles[end]
    return [arc for arc, short in zip(points, is_short, strict=True) if not short]


def _middles(junctions: Coordinates, crossing: Indices, size: Coordinates) -> Coordinates:
    """Where each crossing lies. One that reaches the edge of the picture stays on it."""
    totals = np.column_stack([np.bincount(crossing, along) for along in junctions.T])
    middles: Coordinates = totals / np.bincount(crossing).clip(1)[:, np.newaxis]
    on_edge, axis = ((junctions == 0) | (junctions == size)).nonzero()
    middles[crossing[on_edge], axis] = junctions[on_edge, axis]
    return middles


def _without_crumbs(faces: list[Polygon], smallest: float) -> list[Polygon]:
    """Moving an arc's end can make it cross another, and cut off a crumb."""
    kept = {str(place): face for place, face in enumerate(faces)}
    for key in [key for key, face in kept.items() if face.area < smallest]:
        if kept[key].area < smallest:
            crumb = kept.pop(key)
            host = closest_first(crumb, kept)[0]
            kept[host] = polygons_of(shapely.coverage_union(kept[host], crumb))[0]
    return list(kept.values())
