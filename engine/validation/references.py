"""Checks that every id and every picked value leads somewhere."""

import difflib
from collections.abc import Iterator, Mapping
from functools import partial

from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.edits.items import change_id, taken_ids, unused_id
from model.edits.values import value_at
from model.references import Reference, offered, references, rewrite
from model.schema.board import Force, Link
from model.schema.conditions import AreasHeld
from model.schema.introspection import describe_fields
from model.schema.markers import Ref
from model.schema.record import name_of
from model.schema.scenario import Path, Scenario, item_classes
from model.sentences import item_label, joined


def problems(scenario: Scenario) -> Iterator[Problem]:
    yield from _unknown_values(scenario)
    yield from _shared_ids(scenario)


def _unknown_values(scenario: Scenario) -> Iterator[Problem]:
    # A deleted power may be missed by hundreds of records, and matching is slow.
    matches: dict[tuple[Ref, str], tuple[str, str] | None] = {}
    for reference in references(scenario):
        path, value, marker, holder = reference
        if not isinstance(marker, Ref):
            choices = offered(scenario, marker, holder)
            if value not in choices:
                yield _unknown_choice(scenario, reference, _nearest(value, choices))
        # A shape without an area is harmless, and the geometry checks report it.
        elif path[0] != "shapes" and not _exists(scenario, marker, value):
            if (marker, value) not in matches:
                matches[marker, value] = _nearest(value, offered(scenario, marker, holder))
            yield _unknown_id(scenario, reference, marker, matches[marker, value])


def _exists(scenario: Scenario, marker: Ref, item_id: str) -> bool:
    return any(item_id in scenario.collection(name) for name in marker.collections)


def _nearest(value: str, choices: Mapping[str, str]) -> tuple[str, str] | None:
    """The choice whose id or label is most like the value, with its label."""
    spellings = {text.casefold(): key for key, label in choices.items() for text in (label, key)}
    close = difflib.get_close_matches(value.casefold(), spellings, n=1)
    return (spellings[close[0]], choices[spellings[close[0]]]) if close else None


def _unknown_id(
    scenario: Scenario, reference: Reference, marker: Ref, match: tuple[str, str] | None
) -> Problem:
    classes = item_classes(type(scenario))
    noun = joined([classes[name].noun for name in marker.collections], "or")
    substitute = partial(_substituted, marker, reference.value)
    fix: Fix | None = None
    if match:
        advice = f"Did you mean {match[1]} (“{match[0]}”)?"
        fix = Fix(f"Use {match[1]}", partial(substitute, match[:1]))
    else:
        advice = f"Choose another {noun}, or add this one."
        if _can_be_removed(reference, marker):
            label = "Delete what needs it" if marker.essential else "Remove it"
            fix = Fix(label, partial(substitute, ()))
    return Problem(
        "error",
        "unknown-id",
        f"{_place(scenario, reference.path)} refers to the {noun} “{reference.value}”, "
        f"which does not exist. {advice}",
        reference.path,
        _areas_marked(scenario, reference),
        fix=fix,
    )


def _can_be_removed(reference: Reference, marker: Ref) -> bool:
    field = describe_fields(type(reference.holder)).get(str(reference.path[-1]))
    is_required = field is not None and field.type.form == "text" and not field.type.optional
    return marker.essential or not is_required


def _substituted(
    marker: Ref, old_id: str, new_ids: tuple[str, ...], scenario: Scenario
) -> Scenario:
    """Replace the unknown id wherever it stands for the same kind of thing."""
    changed = rewrite(
        scenario, lambda ref, item_id: new_ids if (ref, item_id) == (marker, old_id) else (item_id,)
    )
    # A shape under that id is the designer's work, and is neither dropped nor given away.
    return changed.changed(shapes=scenario.shapes) if old_id in scenario.shapes else changed


def _unknown_choice(
    scenario: Scenario, reference: Reference, match: tuple[str, str] | None
) -> Problem:
    path, value, _, holder = reference
    place = _place(scenario, path)
    advice = f"Did you mean “{match[1]}”?" if match else "Choose another."
    is_key = value_at(scenario, path) != value
    fix = fixes.change(f"Use “{match[1]}”", path, match[0]) if match and not is_key else None
    if isinstance(holder, AreasHeld):
        message = f"{place} counts the areas tagged “{value}”, but there are none. {advice}"
        return Problem("warning", "unknown-tag", message, path, fix=fix)
    message = f"{place} uses “{value}”, which is not one of its choices. {advice}"
    return Problem("error", "unknown-choice", message, path, fix=fix)


def _place(scenario: Scenario, path: Path) -> str:
    """Where a value is used, as the subject of a sentence: “The area Karelia, under Owner,”."""
    classes = item_classes(type(scenario))
    collection = str(path[0])
    if collection not in classes:
        return f"“{describe_fields(type(scenario))[collection].title}”"
    item_id = str(path[1])
    fields = describe_fields(type(scenario.collection(collection)[item_id]))
    label = item_label(scenario, collection, item_id)
    return f"The {classes[collection].noun} {label}, under “{fields[str(path[2])].title}”,"


def _areas_marked(scenario: Scenario, reference: Reference) -> tuple[str, ...]:
    match reference.holder, reference.path:
        case _, ("areas", str(area_id), *_):
            return (area_id,)
        case Force(), ("forces", str(force_id), *_):
            places = [scenario.area_of(force_id) or ""]
        case Link(between=ends), _:
            places = list(ends)
        case _:
            places = []
    return tuple(area_id for area_id in places if area_id in scenario.areas)


def _shared_ids(scenario: Scenario) -> Iterator[Problem]:
    for side_id in scenario.sides:
        if side_id in scenario.powers:
            new_id = unused_id(taken_ids(scenario, "sides"), f"{side_id}-side")
            yield Problem(
                "warning",
                "shared-id",
                f"The side {name_of(scenario.sides, side_id)} and the power "
                f"{name_of(scenario.powers, side_id)} both have the id “{side_id}”, so rules "
                "cannot tell them apart. Give one of them another id.",
                ("sides", side_id),
                fix=Fix(
                    f"Change the side's id to “{new_id}”",
                    partial(change_id, collection="sides", old_id=side_id, new_id=new_id),
                ),
            )
