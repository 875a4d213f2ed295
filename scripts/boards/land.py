"""Redrawing rough territories with calm coasts and borders, as a mapmaker would at this scale."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely import LineString, MultiPoint, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.pieces import polygons_of
from model.geometry.segments import Coordinates
from model.geometry.sharing import share_out
from model.geometry.smoothing import smooth_polygon
from scripts.boards.recipe import Recipe
from scripts.boards.warp import Warp

# All in map units.
HALF_NARROWEST_INLET = 2.0
HALF_NARROWEST_SPIT = 1.1
SMALLEST_ISLAND = 70.0
COAST_BLUR = 1.3
BORDER_BLUR = 2.8
BORDER_SPACING = 2.0
CORNER_REACH = 9.0


def draw_land(
    rough: dict[str, BaseGeometry], recipe: Recipe, warp: Warp
) -> dict[str, BaseGeometry]:
    """The finished territories, which share exact vertices."""
    land = _calm_coast(rough.values(), recipe, warp)
    territories = share_out(land, rough, BORDER_SPACING, BORDER_BLUR, SMALLEST_ISLAND)
    for place in recipe.corners.values():
        corner = warp(np.array([place]))
        territories = {area: _pinch(shape, corner) for area, shape in territories.items()}
    return territories


def _pinch(shape: BaseGeometry, corner: Coordinates) -> BaseGeometry:
    """Draws the vertices near the corner into it. Neighbours move alike, so no gap opens."""

    def gather(points: Coordinates) -> Coordinates:
        near = np.linalg.norm(points - corner, axis=1, keepdims=True) < CORNER_REACH
        return np.where(near, corner, points)

    return shapely.remove_repeated_points(shapely.transform(shape, gather))


def _calm_coast(shapes: Iterable[BaseGeometry], recipe: Recipe, warp: Warp) -> MultiPolygon:
    """All the land as one shape, less fjords, spits, specks and the lakes that are not seas."""
    land = shapely.union_all([shape.buffer(HALF_NARROWEST_INLET, 4) for shape in shapes])
    land = land.buffer(-HALF_NARROWEST_INLET, 4)
    for strait in recipe.straits.values():
        land -= LineString(warp(np.array(strait.course))).buffer(strait.width / 2)
    land = land.buffer(-HALF_NARROWEST_SPIT, 4).buffer(HALF_NARROWEST_SPIT, 4)
    seas = MultiPoint([point for points in recipe.seas.values() for point in points])
    filled = shapely.union_all(
        [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole) & seas])
            for part in polygons_of(land)
        ]
    )
    kept = [part for part in polygons_of(filled) if part.area >= SMALLEST_ISLAND]
    return MultiPolygon([smooth_polygon(part, COAST_BLUR) for part in kept])
