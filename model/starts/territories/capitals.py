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


def capital_sites(ground: Ground, symmetry: Symmetry, count: int) -> list[list[int]]:
    """Sets of areas worth trying: all but the small islands, and the largest land mass alone."""
    sites = [area for area in ground.lands if symmetry.can_share(area)]
    sizes = {area: len(ground.land_mass(area)) for area in sites}
    least_sizes = (len(sites) / (3 * count), max(sizes.values()))
    choices = ([area for area in sites if sizes[area] >= least] for least in least_sizes)
    return [choice for choice in choices if len(choice) >= 2 * count] or [sites]


def spread_capitals(
    ground: Ground,
    symmetry: Symmetry,
    chance: Random,
    sites: list[int],
    chosen: Sequence[int],
    count: int,
) -> list[int]:
    """The chosen capitals and as many more as make the count, each followed by its copies."""
    capitals = list(chosen)
    while len(capitals) < count:
        away = ground.distances(capitals)
        free = [area for area in sites if away[area] > 0]
        farthest = max(away[area] for area in free)
        site = chance.choice([area for area in free if away[area] >= _FAR_ENOUGH * farthest])
        capitals += symmetry.copies(site)
    return capitals


def recentred(growth: Growth, chance: Random, kept: int) -> list[int]:
    """The capitals after the first few, each moved to the heart of its territory."""
    capitals = list(growth.capitals[:kept])
    for power in growth.leaders:
        if power >= kept:
            capitals += growth.symmetry.copies(_heart(growth, chance, power))
    return capitals


def _heart(growth: Growth, chance: Random, power: int) -> int:
    """Amid the territory on the capital's land mass: if possible off the border, and named."""
    ground = growth.ground
    home = ground.land_mass(growth.capitals[power])
    held = [area for area, owner in growth.owners.items() if owner == power and area in home]
    remoteness: Counter[int] = Counter()
    for landmark in chance.sample(held, min(len(held), _MIDDLE_LANDMARKS)):
        away = ground.distances([landmark])
        remoteness.update({area: round(away[area] ** 2) for area in held})

    def drawbacks(area: int) -> tuple[bool, bool, bool, int]:
        owners = [growth.owners.get(other) for other in ground.around[area]]
        is_exposed = any(owner not in (None, power) for owner in owners)
        return power not in owners, is_exposed, not ground.is_named[area], remoteness[area]

    return min(held, key=drawbacks)
