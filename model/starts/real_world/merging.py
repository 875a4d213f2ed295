"""Growing compact groups from small members, by always making the cheapest merger."""

import heapq
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from model.geometry.shapes import Frame, Point


@dataclass
class Group:
    members: list[int]
    """The first comes from the heavier side of every merger, and so stands for the group."""
    weight: float
    centre: Point
    area: float
    labels: frozenset[str] = frozenset()
    """What all its members have in common."""
    contacts: dict[int, float] = field(default_factory=dict)
    """How much border it has with each group that it may merge with."""


Reluctance: TypeAlias = Callable[[Group, Group, float], float]
"""What the cost of merging two groups with this much contact is multiplied by."""


class Merger:
    """Ward's method, among neighbours only: light groups that lie close merge first."""

    def __init__(self, groups: Mapping[int, Group], frame: Frame, reluctance: Reluctance) -> None:
        self.groups = dict(groups)
        self._frame = frame
        self._reluctance = reluctance
        self._absorbed_by: dict[int, int] = {}

    def connect(self, first: int, second: int, contact: float) -> None:
        for own, other in ((first, second), (second, first)):
            contacts = self.groups[own].contacts
            contacts[other] = contacts.get(other, 0) + contact

    def join(self, first: int, second: int) -> int:
        """Merge the groups that these two have become part of. Returns the merged group's key."""
        first, second = self._current(first), self._current(second)
        if first == second:
            return first
        if self.groups[first].weight < self.groups[second].weight:
            first, second = second, first
        kept, gone = self.groups[first], self.groups.pop(second)
        self._absorbed_by[second] = first
        x, y = self._frame.nearest_copy(gone.centre, kept.centre)
        kept.weight += gone.weight
        share = gone.weight / kept.weight
        kept.centre = (
            kept.centre[0] + (x - kept.centre[0]) * share,
            kept.centre[1] + (y - kept.centre[1]) * share,
        )
        kept.members += gone.members
        kept.area += gone.area
        kept.labels &= gone.labels
        for other, contact in gone.contacts.items():
            del self.groups[other].contacts[second]
            if other != first:
                self.connect(first, other, contact)
        return first

    def reduce_to(self, count: int) -> None:
        """Merge until this many groups are left, or no more can merge."""
        offers = list(self._offers(self.groups))
        heapq.heapify(offers)
        while offers and len(self.groups) > count:
            cost, first, second = heapq.heappop(offers)
            if first not in self.groups or second not in self.groups:
                continue
            if math.isclose(cost, self._cost(first, second)):
                for offer in self._offers([self.join(first, second)]):
                    heapq.heappush(offers, offer)

    def absorb(self, is_too_small: Callable[[Group], bool]) -> None:
        """Merge each group that is too small with the neighbour that suits it, smallest first."""
        waiting = sorted((group.area, key) for key, group in self.groups.items())
        while waiting:
            area, key = heapq.heappop(waiting)
            group = self.groups.get(key)
            if group and group.area == area and group.contacts and is_too_small(group):
                merged = self.join(*min(self._offers([key]))[1:])
                heapq.heappush(waiting, (self.groups[merged].area, merged))

    def _offers(self, keys: Iterable[int]) -> Iterable[tuple[float, int, int]]:
        return (
            (self._cost(key, other), key, other)
            for key in keys
            for other in self.groups[key].contacts
        )

    def _cost(self, first: int, second: int) -> float:
        own, other = self.groups[first], self.groups[second]
        apart = math.dist(own.centre, self._frame.nearest_copy(other.centre, own.centre))
        spread = apart**2 * own.weight * other.weight / (own.weight + other.weight)
        return spread * self._reluctance(own, other, own.contacts[second])

    def _current(self, key: int) -> int:
        while key in self._absorbed_by:
            key = self._absorbed_by[key]
        return key
