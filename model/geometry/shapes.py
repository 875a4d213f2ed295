"""The vocabulary of map geometry. Coordinates are map units, with y pointing down."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = Polygon | MultiPolygon
Shapes: TypeAlias = Mapping[str, Shape]
Pair: TypeAlias = tuple[str, str]

DECIMALS = 2
GRID = 10.0**-DECIMALS
"""Every vertex lies on this grid, so that neighbours share exact vertices in a file too."""

MAX_COORDINATE = 1_000_000


class Frame(NamedTuple):
    """The sheet that a map is drawn on, from (0, 0) to (width, height)."""

    width: float
    height: float
    wrap_x: bool = False
    wrap_y: bool = False

    def nearest_copy(self, point: Point, to: Point) -> Point:
        """`point`, moved by whole turns of a wrapping map to lie closest to `to`."""
        x, y = point
        if self.wrap_x:
            x -= round((x - to[0]) / self.width) * self.width
        if self.wrap_y:
            y -= round((y - to[1]) / self.height) * self.height
        return x, y


def pair(first: str, second: str) -> Pair:
    """Two area ids in the one order used for keys, since links are two-way."""
    return (first, second) if first <= second else (second, first)


def to_wkt(shape: Shape) -> str:
    return shapely.to_wkt(shape, rounding_precision=DECIMALS, trim=True)


def from_wkt(text: str) -> Shape:
    """Parse a shape onto the grid. One that crosses itself is left for validation to report."""
    if not text.lstrip()[:12].upper().startswith(("POLYGON", "MULTIPOLYGON")):
        raise ValueError("a shape must be a POLYGON or a MULTIPOLYGON")
    try:
        with np.errstate(invalid="ignore", over="ignore"):
            shape = shapely.from_wkt(text)
    except shapely.errors.ShapelyError as error:
        raise ValueError(f"this shape cannot be read ({error})") from None
    if not isinstance(shape, Polygon | MultiPolygon) or shape.is_empty:
        raise ValueError("a shape needs at least three corners")
    # Written this way round so that NaN fails too.
    if not (np.abs(shapely.get_coordinates(shape)) <= MAX_COORDINATE).all():
        raise ValueError(f"coordinates must be numbers within ±{MAX_COORDINATE:,}")
    return shapely.transform(shape, lambda corners: corners.round(DECIMALS))
