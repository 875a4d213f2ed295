"""New items and values that are ready to use: named, filled in and told apart by colour."""

from collections.abc import Sequence

from model.edits.items import add_item, new_item, unused_name
from model.edits.values import AnyScenario, EditError
from model.references import picker_values
from model.schema.introspection import FieldType, describe_fields
from model.schema.record import Record
from model.schema.scenario import Scenario, item_classes
from model.sentences import capitalised

# After Paul Tol's muted scheme, which stays distinct for colour-blind readers.
POWER_COLOURS = (
    "#cc6677",
    "#5b8fc7",
    "#ddbb55",
    "#44aa99",
    "#aa5599",
    "#999944",
    "#7766bb",
    "#dd8855",
    "#3d8a55",
    "#88ccee",
)
_RESOURCE_COLOURS = ("#6b5b45", "#3d6b45", "#46597a", "#96442f", "#6d4a7c", "#8a7418")


def create_item(
    scenario: AnyScenario, collection: str, areas: Sequence[str] = ()
) -> tuple[AnyScenario, str]:
    """A new region starts with `areas`."""
    noun = item_classes(type(scenario))[collection].noun
    values: dict[str, object] = {"name": unused_name(scenario, collection, capitalised(noun))}
    if collection == "powers":
        used = [power.colour.lower() for power in scenario.powers.values()]
        values["colour"] = min(POWER_COLOURS, key=used.count)
    elif collection == "resources":
        used = [resource.colour.lower() for resource in scenario.resources.values()]
        values["colour"] = min(_RESOURCE_COLOURS, key=used.count)
    elif collection == "regions":
        values["areas"] = tuple(areas)
    return add_item(scenario, collection, new_item(scenario, collection, **values))


def duplicate_item(scenario: AnyScenario, collection: str, item_id: str) -> tuple[AnyScenario, str]:
    item = scenario.collection(collection)[item_id]
    name = unused_name(scenario, collection, item.name or item_id)
    return add_item(scenario, collection, item.changed(name=name))


def starting_value(scenario: Scenario, holder: Record, kind: FieldType, title: str) -> object:
    """What a newly added member of this type holds."""
    if kind.form == "record":
        return starting_record(scenario, holder, kind.classes[0])
    if (choices := picker_values(scenario, kind, holder)) is not None:
        if not choices and not kind.optional:
            raise EditError(f"There is nothing to choose for “{title}” yet.")
        return next(iter(choices), None)
    if kind.form in ("integer", "number"):
        most = kind.limit("le")
        return max(kind.limit("ge") or 1, 1) if most is None or most >= 1 else most
    if kind.form == "fixed":
        return tuple(starting_value(scenario, holder, part, title) for part in kind.parts)
    return {"switch": False, "list": (), "mapping": {}}.get(kind.form, "")


def starting_record(
    scenario: Scenario, holder: Record, record_class: type[Record], /, **values: object
) -> Record:
    for name, field in describe_fields(record_class).items():
        if name not in values and record_class.model_fields[name].is_required():
            values[name] = starting_value(scenario, holder, field.type, field.title)
    return record_class.model_validate(values)
