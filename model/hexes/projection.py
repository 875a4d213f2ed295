"""Where a hex grid lies on the globe, and what the atlas has there."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from model.geometry.atlas import Feature
from model.geometry.hexes import Lattice
from model.geometry.segments import Coordinates
from model.starts.places import FULL_TURN, GeoBox

KM_PER_DEGREE = 111.2

_TURNS = (-FULL_TURN, 0, FULL_TURN)
_SPARE_HEXES = 2


def hexes_per_degree(box: GeoBox, km_per_hex: float) -> tuple[float, float]:
    """Eastwards and southwards. The scale is true along the middle of the box."""
    southwards = KM_PER_DEGREE / km_per_hex
    return southwards * math.cos(math.radians((box[1] + box[3]) / 2)), southwards


@dataclass(frozen=True)
class GridOnGlobe:
    """Degrees are evenly spaced, and the first hex is on the box's north-west corner."""

    lattice: Lattice
    box: GeoBox
    km_per_hex: float

    def to_map(self, degrees: Coordinates) -> Coordinates:
        points: Coordinates = (degrees - self._corner) * self._scale + self.lattice.centre((0, 0))
        return points

    def to_degrees(self, points: Coordinates) -> Coordinates:
        degrees: Coordinates = (points - self.lattice.centre((0, 0))) / self._scale + self._corner
        return degrees

    def on_map(self, features: Sequence[Feature]) -> Iterator[Feature]:
        """The part of each feature that lies on the grid or just beyond, in map units."""
        lattice, spare = self.lattice, _SPARE_HEXES * self.lattice.size
        first = np.array([lattice.left, lattice.top])
        corners = np.array([first - spare, first + lattice.extent() + spare])
        (west, north), (east, south) = self.to_degrees(corners)
        shapes = [feature.shape for feature in features]
        for turn in _TURNS:
            parts = shapely.clip_by_rect(shapes, west - turn, south, east - turn, north)
            points = shapely.get_coordinates(parts)
            placed = shapely.set_coordinates(parts, self.to_map(points + np.array([turn, 0])))
            for place in np.flatnonzero(~shapely.is_empty(placed)).tolist():
                yield features[place]._replace(shape=placed[place])

    @property
    def _corner(self) -> Coordinates:
        return np.array([self.box[0], self.box[3]])

    @property
    def _scale(self) -> Coordinates:
        eastwards, southwards = hexes_per_degree(self.box, self.km_per_hex)
        return np.array([eastwards * self.lattice.size, -southwards * self.lattice.size])


class Soundings:
    """Points of the map, to be tested against the atlas's areas."""

    def __init__(self, globe: GridOnGlobe, points: Coordinates) -> None:
        self._layout = points.shape[:-1]
        degrees = globe.to_degrees(points.reshape(-1, 2))
        degrees[:, 0] = (degrees[:, 0] + FULL_TURN / 2) % FULL_TURN - FULL_TURN / 2
        self._tree = shapely.STRtree(np.asarray(shapely.points(degrees)))

    def within(self, features: Iterable[Feature]) -> NDArray[np.bool_]:
        shapes: list[BaseGeometry] = [feature.shape for feature in features]
        inside = np.zeros(self._layout, dtype=bool)
        inside.flat[self._tree.query(shapes, predicate="intersects")[1]] = True
        return inside
