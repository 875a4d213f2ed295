"""Sharing land out among rough territories, along calm borders that meet its coast exactly."""

import contextlib
from collections import defaultdict
from collections.abc import Mapping

import shapely
from shapely import LineString, MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.faces import Owner, cut_faces, find_holders, join_faces
from model.geometry.pieces import united
from model.geometry.shapes import DECIMALS, GRID, Point
from model.geometry.smoothing import smooth_line

_STRAY = 0.14
"""How far the points may miss the outline, as a share of their spacing."""


def share_out(
    land: BaseGeometry,
    rough: Mapping[Owner, BaseGeometry],
    spacing: float,
    blur: float,
    smallest: float,
) -> dict[Owner, BaseGeometry]:
    """Each territory's part of the land. Neighbours share exact vertices.

    The rough shapes may leave gaps and miss the coast. Their borders are traced from points
    `spacing` apart and then blurred. A scrap under `smallest` goes to the land it hangs on.
    """
    reaches = _reaches(rough, spacing, land)
    faces = cut_faces([land.boundary, *_borders(reaches, blur, land)], GRID)
    dry = [faces[index] for index in sorted(find_holders(faces, [land]))]
    territories = list(reaches)
    holders = find_holders(dry, list(reaches.values()))
    owners = [territories[holders[host]] for host in _hosts(dry, smallest)]
    return join_faces(zip(owners, dry, strict=True))


def _reaches(
    rough: Mapping[Owner, BaseGeometry], spacing: float, land: BaseGeometry
) -> dict[Owner, BaseGeometry]:
    """The plane shared out by nearest territory, so that borders run on over any new coast."""
    owners: dict[Point, Owner] = {}
    for owner, shape in rough.items():
        just_inside = shape.buffer(-spacing / 4, 1).simplify(spacing * _STRAY)
        samples = shapely.get_coordinates(just_inside.segmentize(spacing))
        owners |= dict.fromkeys(map(tuple, samples.round(DECIMALS).tolist()), owner)
    cells = shapely.voronoi_polygons(MultiPoint(list(owners)), extend_to=land, ordered=True)
    held = defaultdict(list)
    for owner, cell in zip(owners.values(), shapely.get_parts(cells), strict=True):
        held[owner].append(cell)
    return {owner: _joined(own_cells) for owner, own_cells in held.items()}


def _joined(cells: list[BaseGeometry]) -> BaseGeometry:
    """The quick way, unless points in a row or a ring have given some cell a faulty shape."""
    with contextlib.suppress(shapely.errors.GEOSException):
        if (joined := shapely.coverage_union_all(cells)).is_valid:
            return joined
    return united(shapely.make_valid(cells, method="structure", keep_collapsed=False))


def _borders(
    reaches: Mapping[Owner, BaseGeometry], blur: float, land: BaseGeometry
) -> list[LineString]:
    edges = shapely.union_all([shape.boundary for shape in reaches.values()])
    lines = shapely.STRtree(shapely.get_parts(shapely.line_merge(edges)))
    near_land = sorted(lines.query(land, "dwithin", blur))
    return [smooth_line(lines.geometries[index], blur) for index in near_land]


def _hosts(faces: list[Polygon], smallest: float) -> list[int]:
    """For each face itself, or for a scrap the largest face that it touches."""
    tree = shapely.STRtree(faces)
    return [
        index
        if face.area >= smallest
        else int(max(tree.query(face, "intersects"), key=lambda near: faces[near].area))
        for index, face in enumerate(faces)
    ]
