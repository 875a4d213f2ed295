"""Which areas go with a selected part of a scenario."""

from collections.abc import Iterable

from model.edits.values import value_at
from model.references import references
from model.schema.markers import Ref
from model.schema.scenario import Path, Scenario


def areas_concerned(scenario: Scenario, paths: Iterable[Path]) -> list[str]:
    """The areas that the items are, stand in or name, for the map to light up."""
    found: list[str] = []
    for path in paths:
        match path:
            case ("areas", str(area_id)):
                found.append(area_id)
            case ("forces", str(force_id)):
                found.append(scenario.area_of(force_id) or "")
            case (str(), str()):
                found.extend(_areas_named(scenario, path))
    return [area_id for area_id in dict.fromkeys(found) if area_id in scenario.areas]


def _areas_named(scenario: Scenario, path: Path) -> Iterable[str]:
    for reference in references(value_at(scenario, path)):
        collections = reference.marker.collections if isinstance(reference.marker, Ref) else ()
        if "areas" in collections:
            yield reference.value
        elif "regions" in collections and reference.value in scenario.regions:
            yield from scenario.regions[reference.value].areas


def areas_owned(scenario: Scenario, owner: str | None) -> list[str]:
    """For nobody: the unowned land."""
    return [
        area_id
        for area_id, area in scenario.playable_areas().items()
        if area.owner == owner and (owner or area.kind != "sea")
    ]
