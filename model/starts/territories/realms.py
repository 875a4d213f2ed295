"""Describes each power's territory for the ruleset that is to furnish it."""

from collections.abc import Iterator
from typing import NamedTuple

from model.starts.territories.growing import Growth


class Harbour(NamedTuple):
    port: str
    waters: str
    """Beside the port. No other power has the same."""


class Realm(NamedTuple):
    """On a symmetric map, the same place in the lists of two realms holds copies of one area."""

    lands: list[str]
    """The capital, then the rest from near to far."""
    harbour: Harbour | None
    """On a sea that leads to foreign land."""
    share: float
    """What it is due. It is 1, or more for a member of the smaller team."""


def realms_of(growth: Growth, shares: list[float]) -> list[Realm]:
    ids, symmetry = growth.ground.ids, growth.symmetry
    realms = []
    taken: set[int] = set()
    for power in growth.leaders:
        away = growth.ground.distances([growth.capitals[power]])
        held = (area for area, owner in growth.owners.items() if owner == power)
        lands = sorted(held, key=away.__getitem__)
        land_copies = list(map(symmetry.copies, lands))
        harbours: list[Harbour | None] = [None] * symmetry.order
        for port, waters in _harbours(growth, power, lands):
            if waters not in taken and symmetry.can_share(waters):
                taken.update(symmetry.copies(waters))
                pairs = zip(symmetry.copies(port), symmetry.copies(waters), strict=True)
                harbours = [Harbour(ids[land], ids[sea]) for land, sea in pairs]
                break
        realms += [
            Realm([ids[copies[turn]] for copies in land_copies], harbour, shares[power])
            for turn, harbour in enumerate(harbours)
        ]
    return realms


def _harbours(growth: Growth, power: int, lands: list[int]) -> Iterator[tuple[int, int]]:
    """Each port with its waters: those on the largest sea first, and of those the nearest."""
    ground, owners = growth.ground, growth.owners
    for sea in sorted(ground.parts(ground.is_sea), key=len, reverse=True):
        shores = {other for area in sea for other in (area, *ground.around[area])}
        if any(owners.get(area, power) != power for area in shores):
            usable = {area for area in sea if owners.get(area, power) == power}
            for port in lands:
                near = [port] if ground.is_sea[port] else ground.around[port]
                yield from ((port, waters) for waters in near if waters in usable)
