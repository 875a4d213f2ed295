"""Outlines as arrays of straight segments, each a start and an end: shape (count, 2, 2)."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from model.geometry.shapes import Point, Shape

Coordinates: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]


def segments_of(shapes: Iterable[Shape]) -> tuple[Coordinates, Indices]:
    """Every edge that has a length, in ring order, and the position of the shape it belongs to."""
    parts, shape_of_part = shapely.get_parts(np.fromiter(shapes, object), return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    corners, ring_of_corner = shapely.get_coordinates(rings, return_index=True)
    in_one_ring = ring_of_corner[:-1] == ring_of_corner[1:]
    moves = (corners[:-1, 0] != corners[1:, 0]) | (corners[:-1, 1] != corners[1:, 1])
    starts = np.flatnonzero(in_one_ring & moves)
    segments = corners.take(np.column_stack([starts, starts + 1]), axis=0)
    return segments, shape_of_part[part_of_ring[ring_of_corner[starts]]]


def vertex_count(shapes: Iterable[Shape]) -> int:
    return int(shapely.get_num_coordinates(np.fromiter(shapes, object)).sum())


def steps_of(line: shapely.LineString) -> Coordinates:
    """The segments of a line that have a length."""
    corners = shapely.get_coordinates(line)
    steps = np.stack([corners[:-1], corners[1:]], axis=1)
    return steps[lengths_of(steps) > 0]


def lengths_of(segments: Coordinates) -> Coordinates:
    return distances(segments[:, 0], segments[:, 1])


def distances(points: Coordinates, to: Coordinates | Point) -> Coordinates:
    offsets = points - to
    lengths: Coordinates = np.hypot(offsets[..., 0], offsets[..., 1])
    return lengths


def closest_points(segments: Coordinates, point: Point) -> Coordinates:
    """The point of each segment that is closest to `point`."""
    starts = segments[:, 0]
    directions = segments[:, 1] - starts
    shares = ((point - starts) * directions).sum(axis=1) / (directions**2).sum(axis=1)
    closest: Coordinates = starts + shares.clip(0, 1)[:, np.newaxis] * directions
    return closest


def nearest_of(points: Coordinates, to: Point, radius: float) -> Point | None:
    if not len(points):
        return None
    away = distances(points, to)
    return as_point(points[away.argmin()]) if away.min() <= radius else None


def as_point(row: Coordinates) -> Point:
    return float(row[0]), float(row[1])


def polylines(segments: Coordinates, labels: Indices) -> dict[int, list[Coordinates]]:
    """Join the segments that carry each label into lines that are as long as possible."""
    if not len(segments):
        return {}
    order = np.argsort(labels, kind="stable")
    segments, labels = segments[order], labels[order]
    # Runs that already follow one another are joined here, which leaves GEOS little to do.
    breaks = (labels[1:] != labels[:-1]) | (segments[1:, 0] != segments[:-1, 1]).any(axis=1)
    opens_run = np.concatenate([[True], breaks])
    wanted = np.column_stack([opens_run, np.ones_like(opens_run)]).ravel()
    run_of_point = np.repeat(opens_run.cumsum() - 1, 2)[wanted]
    runs = shapely.linestrings(segments.reshape(-1, 2)[wanted], indices=run_of_point)
    distinct, label_of_run = np.unique(labels[opens_run], return_inverse=True)
    merged = shapely.line_merge(shapely.multilinestrings(runs, indices=label_of_run))
    lines, label_of_line = shapely.get_parts(merged, return_index=True)
    joined: dict[int, list[Coordinates]] = {}
    for line, label in zip(lines, distinct[label_of_line].tolist(), strict=True):
        joined.setdefault(label, []).append(shapely.get_coordinates(line))
    return joined
