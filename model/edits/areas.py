"""Edits that make, cut, join and remove areas, with all that refers to them."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from model.edits.items import (
    delete_items,
    new_item,
    redirect,
    taken_ids,
    unused_id,
    unused_name,
)
from model.edits.values import AnyScenario, EditError, set_value
from model.geometry import edits as geometry
from model.geometry.borders import borders
from model.geometry.shapes import Frame, Point, Shapes, pair
from model.references import refers_to, rewrite
from model.schema.board import Area, AreaKind
from model.schema.introspection import describe_fields
from model.schema.markers import Badge, Ref
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario

SHARED_BY_ALL_PIECES = ("kind", "owner", "terrain", "tags", "scenery")
_MAP_COLLECTIONS = ("areas", "regions", "links", "labels", "forces", "events")


def with_shapes(scenario: AnyScenario, shapes: Shapes) -> AnyScenario:
    return set_value(scenario, ("shapes",), shapes)


def reshaped(scenario: AnyScenario, edit: Callable[[Shapes, Frame], Shapes]) -> AnyScenario:
    """The scenario after an edit of its shapes. A refusal calls the areas by their names."""
    try:
        return with_shapes(scenario, edit(scenario.shapes, scenario.map.frame))
    except geometry.GeometryError as error:
        names = (name_of(scenario.areas, area_id) for area_id in error.areas)
        raise geometry.GeometryError(error.message, *names) from None


def sea_ids(scenario: Scenario) -> set[str]:
    return {area_id for area_id, area in scenario.areas.items() if area.kind == "sea"}


def badge_fields(area: Area) -> list[str]:
    """The numbers that add up when areas merge, and are shared out when one is subdivided."""
    return [
        field.name for field in describe_fields(type(area)).values() if field.type.marker(Badge)
    ]


def draw_area(
    scenario: AnyScenario, outline: Sequence[Point], kind: AreaKind, tolerance: float = 0
) -> tuple[AnyScenario, str]:
    """Land is drawn over the sea. Otherwise the areas already there keep their ground."""
    area_id, area = _new_area(scenario, kind)
    over = () if kind == "sea" else sea_ids(scenario)
    draw = partial(geometry.draw, new_id=area_id, outline=outline, over=over, tolerance=tolerance)
    return reshaped(set_value(scenario, ("areas", area_id), area), draw), area_id


def fill_area(scenario: AnyScenario, point: Point, kind: AreaKind) -> tuple[AnyScenario, str]:
    area_id, area = _new_area(scenario, kind)
    fill = partial(geometry.fill, new_id=area_id, point=point)
    return reshaped(set_value(scenario, ("areas", area_id), area), fill), area_id


def _new_area(scenario: Scenario, kind: AreaKind) -> tuple[str, Item]:
    name = unused_name(scenario, "areas", "Sea" if kind == "sea" else "Area")
    area = new_item(scenario, "areas", name=name, kind=kind)
    return unused_id(taken_ids(scenario, "areas"), name), area


def split_areas(
    scenario: AnyScenario, area_ids: Sequence[str], line: Sequence[Point]
) -> tuple[AnyScenario, list[str]]:
    """The larger half keeps the name and what stands there. Returns the ids of the others."""
    new_ids = []
    for area_id in area_ids:
        new_id, half = _new_area(scenario, scenario.areas[area_id].kind)
        split = partial(geometry.split, area_id=area_id, new_id=new_id, line=line)
        scenario = reshaped(set_value(scenario, ("areas", new_id), half), split)
        scenario = inherited(scenario, area_id, [new_id])
        new_ids.append(new_id)
    return scenario, new_ids


def inherited(scenario: AnyScenario, old_id: str, new_ids: Sequence[str]) -> AnyScenario:
    """New areas that were cut from an old one take after it, in lists and links too."""
    area = scenario.areas[old_id]
    shared = {name: getattr(area, name) for name in SHARED_BY_ALL_PIECES}
    pieces = {new_id: scenario.areas[new_id].changed(**shared) for new_id in new_ids}
    areas = {**scenario.areas, **pieces, old_id: _without_anchors(area)}
    scenario = _listed_together(set_value(scenario, ("areas",), areas), old_id, new_ids)
    return _with_links_following(scenario, old_id, new_ids)


def _without_anchors(area: Area) -> Area:
    return area.changed(label_at=None, counters_at=None)


def _listed_together(scenario: AnyScenario, old_id: str, new_ids: Sequence[str]) -> AnyScenario:
    """Lists that named the whole area, such as regions, name all of its pieces."""

    def all_pieces(ref: Ref, item_id: str) -> tuple[str, ...]:
        return (
            (old_id, *new_ids) if "areas" in ref.collections and item_id == old_id else (item_id,)
        )

    # An event's list of places is a die table, whose odds a split must not change.
    return set_value(rewrite(scenario, all_pieces), ("events",), scenario.events)


def _with_links_following(
    scenario: AnyScenario, old_id: str, new_ids: Sequence[str]
) -> AnyScenario:
    """A blocked or typed border goes to whichever pieces now have that border."""
    touching = borders(scenario.shapes, scenario.map.frame).lengths
    for link_id, link in scenario.links.items():
        if link.kind == "added" or old_id not in link.between:
            continue
        for new_id in new_ids:
            first, second = (new_id if end == old_id else end for end in link.between)
            if pair(first, second) in touching:
                is_in_use = pair(*scenario.links[link_id].between) in touching
                key = unused_id(scenario.links, f"{first}-{second}") if is_in_use else link_id
                moved = link.changed(between=(first, second))
                scenario = set_value(scenario, ("links", key), moved)
    return scenario


def merge_areas(scenario: AnyScenario, area_ids: Sequence[str]) -> AnyScenario:
    """The first keeps its name and owner, and gains what the others had."""
    keep_id, *other_ids = area_ids
    areas = [scenario.areas[area_id] for area_id in area_ids]
    if len({area.kind == "sea" for area in areas}) > 1:
        raise EditError("Land cannot be merged with sea. Paint them the same first.")
    if undrawn := [area_id for area_id in area_ids if area_id not in scenario.shapes]:
        raise EditError(f"{name_of(scenario.areas, undrawn[0])} has no shape to merge.")
    scenario = reshaped(scenario, lambda shapes, _: geometry.merge(shapes, keep_id, other_ids))
    scenario = set_value(scenario, ("areas", keep_id), combined(areas))
    scenario = delete_items(redirect(scenario, "areas", other_ids, keep_id), "areas", other_ids)
    return delete_items(scenario, "links", _links_made_idle(scenario, keep_id))


def combined(areas: Sequence[Area]) -> Area:
    resources: Counter[str] = Counter()
    for area in areas:
        resources.update(area.resources)
    totals: Mapping[str, int] = {
        name: sum(getattr(area, name) or 0 for area in areas) for name in badge_fields(areas[0])
    }
    return _without_anchors(areas[0]).changed(
        bases=tuple(dict.fromkeys(base for area in areas for base in area.bases)),
        tags=tuple(dict.fromkeys(tag for area in areas for tag in area.tags)),
        resources=resources,
        capital_of=next((area.capital_of for area in areas if area.capital_of), None),
        city=next((area.city for area in areas if area.city), ""),
        **totals,
    )


def _links_made_idle(scenario: Scenario, area_id: str) -> list[str]:
    """Links of a merged area that now lead to itself, or repeat an earlier one."""
    seen = {(area_id, area_id)}
    idle = []
    for link_id, link in scenario.links.items():
        if area_id in link.between:
            if pair(*link.between) in seen:
                idle.append(link_id)
            seen.add(pair(*link.between))
    return idle


def delete_areas(scenario: AnyScenario, area_ids: Collection[str]) -> AnyScenario:
    drawn = [area_id for area_id in area_ids if area_id in scenario.shapes]
    return delete_items(reshaped(scenario, partial(geometry.remove, ids=drawn)), "areas", area_ids)


def blank_map(template: AnyScenario) -> AnyScenario:
    """The template's rules, catalogues and powers, with nothing drawn yet."""
    rules = template.victory
    about_places = [key for key in rules if refers_to(rules[key], ("areas", "regions"))]
    template = delete_items(template, "victory", about_places)
    for collection in _MAP_COLLECTIONS:
        template = delete_items(template, collection, template.collection(collection))
    return template.for_a_new_map().changed(
        name="Untitled", description="", briefing="", notes="", grid=None, underlay=None
    )
