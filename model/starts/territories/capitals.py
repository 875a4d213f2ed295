"""Places capitals far from each other, and then well inside their territories."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from model.starts.territories.ground import Ground
from model.starts.territories.growing import Growth
from model.starts.territories.symmetry import Symmetry

_FAR_ENOUGH = 0.7
"""Any place with this share of the greatest distance will do, so that shuffling has a choice."""
_MIDDLE_LANDMARKS = 5


def spread_capitals(
    ground: Ground, symmetry: Symmetry, chance: Random, chosen: Sequence[int], count: int
) -> list[int]:
    """The chosen capitals and as many more as make the count, each followed by its copies."""
    capitals = list(chosen)
    sites = _roomy_sites(ground, symmetry, count)
    while len(capitals) < count:
        away = ground.distances(capitals)
        free = [area for area in sites if away[area] > 0]
        farthest = max(away[area] for area in free)
        site = chance.choice([area for area in free if away[area] >= _FAR_ENOUGH * farthest])
        capitals += symmetry.copies(site)
    return capitals


def _roomy_sites(ground: Ground, symmetry: Symmetry, count: int) -> list[int]:
    """Not on small islands, unless there is little else."""
    sites = [area for area in ground.lands if symmetry.can_share(area)]
    masses = (part for part in ground.parts(ground.is_land) if len(part) * count * 3 >= len(sites))
    on_mainland = sorted({area for part in masses for area in part}.intersection(sites))
    return on_mainland if len(on_mainland) >= 2 * count else sites


def recentred(growth: Growth, chance: Random, kept: int) -> list[int]:
    """The capitals after the first few, each moved to the heart of its territory."""
    capitals = list(growth.capitals[:kept])
    for power in growth.leaders:
        if power >= kept:
            capitals += growth.symmetry.copies(_heart(growth, chance, power))
    return capitals


def _heart(growth: Growth, chance: Random, power: int) -> int:
    """Near the territory's other areas, but not beside a foreign one if that can be helped."""
    ground = growth.ground
    held = [area for area, owner in growth.owners.items() if owner == power]
    remoteness: Counter[int] = Counter()
    for landmark in chance.sample(held, min(len(held), _MIDDLE_LANDMARKS)):
        away = ground.distances([landmark])
        remoteness.update({area: round(away[area] ** 2) for area in held})

    def drawbacks(area: int) -> tuple[bool, bool, int]:
        owners = [growth.owners.get(other) for other in ground.around[area]]
        is_exposed = any(owner not in (None, power) for owner in owners)
        return power not in owners, is_exposed, remoteness[area]

    return min(held, key=drawbacks)
