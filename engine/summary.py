"""A scenario's map and set-up as plain data, the same for every ruleset."""

from collections import Counter
from typing import Any

from model.adjacency import adjacent_pairs
from model.schema.record import name_of
from model.schema.scenario import Scenario


def summary(scenario: Scenario) -> dict[str, Any]:
    areas = scenario.playable_areas()
    pieces: Counter[tuple[str | None, str | None, str | None, str]] = Counter()
    for force_id, force in scenario.forces.items():
        pieces[scenario.area_of(force_id), force.box, force.power, force.unit] += force.count
    for area_id, area in areas.items():
        for base in area.bases:
            if base in scenario.bases and scenario.bases[base].is_piece():
                pieces[area_id, None, area.owner, base] += 1
    return {
        "name": scenario.name,
        "ruleset": scenario.ruleset,
        "areas": [
            {"id": key, "name": name_of(areas, key), "kind": area.kind, "owner": area.owner}
            for key, area in areas.items()
        ],
        "links": [list(pair) for pair in adjacent_pairs(scenario)],
        "powers": [
            {"id": key, "name": name_of(scenario.powers, key), "side": scenario.side_of(key)}
            for key in scenario.powers
        ],
        "forces": [
            {"area": area, "box": box, "power": power, "unit": unit, "count": count}
            for (area, box, power, unit), count in pieces.items()
        ],
    }
