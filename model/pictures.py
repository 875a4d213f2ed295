"""Which fields of a scenario name pictures, and keeping its store of them in step."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from model.edits.values import AnyScenario, set_value
from model.schema.introspection import FieldType, describe_fields
from model.schema.markers import Picture
from model.schema.record import Record
from model.schema.scenario import Path, Scenario

UNDERLAY: Path = ("underlay", "file")


def named_pictures(scenario: Scenario) -> dict[Path, str]:
    """Each field that names a picture, with the name."""
    return dict(_names_in(scenario, FieldType("record"), ()))


def used_images(scenario: Scenario) -> dict[str, bytes]:
    """The content of each picture that is named and not missing."""
    names = named_pictures(scenario).values()
    return {name: scenario.images[name] for name in names if name in scenario.images}


def with_images(scenario: AnyScenario, added: Mapping[str, bytes] | None = None) -> AnyScenario:
    """With these pictures too, and without any that nothing names."""
    stocked = set_value(scenario, ("images",), {**scenario.images, **(added or {})})
    return set_value(stocked, ("images",), used_images(stocked))


def with_pictures_renamed(scenario: AnyScenario, new_names: Mapping[str, str]) -> AnyScenario:
    images = {new_names.get(name, name): content for name, content in used_images(scenario).items()}
    for path, name in named_pictures(scenario).items():
        scenario = set_value(scenario, path, new_names.get(name, name))
    return with_images(scenario, images)


def picture_field(record: object) -> str | None:
    """The field that a picture dropped on this record goes into."""
    fields = describe_fields(type(record)).values() if isinstance(record, Record) else ()
    return next((field.name for field in fields if field.type.marker(Picture)), None)


def _names_in(value: Any, field_type: FieldType, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(value, Record):
        for name, held in _fields_to_search(type(value)):
            yield from _names_in(getattr(value, name), held, (*path, name))
    elif isinstance(value, Mapping):
        for key, member in value.items():
            yield from _names_in(member, field_type.parts[1], (*path, key))
    elif isinstance(value, tuple):
        for index, member in enumerate(value):
            member_type = field_type.parts[index % len(field_type.parts)]
            yield from _names_in(member, member_type, (*path, index))
    elif field_type.marker(Picture) and (value or path == UNDERLAY):
        yield path, value


@functools.cache
def _fields_to_search(record_class: type[Record]) -> list[tuple[str, FieldType]]:
    """So that a large map's areas are not walked for nothing."""
    fields = describe_fields(record_class).values()
    return [(field.name, field.type) for field in fields if _may_name_one(field.type, set())]


def _may_name_one(field_type: FieldType, seen: set[type[Record]]) -> bool:
    unseen = set(field_type.classes) - seen
    seen |= unseen
    inner = [field.type for each in unseen for field in describe_fields(each).values()]
    return field_type.marker(Picture) is not None or any(
        _may_name_one(each, seen) for each in (*field_type.parts, *inner)
    )
