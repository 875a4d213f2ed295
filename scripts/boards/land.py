"""Redrawing rough territories with calm coasts and borders, as a mapmaker would at this scale."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely import LineString, MultiPoint, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.pieces import polygons_of
from model.geometry.shapes import DECIMALS, GRID, Point
from scripts.boards.recipe import Recipe
from scripts.boards.smoothing import SAMPLE_STEP, TOLERANCE, smooth_line, smooth_polygon
from scripts.boards.warp import Warp
from scripts.faces import cut_faces, find_holders, join_faces

# All in map units.
HALF_NARROWEST_INLET = 2.0
HALF_NARROWEST_SPIT = 1.1
SMALLEST_ISLAND = 70.0
COAST_BLUR = 1.3
BORDER_BLUR = 2.8


def draw_land(
    rough: dict[str, BaseGeometry], recipe: Recipe, warp: Warp
) -> dict[str, BaseGeometry]:
    """The finished territories, which share exact vertices."""
    land = _calm_coast(rough.values(), recipe, warp)
    reaches = _reaches(rough)
    faces = cut_faces([land.boundary, *_borders(reaches)], GRID)
    dry = [faces[index] for index in sorted(find_holders(faces, [land]))]
    areas = list(reaches)
    holders = find_holders(dry, list(reaches.values()))
    owners = [areas[holders[index]] for index in range(len(dry))]
    return join_faces(zip(_without_scraps(dry, owners), dry, strict=True))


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


def _reaches(rough: dict[str, BaseGeometry]) -> dict[str, BaseGeometry]:
    """The plane shared out by nearest territory, so that borders run on over any new coast."""
    owners: dict[Point, str] = {}
    for area, shape in rough.items():
        just_inside = shape.buffer(-SAMPLE_STEP / 2, 1).simplify(TOLERANCE)
        samples = shapely.get_coordinates(just_inside.segmentize(2 * SAMPLE_STEP))
        owners |= dict.fromkeys(map(tuple, samples.round(DECIMALS).tolist()), area)
    cells = shapely.voronoi_polygons(MultiPoint(list(owners)), ordered=True)
    return join_faces(zip(owners.values(), polygons_of(cells), strict=True))


def _borders(reaches: dict[str, BaseGeometry]) -> list[LineString]:
    edges = shapely.union_all([shape.boundary for shape in reaches.values()])
    return [smooth_line(line, BORDER_BLUR) for line in shapely.get_parts(shapely.line_merge(edges))]


def _without_scraps(faces: list[Polygon], owners: list[str]) -> list[str]:
    """The owners, once each scrap cut off by a border has gone to the land it hangs on."""
    tree = shapely.STRtree(faces)

    def host(index: int) -> int:
        if faces[index].area >= SMALLEST_ISLAND:
            return index
        return int(max(tree.query(faces[index], "intersects"), key=lambda near: faces[near].area))

    return [owners[host(index)] for index in range(len(faces))]
