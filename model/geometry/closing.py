"""The slivers and pockets that a roughly drawn outline leaves against its neighbours."""

from itertools import pairwise

import shapely
from shapely import LineString, Polygon

from model.geometry.pieces import NOISE, areas_near, grown, polygons_of, shrunk, united
from model.geometry.shapes import Shape, Shapes

CRAMPED_ROOM = 2
"""A pocket whose roomy middle is under this many tolerances square is never meant."""

POCKET_DEPTH = 0.2
"""How deep, on average, a pocket behind a straight edge may be, as a share of that edge."""

POCKET_SHARE = 1 / 3
"""How large such a pocket may be, as a share of the area that takes it."""


def surroundings(drawn: Shape, tolerance: float) -> Polygon:
    """A box round an outline that holds every pocket which it could take."""
    longest = max(edge.length for edge in _edges(drawn))
    margin = 3 * CRAMPED_ROOM * tolerance + 2 * POCKET_DEPTH * longest
    return shapely.box(*grown(drawn.envelope, margin).bounds)


def slivers_beside(drawn: Shape, walls: Shapes, sheet: Polygon, tolerance: float) -> list[Polygon]:
    """The ground between an outline and the walls or the sheet's edge that it should take too.

    Shrinking the free space leaves its rooms. What the rooms worth keeping do not cover when
    they are grown back is either too narrow or an unwanted pocket.
    """
    view = surroundings(drawn, tolerance)
    solid = united(areas_near(walls, view).values())
    barriers = shapely.GeometryCollection([solid, sheet.exterior])
    if not drawn.dwithin(barriers, tolerance):
        return []
    spaces = polygons_of(view.intersection(sheet).difference(solid).difference(drawn))
    space = united(part for part in spaces if part.dwithin(drawn, NOISE))
    rim = view.exterior.intersection(sheet)
    chords = _chords(drawn, solid, tolerance)

    rooms = polygons_of(shrunk(space, tolerance / 2))
    pockets = [
        room
        for room in rooms
        if not room.dwithin(rim, tolerance) and _is_pocket(room, drawn, chords, tolerance)
    ]
    kept = grown(united(room for room in rooms if room not in pockets), tolerance / 2 + NOISE)
    narrows = [
        part
        for part in polygons_of(space.difference(kept))
        if part.dwithin(drawn, NOISE) and part.dwithin(barriers, NOISE)
    ]
    if not narrows:
        return []
    # A strait that leads away to other waters is not this outline's to close.
    reach = grown(united([drawn, *pockets]), tolerance)
    beyond = polygons_of(united(narrows).difference(reach))
    straits = [part for part in beyond if part.dwithin(kept, NOISE) or part.dwithin(rim, NOISE)]
    return polygons_of(united(narrows).difference(united(straits)))


def _edges(drawn: Shape) -> list[LineString]:
    return [
        LineString(ends) for part in polygons_of(drawn) for ends in pairwise(part.exterior.coords)
    ]


def _chords(drawn: Shape, solid: Shape, tolerance: float) -> list[LineString]:
    """The straight edges that stand for a stretch of border: both ends were put on one."""
    border = solid.boundary
    return [
        edge
        for edge in _edges(drawn)
        if edge.length > 2 * tolerance
        and shapely.dwithin(border, shapely.points(edge.coords), tolerance).all()
    ]


def _is_pocket(room: Polygon, drawn: Shape, chords: list[LineString], tolerance: float) -> bool:
    if room.interiors or not room.dwithin(drawn, 2 * tolerance):
        return False
    if room.area < (CRAMPED_ROOM * tolerance) ** 2:
        return True
    mouth = sum(chord.length for chord in chords if chord.dwithin(room, tolerance))
    return room.area <= min(POCKET_DEPTH * mouth**2, POCKET_SHARE * drawn.area)
