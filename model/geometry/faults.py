"""Finds what is wrong with the shapes of a map. `model.geometry.repairs` mends it."""

import contextlib
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from model.caching import remember_by_identity
from model.geometry.borders import ON_LINE, contacts
from model.geometry.pieces import (
    NOISE,
    areas_near,
    closest_first,
    contact,
    grown,
    healthy,
    mean_width,
    point_in,
    polygons_of,
    sheet_of,
    shrunk,
    united,
)
from model.geometry.seams import touches_seam
from model.geometry.shapes import Frame, Point, Shape, Shapes

TOO_THIN = 0.5
"""A part of an area, or a crack between areas, that is narrower than this cannot be seen."""

SHORTEST_CRACK = 10 * TOO_THIN
"""A shorter one is only the tip of the wedge where two outlines meet."""

FaultKind = Literal["invalid", "overlap", "gap", "sliver", "off_sheet"]

_PLACE_IN_REASON = re.compile(r"\[(\S+) (\S+)\]")


class Fault(NamedTuple):
    kind: FaultKind
    areas: tuple[str, ...]
    """The area at fault. For an overlap, the larger and then the smaller; for a gap, all those
    round it, the longest border first."""
    at: Point
    ground: Shape
    """What the fault is about. For an invalid shape it is what that encloses, if anything."""
    costs_the_area: bool = False
    """Whether the repair leaves nothing of the area at fault, and so takes it off the map."""


@remember_by_identity
def find_faults(shapes: Shapes, frame: Frame) -> tuple[Fault, ...]:
    mended = {area_id: healthy(shape) for area_id, shape in shapes.items()}
    usable = {area_id: shape for area_id, shape in mended.items() if not shape.is_empty}
    suspects = _badly_joined(usable)
    sheet = sheet_of(frame)
    return (
        *(
            _invalid(key, shapes[key], mended[key])
            for key in shapes
            if mended[key] is not shapes[key]
        ),
        *_overlaps(usable, suspects),
        *_gaps(usable, sheet, _covered(usable, well_joined=not suspects)),
        *_slivers(usable, frame),
        *_off_sheet(usable, sheet),
    )


def _invalid(area_id: str, shape: Shape, mended: Shape) -> Fault:
    place = _PLACE_IN_REASON.search(shapely.is_valid_reason(shape) or "")
    x, y = place.groups() if place else shapely.get_coordinates(shape)[0]
    return Fault("invalid", (area_id,), (float(x), float(y)), mended, _is_nothing(mended))


def _badly_joined(shapes: Shapes) -> list[str]:
    """The areas with an edge that does not match its neighbour's. Only these can overlap."""
    if not shapes:
        return []
    matched = shapely.is_empty(shapely.coverage_invalid_edges(list(shapes.values())))
    return [area_id for area_id, is_matched in zip(shapes, matched, strict=True) if not is_matched]


def _overlaps(shapes: Shapes, suspects: list[str]) -> Iterator[Fault]:
    places = {area_id: place for place, area_id in enumerate(shapes)}
    pairs = dict.fromkeys(
        tuple(sorted((suspect, other), key=lambda key: (-shapes[key].area, places[key])))
        for suspect in suspects
        for other in areas_near(shapes, shapes[suspect])
        if other != suspect
    )
    for larger, smaller in pairs:
        if common := _beyond_rounding(shapes[larger].intersection(shapes[smaller])):
            yield _surplus("overlap", (larger, smaller), shapes[larger], common)


def _covered(shapes: Shapes, well_joined: bool) -> BaseGeometry:
    """Areas whose edges all match are united by dropping those edges, which is far quicker."""
    if well_joined and shapes:
        with contextlib.suppress(shapely.errors.GEOSException):
            covered: BaseGeometry = shapely.coverage_union_all(list(shapes.values()))
            if covered.is_valid:
                return covered
    return united(shapes.values())


def _gaps(shapes: Shapes, sheet: Polygon, covered: BaseGeometry) -> Iterator[Fault]:
    for space in _beyond_rounding(sheet.difference(covered)):
        # Wide space that reaches the edge of the sheet is only not drawn yet.
        is_open = space.exterior.intersection(sheet.exterior).length > 0
        for gap in _cracks(space, shapes, sheet) if is_open else [space]:
            yield Fault("gap", tuple(closest_first(gap, shapes)), point_in(gap), gap)


def _cracks(space: Polygon, shapes: Shapes, sheet: Polygon) -> Iterator[Polygon]:
    """The long, thin parts of open space that keep an area from another or from the edge."""
    roomy = grown(shrunk(space, TOO_THIN / 2), TOO_THIN / 2 + NOISE)
    for narrows in _beyond_rounding(space.difference(roomy)):
        if narrows.length > 2 * SHORTEST_CRACK:
            sides = [sheet, *areas_near(shapes, narrows).values()]
            if sum(contact(narrows, side) > SHORTEST_CRACK for side in sides) > 1:
                yield narrows


def _slivers(shapes: Shapes, frame: Frame) -> Iterator[Fault]:
    for area_id, shape in shapes.items():
        for part in [shape] if isinstance(shape, Polygon) else polygons_of(shape):
            if mean_width(part) < TOO_THIN and not _goes_on_across_seam(part, shape, frame):
                yield _surplus("sliver", (area_id,), shape, [part])


def _goes_on_across_seam(part: Polygon, shape: Shape, frame: Frame) -> bool:
    solid = [other for other in polygons_of(shape) if mean_width(other) >= TOO_THIN]
    return touches_seam(part, frame) and bool(contacts([part, *solid], frame)[0])


def _off_sheet(shapes: Shapes, sheet: Polygon) -> Iterator[Fault]:
    for area_id, shape in shapes.items():
        if not sheet.covers(shape) and (beyond := _beyond_rounding(shape.difference(sheet))):
            yield _surplus("off_sheet", (area_id,), shape, beyond)


def _surplus(kind: FaultKind, areas: tuple[str, ...], shape: Shape, parts: list[Polygon]) -> Fault:
    """A fault that is mended by taking these parts away from the shape."""
    ground = united(parts)
    at = point_in(max(parts, key=lambda part: part.area))
    return Fault(kind, areas, at, ground, _is_nothing(shape.difference(ground)))


def _is_nothing(ground: BaseGeometry) -> bool:
    return not _beyond_rounding(ground)


def _beyond_rounding(geometry: BaseGeometry) -> list[Polygon]:
    """The parts that are more than a vertex rounded off its neighbour's edge."""
    return [part for part in polygons_of(geometry) if mean_width(part) > ON_LINE]
