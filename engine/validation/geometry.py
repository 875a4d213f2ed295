"""Checks on the drawn shapes."""

from collections.abc import Iterator
from functools import partial

from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.edits.areas import reshaped
from model.edits.items import delete_items, new_item, redirect, taken_ids, unused_id
from model.edits.values import EditError, set_value
from model.geometry.borders import borders
from model.geometry.faults import Fault, find_faults
from model.geometry.pieces import point_in
from model.geometry.repairs import repair
from model.geometry.segments import as_point
from model.geometry.shapes import pair
from model.schema.introspection import humanise
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import names

SHORTEST_VISIBLE_BORDER = 3
NEIGHBOURS_NAMED = 3


def problems(scenario: Scenario) -> Iterator[Problem]:
    yield from _missing_shapes(scenario)
    yield from _orphan_shapes(scenario)
    for fault in find_faults(scenario.shapes, scenario.map.frame):
        yield _fault_problem(scenario, fault)
    yield from _short_borders(scenario)


def _missing_shapes(scenario: Scenario) -> Iterator[Problem]:
    for area_id in scenario.areas:
        if area_id not in scenario.shapes:
            name = name_of(scenario.areas, area_id)
            yield Problem(
                "warning",
                "missing-shape",
                f"{name} has no shape, so it is not on the map. "
                "Delete it, or give it a shape in the file.",
                ("areas", area_id),
                fix=fixes.delete(f"Delete {name}", "areas", area_id),
            )


def _orphan_shapes(scenario: Scenario) -> Iterator[Problem]:
    for shape_id, shape in scenario.shapes.items():
        if shape_id not in scenario.areas:
            yield Problem(
                "warning",
                "orphan-shape",
                f"The shape “{shape_id}” belongs to no area. Make it an area, or take it out.",
                ("shapes", shape_id),
                at=point_in(shape),
                fix=Fix("Make it an area", partial(_with_area_for, shape_id)),
            )


def _with_area_for(shape_id: str, scenario: Scenario) -> Scenario:
    area = new_item(scenario, "areas", name=humanise(shape_id))
    try:
        return set_value(scenario, ("areas", shape_id), area)
    except EditError:
        # The key of a shape is free text, which may not do as an id.
        area_id = unused_id(taken_ids(scenario, "areas"), shape_id)
        return set_value(redirect(scenario, "areas", [shape_id], area_id), ("areas", area_id), area)


def _fault_problem(scenario: Scenario, fault: Fault) -> Problem:
    name = name_of(scenario.areas, fault.areas[0])
    match fault.kind:
        case "invalid":
            code, remedy = "invalid-shape", "Mend the outline"
            message = f"The outline of {name} crosses or doubles back on itself. Mend or redraw it."
        case "overlap":
            smaller = name_of(scenario.areas, fault.areas[1])
            code, remedy = "overlap", f"Cut {smaller} out of {name}"
            message = f"{name} and {smaller} overlap. Give the common ground to one of them."
        case "gap":
            code, remedy = "gap", f"Add it to {name}"
            around = names(scenario.areas, fault.areas[:NEIGHBOURS_NAMED])
            message = f"There is a gap beside {around}. Add it to a neighbour, or fill it."
        case "sliver":
            code, remedy = "sliver", "Remove the sliver"
            message = f"{name} has a sliver that is too thin to see. Remove or widen it."
        case "off_sheet":
            code, remedy = "off-sheet", "Trim it to the sheet"
            message = f"{name} reaches off the sheet. Trim it, or make the map larger."
    label = f"Delete {name}" if fault.costs_the_area else remedy
    fix = Fix(label, partial(_repaired, fault))
    return Problem("warning", code, message, ("areas", fault.areas[0]), fault.areas, fault.at, fix)


def _repaired(fault: Fault, scenario: Scenario) -> Scenario:
    mended = reshaped(scenario, partial(repair, fault=fault))
    return delete_items(mended, "areas", scenario.shapes.keys() - mended.shapes)


def _short_borders(scenario: Scenario) -> Iterator[Problem]:
    drawn = borders(scenario.shapes, scenario.map.frame)
    playable = scenario.playable_areas()
    # Any link on a border shows that the designer knows of it.
    linked = {pair(*link.between) for link in scenario.links.values()}
    for ends, length in drawn.lengths.items():
        if length < SHORTEST_VISIBLE_BORDER and ends not in linked and playable.keys() >= {*ends}:
            lines = drawn.lines.get(ends)
            yield Problem(
                "warning",
                "short-border",
                f"{names(scenario.areas, ends)} are adjacent by a border too short to see. "
                "Lengthen it, or block it.",
                ("areas", ends[0]),
                ends,
                as_point(lines[0].mean(axis=0)) if lines else None,
                fixes.add("Block the border", "links", between=ends, kind="blocked"),
            )
