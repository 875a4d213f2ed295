"""Merging areas and taking them off the map."""

from collections.abc import Collection

import shapely
from shapely import Polygon

from model.geometry.borders import borders
from model.geometry.patch import Patch
from model.geometry.pieces import (
    GeometryError,
    polygons_of,
    require_drawn,
    united,
)
from model.geometry.seams import folded, gathered, unrolled
from model.geometry.shapes import GRID, Frame, Shape, Shapes


def merge(shapes: Shapes, keep_id: str, other_ids: Collection[str]) -> dict[str, Shape]:
    """Make one area of several. Those that do not touch become its separate parts."""
    leaving = [area_id for area_id in other_ids if area_id != keep_id]
    if not leaving:
        raise GeometryError("Select at least two areas to merge.")
    require_drawn(shapes, [keep_id, *leaving])
    patch = Patch(shapes, [keep_id, *leaving])
    patch.give(patch.held_by(leaving), keep_id)
    return patch.finish(leaving)


def remove(shapes: Shapes, frame: Frame, ids: Collection[str]) -> dict[str, Shape]:
    """Take areas off the map. What a single other area encloses goes back to that area."""
    staying = {area_id: shape for area_id, shape in shapes.items() if area_id not in ids}
    leaving = {area_id: shape for area_id, shape in shapes.items() if area_id in ids}
    freed = polygons_of(united(gathered(leaving, frame).values()))
    returns = [(part, host) for part in freed if (host := _host_of(part, staying, frame))]
    if not returns:
        return staying
    patch = Patch(shapes, [*leaving, *(host for _, host in returns)])
    for part, host in returns:
        patch.give(patch.inside(folded(part, frame)) & ~patch.held_by_others_than(leaving), host)
    return patch.finish(leaving)


def _host_of(island: Polygon, shapes: Shapes, frame: Frame) -> str | None:
    """The area that has a hole just where the island is."""
    for area_id, shape in unrolled(shapes, frame, island.exterior).items():
        holes = [hole for part in polygons_of(shape) for hole in part.interiors]
        around = [hole for hole in holes if hole.dwithin(island, GRID)]
        if any(shapely.hausdorff_distance(hole, island.exterior) <= GRID for hole in around):
            return area_id
    return None


def absorb(shapes: Shapes, frame: Frame, area_id: str) -> dict[str, Shape]:
    """Give an area to the neighbour that it has the longest border with."""
    require_drawn(shapes, [area_id])
    lengths = borders(shapes, frame).lengths
    own = [key for key in lengths if area_id in key]
    if not own:
        raise GeometryError("“{}” has no neighbour to join. Delete it instead.", area_id)
    first, second = max(own, key=lengths.__getitem__)
    return merge(shapes, second if first == area_id else first, [area_id])
