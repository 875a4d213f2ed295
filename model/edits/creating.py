"""New catalogue items that are ready to use: named, and told apart by colour."""

from collections.abc import Sequence

from model.edits.items import add_item, new_item, unused_name
from model.edits.values import AnyScenario
from model.schema.scenario import item_classes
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


def create_item(
    scenario: AnyScenario, collection: str, areas: Sequence[str] = ()
) -> tuple[AnyScenario, str]:
    """A new region starts with `areas`."""
    noun = item_classes(type(scenario))[collection].noun
    values: dict[str, object] = {"name": unused_name(scenario, collection, capitalised(noun))}
    if collection == "powers":
        used = [power.colour.lower() for power in scenario.powers.values()]
        values["colour"] = min(POWER_COLOURS, key=used.count)
    elif collection == "regions":
        values["areas"] = tuple(areas)
    return add_item(scenario, collection, new_item(scenario, collection, **values))


def duplicate_item(scenario: AnyScenario, collection: str, item_id: str) -> tuple[AnyScenario, str]:
    item = scenario.collection(collection)[item_id]
    name = unused_name(scenario, collection, item.name or item_id)
    return add_item(scenario, collection, item.changed(name=name))
