"""One walk over every id that a scenario refers to: for usages, renaming and deleting."""

import functools
from collections.abc import Callable, Collection, Iterator, Mapping
from operator import attrgetter
from typing import Any, Final, NamedTuple

from model.schema.introspection import FieldType, describe_fields, labelled_values
from model.schema.markers import Choices, Ref
from model.schema.record import AnyRecord, Record, name_of
from model.schema.scenario import Path, Scenario

Substitute = Callable[[Ref, str], tuple[str, ...]]

_GONE: Final = object()
_HOLDER_GONE: Final = object()


class Reference(NamedTuple):
    path: Path
    value: str
    marker: Ref | Choices
    holder: Record


def references(record: Record, path: Path = ()) -> Iterator[Reference]:
    """Every id or picked value in the record, those used as keys included."""
    for name, field_type in _referring_fields(type(record)):
        yield from _references_in(getattr(record, name), field_type, (*path, name), record)


def refers_to(record: Record, collections: Collection[str]) -> bool:
    markers = (reference.marker for reference in references(record))
    return any(isinstance(each, Ref) and each.collections[0] in collections for each in markers)


def usages(scenario: Scenario, collection: str, item_id: str) -> list[Reference]:
    return [
        reference
        for name, field_type in _referring_fields(type(scenario))
        for reference in _references_in(
            _suspects(getattr(scenario, name), field_type, collection, item_id),
            field_type,
            (name,),
            scenario,
        )
        if reference.value == item_id
        and isinstance(reference.marker, Ref)
        and collection in reference.marker.collections
    ]


def offered(scenario: Scenario, marker: Ref | Choices, holder: Record) -> Mapping[str, str]:
    """The values that a marked field may take, each with its label."""
    if isinstance(marker, Choices):
        return marker.offer(scenario, holder)
    collections = [scenario.collection(name) for name in marker.collections]
    return {item_id: name_of(items, item_id) for items in collections for item_id in items}


def picker_values(
    scenario: Scenario, field_type: FieldType, holder: Record
) -> Mapping[str, str] | None:
    """What a picker for this field lists, or None if the field takes free input."""
    if field_type.form == "choice":
        return labelled_values(field_type)
    marker = _marker(field_type)
    return offered(scenario, marker, holder) if marker else None


def rewrite(record: AnyRecord, substitute: Substitute) -> AnyRecord:
    """Replace each id by what `substitute` gives for it.

    No ids remove the reference, or the record that holds it where it is essential. Several ids
    all go into a list; a single field takes the first. Untouched parts keep their identity.
    """
    rewritten: AnyRecord = _rewrite_record(record, substitute)
    return rewritten


def _marker(field_type: FieldType) -> Ref | Choices | None:
    return field_type.marker(Ref) or field_type.marker(Choices)


def _may_refer(field_type: FieldType) -> bool:
    return (
        field_type.form == "record"
        or _marker(field_type) is not None
        or any(map(_may_refer, field_type.parts))
    )


@functools.cache
def _referring_fields(record_class: type[Record]) -> list[tuple[str, FieldType]]:
    fields = describe_fields(record_class).values()
    return [(field.name, field.type) for field in fields if _may_refer(field.type)]


def _suspects(value: Any, field_type: FieldType, collection: str, item_id: str) -> Any:
    """A mapping without the members that plainly do not name the item, to spare walking them."""
    if field_type.form != "mapping":
        return value
    member_type = field_type.parts[1]
    if not _may_refer(member_type):
        return {item_id: value[item_id]} if item_id in value else {}
    if len(member_type.classes) != 1 or not issubclass(member_type.classes[0], Record):
        return value
    keys = {item_id} & value.keys()
    for name, held in _referring_fields(member_type.classes[0]):
        leaves = held.parts or (held,)
        if any(leaf.parts or leaf.form == "record" for leaf in leaves):
            return value
        if any(collection in ref.collections for leaf in leaves if (ref := leaf.marker(Ref))):
            fields = zip(value, map(attrgetter(name), value.values()), strict=True)
            if held.form == "mapping":
                keys.update(key for key, members in fields if members)
            else:
                keys.update(key for key, ids in fields if ids and item_id in ids)
    return {key: value[key] for key in value if key in keys} if keys else {}


