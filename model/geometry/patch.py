"""The one way that shapes change hands: cut a patch of the map into faces, and deal them out.

Booleans on single polygons soon leave neighbours with vertices that differ. Here all the borders
concerned are noded together on the grid, so neighbours are rebuilt from the very same edges.
"""

from collections.abc import Collection, Iterable
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from model.geometry.pieces import HAIRLINE, GeometryError, areas_near, healthy, united
from model.geometry.segments import Coordinates, segments_of
from model.geometry.shapes import DECIMALS, GRID, Shape, Shapes

Polygons: TypeAlias = NDArray[np.object_]

Faces: TypeAlias = NDArray[np.bool_]
"""A choice among the faces of a patch."""

NO_CUTS = shapely.MultiLineString()


class Patch:
    """The given areas, and any that the `cuts` come near, as faces with their holders.

    A face has two holders where areas overlapped, so faults that an edit is not about stay as
    they were. Only a self-crossing outline is mended on the way.
    """

    def __init__(
        self, shapes: Shapes, area_ids: Iterable[str], cuts: BaseGeometry = NO_CUTS
    ) -> None:
        self._shapes = shapes
        self._cuts = cuts
        members = {area_id: healthy(shapes[area_id]) for area_id in area_ids}
        members |= areas_near(shapes, cuts, HAIRLINE)
        while True:
            self.faces = _faces(members.values(), cuts)
            # Noding bends edges a little. Whoever shares a bent edge has to bend with it.
            disturbed = areas_near(shapes, _bent_edges(members.values(), self.faces))
            if disturbed.keys() <= members.keys():
                break
            members |= disturbed
        self._inner_points = shapely.point_on_surface(self.faces)
        self._held = {area_id: self.inside(shape) for area_id, shape in members.items()}

    def inside(self, region: BaseGeometry) -> Faces:
        chosen = np.zeros(len(self.faces), dtype=bool)
        chosen[shapely.STRtree(self._inner_points).query(region, "intersects")] = True
        return chosen

    def held_by(self, area_ids: Iterable[str]) -> Faces:
        chosen = np.zeros(len(self.faces), dtype=bool)
        for area_id in self._held.keys() & area_ids:
            chosen |= self._held[area_id]
        return chosen

    def held_by_others_than(self, area_ids: Iterable[str]) -> Faces:
        return self.held_by(self._held.keys() - area_ids)

    def hairlines(self) -> Faces:
        return self.thinner_than(HAIRLINE)

    def thinner_than(self, width: float) -> Faces:
        thin: Faces = 2 * shapely.area(self.faces) < width * shapely.length(self.faces)
        return thin

    def holders(self) -> list[str | None]:
        """For each face, an area that holds it."""
        holders: list[str | None] = [None] * len(self.faces)
        for area_id, held in self._held.items():
            for face in np.flatnonzero(held):
                holders[face] = area_id
        return holders

    def take(self, faces: Faces, area_id: str) -> None:
        self._held[area_id] = self.held_by([area_id]) & ~faces

    def give(self, faces: Faces, area_id: str) -> None:
        """Add faces to an area, new or old. Whoever else holds them keeps them too."""
        self._held[area_id] = self.held_by([area_id]) | faces

    def hand_over(self, faces: Faces, area_id: str | None) -> None:
        """Take faces from whoever holds them, and give them to one area or leave them empty."""
        for held in self._held.values():
            held[faces] = False
        if area_id is not None:
            self.give(faces, area_id)

    def finish(self, leaving: Collection[str] = ()) -> dict[str, Shape]:
        """The whole map, without the areas in `leaving`. Unchanged shapes keep their identity."""
        self._absorb_hairlines()
        result = {key: shape for key, shape in self._shapes.items() if key not in leaving}
        for area_id, held in self._held.items():
            if area_id in leaving:
                continue
            if not held.any():
                raise GeometryError(
                    "Nothing would be left of “{}”. Leave it more room, or delete it.", area_id
                )
            shape = self.faces[held][0] if held.sum() == 1 else united(self.faces[held])
            if area_id not in result or not _same(result[area_id], shape):
                result[area_id] = shape
        return result

    def _absorb_hairlines(self) -> None:
        """A hairline along a cut goes the way of the solid face it has most border with."""
        thin = self.hairlines()
        for face in np.flatnonzero(thin):
            outline = self.faces[face].boundary
            if not outline.dwithin(self._cuts, GRID):
                continue
            shared = shapely.length(shapely.intersection(outline, shapely.boundary(self.faces)))
            shared[thin] = 0
            if shared.any():
                for held in self._held.values():
                    held[face] = held[shared.argmax()]


def _faces(members: Iterable[Shape], cuts: BaseGeometry) -> Polygons:
    noded = shapely.union_all([*(shape.boundary for shape in members), cuts], grid_size=GRID)
    # Adding zero turns -0.0 into 0.0, which a file would otherwise show.
    faces = shapely.transform(shapely.polygonize([noded]), lambda corners: corners + 0.0)
    return shapely.get_parts(faces)


def _bent_edges(members: Iterable[Shape], faces: Iterable[Shape]) -> BaseGeometry:
    before, _ = segments_of(members)
    after, _ = segments_of(faces)
    return shapely.MultiLineString(list(before[~np.isin(_keys(before), _keys(after))]))


def _keys(segments: Coordinates) -> NDArray[np.void]:
    """Each segment as one comparable value, whichever way it runs."""
    ends = np.sort((segments + 0.0).view(np.complex128)[..., 0], axis=1)
    return ends.view(np.dtype((np.void, 2 * ends.itemsize))).ravel()


def _same(old: Shape, new: Shape) -> bool:
    old_parts, new_parts = (shapely.get_parts(shape.normalize()) for shape in (old, new))
    return len(old_parts) == len(new_parts) and bool(
        shapely.equals_exact(old_parts, new_parts).all()
    )


def well_joined(shapes: Shapes, area_ids: Collection[str]) -> Shapes:
    """The map with exact shared vertices among these areas, which a hand-written file may lack."""
    members = [shapes[area_id] for area_id in area_ids]
    corners = shapely.get_coordinates(members)
    if (
        shapely.is_valid(members).all()
        and (corners == corners.round(DECIMALS)).all()
        and shapely.coverage_is_valid(members)
    ):
        return shapes
    return Patch(shapes, area_ids).finish()


def outlines_of(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.GeometryCollection([shape.boundary for shape in shapes if not shape.is_empty])


def claim(
    shapes: Shapes, area_id: str, region: Shape, giving_way: Collection[str] = ()
) -> dict[str, Shape]:
    """Add a region to an area, new or old, as far as it is empty or held by those giving way."""
    concerned = [*areas_near(shapes, region), *([area_id] if area_id in shapes else [])]
    patch = Patch(shapes, concerned, region.boundary)
    won = patch.inside(region) & ~patch.held_by_others_than(giving_way)
    for loser in concerned:
        patch.take(won, loser)
    patch.give(won, area_id)
    return patch.finish()
