"""Checks on how areas connect: reachability and links."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import shapely

from engine.validation import fixes
from engine.validation.problem import Fix, Problem, Severity
from model.adjacency import neighbours
from model.edits.items import delete_items
from model.edits.values import set_value
from model.geometry.borders import borders
from model.geometry.shapes import Pair, pair
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import names, some_areas

_PLAIN_LINK_FIELDS = {"between", "kind", "types"}


def problems(scenario: Scenario) -> Iterator[Problem]:
    yield from _unreachable(scenario)
    playable = scenario.playable_areas()
    by_pair: dict[Pair, list[str]] = defaultdict(list)
    for link_id, link in scenario.links.items():
        if playable.keys() >= {*link.between}:
            by_pair[pair(*link.between)].append(link_id)
    for ends, link_ids in by_pair.items():
        if problem := _link_problem(scenario, ends, link_ids):
            yield problem


def _unreachable(scenario: Scenario) -> Iterator[Problem]:
    groups = sorted(_connected_groups(neighbours(scenario)), key=len, reverse=True)
    # An area without a shape has a problem of its own.
    drawn = [group for group in groups if not scenario.shapes.keys().isdisjoint(group)]
    for group in drawn[1:]:
        if len(group) == 1:
            cut_off = f"Nothing can reach {name_of(scenario.areas, group[0])}. Make it touch"
        else:
            cut_off = f"{some_areas(scenario, group)} are cut off from the rest. Make one touch"
        yield Problem(
            "warning",
            "unreachable",
            f"{cut_off} another area, add a link, or mark it as scenery.",
            ("areas", group[0]),
            tuple(group),
            fix=Fix("Link it to the nearest area", partial(_linked, group, drawn[0])),
        )


def _connected_groups(adjacent: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    seen: set[str] = set()
    for first in adjacent:
        if first in seen:
            continue
        seen.add(first)
        group = [first]
        for member in group:
            fresh = [other for other in adjacent[member] if other not in seen]
            seen.update(fresh)
            group.extend(fresh)
        yield group


def _linked(group: Sequence[str], mainland: Sequence[str], scenario: Scenario) -> Scenario:
    """Join the group to the mainland where they are closest, unblocking a border if need be."""
    here, there = ([key for key in ids if key in scenario.shapes] for ids in (group, mainland))
    tree = shapely.STRtree([scenario.shapes[key] for key in there])
    found, away = tree.query_nearest([scenario.shapes[key] for key in here], return_distance=True)
    start, end = found[:, away.argmin()]
    ends = pair(here[start], there[end])
    blocks = [key for key, link in scenario.links.items() if pair(*link.between) == ends]
    opened = delete_items(scenario, "links", blocks)
    return opened if _touch(scenario, ends) else fixes.with_item(opened, "links", between=ends)


def _touch(scenario: Scenario, ends: Pair) -> bool:
    return ends in borders(scenario.shapes, scenario.map.frame).lengths


def _link_problem(scenario: Scenario, ends: Pair, link_ids: list[str]) -> Problem | None:
    """The first thing wrong with the links on one pair of areas."""
    both = names(scenario.areas, ends)
    link_id, link = link_ids[-1], scenario.links[link_ids[-1]]
    unblocked = [key for key in link_ids if scenario.links[key].kind != "blocked"]
    delete = fixes.delete("Delete the link", "links", *link_ids)

    def problem(severity: Severity, code: str, message: str, fix: Fix | None) -> Problem:
        return Problem(
            severity, code, message, ("links", link_id), tuple(dict.fromkeys(ends)), fix=fix
        )

    if ends[0] == ends[1]:
        message = f"{name_of(scenario.areas, ends[0])} is linked to itself. Delete the link."
        return problem("warning", "self-link", message, delete)
    if 0 < len(unblocked) < len(link_ids):
        message = f"The way between {both} is both blocked and open. Delete one of the links."
        fix = fixes.delete("Keep it blocked", "links", *unblocked)
        return problem("warning", "contradictory-links", message, fix)
    if len(link_ids) > 1:
        message = f"{both} have more than one link. Make them one: a link can have several types."
        return problem("warning", "duplicate-link", message, _folding(scenario, link_ids))
    if link.kind == "added" and _touch(scenario, ends):
        message = f"{both} share a border, so they are adjacent without an added link."
        on_border = fixes.change("Put it on the border", ("links", link_id, "kind"), "border")
        advice = "Change its kind to Border." if link.types else "Delete it."
        return problem(
            "note", "needless-link", f"{message} {advice}", on_border if link.types else delete
        )
    if link.kind == "blocked" and not _touch(scenario, ends):
        message = f"{both} do not touch, so there is no border to block. Delete the link."
        return problem("warning", "link-without-border", message, delete)
    if link.kind == "border" and not _touch(scenario, ends):
        message = f"{both} do not touch, so their link does nothing. Change its kind to Added."
        fix = fixes.change("Make it an added link", ("links", link_id, "kind"), "added")
        return problem("warning", "link-without-border", message, fix)
    return None


def _folding(scenario: Scenario, link_ids: list[str]) -> Fix | None:
    """Fold the later links into the first, unless they hold something that would be lost."""
    first, *later = link_ids
    if any(scenario.links[key].model_fields_set - _PLAIN_LINK_FIELDS for key in later):
        return None
    links = [scenario.links[key] for key in link_ids]
    types = tuple(dict.fromkeys(link_type for link in links for link_type in link.types))
    kind = "added" if any(link.kind == "added" for link in links) else links[0].kind

    def folded(found_in: Scenario) -> Scenario:
        kept = links[0].changed(types=types, kind=kind)
        return delete_items(set_value(found_in, ("links", first), kept), "links", later)

    return Fix("Make them one link", folded)