def _references_in(
    value: Any, field_type: FieldType, path: Path, holder: Record
) -> Iterator[Reference]:
    if value is None:
        return
    if field_type.form == "record":
        yield from references(value, path)
    elif field_type.form == "mapping":
        key_type, value_type = field_type.parts
        for key, member in value.items():
            yield from _references_in(key, key_type, (*path, key), holder)
            yield from _references_in(member, value_type, (*path, key), holder)
    elif field_type.form in ("list", "fixed"):
        for index, member in enumerate(value):
            member_type = field_type.parts[index % len(field_type.parts)]
            yield from _references_in(member, member_type, (*path, index), holder)
    elif marker := _marker(field_type):
        yield Reference(path, value, marker, holder)


def _rewrite_record(record: Record, substitute: Substitute) -> Any:
    changes = {}
    for name, field_type in _referring_fields(type(record)):
        old = getattr(record, name)
        new = _rewrite(old, field_type, substitute)
        if new is _HOLDER_GONE:
            return _GONE
        if new is _GONE:
            # A required id stays behind, where validation reports it.
            new = None if field_type.optional else old
        if new is not old:
            changes[name] = new
    return record.changed(**changes) if changes else record


def _rewrite(value: Any, field_type: FieldType, substitute: Substitute) -> Any:
    if value is None:
        return None
    if field_type.form == "record":
        return _rewrite_record(value, substitute)
    if field_type.form == "mapping":
        return _rewrite_mapping(value, field_type, substitute)
    if field_type.form == "list":
        return _rewrite_list(value, field_type.parts[0], substitute)
    if field_type.form == "fixed":
        members = map(_rewrite, value, field_type.parts, [substitute] * len(value))
        return _same_or(value, tuple(members))
    ref = field_type.marker(Ref)
    if ref is None:
        return value
    ids = substitute(ref, value)
    if not ids:
        return _HOLDER_GONE if ref.essential else _GONE
    return value if ids[0] == value else ids[0]


def _same_or(old: tuple[object, ...], new: tuple[object, ...]) -> object:
    for gone in (_HOLDER_GONE, _GONE):
        if any(member is gone for member in new):
            return gone
    unchanged = len(old) == len(new) and all(was is now for was, now in zip(old, new, strict=True))
    return old if unchanged else new


def _rewrite_list(members: tuple[Any, ...], member_type: FieldType, substitute: Substitute) -> Any:
    ref = member_type.marker(Ref)
    if ref is None:
        rewritten = (_rewrite(member, member_type, substitute) for member in members)
        return _same_or(members, tuple(member for member in rewritten if member is not _GONE))
    ids: list[str] = []
    for member in members:
        for new_id in substitute(ref, member):
            if new_id == member or (new_id not in ids and new_id not in members):
                ids.append(new_id)
    return members if tuple(ids) == members else tuple(ids)


def _rewrite_mapping(
    mapping: Mapping[Any, Any], field_type: FieldType, substitute: Substitute
) -> Mapping[Any, Any]:
    key_type, value_type = field_type.parts
    rewritten = {}
    for key, member in mapping.items():
        new_key = _rewrite(key, key_type, substitute)
        new_member = _rewrite(member, value_type, substitute)
        gone = any(part is _GONE or part is _HOLDER_GONE for part in (new_key, new_member))
        merged_away = new_key != key and new_key in mapping
        if not gone and not merged_away:
            rewritten[new_key] = new_member
    unchanged = len(rewritten) == len(mapping) and all(
        rewritten.get(key, _GONE) is member for key, member in mapping.items()
    )
    return mapping if unchanged else rewritten
