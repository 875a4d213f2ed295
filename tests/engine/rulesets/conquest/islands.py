"""Two islands with a sea between them, where one power is three times richer than the other."""

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from tests.engine.rulesets.conquest.table import CATALOGUES, forces_from, links_along


def rich_against_poor(areas_each, poor_value, seas):
    """Neither starts with a ship. Every area lies on its own island's sea."""
    waters = [f"sea-{number}" for number in range(seas)]
    areas = {sea: {"kind": "sea"} for sea in waters}
    routes = [" ".join(waters)]
    for power, value, sea in (
        ("rich", 3 * poor_value, waters[0]),
        ("poor", poor_value, waters[-1]),
    ):
        island = [f"{power}-{number}" for number in range(areas_each)]
        areas |= {area: {"owner": power, "value": value} for area in island}
        areas[island[0]] |= {"capital_of": power, "bases": ["factory"]}
        routes += [" ".join(island), *(f"{area} {sea}" for area in island)]
    return ConquestScenario.model_validate(
        {
            "format": 1,
            "ruleset": "conquest",
            **CATALOGUES,
            "technologies": {},
            "powers": {"poor": {}, "rich": {}},
            "areas": areas,
            "links": links_along(*routes),
            "forces": forces_from({"rich-0": "rich 3 infantry", "poor-0": "poor 3 infantry"}),
            "victory": {"capital": {"check": "turn_end"}},
        }
    )
