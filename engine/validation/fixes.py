"""The one-click fixes that many checks share."""

from engine.validation.problem import Fix
from model.edits.items import add_item, delete_items, new_item
from model.edits.values import remove_value, set_value
from model.schema.scenario import Path, Scenario


def change(label: str, path: Path, value: object) -> Fix:
    return Fix(label, lambda scenario: set_value(scenario, path, value))


def clear(label: str, path: Path) -> Fix:
    return Fix(label, lambda scenario: remove_value(scenario, path))


def delete(label: str, collection: str, *item_ids: str) -> Fix:
    return Fix(label, lambda scenario: delete_items(scenario, collection, item_ids))


def add(label: str, collection: str, **values: object) -> Fix:
    return Fix(label, lambda scenario: with_item(scenario, collection, **values))


def with_item(scenario: Scenario, collection: str, **values: object) -> Scenario:
    return add_item(scenario, collection, new_item(scenario, collection, **values))[0]
