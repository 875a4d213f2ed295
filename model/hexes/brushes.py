"""The areas that a wide brush or a flood fill covers. They go by borders, so suit any map."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from model.caching import remember_by_identity
from model.geometry.borders import borders
from model.geometry.shapes import Frame, Shapes
from model.schema.scenario import Scenario


def within_rings(scenario: Scenario, area_ids: Iterable[str], rings: int) -> list[str]:
    """The areas and so many rings of neighbours: round one hex, 7 hexes or 19."""
    covered = dict.fromkeys(area_ids)
    for _ in range(rings):
        touching = _touching(scenario.shapes, scenario.map.frame)
        covered |= {other: None for area_id in covered for other in touching.get(area_id, ())}
    return [area_id for area_id in covered if area_id in scenario.areas]


def flooded(scenario: Scenario, start: str, field: str) -> list[str]:
    """The unbroken stretch of land, or of sea, in which the field is as it is at `start`."""

    def look(area_id: str) -> object:
        area = scenario.areas.get(area_id)
        return area and (area.kind == "sea", getattr(area, field))

    touching, wanted = _touching(scenario.shapes, scenario.map.frame), look(start)
    seen, stretch = {start}, [start]
    for area_id in stretch:
        fresh = [other for other in touching.get(area_id, ()) if other not in seen]
        seen.update(fresh)
        stretch.extend(other for other in fresh if look(other) == wanted)
    return stretch


@remember_by_identity
def _touching(shapes: Shapes, frame: Frame) -> Mapping[str, Sequence[str]]:
    found = defaultdict(list)
    for first, second in borders(shapes, frame).lengths:
        found[first].append(second)
        found[second].append(first)
    return dict(found)
