"""Grows compact territories from their capitals, and evens out their sizes."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from model.starts.territories.ground import Ground
from model.starts.territories.symmetry import Symmetry

_MOST_SWEEPS = 30


class Growth:
    """Powers are numbered as their capitals are listed: a capital, its copies, then the next.

    Only the first of each such set grows. Its copies are given the copies of what it takes.
    """

    def __init__(
        self, ground: Ground, symmetry: Symmetry, capitals: Sequence[int], shares: Sequence[float]
    ) -> None:
        self.ground = ground
        self.symmetry = symmetry
        self.capitals = capitals
        self.owners = {capital: power for power, capital in enumerate(capitals)}
        self.leaders = range(0, len(capitals), symmetry.order)
        self._shares = shares
        self._sizes = Counter(self.owners.values())

    def grow(self, chance: Random, land_wanted: int) -> None:
        """The smallest territory always takes the nearest free land, until it is hemmed in."""
        advances = {power: self._advance(chance, power) for power in self.leaders}
        while advances and len(self.owners) < land_wanted:
            power = min(advances, key=self._fill)
            area = next(advances[power], None)
            if area is None:
                del advances[power]
            else:
                self._give(area, power)

    def even_out(self) -> None:
        """Hand border areas from larger territories to their smaller neighbours."""
        away = {power: self.ground.distances([self.capitals[power]]) for power in self.leaders}
        for _ in range(_MOST_SWEEPS):
            offers = {
                (away[power][area], area, power)
                for held, power in self.owners.items()
                if power in away
                for area in self.ground.around[held]
                if self._should_pass(area, power)
            }
            sizes = self._sizes.copy()
            for _, area, power in sorted(offers):
                if self._should_pass(area, power) and self._can_pass(area, power):
                    self._give(area, power)
            if sizes == self._sizes:
                return

    def unevenness(self) -> float:
        """How far the smallest territory falls short of the largest, from 0 to 1."""
        fills = list(map(self._fill, self.leaders))
        return 1 - min(fills) / max(fills)

    def _fill(self, power: int, more: int = 0) -> float:
        return (self._sizes[power] + more) / self._shares[power]

    def _advance(self, chance: Random, power: int) -> Iterator[int]:
        ground, capital = self.ground, self.capitals[power]
        queue, seen = [(0, 0.0, capital)], {capital}
        while queue:
            distance, _, area = heapq.heappop(queue)
            if self.owners.get(area, power) != power:
                continue
            if ground.is_land[area] and area != capital and self.symmetry.can_share(area):
                yield area
            for other in ground.around[area]:
                if other not in seen:
                    seen.add(other)
                    heapq.heappush(queue, (distance + ground.costs[other], chance.random(), other))

    def _give(self, area: int, power: int) -> None:
        for copy_number, copy in enumerate(self.symmetry.copies(area)):
            if copy in self.owners:
                self._sizes[self.owners[copy]] -= 1
            self.owners[copy] = power + copy_number
            self._sizes[power + copy_number] += 1

    def _should_pass(self, area: int, power: int) -> bool:
        owner = self.owners.get(area, power)
        return owner != power and self._fill(power, 1) < self._fill(owner)

    def _can_pass(self, area: int, power: int) -> bool:
        """Whether it touches the taker's land, and the giver's land hangs together without it."""
        around, owner = self.ground.around, self.owners[area]
        if area in self.capitals or power not in map(self.owners.get, around[area]):
            return False
        apart = {other for other in around[area] if self.owners.get(other) == owner}
        joined = [apart.pop()] if apart else []
        for member in joined:
            joined += apart.intersection(around[member])
            apart.difference_update(around[member])
        return not apart
