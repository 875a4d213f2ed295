"""How one scenario differs from another as plain data, and applying such a difference."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError
from shapely import MultiPolygon, Polygon

from model.differences import IN_NO_ORDER, same_shape
from model.edits.items import delete_items
from model.edits.values import AnyScenario, EditError
from model.files.leniency import spelt_as
from model.files.records import ContentError, checked, dumped, rank
from model.geometry.shapes import to_wkt
from model.schema.record import Item, Record, Tagged
from model.schema.scenario import Path, Scenario, item_classes

REMOVED = "$removed"
"""In place of a member of any mapping. In place of a setting, it restores the default."""
ORDER = "$order"
"""A further key of a mapping, which lists the others."""

_NOT_PATCHED = ("format", "ruleset", "ruleset_format", "extends", "images")
_LIKE_THE_MARKER = re.compile(r"\$+removed")
_SAME: Any = object()


def patch_between(base: Scenario, variant: Scenario) -> dict[str, Any]:
    """What `patched` needs to make the variant. Empty if the two are alike."""
    gone = {
        name: [key for key in base.collection(name) if key not in variant.collection(name)]
        for name in item_classes(type(base))
    }
    base = _pruned(base, gone)
    patch = {}
    for name in sorted(type(base).model_fields, key=rank):
        if name in _NOT_PATCHED:
            continue
        old, new = getattr(base, name), getattr(variant, name)
        change = _change(old, new, is_ordered=name not in (*IN_NO_ORDER, "shapes"))
        if name in gone:
            change = {} if change is _SAME else change
            for key in new.keys() - old.keys():
                if not _is_whole(name, type(new[key]), change[key]):
                    change[key] = {"name": ""} | change[key]
            change = change | dict.fromkeys(gone[name], REMOVED) or _SAME
        if change is not _SAME:
            patch[name] = change
    return patch


def patched(base: AnyScenario, patch: Mapping[str, Any]) -> tuple[AnyScenario, tuple[Path, ...]]:
    """Also returns the items that it changes and the base lacks. Raises ContentError."""
    schema, classes = type(base), item_classes(type(base))
    parts = {spelt_as(key, schema.model_fields): value for key, value in patch.items()}
    parts = {name: value for name, value in parts.items() if name not in _NOT_PATCHED}
    if "hexes" in parts:
        raise ContentError(("hexes",), "a variant lists the hexes that it changes under “areas”")
    listed = {name: part for name in classes if isinstance(part := parts.get(name), dict)}
    base = _pruned(
        base,
        {name: [key for key in part if part[key] == REMOVED] for name, part in listed.items()},
    )
    drawn = parts["shapes"] if isinstance(parts.get("shapes"), dict) else {}
    strays = tuple(
        (name, key)
        for name, part in listed.items()
        for key, written in part.items()
        if isinstance(written, dict)
        and key not in base.collection(name)
        and not (_is_whole(name, classes[name], written) or (name == "areas" and key in drawn))
    )
    for name, key in strays:
        parts[name] = {each: value for each, value in parts[name].items() if each != key}
    return checked(schema, _merged(base, parts)), strays


def _is_whole(collection: str, item_class: type[Item], written: Mapping[str, Any]) -> bool:
    """Whether this can be a new item, and not only a change to one."""
    fields = item_class.model_fields
    needed = {name for name, info in fields.items() if info.is_required()}
    given = {spelt_as(key, fields) for key in written}
    return given >= needed | ({"name"} if collection == "areas" else set())


def _pruned(base: AnyScenario, gone: Mapping[str, list[str]]) -> AnyScenario:
    """What means nothing without a removed item goes too, even if the base gained it later."""
    for name, keys in gone.items():
        try:
            base = delete_items(base, name, set(keys)) if keys else base
        except (EditError, ValidationError):
            kept = {key: item for key, item in base.collection(name).items() if key not in keys}
            base = base.model_copy(update={name: kept})
    return base


def _change(old: Any, new: Any, is_ordered: bool = True) -> Any:
    if old is new:
        return _SAME
    if isinstance(old, Record) and type(old) is type(new):
        names = sorted(type(old).model_fields, key=rank)
        changes = {name: _change(getattr(old, name), getattr(new, name)) for name in names}
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        changes = {
            str(key): _change(old[key], member) if key in old else _plain(member)
            for key, member in new.items()
        } | {str(key): REMOVED for key in old if key not in new}
        if is_ordered and [key for key in {**old, **new} if key in new] != list(new):
            changes[ORDER] = list(map(str, new))
    elif isinstance(old, Polygon | MultiPolygon):
        return _SAME if same_shape(old, new) or to_wkt(old) == to_wkt(new) else _plain(new)
    else:
        return _SAME if old == new else _plain(new)
    return {key: change for key, change in changes.items() if change is not _SAME} or _SAME


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return _plain(dumped(value))
    if isinstance(value, Mapping):
        return {str(key): _plain(member) for key, member in value.items()}
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    if isinstance(value, Polygon | MultiPolygon):
        return to_wkt(value)
    return f"${value}" if isinstance(value, str) and _LIKE_THE_MARKER.fullmatch(value) else value


def _merged(old: Any, written: Any) -> Any:
    """Plain data where something changes, and elsewhere the base's own records."""
    if isinstance(old, Mapping) and written is None:
        return old
    if isinstance(old, Record) and isinstance(written, dict) and not _is_other_kind(old, written):
        fields = type(old).model_fields
        values = {name: getattr(old, name) for name in old.model_fields_set}
        for key, value in written.items():
            name = spelt_as(key, fields)
            if value == REMOVED:
                values.pop(name, None)
            else:
                values[name] = _merged(getattr(old, name) if name in fields else None, value)
        return values
    if isinstance(written, dict):
        return _merged_members(old if isinstance(old, Mapping) else {}, written)
    if isinstance(written, list):
        return [_merged(None, member) for member in written]
    is_escaped = isinstance(written, str) and _LIKE_THE_MARKER.fullmatch(written)
    return written[1:] if is_escaped else written


def _merged_members(old: Mapping[Any, Any], written: dict[str, Any]) -> dict[str, Any]:
    members = {str(key): member for key, member in old.items()}
    for key, value in written.items():
        if value == REMOVED:
            members.pop(key, None)
        elif key != ORDER and not (value is None and isinstance(members.get(key), Record)):
            members[key] = _merged(members.get(key), value)
    order = written.get(ORDER)
    first = [str(key) for key in order] if isinstance(order, list) else [str(order)]
    return {key: members[key] for key in first if key in members} | members


def _is_other_kind(old: Record, written: Mapping[str, Any]) -> bool:
    """Another kind of condition or effect replaces the base's outright."""
    if not isinstance(old, Tagged):
        return False
    kind: str = type(old).model_fields["kind"].default
    kinds = (str(value) for key, value in written.items() if key.lower() == "kind")
    return spelt_as(next(kinds, kind), [kind]) != kind
