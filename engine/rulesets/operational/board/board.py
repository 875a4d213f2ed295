"""The map of a scenario, compiled once. It may be unfinished, and any id may lead nowhere."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from engine.rulesets.operational.board.network import Network, bits_of, indices_in
from engine.rulesets.operational.schema.board import Hex
from engine.rulesets.operational.schema.catalogues import CitySymbol, Hexside, OperationalTerrain
from engine.rulesets.operational.schema.scenario import OperationalScenario
from model.adjacency import adjacent_pairs
from model.caching import remember_by_identity
from model.geometry.borders import borders
from model.geometry.shapes import Pair, pair

_CLEAR = OperationalTerrain()


class Crossing(NamedTuple):
    """A hexside that ground units can cross."""

    is_route: bool = False
    is_rail: bool = False
    cost: int = 0
    shifts: int = 0

    @property
    def is_river(self) -> bool:
        return bool(self.cost or self.shifts)


class City(NamedTuple):
    is_hard: bool
    radius: int | None
    """None unless it is a source of supply."""
    countdown: int


class Board:
    """Sets of hexes are integers: see `bits` and `hexes`."""

    def __init__(self, scenario: OperationalScenario) -> None:
        self.scenario = scenario
        self.ids = list(scenario.areas)
        self.index = {key: index for index, key in enumerate(self.ids)}
        self.side = {power: scenario.side_of(power) for power in scenario.powers}
        land = {key: area for key, area in scenario.areas.items() if scenario.is_passable(area)}
        self.land = self.bits(land)
        self.terrain = {
            key: scenario.terrains.get(area.terrain or "", _CLEAR) for key, area in land.items()
        }
        self.cities = {
            key: _city(scenario.symbols_in(area))
            for key, area in land.items()
            if scenario.is_city(area)
        }
        self.city_bits = self.bits(self.cities)
        self.supply_cities = self._with_symbol(lambda symbol: symbol.is_supply_city)
        self.anchorages = self._with_symbol(lambda symbol: symbol.anchorage != "none")
        self.major_ports = self._with_symbol(lambda symbol: symbol.anchorage == "major_port")
        self.naval_bases = self._with_symbol(lambda symbol: symbol.anchorage == "naval_base")
        self.objectives = self.where(lambda area: area.city)
        self.mountains = self.bits(key for key in land if self.terrain[key].is_mountain)
        self.edges = self._by_side(lambda area: area.edge_of)
        self.capitals = self._by_side(lambda area: area.capital_of)
        self.theatres = self._grouped(lambda area: area.theatre or "")
        self.industry = [key for key, area in land.items() if area.resources]
        self.full_steps = {key: full_steps(scenario, key) for key in scenario.units}
        self.memo: dict[Hashable, Any] = {}
        """What rules and bots work out from the map alone, such as costs in some weather."""
        self._homes = self._grouped(lambda area: area.home or area.owner)
        self.crossings = self._crossings()
        self.ground = self.network(lambda here, there, crossing: True)
        self.railways = self.network(lambda here, there, crossing: crossing.is_rail)
        self.routes = self.network(lambda here, there, crossing: crossing.is_route)

    def bit(self, area: str) -> int:
        return 1 << self.index[area]

    def bits(self, areas: Iterable[str]) -> int:
        return bits_of(map(self.index.__getitem__, areas))

    def hexes(self, bits: int) -> list[str]:
        return [self.ids[index] for index in indices_in(bits)]

    def where(self, test: Callable[[Hex], object]) -> int:
        return self.bits(
            key for key, area in self.scenario.areas.items() if not area.scenery and test(area)
        )

    def network(self, takes: Callable[[str, str, Crossing], object]) -> Network:
        return Network(
            (self.index[here], self.index[there])
            for here, beside in self.crossings.items()
            for there, crossing in beside.items()
            if here < there and takes(here, there, crossing)
        )

    def home_of(self, power: str, nation: str) -> int:
        return (self._homes[power] | self._homes[nation]) & self.land

    @cached_property
    def side_homes(self) -> Mapping[str, int]:
        homes: dict[str, int] = defaultdict(int)
        for power, side in self.side.items():
            for nation in self.scenario.nations_of(power):
                homes[side] |= self.home_of(power, nation)
        return homes

    @cached_property
    def sky(self) -> Network:
        """Distance as the crow flies, over sea, scenery and impassable hexsides."""
        touching = borders(self.scenario.shapes, self.scenario.map.frame).lengths
        return self.joining(itertools.chain(touching, adjacent_pairs(self.scenario)))

    def joining(self, pairs: Iterable[Pair]) -> Network:
        index = self.index
        return Network((index[a], index[b]) for a, b in pairs if a in index and b in index)

    @cached_property
    def direct_routes(self) -> list[tuple[int, int]]:
        """Each two cities joined by road or rail with no city between, and the hexes on the way."""
        between = ~self.city_bits
        rings = {city: list(self.routes.rings(self.bit(city), between)) for city in self.cities}
        found = []
        for city, outward in rings.items():
            unreached = self.city_bits & ~outward[0]
            for length, ring in enumerate(outward):
                ends = self.routes.spread(ring) & unreached
                unreached ^= ends
                for other in (other for other in self.hexes(ends) if city < other and length):
                    halves = zip(outward[1 : length + 1], rings[other][length:0:-1], strict=True)
                    found.append((self.bits((city, other)), sum(a & b for a, b in halves)))
        return found

    def _with_symbol(self, test: Callable[[CitySymbol], bool]) -> int:
        areas, symbols_in = self.scenario.areas, self.scenario.symbols_in
        return self.bits(key for key in self.cities if any(map(test, symbols_in(areas[key]))))

    def _grouped(self, group_of: Callable[[Hex], str | None]) -> dict[str, int]:
        groups: dict[str, int] = defaultdict(int)
        for index, area in enumerate(self.scenario.areas.values()):
            if (group := group_of(area)) is not None:
                groups[group] |= 1 << index
        return groups

    def _by_side(self, power_of: Callable[[Hex], str | None]) -> dict[str, int]:
        return self._grouped(lambda area: self.side.get(power_of(area) or ""))

    def _crossings(self) -> dict[str, dict[str, Crossing]]:
        scenario, plain = self.scenario, Crossing()
        features: dict[Pair, list[Hexside]] = defaultdict(list)
        for link in scenario.links.values():
            known = (key for key in link.types if key in scenario.link_types)
            features[pair(*link.between)] += [scenario.link_types[key] for key in known]
        crossings: dict[str, dict[str, Crossing]] = {key: {} for key in self.terrain}
        for first, second in adjacent_pairs(scenario):
            if first not in crossings or second not in crossings:
                continue
            crossing = plain
            if found := features.get((first, second)):
                if any(each.is_impassable for each in found):
                    continue
                crossing = Crossing(
                    any(each.route != "none" for each in found),
                    any(each.route == "railway" for each in found),
                    max(each.crossing_cost for each in found),
                    max(each.shifts for each in found),
                )
            crossings[first][second] = crossings[second][first] = crossing
        return crossings


def full_steps(scenario: OperationalScenario, unit_type: str) -> int:
    """Its own sides, and those of what it breaks down to."""
    chain: list[str] = []
    following: str | None = unit_type
    while following and following in scenario.units and following not in chain:
        chain.append(following)
        following = scenario.units[following].breaks_down_to
    return sum(len(scenario.units[key].steps) for key in chain)


def _city(symbols: list[CitySymbol]) -> City:
    sources = [each for each in symbols if each.is_supply_city or each.anchorage != "none"]
    return City(
        any(each.is_hard for each in symbols),
        max((each.radius for each in sources), default=None),
        max((each.countdown for each in sources), default=0),
    )


@remember_by_identity
def board_of(scenario: OperationalScenario) -> Board:
    return Board(scenario)
