"""Groups the land of a map into regions of about equal size."""

import heapq
import math
from collections.abc import Mapping, Sequence

from engine.rulesets.influence.schema.scenario import InfluenceScenario
from model.adjacency import neighbours
from model.geometry.shapes import Point
from model.starts.territories.ground import ground_of
from model.starts.territories.realms import Realm

_COUNTRIES_PER_REGION = 4
_MOST_SHARED_REGIONS = 3


def grouped(scenario: InfluenceScenario, realms: Mapping[str, Realm]) -> list[list[str]]:
    """A region round each capital, and then more at the far end of whichever is largest."""
    lands = [area for realm in realms.values() for area in realm.lands]
    hearts = [realm.lands[0] for realm in realms.values()]
    count = min(len(lands) // _COUNTRIES_PER_REGION, len(hearts) + _MOST_SHARED_REGIONS)
    away = [remoteness(scenario, heart, lands) for heart in hearts]
    regions = _grown(scenario, hearts, away)
    while len(hearts) < count:
        place = max(range(len(hearts)), key=lambda each: len(regions[each]))
        inland = [area for area in regions[place][1:] if _land_borders(scenario, area) > 1]
        hearts.append(max(inland or regions[place][1:], key=away[place].__getitem__))
        away.append(remoteness(scenario, hearts[-1], lands))
        regions = _grown(scenario, hearts, away)
    return regions


def _land_borders(scenario: InfluenceScenario, area: str) -> int:
    """A region that began on an island or a headland would soon be hemmed in."""
    return sum(scenario.areas[other].kind != "sea" for other in neighbours(scenario)[area])


def _grown(
    scenario: InfluenceScenario, hearts: Sequence[str], away: Sequence[Mapping[str, float]]
) -> list[list[str]]:
    """The smallest region that can spreads over land. When none can, one crosses the water."""
    beside, free = neighbours(scenario), set(away[0])
    regions: list[list[str]] = [[] for _ in hearts]
    fronts: list[list[tuple[float, str]]] = [[] for _ in hearts]

    def claim(place: int, area: str) -> None:
        free.remove(area)
        regions[place].append(area)
        for other in free.intersection(beside[area]):
            heapq.heappush(fronts[place], (away[place][other], other))

    for place, heart in enumerate(hearts):
        claim(place, heart)
    while free:
        if growing := [place for place, front in enumerate(fronts) if front]:
            place = min(growing, key=lambda each: len(regions[each]))
            if (area := heapq.heappop(fronts[place])[1]) in free:
                claim(place, area)
        else:
            crossings = (
                (far[area] + len(regions[place]), place, area)
                for place, far in enumerate(away)
                for area in free
            )
            claim(*min(crossings)[1:])
    return regions


def remoteness(scenario: InfluenceScenario, origin: str, lands: Sequence[str]) -> dict[str, float]:
    """The steps from the origin, with ties broken as the crow flies. Nothing is out of reach."""
    ground = ground_of(scenario)
    steps = ground.distances([ground.number[origin]])
    start, across = _middle(scenario, origin), scenario.map.width + scenario.map.height
    return {
        area: min(steps[ground.number[area]], len(steps) * 2)
        + math.dist(start, _middle(scenario, area)) / across
        for area in lands
    }


def _middle(scenario: InfluenceScenario, area: str) -> Point:
    if area not in scenario.shapes:
        return 0, 0
    left, top, right, bottom = scenario.shapes[area].bounds
    return (left + right) / 2, (top + bottom) / 2
