"""Adding copied items to a scenario, under ids and names that are free there."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from model.edits.carrying import Group
from model.edits.clipboard import Fragment
from model.edits.forces import Place, move_force
from model.edits.items import delete_items, taken_ids, unused_id
from model.edits.pictures import with_names_free_in, with_pictures_of
from model.edits.transforms import links_among, with_areas_put_down, with_items
from model.edits.values import AnyScenario, EditError
from model.geometry.motion import Motion
from model.geometry.pieces import on_grid
from model.geometry.seams import on_sheet
from model.geometry.shapes import Point, pair
from model.references import rewrite
from model.schema.board import Area, Force, Link
from model.schema.markers import Ref
from model.schema.record import Item
from model.schema.scenario import Scenario, item_classes

_NewIds: TypeAlias = dict[str, dict[str, str]]
"""For each collection, the id here of each copied item."""

_GO_WITH_AREAS = ("areas", "links", "labels", "forces")
_NAMED_FREELY = ("labels", "forces", "links")
_NUMBER_AT_END = re.compile(r"[ -]\d+$")


def paste_areas(
    scenario: AnyScenario, fragment: Fragment, motion: Motion
) -> tuple[AnyScenario, list[str]]:
    group, content, frame = (
        Group(fragment.content, fragment.ids),
        fragment.content,
        scenario.map.frame,
    )
    landing = group.hex_landing(scenario, motion)
    motion = landing.motion if landing else motion
    areas = {key: group.carried_area(content.areas[key], motion, frame) for key in group.ids}
    labels = {
        key: group.carried_label(label, motion, frame) for key, label in content.labels.items()
    }
    content = content.changed(areas=areas, labels=labels, shapes={})
    if landing:
        return _paste_hexes(scenario, fragment._replace(content=content), landing.targets)
    scenario, new_ids = _merged(scenario, fragment._replace(content=content))
    arriving = {
        new_ids["areas"][key]: motion.of_shape(shape) for key, shape in group.shapes.items()
    }
    return with_areas_put_down(scenario, arriving), list(arriving)


def _paste_hexes(
    scenario: AnyScenario, fragment: Fragment, targets: Mapping[str, str]
) -> tuple[AnyScenario, list[str]]:
    """The hexes there take the copied ground and hexsides. Their own forces stay."""
    if not targets:
        raise EditError("That is off the grid. Click a hex.")
    content = delete_items(fragment.content, "areas", set(fragment.ids) - targets.keys())
    scenario = delete_items(scenario, "links", links_among(scenario, set(targets.values())))
    scenario, _ = _merged(scenario, fragment._replace(content=content), targets)
    return scenario, list(targets.values())


def paste_forces(
    scenario: AnyScenario, fragment: Fragment, place_of: Callable[[Scenario, Force], Place]
) -> tuple[AnyScenario, list[str]]:
    """They keep their cargo, and join their like where they are placed."""
    forces = fragment.content.forces
    unplaced = {
        key: force.changed(area=None, aboard=None, box=None)
        for key, force in forces.items()
        if force.aboard not in forces
    }
    content = with_items(fragment.content, "forces", unplaced)
    scenario, new_ids = _merged(scenario, fragment._replace(content=content))
    placed = []
    for force_id in (new_ids["forces"][key] for key in unplaced if key in new_ids["forces"]):
        place = place_of(scenario, scenario.forces[force_id])
        scenario, settled_id = move_force(scenario, force_id, place)
        placed.append(settled_id)
    return scenario, placed


def paste_labels(
    scenario: AnyScenario, fragment: Fragment, at: Point
) -> tuple[AnyScenario, list[str]]:
    """The first goes to the point, and the others keep their places round it."""
    labels = fragment.content.labels
    x, y = labels[fragment.ids[0]].at
    motion = Motion(shift=(at[0] - x, at[1] - y))
    moved = {
        key: label.changed(at=on_grid(on_sheet(motion.of_point(label.at), scenario.map.frame)))
        for key, label in labels.items()
    }
    return paste_items(scenario, fragment._replace(content=fragment.content.changed(labels=moved)))


def paste_items(scenario: AnyScenario, fragment: Fragment) -> tuple[AnyScenario, list[str]]:
    """For items that need no place on the map. They forget areas that this scenario lacks."""
    scenario, new_ids = _merged(scenario, fragment)
    pasted = [
        new_ids[fragment.collection][key]
        for key in fragment.ids
        if key in new_ids[fragment.collection]
    ]
    if not pasted:
        raise EditError(
            "That does not fit here: it needs what this scenario lacks, or is here already."
        )
    return scenario, pasted


def _merged(
    scenario: AnyScenario, fragment: Fragment, hexes: Mapping[str, str] | None = None
) -> tuple[AnyScenario, _NewIds]:
    """With `hexes`, the copied areas replace those. Returns the ids of what was added."""
    reused, added = _ids_here(scenario, fragment)
    if hexes:
        added["areas"] = dict(hexes)

    def translated(ref: Ref, item_id: str) -> tuple[str, ...]:
        for name in ref.collections:
            if new_id := added[name].get(item_id) or reused[name].get(item_id):
                return (new_id,)
        is_here = any(item_id in scenario.collection(name) for name in ref.collections)
        return (item_id,) if is_here else ()

    content = with_names_free_in(scenario, rewrite(fragment.content, translated))
    for name, new_ids in added.items():
        copies = content.collection(name)
        items = {new_id: copies[key] for key, new_id in new_ids.items() if key in copies}
        if items := _fitted(scenario, name, items):
            scenario = with_items(scenario, name, items)
        added[name] = {key: new_id for key, new_id in new_ids.items() if new_id in items}
    return with_pictures_of(scenario, content), added


def _ids_here(scenario: Scenario, fragment: Fragment) -> tuple[_NewIds, _NewIds]:
    """The catalogue items that the scenario has already, and everything that is new to it."""
    reused: _NewIds = {}
    added: _NewIds = {}
    for name in item_classes(type(scenario)):
        reused[name], added[name] = {}, {}
        own, here = scenario.collection(name), taken_ids(scenario, name)
        by_name = {item.name: key for key, item in own.items() if item.name}
        taken = here | taken_ids(fragment.content, name)
        for key, item in fragment.content.collection(name).items():
            is_chosen = name in _GO_WITH_AREAS or (
                name == fragment.collection and key in fragment.ids
            )
            twin = None if is_chosen else key if key in own else by_name.get(item.name)
            if twin:
                reused[name][key] = twin
            else:
                added[name][key] = (
                    unused_id(taken, _NUMBER_AT_END.sub("", key)) if key in here else key
                )
                taken.add(added[name][key])
    return reused, added


def _fitted(scenario: Scenario, collection: str, items: dict[str, Item]) -> dict[str, Item]:
    """Without what the scenario can have only once: a name, a capital, a link between two areas."""
    if collection in _NAMED_FREELY:
        linked = {pair(*link.between) for link in scenario.links.values()}
        return {
            key: item
            for key, item in items.items()
            if not (isinstance(item, Link) and pair(*item.between) in linked)
        }
    others = [item for key, item in scenario.collection(collection).items() if key not in items]
    names = {item.name.strip().casefold() for item in others}
    capitals = {item.capital_of for item in others if isinstance(item, Area)}
    fitted = {}
    for key, item in items.items():
        changes: dict[str, object] = {"name": _free_name(item.name, names)}
        if isinstance(item, Area) and item.capital_of in capitals:
            changes["capital_of"] = None
        fitted[key] = item.changed(**changes)
        names.add(fitted[key].name.strip().casefold())
    return fitted


def _free_name(wish: str, taken: set[str]) -> str:
    name, number = wish, 1
    while name and name.strip().casefold() in taken:
        number += 1
        name = f"{_NUMBER_AT_END.sub('', wish)} {number}"
    return name
