"""Sets of hexes as the bits of one integer, so that a whole front spreads in a few operations."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator

EVERYWHERE = -1

_FLOODS_REMEMBERED = 256


def bits_of(indices: Iterable[int]) -> int:
    bits = 0
    for index in indices:
        bits |= 1 << index
    return bits


def indices_in(bits: int) -> list[int]:
    digits = bin(bits)[:1:-1]
    found, at = [], digits.find("1")
    while at >= 0:
        found.append(at)
        at = digits.find("1", at + 1)
    return found


class Network:
    """Two-way connections. A grid's fall into a few strides, but any map works."""

    def __init__(self, pairs: Iterable[tuple[int, int]]) -> None:
        by_stride = defaultdict(list)
        for first, second in pairs:
            by_stride[abs(first - second)].append(min(first, second))
        self._strides = [(stride, bits_of(lower)) for stride, lower in by_stride.items()]
        self.members = self.spread(EVERYWHERE)
        self.flood = functools.lru_cache(_FLOODS_REMEMBERED)(self._flood)

    def spread(self, bits: int) -> int:
        """Whatever is one step from any of these."""
        reached = 0
        for stride, lower in self._strides:
            reached |= (bits & lower) << stride | (bits >> stride) & lower
        return reached

    def rings(self, seeds: int, allowed: int = EVERYWHERE) -> Iterator[int]:
        """The seeds, then what is one step away through allowed hexes, then two, and so on."""
        ring, unseen = seeds, allowed & ~seeds
        while ring:
            yield ring
            ring = self.spread(ring) & unseen
            unseen ^= ring

    def _flood(self, seeds: int, allowed: int = EVERYWHERE, steps: int = -1) -> int:
        """The seeds, and all within so many steps of them. By default there is no limit."""
        reached = 0
        for distance, ring in enumerate(self.rings(seeds, allowed)):
            reached |= ring
            if distance == steps:
                break
        return reached

    def nearest(self, seeds: int, wanted: int, allowed: int = EVERYWHERE) -> int:
        """Those of the wanted hexes that are reached first, if any is."""
        return next((ring & wanted for ring in self.rings(seeds, allowed) if ring & wanted), 0)
