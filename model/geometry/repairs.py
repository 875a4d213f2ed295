"""Mends the faults that `model.geometry.faults` finds."""

from model.geometry.faults import Fault
from model.geometry.patch import Patch, claim
from model.geometry.pieces import areas_near, closest_first, contact, healthy, sheet_of, united
from model.geometry.shapes import Frame, Shape, Shapes

HEIRS_SHARE = 0.1
"""A neighbour with less of its outline would only get a whisker, so the sliver is dropped."""


def repair(shapes: Shapes, frame: Frame, fault: Fault) -> dict[str, Shape]:
    """The map without this fault, which must have been found on it.

    An overlap stays with the smaller area, so that an island is cut out of its sea. A gap or a
    sliver goes to the neighbour that it has the longest border with.
    """
    area_id = fault.areas[0]
    leaving = [area_id] if fault.costs_the_area else []
    match fault.kind:
        case "gap":
            return claim(shapes, area_id, fault.ground)
        case "invalid":
            patch = Patch(shapes, [area_id])
        case "overlap":
            patch = Patch(shapes, fault.areas)
            patch.take(patch.held_by(fault.areas[1:]), area_id)
        case "sliver":
            patch = _sliver_handed_over(shapes, area_id, fault.ground)
        case "off_sheet":
            trimmed = united([healthy(shapes[area_id]).intersection(sheet_of(frame))])
            patch = Patch({**shapes, area_id: trimmed}, areas_near(shapes, trimmed))
    return patch.finish(leaving)


def _sliver_handed_over(shapes: Shapes, area_id: str, sliver: Shape) -> Patch:
    heirs = [other for other in closest_first(sliver, shapes) if other != area_id]
    patch = Patch(shapes, [area_id, *heirs])
    faces = patch.inside(sliver)
    patch.take(faces, area_id)
    if heirs and contact(sliver, healthy(shapes[heirs[0]])) > HEIRS_SHARE * sliver.length:
        patch.give(faces & ~patch.held_by(heirs), heirs[0])
    return patch
