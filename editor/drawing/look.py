"""The ways in which one map can be shown: which layers are on, and what colours the areas."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from model.schema.introspection import describe_fields
from model.schema.record import name_of
from model.schema.scenario import Scenario, item_classes

Layer = Literal[
    "names",
    "numbers",
    "symbols",
    "counters",
    "patterns",
    "links",
    "labels",
    "hex_numbers",
    "underlay",
]

LAYERS: Mapping[Layer, str] = {
    "names": "Area names",
    "numbers": "Area values",
    "symbols": "Capitals, cities, bases, resources and tokens",
    "counters": "Counters",
    "patterns": "Terrain patterns",
    "links": "Links",
    "labels": "Labels and region cards",
    "hex_numbers": "Hex numbers",
    "underlay": "Picture under the map",
}

OWNER, TERRAIN, REGION, UNITS = "owner", "terrain", "region", "units"
FIELD, RESOURCE = "field:", "resource:"
"""These two are followed by the name of an area's field, or by the id of a resource."""


@dataclass(frozen=True)
class Look:
    hidden: frozenset[Layer] = frozenset()
    colouring: str = OWNER
    """One of `colourings`. Any other counts as the owner."""
    designing: bool = False
    """Only then does a picture for tracing show."""
    printed: bool = False
    """A sheet that is neither zoomed nor scrolled round, so names may be large and repeated."""

    def shows(self, layer: Layer) -> bool:
        return layer not in self.hidden

    def with_layer(self, layer: Layer, shown: bool) -> Self:
        return replace(self, hidden=self.hidden - {layer} if shown else self.hidden | {layer})


USUAL_LOOK = Look()


def colourings(scenario: Scenario) -> Mapping[str, str]:
    """What the areas of this scenario can be coloured by, each with its title."""
    fields = describe_fields(item_classes(type(scenario))["areas"]).values()
    return {
        OWNER: "Owner",
        TERRAIN: "Terrain",
        REGION: "Region",
        **{FIELD + field.name: field.title for field in fields if field.type.form == "integer"},
        **{RESOURCE + key: name_of(scenario.resources, key) for key in scenario.resources},
        UNITS: "Number of units",
    }
