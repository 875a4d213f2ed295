"""Where each kind of unit may be, and how many fit in a hex."""

from collections.abc import Sequence

from engine.rulesets.operational.schema.boxes import BOXES, TRANSPORT
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.units import Size
from model.schema.record import name_of

STACKING = "A hex holds three ground units, of which two may be Major and one Large."

_MOST_UNITS, _MOST_MAJOR, _MOST_LARGE = 3, 2, 1


def is_legal_stack(sizes: Sequence[Size]) -> bool:
    return (
        len(sizes) <= _MOST_UNITS
        and len(sizes) - sizes.count("small") <= _MOST_MAJOR
        and sizes.count("large") <= _MOST_LARGE
    )


def standing_refusal(scenario: OperationalScenario, unit: str, area_id: str) -> str | None:
    if unit not in scenario.units or area_id not in scenario.areas:
        return None
    kind, area = scenario.units[unit].kind, scenario.areas[area_id]
    place = name_of(scenario.areas, area_id)
    if kind == "air":
        return "Air units are kept off the map, in the boxes Available, Flown and Destroyed."
    if kind == "sea" and all(each.anchorage == "none" for each in scenario.symbols_in(area)):
        return f"A fleet lies in an anchorage, and {place} has none."
    if not scenario.is_passable(area):
        return f"{place} is barred to ground units."
    if kind in ("headquarters", "government") and not scenario.is_city(area):
        return f"A {kind} stands in a city, and {place} is none."
    return None


def box_refusal(scenario: OperationalScenario, unit: str, box: str) -> str | None:
    if unit not in scenario.units or box not in BOXES:
        return None
    unit_type, (title, kinds, contents) = scenario.units[unit], BOXES[box]
    fits = unit_type.kind in kinds and (box != TRANSPORT or unit_type.is_airborne)
    return None if fits else f"“{title}” holds only {contents}."
