"""Puts the areas that a start has made onto a blank template."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from model.edits.items import add_item, new_item, unused_id
from model.edits.values import AnyScenario
from model.geometry.shapes import Frame, Shape
from model.schema.board import AreaKind
from model.schema.catalogues import Pattern
from model.schema.record import Item

_TERRAIN_LOOKS: Mapping[Pattern, tuple[str, str]] = {
    "plain": ("Plains", "#d5d2a8"),
    "hills": ("Hills", "#c9bd96"),
    "mountains": ("Mountains", "#b5a794"),
    "forest": ("Forest", "#9db58a"),
    "desert": ("Desert", "#e6d5a3"),
    "swamp": ("Marsh", "#a3b8a8"),
    "snow": ("Tundra", "#dfe5e4"),
    "city": ("City", "#c4b8b0"),
}


@dataclass(frozen=True)
class AreaDraft:
    name: str
    kind: AreaKind
    shape: Shape
    ground: Pattern | None = None
    """What its terrain looks like, whatever the template calls that."""
    fields: Mapping[str, object] = field(default_factory=dict)
    """Any other fields of the area."""


def terrain_like(scenario: AnyScenario, ground: Pattern) -> tuple[AnyScenario, str]:
    """The scenario's terrain of this pattern, which is added if it has none."""
    for terrain_id, terrain in scenario.terrains.items():
        if terrain.pattern == ground:
            return scenario, terrain_id
    name, colour = _TERRAIN_LOOKS[ground]
    terrain_item = new_item(scenario, "terrains", name=name, colour=colour, pattern=ground)
    return add_item(scenario, "terrains", terrain_item)


def assemble(
    template: AnyScenario, name: str, frame: Frame, drafts: Iterable[AreaDraft]
) -> AnyScenario:
    scenario = template
    areas: dict[str, Item] = {}
    shapes: dict[str, Shape] = {}
    for draft in drafts:
        terrain = None
        if draft.ground:
            scenario, terrain = terrain_like(scenario, draft.ground)
        area_id = unused_id(areas, draft.name)
        areas[area_id] = new_item(
            scenario, "areas", name=draft.name, kind=draft.kind, terrain=terrain, **draft.fields
        )
        shapes[area_id] = draft.shape
    sheet = scenario.map.changed(**frame._asdict())
    return scenario.changed(name=name, map=sheet, areas=areas, shapes=shapes)
