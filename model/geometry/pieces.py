"""Small questions about polygons that the edits and the fault finder share."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.bounds import boxes_near, boxes_of
from model.geometry.segments import Coordinates
from model.geometry.shapes import DECIMALS, GRID, Frame, Point, Shape, Shapes

HAIRLINE = 2 * GRID
"""Anything narrower than this comes from rounding, not from a designer."""

NOISE = GRID / 10
"""Far more than the error of floating point, and far less than a step of the grid."""

MITRE_LIMIT = 3
"""Corners down to about 40 degrees survive `shrunk` followed by `grown`."""


class GeometryError(ValueError):
    """An edit that cannot be made, with a message that says what to do instead.

    Each `{}` in the message stands for one of `areas`, which geometry knows only by their ids.
    """

    def __init__(self, message: str, *areas: str) -> None:
        super().__init__(message, *areas)
        self.message = message
        self.areas = areas

    def __str__(self) -> str:
        return self.message.format(*self.areas) if self.areas else self.message


def sheet_of(frame: Frame) -> Polygon:
    return shapely.box(0, 0, round(frame.width, DECIMALS), round(frame.height, DECIMALS))


def polygons_of(geometry: BaseGeometry) -> list[Polygon]:
    """The separate polygons in a geometry, without any stray lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def united(geometries: Iterable[BaseGeometry]) -> Shape:
    parts = polygons_of(shapely.union_all(list(geometries)))
    return parts[0] if len(parts) == 1 else MultiPolygon(parts)


def healthy(shape: Shape) -> Shape:
    """The shape itself if it is valid, else the ground that it encloses, which may be none."""
    if shape.is_valid:
        return shape
    return united([shapely.make_valid(shape, method="structure", keep_collapsed=False)])


def areas_near(shapes: Shapes, place: BaseGeometry, reach: float = GRID) -> dict[str, Shape]:
    """The areas within reach of a place, in map order, each made healthy."""
    ids = list(shapes)
    near = [ids[hit] for hit in boxes_near(boxes_of(shapes), place, reach)]
    hits = shapely.STRtree([shapes[area_id] for area_id in near]).query(place, "dwithin", reach)
    found = {near[hit]: healthy(shapes[near[hit]]) for hit in sorted(hits)}
    return {area_id: shape for area_id, shape in found.items() if not shape.is_empty}


def is_vacant(space: BaseGeometry, shapes: Shapes) -> bool:
    return not areas_near(shapes, shrunk(space, HAIRLINE), reach=0)


def mean_width(geometry: BaseGeometry) -> float:
    """The width of a long strip, or the radius of a disc."""
    return 2 * geometry.area / geometry.length if geometry.length else 0.0


def is_hairline(geometry: BaseGeometry) -> bool:
    return all(mean_width(part) < HAIRLINE for part in polygons_of(geometry))


def contact(piece: BaseGeometry, other: BaseGeometry) -> float:
    """About how much of the outline of `other` runs along or through `piece`."""
    return other.boundary.intersection(grown(piece, GRID)).length


def closest_first(piece: BaseGeometry, shapes: Shapes) -> list[str]:
    """The areas that run along a piece, the longest contact first."""
    contacts = {key: contact(piece, shape) for key, shape in areas_near(shapes, piece).items()}
    return sorted(contacts, key=contacts.__getitem__, reverse=True)


def grown(geometry: BaseGeometry, distance: float) -> Shape:
    return geometry.buffer(distance, join_style="mitre", mitre_limit=MITRE_LIMIT)


def shrunk(geometry: BaseGeometry, distance: float) -> Shape:
    return grown(geometry, -distance)


def point_in(geometry: BaseGeometry) -> Point:
    inner = geometry.point_on_surface()
    return inner.x, inner.y


def on_grid(point: Point | Coordinates) -> Point:
    # Adding zero turns -0.0 into 0.0, which a file would otherwise show.
    x, y = np.round(point, DECIMALS) + 0.0
    return float(x), float(y)


def require_unused(shapes: Shapes, new_id: str) -> None:
    if new_id in shapes:
        raise GeometryError("There is already an area “{}”. Choose another id.", new_id)


def require_drawn(shapes: Shapes, area_ids: Iterable[str]) -> None:
    for area_id in area_ids:
        if area_id not in shapes:
            raise GeometryError("“{}” has no shape on the map. Draw it first.", area_id)
