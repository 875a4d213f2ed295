"""Areas taken apart into the stretches of border between junctions, each stretch held once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon

from model.geometry.pieces import polygons_of, sheet_of
from model.geometry.segments import Coordinates, Indices, segments_of
from model.geometry.shapes import Frame, Shape, Shapes

_Ring: TypeAlias = list[tuple[int, int]]
"""The arcs that make a ring, in order: the number of each, and 1 or -1 for its direction."""


@dataclass
class Arc:
    points: Coordinates
    is_loop: bool
    """It meets no other border, as the coast of a lone island, so even its ends may move."""
    is_on_edge: bool
    """It runs along the edge of the sheet, or along a seam."""
    areas: list[str] = field(default_factory=list)


class ArcMap:
    """The shapes must be valid and share exact vertices."""

    def __init__(self, shapes: Shapes, frame: Frame) -> None:
        self.arcs: list[Arc] = []
        self._numbers: dict[tuple[int, int], int] = {}
        segments, _ = segments_of(shapes.values())
        self._places, ends = np.unique(_as_places(segments), return_inverse=True)
        self._points = np.column_stack([self._places.real, self._places.imag])
        self._sides = np.tile(self._points, 2) == sheet_of(frame).bounds
        self._is_junction = _junctions(ends.reshape(-1, 2)) | self._sides.any(axis=1)
        self._parts = {
            area_id: [
                [self._ring(ring, area_id) for ring in (part.exterior, *part.interiors)]
                for part in polygons_of(shape)
            ]
            for area_id, shape in shapes.items()
        }

    def arcs_of(self, area_id: str) -> set[int]:
        return {number for part in self._parts[area_id] for ring in part for number, _ in ring}

    def shape(self, area_id: str, lines: Sequence[Coordinates]) -> Shape:
        """The area as it is with `lines` in the place of the arcs. It may be invalid."""

        def corners(ring: _Ring) -> Coordinates:
            runs = [lines[number][::direction] for number, direction in ring]
            return np.concatenate([runs[0][:1], *(run[1:] for run in runs)])

        parts = [
            Polygon(corners(shell), [corners(hole) for hole in holes])
            for shell, *holes in self._parts[area_id]
        ]
        return parts[0] if len(parts) == 1 else MultiPolygon(parts)

    def _ring(self, ring: shapely.LinearRing, area_id: str) -> _Ring:
        closed = np.searchsorted(self._places, _as_places(shapely.get_coordinates(ring)))
        vertices = closed[:-1][closed[:-1] != closed[1:]]
        return [self._note(run, area_id) for run in self._runs(vertices)]

    def _runs(self, vertices: Indices) -> Iterator[Indices]:
        stops = np.flatnonzero(self._is_junction[vertices]).tolist() or [int(vertices.argmin())]
        twice_round = np.tile(vertices, 2)
        for begin, end in pairwise([*stops, stops[0] + len(vertices)]):
            yield twice_round[begin : end + 1]

    def _note(self, run: Indices, area_id: str) -> tuple[int, int]:
        direction = 1 if (run[0], run[1]) < (run[-1], run[-2]) else -1
        run = run[::direction]
        number = self._numbers.setdefault((run[0], run[1]), len(self.arcs))
        if number == len(self.arcs):
            is_on_edge = bool(self._sides[run].all(axis=0).any())
            self.arcs.append(Arc(self._points[run], not self._is_junction[run[0]], is_on_edge))
        self.arcs[number].areas.append(area_id)
        return number, direction


def _as_places(points: Coordinates) -> NDArray[np.complex128]:
    """Each point as one number, which can be sorted and looked up."""
    return (points[..., 0] + 1j * points[..., 1]).ravel()


def _junctions(edges: Indices) -> NDArray[np.bool_]:
    """For each vertex, whether more than two edges meet there."""
    count = edges.max() + 1
    distinct = np.unique(edges.min(axis=1) * count + edges.max(axis=1))
    return np.bincount(np.concatenate(np.divmod(distinct, count))) > 2
