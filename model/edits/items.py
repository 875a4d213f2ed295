"""Adding, deleting, renaming and ordering the items of any collection."""

import re
from collections.abc import Collection, Container

from model.edits.values import AnyScenario, EditError, set_value
from model.references import rewrite
from model.schema.markers import Ref
from model.schema.record import Item
from model.schema.scenario import Scenario, item_classes

_LONGEST_STEM = 80


def unused_id(taken: Container[str], wish: str) -> str:
    stem = re.sub(r"\W+", "-", wish.lower())[:_LONGEST_STEM].strip("-") or "item"
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


def taken_ids(scenario: Scenario, collection: str) -> set[str]:
    # A power without a side is its own side, so the two share their ids.
    if collection in ("sides", "powers"):
        return {*scenario.sides, *scenario.powers}
    return {*scenario.collection(collection), *(scenario.shapes if collection == "areas" else ())}


def unused_name(scenario: Scenario, collection: str, stem: str) -> str:
    """The stem with the lowest number that is free, such as “Area 3”."""
    names = {item.name for item in scenario.collection(collection).values()}
    numbered = (f"{stem} {number}" for number in range(1, len(names) + 2))
    return next(name for name in numbered if name not in names)


def new_item(scenario: Scenario, collection: str, **values: object) -> Item:
    """An item of the class that the scenario's ruleset uses for this collection."""
    item_class = item_classes(type(scenario))[collection]
    fields = item_class.model_fields
    return item_class.model_validate(
        {name: value for name, value in values.items() if value != fields[name].default}
    )


def add_item(
    scenario: AnyScenario, collection: str, item: Item, wished_id: str = ""
) -> tuple[AnyScenario, str]:
    item_id = unused_id(taken_ids(scenario, collection), wished_id or item.name or item.noun)
    return set_value(scenario, (collection, item_id), item), item_id


def delete_items(scenario: AnyScenario, collection: str, ids: Collection[str]) -> AnyScenario:
    """Delete the items, every reference to them, and whatever means nothing without them."""
    items = scenario.collection(collection)
    kept = {item_id: item for item_id, item in items.items() if item_id not in ids}
    after = set_value(scenario, (collection,), kept)
    while gone := _vanished(scenario, after):
        scenario = after
        after = _without_references(after, gone)
    return after


def _vanished(before: Scenario, after: Scenario) -> set[tuple[str, str]]:
    return {
        (collection, item_id)
        for collection in item_classes(type(before))
        for item_id in before.collection(collection).keys() - after.collection(collection).keys()
    }


def _without_references(scenario: AnyScenario, gone: set[tuple[str, str]]) -> AnyScenario:
    def unless_gone(ref: Ref, item_id: str) -> tuple[str, ...]:
        return () if any((name, item_id) in gone for name in ref.collections) else (item_id,)

    return rewrite(scenario, unless_gone)


def redirect(
    scenario: AnyScenario, collection: str, old_ids: Collection[str], *new_ids: str
) -> AnyScenario:
    """Make every reference to one of `old_ids` refer to `new_ids` instead."""

    def substitute(ref: Ref, item_id: str) -> tuple[str, ...]:
        return new_ids if collection in ref.collections and item_id in old_ids else (item_id,)

    return rewrite(scenario, substitute)


def change_id(scenario: AnyScenario, collection: str, old_id: str, new_id: str) -> AnyScenario:
    if new_id == old_id:
        return scenario
    if new_id in taken_ids(scenario, collection):
        raise EditError(f"The id “{new_id}” is already in use. Choose another.")
    items = scenario.collection(collection)
    rekeyed = {new_id if key == old_id else key: item for key, item in items.items()}
    return redirect(set_value(scenario, (collection,), rekeyed), collection, {old_id}, new_id)


def move_item(scenario: AnyScenario, collection: str, item_id: str, by: int) -> AnyScenario:
    """Move an item up or down its collection, whose order may be the order of play."""
    items = scenario.collection(collection)
    order = list(items)
    place = min(max(order.index(item_id) + by, 0), len(order) - 1)
    if order[place] == item_id:
        return scenario
    order.remove(item_id)
    order.insert(place, item_id)
    return scenario.changed(**{collection: {key: items[key] for key in order}})
