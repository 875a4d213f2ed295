"""Cutting some of the seas of any map into new zones, with all that refers to them."""

from collections.abc import Mapping, Sequence
from itertools import product

from model.edits.areas import with_shapes
from model.edits.items import delete_items, new_item, redirect, taken_ids, unused_id
from model.edits.values import AnyScenario, EditError, set_value
from model.geometry.borders import borders
from model.geometry.pieces import healthy, united
from model.geometry.shapes import Pair, Shape, Shapes, pair
from model.progress import Progress, unwatched
from model.schema.board import Link
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.starts.real_world.naming import choose_names, sea_wishes, without_compass
from model.starts.real_world.seas import rezoned
from model.starts.real_world.settings import MOST_SEA_ZONES

_SMALLEST_ZONE = 2500
"""Square map units."""


def recut_seas(
    scenario: AnyScenario,
    area_ids: Sequence[str],
    count: int,
    seed: int,
    progress: Progress = unwatched,
) -> AnyScenario:
    """Cut the seas among these areas into about `count` zones. Other areas are passed over.

    Each old sea lives on in the zone that is most like it, with its id, ships and references.
    If there are too few zones, the seas left over are merged into those that took their water.
    """
    old = _seas_among(scenario, area_ids, count)
    waters = _by_name(scenario, old)
    progress(0.1, "Cutting the seas")
    others, zones = rezoned(scenario.shapes, scenario.map.frame, old, count, seed, waters)
    progress(0.8, "Naming the seas")
    names = _names(scenario, others, zones, waters)
    overlaps = {(key, at): (old[key] & zones[at]).area for key in old for at in range(len(zones))}
    heirs = _heirs(scenario, overlaps)
    taken, new = taken_ids(scenario, "areas"), {}
    for at, (name, zone) in enumerate(zip(names, zones, strict=True)):
        area_id = heirs.get(at) or unused_id(taken, name)
        taken.add(area_id)
        new[area_id] = zone
        parent_id = max(old, key=lambda key: overlaps[key, at])
        scenario = _with_zone(scenario, area_id, name, parent_id)
    scenario = _with_links_following(with_shapes(scenario, {**others, **new}), old, new)
    gone = [key for key in old if key not in new]
    for key in gone:
        taker = max(new, key=lambda zone_id: (old[key] & new[zone_id]).area)
        scenario = redirect(scenario, "areas", [key], taker)
    return delete_items(scenario, "areas", gone)


def _seas_among(scenario: Scenario, area_ids: Sequence[str], count: int) -> dict[str, Shape]:
    playable = scenario.playable_areas()
    seas = {
        key: healthy(scenario.shapes[key])
        for key in area_ids
        if key in playable and key in scenario.shapes and playable[key].kind == "sea"
    }
    if not seas:
        raise EditError("Select the seas to recut first.")
    most = min(max(int(united(seas.values()).area / _SMALLEST_ZONE), 1), MOST_SEA_ZONES)
    if not 1 <= count <= most:
        raise EditError(f"These seas cannot be cut into {count} zones. Choose from 1 to {most}.")
    return seas


def _by_name(scenario: Scenario, seas: Shapes) -> dict[str, Shape]:
    """The seas, with the parts of one that was cut before put together again."""
    waters: dict[str, Shape] = {}
    for key, shape in seas.items():
        name = without_compass(name_of(scenario.areas, key))
        waters[name] = united([shape, waters.get(name, shape)])
    return waters


def _names(scenario: Scenario, others: Shapes, zones: Sequence[Shape], waters: Shapes) -> list[str]:
    areas = {key: area for key, area in scenario.areas.items() if key in others}
    shores = {
        name_of(areas, key): healthy(others[key]) for key in areas if areas[key].kind != "sea"
    }
    return choose_names(sea_wishes(zones, waters, shores), [area.name for area in areas.values()])


def _heirs(scenario: Scenario, overlaps: Mapping[tuple[str, int], float]) -> dict[int, str]:
    """The old sea that each zone continues. Those with ships choose first, so fleets stay apart."""
    occupied = {force.area for force in scenario.forces.values()}
    heirs: dict[int, str] = {}
    for key, at in sorted(overlaps, key=lambda each: (each[0] not in occupied, -overlaps[each])):
        if overlaps[key, at] > 0 and at not in heirs and key not in heirs.values():
            heirs[at] = key
    return heirs


def _with_zone(scenario: AnyScenario, area_id: str, name: str, parent_id: str) -> AnyScenario:
    """A new zone takes after the sea that gave it most of its water, and joins its regions."""
    if area := scenario.areas.get(area_id):
        renamed = area.changed(name=name, label_at=None, counters_at=None)
        return set_value(scenario, ("areas", area_id), renamed)
    parent = scenario.areas[parent_id]
    traits = {"owner": parent.owner, "terrain": parent.terrain, "tags": parent.tags}
    zone = new_item(scenario, "areas", name=name, kind="sea", **traits)
    scenario = set_value(scenario, ("areas", area_id), zone)
    for region_id, region in scenario.regions.items():
        if parent_id in region.areas:
            path = ("regions", region_id, "areas")
            scenario = set_value(scenario, path, (*region.areas, area_id))
    return scenario


def _with_links_following(scenario: AnyScenario, old: Shapes, new: Shapes) -> AnyScenario:
    """Each link moves to the zones that now lie where it was. One with no place left goes."""
    drawn = {*scenario.shapes, *old}
    moving = {
        link_id: link
        for link_id, link in scenario.links.items()
        if old.keys() & link.between and drawn >= {*link.between}
    }
    used: set[Pair] = set()
    for link_id, link in moving.items():
        places = [ends for ends in _places(scenario, link, old, new) if pair(*ends) not in used]
        if places:
            used.add(pair(*places[0]))
            scenario = set_value(scenario, ("links", link_id, "between"), places[0])
        else:
            scenario = delete_items(scenario, "links", [link_id])
    return scenario


def _places(scenario: Scenario, link: Link, old: Shapes, new: Shapes) -> list[Pair]:
    """The pairs of areas that the link could join now, the nearest to where it was first."""
    shapes, before = scenario.shapes, {**scenario.shapes, **old}
    touching = borders(shapes, scenario.map.frame).lengths
    starts, ends = (
        [key for key in new if (new[key] & old[end]).area > 0] if end in old else [end]
        for end in link.between
    )

    def remoteness(place: Pair) -> tuple[float, float]:
        across = zip(place, reversed(link.between), strict=True)
        gap = sum(shapes[end].distance(before[far_end]) for end, far_end in across)
        return gap, -touching.get(pair(*place), 0)

    return sorted(
        (
            place
            for place in product(starts, ends)
            if place[0] != place[1] and (pair(*place) in touching) != (link.kind == "added")
        ),
        key=remoteness,
    )
