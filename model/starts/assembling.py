"""Puts the areas that a start has made onto a blank template."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from model.edits.items import new_item, unused_id
from model.edits.values import AnyScenario
from model.geometry.shapes import Frame, Shape
from model.schema.board import AreaKind
from model.schema.catalogues import Pattern
from model.schema.record import Item
from model.starts.borrowing import terrain_like


@dataclass(frozen=True)
class AreaDraft:
    name: str
    kind: AreaKind
    shape: Shape
    ground: Pattern | None = None
    """What its terrain looks like, whatever the template calls that."""
    fields: Mapping[str, object] = field(default_factory=dict)
    """Any other fields of the area."""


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
