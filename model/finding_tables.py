"""Where a scenario's tables are: its own, and the one that a path leads into."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

from model.columns import shown_fields
from model.edits.values import exists, value_at
from model.schema.introspection import FieldDescription, FieldType, describe_fields
from model.schema.record import Record
from model.schema.scenario import Path, Scenario, item_classes
from model.sentences import item_label
from model.tabular import fills_a_grid


class FoundTable(NamedTuple):
    path: Path
    type: FieldType
    title: str


@functools.cache
def own_parts(schema: type[Scenario]) -> Mapping[str, FieldDescription]:
    """The tables and records that a ruleset adds to the scenario, each a page of its own."""
    return {
        field.name: field
        for field in shown_fields(schema)
        if field.name not in Scenario.model_fields
        and field.name not in item_classes(schema)
        and (fills_a_grid(field.type) or _has_records(field.type))
    }


def _has_records(kind: FieldType) -> bool:
    return kind.form == "record" or any(map(_has_records, kind.parts))


def table_at(scenario: Scenario, path: Path) -> FoundTable | None:
    """The table that the path ends at or leads into."""
    collections = item_classes(type(scenario))
    for end, step in enumerate(path):
        holder = value_at(scenario, path[:end]) if exists(scenario, path[: end + 1]) else None
        field = describe_fields(type(holder)).get(str(step)) if isinstance(holder, Record) else None
        is_collection = end == 0 and step in collections
        if field and fills_a_grid(field.type) and not is_collection:
            if getattr(holder, field.name) is None:
                return None
            is_owned = path[0] in collections
            owner = f" of {item_label(scenario, *map(str, path[:2]))}" if is_owned else ""
            return FoundTable(path[: end + 1], field.type, field.title + owner)
    return None
