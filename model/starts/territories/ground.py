"""The map as quick set-up sees it: numbered areas, and how far apart they are."""

import heapq
import math
from collections.abc import Iterable
from functools import cached_property

from model.adjacency import neighbours
from model.caching import remember_by_identity
from model.schema.scenario import Scenario
from model.starts.default_names import has_own_name

_SEA_COST = 2
"""A crossing counts for more than a march, so that a territory keeps to its own shore."""


class Ground:
    def __init__(self, scenario: Scenario) -> None:
        adjacent = neighbours(scenario)
        self.ids = list(adjacent)
        self.number = {area_id: number for number, area_id in enumerate(self.ids)}
        self.around = [[self.number[other] for other in adjacent[key]] for key in self.ids]
        self.is_land = [scenario.areas[key].kind != "sea" for key in self.ids]
        self.is_sea = [scenario.areas[key].kind != "land" for key in self.ids]
        self.is_named = [has_own_name(scenario.areas[key]) for key in self.ids]
        self.costs = [1 if is_land else _SEA_COST for is_land in self.is_land]

    @cached_property
    def lands(self) -> list[int]:
        """Those of the largest part of the map that hangs together. Nobody could reach the rest."""
        parts = self.parts([True] * len(self.ids))
        lands = ([area for area in part if self.is_land[area]] for part in parts)
        largest: list[int] = max(lands, key=len, default=[])
        return sorted(largest)

    def land_mass(self, area: int) -> frozenset[int]:
        """All the land that can be reached on foot from this land area."""
        return self._land_masses[area]

    @cached_property
    def _land_masses(self) -> dict[int, frozenset[int]]:
        return {area: mass for mass in map(frozenset, self.parts(self.is_land)) for area in mass}

    def parts(self, counts: list[bool]) -> list[list[int]]:
        """The connected groups of the areas that count."""
        left = list(counts)
        found = []
        for first in range(len(left)):
            if left[first]:
                left[first] = False
                part = [first]
                for area in part:
                    for other in self.around[area]:
                        if left[other]:
                            left[other] = False
                            part.append(other)
                found.append(part)
        return found

    def distances(self, sources: Iterable[int]) -> list[float]:
        """From the nearest source to each area."""
        found = [math.inf] * len(self.ids)
        queue = sorted((0, source) for source in sources)
        for _, source in queue:
            found[source] = 0
        while queue:
            distance, area = heapq.heappop(queue)
            for other in self.around[area]:
                if found[other] == math.inf:
                    found[other] = farther = distance + self.costs[other]
                    heapq.heappush(queue, (farther, other))
        return found


@remember_by_identity
def ground_of(scenario: Scenario) -> Ground:
    return Ground(scenario)
