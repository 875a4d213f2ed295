"""Edits between a variant and its base."""

from pathlib import Path

from model.differences import Difference
from model.edits.areas import SHARED_BY_ALL_PIECES, badge_fields
from model.edits.items import delete_items, unused_id
from model.edits.values import AnyScenario, EditError, exists, remove_value, set_value, value_at
from model.files.patches import patch_between, patched
from model.files.records import ContentError
from model.pictures import with_images
from model.references import rewrite
from model.schema.markers import Ref
from model.schema.scenario import Base, Scenario
from model.variants.succession import Succession, succession

_GEOMETRY = ("shapes", "map", "grid")


def attached(scenario: AnyScenario, base: Base, own_path: Path | None = None) -> AnyScenario:
    """The same scenario, as a variant of this base."""
    if base.scenario.ruleset != scenario.ruleset:
        raise EditError(
            f"“{base.scenario.name}” has other rules, and a variant keeps those of its base."
        )
    if own_path and any(own_path.resolve() == each.path for each in base.lineage()):
        raise EditError("A scenario cannot extend itself, or a variant of itself.")
    return scenario.model_copy(update={"extends": base})


def flattened(scenario: AnyScenario) -> AnyScenario:
    """The same scenario, needing no base."""
    return set_value(scenario, ("extends",), None)


def is_map_edit(difference: Difference) -> bool:
    """Borders fit only as a whole, so these are reverted and applied together."""
    part = difference.path[0]
    return part in _GEOMETRY or (part == "areas" and difference.kind != "changed")


def reverted(variant: AnyScenario, difference: Difference) -> AnyScenario:
    """With one of its differences from its base taken back."""
    assert variant.extends
    base, path = variant.extends.scenario, difference.path
    name = str(path[0])
    if is_map_edit(difference):
        return with_map_of(variant, base, links=False)
    if difference.kind == "added":
        return delete_items(variant, name, {str(path[1])})
    if difference.kind == "reordered":
        return _in_order_of(base, variant, name)
    if difference.kind == "removed":
        key, items = str(path[1]), variant.collection(name)
        key = unused_id(items, key) if key in items else key
        variant = _in_order_of(base, set_value(variant, (name, key), difference.earlier), name)
    elif difference.earlier is None and isinstance(value_at(variant, path[:-1]), dict):
        variant = remove_value(variant, path)
    elif exists(variant, path[:-1]):
        variant = set_value(variant, path, difference.earlier)
    return with_images(variant, base.images)


def _in_order_of(base: Scenario, variant: AnyScenario, name: str) -> AnyScenario:
    items = variant.collection(name)
    ordered = {key: items[key] for key in base.collection(name) if key in items} | dict(items)
    return variant.model_copy(update={name: ordered})


def with_map_of(target: AnyScenario, source: Scenario, links: bool = True) -> AnyScenario:
    """The target with the source's areas and borders. What stands on them stays its own."""
    changes = succession(target, source, "areas")
    result = changes.followed_by(target)
    areas = {key: result.areas.get(key, area) for key, area in source.areas.items()}
    for piece, parent in changes.split.items():
        own, theirs = source.areas[piece], source.areas[parent]
        shared = [
            each for each in SHARED_BY_ALL_PIECES if getattr(own, each) == getattr(theirs, each)
        ]
        areas[piece] = own.changed(**{each: getattr(areas[parent], each) for each in shared})
        areas[parent] = areas[parent].changed(**_shared_out(target, source, parent, changes))
    parts = {name: getattr(source, name) for name in (*_GEOMETRY, *(["links"] if links else ()))}
    result = result.changed(areas=areas, **parts)

    def if_known(ref: Ref, item_id: str) -> tuple[str, ...]:
        is_lacking = all(item_id not in result.collection(name) for name in ref.collections)
        is_theirs = any(item_id in source.collection(name) for name in ref.collections)
        return () if is_lacking and is_theirs else (item_id,)

    return rewrite(result, if_known)


def _shared_out(
    target: Scenario, source: Scenario, parent: str, changes: Succession
) -> dict[str, object]:
    """The parent's numbers, where the source only divided them among the pieces."""
    family = [parent, *(piece for piece, of in changes.split.items() if of == parent)]
    return {
        name: getattr(source.areas[parent], name)
        for name in badge_fields(source.areas[parent])
        if sum(getattr(source.areas[key], name) or 0 for key in family)
        == getattr(target.areas[parent], name)
    }


def rebased(variant: AnyScenario, base: Scenario, following: bool = True) -> AnyScenario:
    """The variant's own changes, on a later version of its base.

    Unless `following`, they keep to the ids that they had, as the variant's file would.
    """
    assert variant.extends
    earlier, own = variant.extends.scenario, variant
    if base.ruleset != variant.ruleset:
        raise EditError(f"The base “{base.name}” now has other rules.")
    if following:
        changes = succession(earlier, base)
        earlier, own = changes.followed_by(earlier), changes.followed_by(variant)
    try:
        result, _ = patched(base, patch_between(earlier, own))
    except ContentError as error:
        raise EditError(f"“{variant.name}” does not fit its changed base: {error}.") from None
    assert isinstance(result, type(variant))
    result = with_images(result, {**variant.images, **base.images})
    return result.model_copy(update={"extends": variant.extends.holding(base)})
