"""Painting one field of many areas: any field that the schema marks as a brush."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from model.edits.values import AnyScenario, set_value
from model.schema.board import Area
from model.schema.introspection import FieldDescription, describe_fields
from model.schema.markers import Brush
from model.schema.scenario import Scenario, item_classes


class Paint(NamedTuple):
    field: str
    value: Any
    """What a plain field becomes, or the id that is placed in a list or counted in a mapping."""


def brush_fields(scenario: Scenario) -> list[FieldDescription]:
    fields = describe_fields(item_classes(type(scenario))["areas"]).values()
    return [field for field in fields if field.type.marker(Brush)]


def paint_areas(
    scenario: AnyScenario, area_ids: Iterable[str], paint: Paint, erase: bool = False
) -> AnyScenario:
    painted = {}
    for area_id in area_ids:
        area = scenario.areas[area_id]
        value = _painted_value(area, paint, erase)
        if value != getattr(area, paint.field):
            # Land's terrain makes no sense under water, nor the sea's on land.
            flooded = {"terrain": None} if paint.field == "kind" else {}
            painted[area_id] = area.changed(**{paint.field: value}, **flooded)
    return set_value(scenario, ("areas",), {**scenario.areas, **painted}) if painted else scenario


def _painted_value(area: Area, paint: Paint, erase: bool) -> object:
    old = getattr(area, paint.field)
    if isinstance(old, tuple):
        if erase:
            return tuple(member for member in old if member != paint.value)
        return old if paint.value in old else (*old, paint.value)
    if isinstance(old, Mapping):
        counts = {**old, paint.value: old.get(paint.value, 0) + (-1 if erase else 1)}
        return {key: count for key, count in counts.items() if count > 0}
    return type(area).model_fields[paint.field].default if erase else paint.value
