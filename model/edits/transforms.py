"""Moving, mirroring, turning and scaling areas with what stands on them, and lifting them off."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial

from model.adjacency import neighbours
from model.edits.areas import reshaped, sea_ids
from model.edits.carrying import Group
from model.edits.items import delete_items, new_item
from model.edits.values import AnyScenario, EditError, set_value
from model.geometry.borders import borders
from model.geometry.edits import put_down
from model.geometry.motion import Motion
from model.geometry.shapes import Shapes, pair
from model.references import rewrite
from model.schema.markers import Ref
from model.schema.record import Item
from model.schema.scenario import Scenario

_IN_TRANSIT = "in transit "
"""No id holds a space, so this sets an id apart from all others."""


def transform_areas(
    scenario: AnyScenario, area_ids: Collection[str], motion: Motion
) -> tuple[AnyScenario, list[str]]:
    """Returns the areas that now hold what was moved, which for hexes are other hexes."""
    group, frame = Group(scenario, area_ids), scenario.map.frame
    landing = group.hex_landing(scenario, motion)
    motion = landing.motion if landing else motion
    if motion.is_still:
        return scenario, group.ids
    areas = {key: group.carried_area(scenario.areas[key], motion, frame) for key in group.ids}
    labels = {
        key: group.carried_label(scenario.labels[key], motion, frame) for key in group.label_ids
    }
    scenario = with_items(with_items(scenario, "areas", areas), "labels", labels)
    if landing is None:
        arriving = {area_id: motion.of_shape(shape) for area_id, shape in group.shapes.items()}
        return with_areas_put_down(scenario, arriving, lifted=group.ids), group.ids
    if len(landing.targets) < len(group.ids):
        raise EditError("Some of the hexes would land off the grid. Put them further in.")
    return _with_hexes_moved(scenario, landing.targets), list(landing.targets.values())


def lift_areas(scenario: AnyScenario, area_ids: Collection[str]) -> AnyScenario:
    """Take areas and all that is on them off the map, which closes over. Hexes are only cleared."""
    group = Group(scenario, area_ids)
    scenario = delete_items(scenario, "labels", group.label_ids)
    if not group.is_hexes:
        return delete_items(with_areas_put_down(scenario, {}, group.ids), "areas", group.ids)
    forces = [key for key, force in scenario.forces.items() if force.area in group.shapes]
    scenario = delete_items(scenario, "forces", forces)
    scenario = delete_items(scenario, "links", links_among(scenario, group.shapes))
    return with_items(scenario, "areas", _cleared_hexes(scenario, group.shapes))


def with_items(scenario: AnyScenario, collection: str, items: Mapping[str, Item]) -> AnyScenario:
    return set_value(scenario, (collection,), {**scenario.collection(collection), **items})


def links_among(scenario: Scenario, area_ids: Collection[str]) -> list[str]:
    links = scenario.links
    return [key for key in links if all(end in area_ids for end in links[key].between)]


def with_areas_put_down(
    scenario: AnyScenario, arriving: Shapes, lifted: Collection[str] = ()
) -> AnyScenario:
    """Links are made to fit: none is left on a border that has gone, or adds one that has come."""
    edit = partial(put_down, arriving=arriving, seas=sea_ids(scenario), lifted=lifted)
    after = reshaped(scenario, edit)
    if not after.links:
        return after
    touching = borders(after.shapes, after.map.frame).lengths
    changed = {key for key, shape in after.shapes.items() if shape is not scenario.shapes.get(key)}
    idle = []
    for link_id, link in scenario.links.items():
        fits = (link.kind == "added") != (pair(*link.between) in touching)
        if fits or changed.isdisjoint(link.between):
            continue
        if link.kind == "added" and link.types:
            after = set_value(after, ("links", link_id, "kind"), "border")
        else:
            idle.append(link_id)
    return delete_items(after, "links", idle)


def _with_hexes_moved(scenario: AnyScenario, targets: Mapping[str, str]) -> AnyScenario:
    arrived = {hex_id: scenario.areas[old_id] for old_id, hex_id in targets.items()}
    areas = {**_cleared_hexes(scenario, targets), **arrived}
    carried = set(links_among(scenario, targets))
    covered = set(links_among(scenario, set(targets.values()))) - carried
    scenario = delete_items(scenario, "links", covered)
    # In two steps, since one hex may be both left and arrived at.
    followed = scenario.changed(shapes={})
    followed = _redirected(followed, {old: _IN_TRANSIT + new for old, new in targets.items()})
    followed = _redirected(followed, {_IN_TRANSIT + new: new for new in targets.values()})
    links = {key: (followed if key in carried else scenario).links[key] for key in scenario.links}
    # The very same shapes, so that nothing that was worked out from them is worked out again.
    after = followed.changed(links=links).model_copy(update={"shapes": scenario.shapes})
    return with_items(after, "areas", areas)


def _redirected(scenario: AnyScenario, new_ids: Mapping[str, str]) -> AnyScenario:
    def substitute(ref: Ref, item_id: str) -> tuple[str, ...]:
        return (new_ids.get(item_id, item_id) if "areas" in ref.collections else item_id,)

    return rewrite(scenario, substitute)


def _cleared_hexes(scenario: Scenario, hex_ids: Collection[str]) -> dict[str, Item]:
    """Bare hexes of the commonest ground round the group."""
    beside = neighbours(scenario)
    around = [
        scenario.areas[key] for own in hex_ids for key in beside.get(own, ()) if key not in hex_ids
    ]
    grounds = Counter((area.kind, area.terrain) for area in around)
    kind, terrain = grounds.most_common(1)[0][0] if grounds else ("land", None)
    return dict.fromkeys(hex_ids, new_item(scenario, "areas", kind=kind, terrain=terrain))
