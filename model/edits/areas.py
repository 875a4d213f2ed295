"""Edits that make, cut, join and remove areas, with all that refers to them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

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
from model.geometry.shapes import Point, Shapes, pair
from model.references import rewrite
from model.schema.board import Area, AreaKind
from model.schema.introspection import describe_fields
from model.schema.markers import Badge, Ref
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario

_SHARED_BY_BOTH_HALVES = ("kind", "owner", "terrain", "tags", "scenery")
_MAP_COLLECTIONS = ("areas", "regions", "links", "labels", "forces", "events")


def with_shapes(scenario: AnyScenario, shapes: Shapes) -> AnyScenario:
    return set_value(scenario, ("shapes",), shapes)


def draw_area(
    scenario: AnyScenario, outline: Sequence[Point], kind: AreaKind, tolerance: float = 0
) -> tuple[AnyScenario, str]:
    """Land is drawn over the sea. Otherwise the areas already there keep their ground."""
    area_id, area = _new_area(scenario, kind)
    seas = [key for key, other in scenario.areas.items() if other.kind == "sea"]
    over = () if kind == "sea" else seas
    shapes = geometry.draw(scenario.shapes, scenario.map.frame, area_id, outline, over, tolerance)
    return set_value(with_shapes(scenario, shapes), ("areas", area_id), area), area_id


def fill_area(scenario: AnyScenario, point: Point, kind: AreaKind) -> tuple[AnyScenario, str]:
    area_id, area = _new_area(scenario, kind)
    shapes = geometry.fill(scenario.shapes, scenario.map.frame, area_id, point)
    return set_value(with_shapes(scenario, shapes), ("areas", area_id), area), area_id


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
        area = scenario.areas[area_id]
        new_id, half = _new_area(scenario, area.kind)
        half = half.changed(**{name: getattr(area, name) for name in _SHARED_BY_BOTH_HALVES})
        shapes = geometry.split(scenario.shapes, scenario.map.frame, area_id, new_id, line)
        scenario = set_value(with_shapes(scenario, shapes), ("areas", new_id), half)
        scenario = set_value(scenario, ("areas", area_id), _without_anchors(area))
        scenario = _listed_together(scenario, area_id, new_id)
        scenario = _with_links_following(scenario, area_id, new_id)
        new_ids.append(new_id)
    return scenario, new_ids


def _without_anchors(area: Area) -> Area:
    return area.changed(label_at=None, counters_at=None)


def _listed_together(scenario: AnyScenario, old_id: str, new_id: str) -> AnyScenario:
    """Lists that named the whole area, such as regions, name both of its halves."""

    def both_halves(ref: Ref, item_id: str) -> tuple[str, ...]:
        return (old_id, new_id) if "areas" in ref.collections and item_id == old_id else (item_id,)

    # An event's list of places is a die table, whose odds a split must not change.
    return set_value(rewrite(scenario, both_halves), ("events",), scenario.events)


def _with_links_following(scenario: AnyScenario, old_id: str, new_id: str) -> AnyScenario:
    """A blocked or typed border goes to whichever halves now have that border."""
    touching = borders(scenario.shapes, scenario.map.frame).lengths
    for link_id, link in scenario.links.items():
        if link.kind == "added" or old_id not in link.between:
            continue
        first, second = (new_id if end == old_id else end for end in link.between)
        if pair(first, second) in touching:
            both_touch = pair(*link.between) in touching
            key = unused_id(scenario.links, f"{first}-{second}") if both_touch else link_id
            scenario = set_value(scenario, ("links", key), link.changed(between=(first, second)))
    return scenario


def merge_areas(scenario: AnyScenario, area_ids: Sequence[str]) -> AnyScenario:
    """The first keeps its name and owner, and gains what the others had."""
    keep_id, *other_ids = area_ids
    areas = [scenario.areas[area_id] for area_id in area_ids]
    if len({area.kind == "sea" for area in areas}) > 1:
        raise EditError("Land cannot be merged with sea. Paint them the same first.")
    if undrawn := [area_id for area_id in area_ids if area_id not in scenario.shapes]:
        raise EditError(f"{name_of(scenario.areas, undrawn[0])} has no shape to merge.")
    shapes = geometry.merge(scenario.shapes, scenario.map.frame, keep_id, other_ids)
    scenario = set_value(with_shapes(scenario, shapes), ("areas", keep_id), _combined(areas))
    scenario = delete_items(redirect(scenario, "areas", other_ids, keep_id), "areas", other_ids)
    return delete_items(scenario, "links", _links_made_idle(scenario, keep_id))


def _combined(areas: Sequence[Area]) -> Area:
    resources: Counter[str] = Counter()
    for area in areas:
        resources.update(area.resources)
    totals: Mapping[str, int] = {
        field.name: sum(getattr(area, field.name) or 0 for area in areas)
        for field in describe_fields(type(areas[0])).values()
        if field.type.marker(Badge)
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
    shapes = geometry.remove(scenario.shapes, scenario.map.frame, drawn)
    return delete_items(with_shapes(scenario, shapes), "areas", area_ids)


def blank_map(template: AnyScenario) -> AnyScenario:
    """The template's rules, catalogues and powers, with nothing drawn yet."""
    for collection in _MAP_COLLECTIONS:
        template = delete_items(template, collection, template.collection(collection))
    return template.changed(name="Untitled", description="", notes="")
