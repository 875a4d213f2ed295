"""Where an area may reach across water, to take in an island."""

from collections import defaultdict
from functools import lru_cache

import shapely

from model.starts.real_world.survey import ROOM, Plot, Survey

_LONGEST = 130.0
_LONGEST_ABROAD = 25.0
"""Map units. Farther than this from a foreign shore, a small island is an area of its own."""
_SMALL_ISLAND = 700.0
"""Square map units, before enlarging. Only a smaller one joins an area of another country."""
_FOOTHOLD = 0.05
"""A country with less of a landmass than this share, such as Britain in Cyprus, is passed over."""
_TOEHOLD = 150.0
"""Square map units. So is one with this little of a continent, such as Spain in Africa."""


@lru_cache(maxsize=2)
def ferries(survey: Survey) -> list[tuple[int, int]]:
    """The plots at the ends of the shortest way from each island to each country near it."""
    lands = _Landmasses(survey)
    numbers, plots = list(survey.plots), list(survey.plots.values())
    offshore = [at for at, plot in enumerate(plots) if lands.may_be_annexed(plot)]
    tree = shapely.STRtree([plot.shape for plot in plots])
    surroundings = shapely.buffer(
        shapely.envelope(tree.geometries[offshore]), _LONGEST, quad_segs=1
    )
    shortest: dict[tuple[int, int, str], tuple[float, int, int]] = {}
    for start, end in tree.query(surroundings).T.tolist():
        here, there = plots[offshore[start]], plots[end]
        longest = lands.longest_ferry(here, there)
        if longest and (distance := here.shape.distance(there.shape)) <= longest:
            route = (here.landmass, there.landmass, there.country)
            crossing = (distance, numbers[offshore[start]], numbers[end])
            shortest[route] = min(crossing, shortest.get(route, crossing))
    return [(start, end) for _, start, end in shortest.values()]


class _Landmasses:
    def __init__(self, survey: Survey) -> None:
        self._held: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for plot in survey.plots.values():
            self._held[plot.landmass][plot.country] += plot.true_area
        self._sizes = {landmass: sum(held.values()) for landmass, held in self._held.items()}

    def may_be_annexed(self, plot: Plot) -> bool:
        """Not on a large island that countries share: armies could walk to it over the sea."""
        size = self._sizes[plot.landmass]
        return size < _SMALL_ISLAND or self._holding(plot) > size * (1 - _FOOTHOLD)

    def longest_ferry(self, island: Plot, shore: Plot) -> float:
        own_size, other_size = self._sizes[island.landmass], self._sizes[shore.landmass]
        if own_size >= other_size or (other_size > ROOM and self._holding(shore) < _TOEHOLD):
            return 0
        if island.country == shore.country or other_size < _SMALL_ISLAND:
            return _LONGEST
        return _LONGEST_ABROAD if own_size < _SMALL_ISLAND else 0

    def _holding(self, plot: Plot) -> float:
        return self._held[plot.landmass][plot.country]
