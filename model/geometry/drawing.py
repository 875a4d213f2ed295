"""Making new areas, from an outline or from the empty space round a point."""

from collections.abc import Collection, Sequence

import shapely
from shapely import Polygon

from model.geometry.borders import contacts
from model.geometry.closing import slivers_beside, surroundings
from model.geometry.patch import claim
from model.geometry.pieces import (
    NOISE,
    GeometryError,
    areas_near,
    healthy,
    is_hairline,
    polygons_of,
    require_unused,
    sheet_of,
    shrunk,
    united,
)
from model.geometry.seams import endless_sheet, folded, touches_seam, unrolled
from model.geometry.shapes import Frame, Point, Shape, Shapes
from model.geometry.strokes import outline_polygon

TOLERANCE_SHARE = 0.25
"""The tolerance is capped at this share of the outline's size, so an islet stays an islet."""

FIRST_LOOK = 1 / 32
"""How far round the point a fill looks at first, as a share of the sheet."""


def draw(
    shapes: Shapes,
    frame: Frame,
    new_id: str,
    outline: Sequence[Point],
    over: Collection[str] = (),
    tolerance: float = 0,
) -> dict[str, Shape]:
    """A new area, clipped to the sheet and against all areas but those in `over`, which give way.

    An outline that lies wholly within existing areas is cut out of them. No area ever vanishes:
    the new one goes round it. Gaps and crumbs smaller than about `tolerance` are tidied away.
    The outline may run on past a seam.
    """
    require_unused(shapes, new_id)
    sheet = endless_sheet(frame)
    drawn = united([outline_polygon(outline).intersection(sheet)])
    if is_hairline(drawn):
        raise GeometryError("The outline lies off the sheet. Draw on the sheet, or enlarge it.")
    tolerance = min(tolerance, TOLERANCE_SHARE * drawn.area**0.5)
    nearby = unrolled(shapes, frame, surroundings(drawn, tolerance))

    region, giving_way = _plan(drawn, nearby, nearby.keys() & over, sheet, tolerance)
    if region.is_empty:
        region, giving_way = _plan(
            drawn, nearby, _beneath(drawn, nearby, tolerance), sheet, tolerance
        )
    if region.is_empty:
        raise GeometryError(
            "The outline covers only whole areas, which leaves no room for a new one. "
            "Merge or delete them instead."
        )
    return claim(shapes, new_id, folded(region, frame), giving_way)


def _plan(
    drawn: Shape, nearby: Shapes, giving_way: set[str], sheet: Polygon, tolerance: float
) -> tuple[Shape, set[str]]:
    """The ground that the new area gets, which may be none, and who really gives way to it."""
    firm = {key: shape for key, shape in nearby.items() if key not in giving_way}
    solid = united(areas_near(firm, drawn).values())
    free = united([drawn.difference(solid)])
    if _is_crumb(free, tolerance) and (is_hairline(free) or free.area < drawn.area / 2):
        return Polygon(), giving_way

    slivers = []
    if tolerance:
        slivers += slivers_beside(drawn, firm, sheet, tolerance)
        if giving_way:
            slivers += slivers_beside(drawn, nearby, sheet, tolerance)
    region = _without_crumbs(_welded([free, *slivers]), tolerance)

    offcuts = []
    for area_id, shape in areas_near({key: nearby[key] for key in giving_way}, region).items():
        rests = polygons_of(shape.difference(region))
        crumbs = [
            rest for rest in rests if rest.dwithin(region, NOISE) and _is_crumb(rest, tolerance)
        ]
        if len(crumbs) == len(rests):
            return _plan(drawn, nearby, giving_way - {area_id}, sheet, tolerance)
        offcuts += crumbs
    return _welded([region, *offcuts]), giving_way


def _beneath(drawn: Shape, nearby: Shapes, tolerance: float) -> set[str]:
    """The areas that an outline lies on, not counting those that it merely grazes."""
    touched = areas_near(nearby, drawn)
    covered = {
        area_id
        for area_id, shape in touched.items()
        if not _is_crumb(united([shape.intersection(drawn)]), tolerance)
    }
    return covered or set(touched)


def _welded(pieces: Sequence[Shape]) -> Shape:
    """Pieces as one, without the seams that floating point leaves between them."""
    if len(pieces) == 1:
        return united(pieces)
    return united([shapely.union_all(pieces, grid_size=NOISE / 100).simplify(3 * NOISE)])


def _is_crumb(piece: Shape, tolerance: float) -> bool:
    return is_hairline(piece) or shrunk(piece, tolerance / 2).is_empty


def _without_crumbs(region: Shape, tolerance: float) -> Shape:
    parts = sorted(polygons_of(region), key=lambda part: part.area)
    return united([parts[-1], *(part for part in parts[:-1] if not _is_crumb(part, tolerance))])


def fill(shapes: Shapes, frame: Frame, new_id: str, point: Point) -> dict[str, Shape]:
    """Make the empty space round a point an area, or add it to the area that has this id."""
    sheet, spot = sheet_of(frame), shapely.Point(point)
    if not sheet.intersects(spot):
        raise GeometryError("That is off the sheet. Click empty space on the sheet.")
    reach = FIRST_LOOK * max(frame.width, frame.height)
    while True:
        view = spot.buffer(reach).envelope
        empty = view.intersection(sheet).difference(united(areas_near(shapes, view).values()))
        space = next((part for part in polygons_of(empty) if part.intersects(spot)), None)
        if space is None:
            raise GeometryError("There is an area here already. Click empty space to fill it.")
        if touches_seam(space, frame):
            return claim(shapes, new_id, _space_across_seams(shapes, frame, spot))
        if not space.dwithin(view.boundary, NOISE):
            return claim(shapes, new_id, space)
        reach *= 3


def _space_across_seams(shapes: Shapes, frame: Frame, spot: shapely.Point) -> Shape:
    spaces = polygons_of(sheet_of(frame).difference(united(map(healthy, shapes.values()))))
    touching = contacts(spaces, frame)
    reached = [int(shapely.distance(spaces, spot).argmin())]
    for place in reached:
        reached.extend(other for other in touching[place] if other not in reached)
    return united(spaces[place] for place in reached)
