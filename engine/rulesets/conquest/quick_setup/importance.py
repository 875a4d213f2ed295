"""How much each land area matters: a city most, and otherwise by its size."""

import math
import statistics

from model.schema.scenario import Scenario
from model.starts.default_names import has_own_name

USUAL_WEIGHT = 2
_LEAST_WEIGHT, _MOST_WEIGHT = 1, 3
_CITY_AREA_WEIGHT, _CITY_HEX_WEIGHT = 4, 10


def is_city(scenario: Scenario, area_id: str) -> bool:
    """A victory city, or a hex with a name."""
    area = scenario.areas[area_id]
    return bool(area.city) or (scenario.grid is not None and has_own_name(area))


def land_weights(scenario: Scenario) -> dict[str, int]:
    """Whole numbers, so that the copies on a symmetric map weigh the same."""
    lands = [key for key, area in scenario.playable_areas().items() if area.kind != "sea"]
    widths = {key: math.sqrt(scenario.shapes[key].area) for key in lands if key in scenario.shapes}
    usual_width = statistics.median(widths.values() or [0])

    def weight(area_id: str) -> int:
        if is_city(scenario, area_id):
            return _CITY_HEX_WEIGHT if scenario.grid else _CITY_AREA_WEIGHT
        share = widths.get(area_id, usual_width) / usual_width if usual_width else 1
        return min(max(round(USUAL_WEIGHT * share), _LEAST_WEIGHT), _MOST_WEIGHT)

    return {area_id: weight(area_id) for area_id in lands}
