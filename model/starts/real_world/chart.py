"""Laying a box of the world on a sheet: the projection, the sheet's size and the lenses."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from model.geometry.projection import miller
from model.geometry.segments import Coordinates, Indices, as_point
from model.geometry.shapes import Frame
from model.starts.places import FULL_TURN, GeoBox
from model.starts.real_world.settings import Lens

MARGIN = 24.0
"""Land is drawn this far past the sheet and then cut, so that smoothing rounds no corner."""

_POLE = 90
_WIDEST_FAN = math.radians(32)
"""The greatest angle between the meridians at the two sides of a sheet."""
_WIDEST_CONE = 140
"""Degrees of longitude. Wider boxes get straight parallels."""
_LONGEST_STRAIGHT = 1.0
"""Degrees. Longer edges are divided, so that they bend with the sheet."""
_SAMPLES = 150
_LENS_STEPS = 6
_EDGE_HOLD = 0.05
"""A lens loses its pull over this share of the sheet, so that the edges stay put."""


@dataclass(frozen=True)
class Chart:
    """Miller's projection, made true to shape mid-box and bent into a cone as atlases do."""

    box: GeoBox
    longer_side: int
    lenses: tuple[Lens, ...] = ()

    @property
    def wraps(self) -> bool:
        return self.box[2] - self.box[0] >= FULL_TURN

    @cached_property
    def frame(self) -> Frame:
        corner, far_corner = self._extent
        size = far_corner - corner
        width, height = np.rint(size / size.max() * self.longer_side).astype(int).tolist()
        return Frame(width, height, wrap_x=self.wraps)

    @cached_property
    def paper(self) -> Polygon:
        """The sheet and its margin."""
        return shapely.box(-MARGIN, -MARGIN, self.frame.width + MARGIN, self.frame.height + MARGIN)

    @cached_property
    def window(self) -> Polygon:
        """A box in degrees that holds all that falls on the paper."""
        west, south, east, north = self.box
        across, up = min(east - west, FULL_TURN / 4), north - south
        longitudes = np.linspace(west - across, east + across, _SAMPLES)
        latitudes = np.linspace(max(south - up, -_POLE), min(north + up, _POLE), _SAMPLES)
        places = grid_of(longitudes, latitudes)
        points = replace(self, lenses=()).to_sheet(places)
        seen = places[shapely.contains_xy(self.paper, *points.T)]
        step = np.array([longitudes[1] - longitudes[0], latitudes[1] - latitudes[0]])
        least, most = as_point(seen.min(axis=0) - 2 * step), as_point(seen.max(axis=0) + 2 * step)
        return shapely.box(*least, *most)

    def to_sheet(self, places: Coordinates) -> Coordinates:
        corner, far_corner = self._extent
        size = np.array([self.frame.width, self.frame.height], dtype=float)
        points: Coordinates = (self._flatten(places) - corner) / (far_corner - corner) * size
        for lens in self.lenses:
            points = _magnified(points, lens, size)
        return points

    def in_window(self, shapes: Sequence[BaseGeometry]) -> tuple[Indices, list[BaseGeometry]]:
        """The shapes that meet the window, each turned round the globe to lie in it.

        They come after their indices. On a map that wraps, one may come twice.
        """
        tree = shapely.STRtree(shapes)
        indices, turned = [], []
        for turn in (-FULL_TURN, 0, FULL_TURN):
            found = np.sort(tree.query(translate(self.window, -turn)))
            indices.append(found)
            turned += [translate(shapes[at], turn) if turn else shapes[at] for at in found]
        return np.concatenate(indices), turned

    def draw(self, shapes: Sequence[BaseGeometry]) -> dict[int, MultiPolygon]:
        """What falls on the paper of each of these shapes in degrees, by its index."""
        indices, turned = self.in_window(shapes)
        drawn = defaultdict(list)
        for part, index in zip(*self.draw_turned(turned), strict=True):
            drawn[int(indices[index])].append(part)
        return {index: MultiPolygon(parts) for index, parts in drawn.items()}

    def draw_turned(self, shapes: Sequence[BaseGeometry]) -> tuple[list[Polygon], Indices]:
        """The polygons on the paper of shapes from `in_window`, and the index each came from."""
        pliable = shapely.segmentize(_clipped(shapes, self.window), _LONGEST_STRAIGHT)
        clipped = _clipped(list(shapely.transform(pliable, self.to_sheet)), self.paper)
        parts, indices = shapely.get_parts(clipped, return_index=True)
        solid = shapely.area(parts) > 0
        return list(parts[solid]), indices[solid]

    def _flatten(self, places: Coordinates) -> Coordinates:
        west, south, east, north = self.box
        middle = np.array([[(west + east) / 2, (south + north) / 2]])
        x, y = np.radians(miller(places) - miller(middle)).T
        if east - west > _WIDEST_CONE:
            return np.column_stack([x, y])
        latitude = math.radians(middle[0, 1])
        one_degree_apart = miller(middle + np.array([[0, -0.5], [0, 0.5]]))[:, 1]
        flat = y / (math.cos(latitude) * abs(np.diff(one_degree_apart)[0])) + 1j * x
        steepest = _WIDEST_FAN / math.radians(east - west)
        cone = min(max(math.sin(latitude), -steepest), steepest)
        bent = np.expm1(cone * flat) / cone if cone else flat
        return np.column_stack([bent.imag, bent.real])

    @cached_property
    def _extent(self) -> tuple[Coordinates, Coordinates]:
        west, south, east, north = self.box
        flat = self._flatten(grid_of(np.linspace(west, east, 3), np.linspace(south, north, 3)))
        return flat.min(axis=0), flat.max(axis=0)


def grid_of(xs: Coordinates, ys: Coordinates) -> Coordinates:
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


def _clipped(shapes: Sequence[BaseGeometry], box: Polygon) -> NDArray[np.object_]:
    clipped = np.fromiter(shapes, object)
    crossing = ~shapely.contains(box, shapely.envelope(clipped))
    valid = shapely.make_valid(clipped[crossing], method="structure", keep_collapsed=False)
    clipped[crossing] = shapely.intersection(valid, box)
    return clipped


def _magnified(points: Coordinates, lens: Lens, size: Coordinates) -> Coordinates:
    """The points drift away from the lens in small steps, which can never fold the sheet."""
    centre, radius = size * lens.centre, size.max() * lens.radius
    for _ in range(_LENS_STEPS):
        offsets = points - centre
        pull = np.exp(-((offsets / radius) ** 2).sum(axis=1, keepdims=True))
        freedom = np.tanh(np.minimum(points, size - points).clip(0) / (_EDGE_HOLD * size.max()))
        points = points + (lens.strength ** (1 / _LENS_STEPS) - 1) * offsets * pull * freedom
    return points
