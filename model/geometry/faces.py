"""Cutting the plane into faces along lines, so that neighbours share exact vertices."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.pieces import polygons_of

Owner = TypeVar("Owner", bound=Hashable)


def cut_faces(lines: Sequence[BaseGeometry], grid: float) -> list[Polygon]:
    """The faces that the lines enclose, with every vertex on the grid."""
    return polygons_of(shapely.polygonize([shapely.union_all(lines, grid_size=grid)]))


def find_holders(faces: Sequence[Polygon], shapes: Sequence[BaseGeometry]) -> dict[int, int]:
    """For each face that lies in one of the shapes, the index of that shape, by its own index."""
    inner_points = shapely.STRtree(shapely.point_on_surface(faces))
    holders, held = inner_points.query(shapes, predicate="intersects").tolist()
    return dict(zip(held, holders, strict=True))


def join_faces(owned: Iterable[tuple[Owner, Polygon]]) -> dict[Owner, BaseGeometry]:
    """Each owner's faces as one shape."""
    groups = defaultdict(list)
    for owner, face in owned:
        groups[owner].append(face)
    return {owner: shapely.union_all(faces) for owner, faces in groups.items()}
