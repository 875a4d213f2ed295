"""Scores a division of the map: the fewer its flaws, the fairer it is."""

from collections.abc import Sequence
from typing import NamedTuple

from model.starts.territories.growing import Growth

_SAFE_DISTANCE = 4
_UNEVENNESS, _CLOSENESS, _REMOTENESS, _SHELTER, _SPOILS, _FRONTS = 4, 1.2, 2, 4, 2, 0.7
"""The weight of each flaw, against 1 for a scrap of land cut off from its capital."""


class _Lot(NamedTuple):
    """How one power has fared."""

    scraps: int
    gap: float
    """To the nearest enemy capital."""
    fronts: int
    is_sheltered: bool
    """No enemy capital is on its land mass. It grows rich while others wear each other out."""
    from_neutrals: list[float]


def flaws(growth: Growth, teams: Sequence[int] | None) -> float:
    sides = teams or range(len(growth.capitals))
    lots = [_lot(growth, sides, power) for power in growth.leaders]
    gaps, fronts = [lot.gap for lot in lots], [lot.fronts for lot in lots]
    return (
        sum(lot.scraps for lot in lots) / len(lots)
        + _UNEVENNESS * growth.unevenness()
        + _CLOSENESS * max(0, _SAFE_DISTANCE - min(gaps))
        + _REMOTENESS * (1 - min(gaps) / max(gaps))
        + _SHELTER * (len({lot.is_sheltered for lot in lots}) - 1)
        + _SPOILS * _spread_of_spoils(lots)
        + _FRONTS * (max(fronts) - min(fronts))
    )


def _lot(growth: Growth, sides: Sequence[int], power: int) -> _Lot:
    ground, owners, capital = growth.ground, growth.owners, growth.capitals[power]
    is_held = [owners.get(area) == power for area in range(len(ground.ids))]
    parts = ground.parts(is_held)
    abroad = [
        {other for area in part for other in ground.around[area] if ground.is_land[other]}
        - set(part)
        for part in parts
    ]
    away = ground.distances([capital])
    home = ground.land_mass(capital)
    rivals = [area for other, area in enumerate(growth.capitals) if sides[other] != sides[power]]
    touched = {sides[owners[area]] for beyond in abroad for area in beyond if area in owners}
    return _Lot(
        scraps=sum(
            bool(beyond) and capital not in part for part, beyond in zip(parts, abroad, strict=True)
        ),
        gap=min(away[rival] for rival in rivals),
        fronts=len(touched - {sides[power]}),
        is_sheltered=home.isdisjoint(rivals),
        from_neutrals=[away[area] for area in ground.lands if area not in owners],
    )


def _spread_of_spoils(lots: list[_Lot]) -> float:
    """How unequally the neutral land lies within reach, from 0 to 1."""
    spoils = [sum(1 / distance**2 for distance in lot.from_neutrals) for lot in lots]
    return 1 - min(spoils) / max(spoils) if max(spoils) else 0
