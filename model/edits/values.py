"""Reading and setting any value of a scenario by its path."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from model.changes import changed_keys
from model.schema.complaints import complaint
from model.schema.record import AnyRecord, Record, is_same
from model.schema.scenario import Path, Scenario

AnyScenario = TypeVar("AnyScenario", bound=Scenario)


class EditError(ValueError):
    """An edit that was refused. The message is for the designer."""


def value_at(root: object, path: Path) -> Any:
    value: Any = root
    for step in path:
        value = getattr(value, str(step)) if isinstance(value, Record) else value[step]
    return value


def exists(root: object, path: Path) -> bool:
    try:
        value_at(root, path)
    except (LookupError, AttributeError, TypeError):
        return False
    return True


def set_value(root: AnyRecord, path: Path, value: object) -> AnyRecord:
    """Refuses a value of the wrong type; an id that leads nowhere is left to validation."""
    try:
        changed: AnyRecord = with_part(root, path, value)
    except ValidationError as error:
        raise EditError(f"That value does not fit: {complaint(error.errors()[0])}.") from None
    return changed


def remove_value(scenario: AnyScenario, path: Path) -> AnyScenario:
    """Take a member out of its list or mapping, or put a record's field back to its default."""
    holder, last = value_at(scenario, path[:-1]), path[-1]
    if isinstance(holder, Record):
        return set_value(scenario, path, type(holder).model_fields[str(last)].default)
    if isinstance(holder, Mapping):
        return set_value(scenario, path[:-1], {key: holder[key] for key in holder if key != last})
    kept = tuple(member for index, member in enumerate(holder) if index != last)
    return set_value(scenario, path[:-1], kept)


def _with_field(record: Record, name: str, value: object) -> Record:
    """Of a scenario only what is new is validated, as all of a large map would take too long."""
    if not isinstance(record, Scenario):
        return record.changed(**{name: value})
    bare = record.model_construct(format=record.format, ruleset=record.ruleset)
    old = getattr(record, name)
    if isinstance(old, Mapping) and isinstance(value, Mapping) and value:
        fresh = {key: value[key] for key in changed_keys(old, value) if key in value}
        members = {**value, **getattr(bare.changed(**{name: fresh}), name)}
        return record.model_copy(update={name: members})
    checked = bare.changed(**{name: value})
    others = {each: getattr(record, each) for each in record.model_fields_set - {name}}
    own = {name: getattr(checked, name)} if name in checked.model_fields_set else {}
    return record.model_construct(**others, **own)


def with_part(holder: Any, path: Path, value: object) -> Any:
    """As `set_value`, within any value. Raises ValidationError where a record refuses it."""
    if not path:
        return holder if type(holder) is type(value) and is_same(holder, value) else value
    step, rest = path[0], path[1:]
    if isinstance(holder, Mapping) and not rest and step not in holder:
        return {**holder, step: value}
    old = value_at(holder, (step,))
    new = with_part(old, rest, value)
    if new is old:
        return holder
    if isinstance(holder, Record):
        return _with_field(holder, str(step), new)
    if isinstance(holder, Mapping):
        return {**holder, step: new}
    return tuple(new if index == step else member for index, member in enumerate(holder))
