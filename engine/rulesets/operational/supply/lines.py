"""A side's lines of communication in one position: by rail, by sea and overland."""

from collections import defaultdict
from functools import cached_property

from engine.rulesets.operational.board.network import Network
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.board.waters import waters_of
from engine.rulesets.operational.schema.board import SupplyState
from engine.rulesets.operational.weather import STRESSFUL, WINTRY

STRATEGIC, OPERATIONAL = 2, 1
"""The rank of a headquarters. Each stress takes one from it."""


class Lines:
    """Sets of hexes are bits. Make a new one after anything has moved."""

    def __init__(self, game: War, power: str, held: int | None = None) -> None:
        """`held` stands in for the hexes that the side's units occupy."""
        self._held = held
        self.game, self.board, self.power = game, game.board, power
        self.side = game.board.side[power]
        self.front = game.front(power)
        self.own, self.hostile = game.cities_of(power)
        self.functioning = self.own & ~game.board.bits(game.position.countdowns)

    # What blocks.

    @cached_property
    def _empty(self) -> int:
        return ~(self.game.held_by(self.power) if self._held is None else self._held)

    @cached_property
    def _unblocked(self) -> int:
        enemy_routes, hostile = 0, self.hostile
        for cities, between in self.board.direct_routes:
            if cities & hostile == cities:
                enemy_routes |= between
        return self.board.land & ~(self.front.bits | hostile | enemy_routes & self._empty)

    def passable(self, is_motorised: bool = False) -> int:
        zone = self.front.mobile_zone_bits if is_motorised else self.front.zone_bits
        return self._unblocked & ~(zone & self._empty)

    @cached_property
    def track(self) -> int:
        cuts = self.game.position.cuts
        cut = (area for area in cuts if not self.game.are_friends(self.power, cuts[area]))
        return self.passable() & ~self.board.bits(cut)

    @cached_property
    def overland(self) -> Network:
        board = self.board
        snowbound = board.mountains and board.mountains & self.game.under(*WINTRY)
        if not snowbound:
            return board.ground
        if (key := ("snowbound", snowbound)) not in board.memo:
            closed = set(board.hexes(snowbound))
            board.memo[key] = board.network(
                lambda here, there, crossing: crossing.is_route or closed.isdisjoint((here, there))
            )
        network: Network = board.memo[key]
        return network

    # Cities and headquarters.

    def _by_rail(self, seeds: int) -> int:
        """A city may itself lie in an enemy zone, and still trace a line."""
        reached = self.board.railways.flood(seeds, self.track)
        return reached | self.board.railways.spread(reached & (self.track | seeds)) & self.own

    @cached_property
    def _railed_at_home(self) -> int:
        board, game = self.board, self.game
        capitals = board.hexes(board.capitals[self.side])
        held = board.bits(key for key in capitals if game.are_friends(self.power, game.owner(key)))
        reached = self._by_rail(held | board.edges[self.side] & self.track)
        depots = board.supply_cities & self.functioning
        for home in board.hexes(depots & board.side_homes[self.side] & ~reached):
            linked = self._by_rail(board.bit(home))
            if (linked & depots).bit_count() > 1:
                reached |= linked
        return reached

    def is_port_open(self, port: str) -> bool:
        is_blocked = (
            self.game.options.naval and waters_of(self.board).estuaries[port] & self.front.bits
        )
        return bool(self.functioning & self.board.bit(port)) and not is_blocked

    @cached_property
    def _by_sea(self) -> int:
        """The anchorages that have no line by rail, but one by sea."""
        board, railed = self.board, self._railed_at_home
        stranded = board.hexes(board.anchorages & self.own & ~railed)
        if not stranded:
            return 0
        waters = waters_of(board)
        usable = waters.sea
        if self.game.options.naval:
            bases = board.hexes(board.naval_bases)
            for base in bases:
                usable &= ~waters.water_at(base)
            for base in filter(self.is_port_open, bases):
                usable |= waters.water_at(base)
        reached = 0
        for port in filter(self.is_port_open, board.hexes(board.major_ports & railed)):
            reached |= waters.lanes.flood(waters.approaches[port] & usable, usable)
        return board.bits(
            port
            for port in filter(self.is_port_open, stranded)
            if waters.approaches[port] & reached
        )

    @cached_property
    def railed(self) -> int:
        """Whatever has a rail line to an ultimate source."""
        overseas = self._by_sea & self.board.supply_cities
        return self._railed_at_home | (self._by_rail(overseas) if overseas else 0)

    @cached_property
    def supplied_cities(self) -> int:
        return self.railed & self.own | self._by_sea

    @cached_property
    def headquarters_sites(self) -> int:
        """The cities in which a headquarters would be supplied."""
        return self.supplied_cities | self._by_rail(self._by_sea) & self.own

    @cached_property
    def headquarters(self) -> list[Unit]:
        """Those of the side that are supplied, whether or not they function."""
        sites, board = self.headquarters_sites, self.board
        return [unit for unit in self.game.on_map("headquarters") if sites & board.bit(unit.hex)]

    def rank(self, headquarters: Unit) -> int:
        stresses = int(self.game.weather_at(headquarters.hex) in STRESSFUL)
        if not self.game.types[headquarters.type].is_strategic:
            return OPERATIONAL - stresses
        major = self._by_sea & self.board.major_ports
        at_ease = self._railed_at_home | self._by_rail(major)
        return STRATEGIC - stresses - (not at_ease & self.board.bit(headquarters.hex))

    def printed_radius(self, headquarters: Unit) -> int:
        kind = self.game.types[headquarters.type]
        return kind.balanced_radius if headquarters.mode == "balanced" else kind.attack_radius

    def within(self, sources: int, radius: int, is_motorised: bool = False) -> int:
        return self.overland.flood(sources, self.passable(is_motorised), radius)

    def command(self, headquarters: Unit, is_motorised: bool = False) -> int:
        """What lies within its printed radius."""
        radius = self.printed_radius(headquarters)
        return self.within(self.board.bit(headquarters.hex), radius, is_motorised)

    # Units.

    def _sources_by_radius(self, is_motorised: bool) -> dict[int, int]:
        board, found = self.board, defaultdict[int, int](int)
        for city in board.hexes(self.supplied_cities & self.functioning):
            if (radius := board.cities[city].radius) is not None:
                found[radius] |= board.bit(city)
        for unit in self.headquarters:
            if not unit.countdown:
                is_doubled = is_motorised and unit.mode != "balanced" and self._doubles(unit)
                found[self.printed_radius(unit) * (1 + is_doubled)] |= board.bit(unit.hex)
        return found

    def _doubles(self, headquarters: Unit) -> bool:
        nation = self.game.scenario.nations.get(headquarters.nation)
        return self.rank(headquarters) == STRATEGIC or bool(nation and nation.size == "medium")

    @cached_property
    def sources(self) -> int:
        found = 0
        for sources in self._sources_by_radius(False).values():
            found |= sources
        return found

    def supplied(self, is_motorised: bool = False) -> int:
        reached = 0
        for radius, sources in self._sources_by_radius(is_motorised).items():
            reached |= self.within(sources, radius, is_motorised)
        return reached

    def connected(self, is_motorised: bool = False) -> int:
        return self.overland.flood(self.sources, self.passable(is_motorised))

    @cached_property
    def _reaches(self) -> list[tuple[int, int]]:
        return [(self.supplied(each), self.connected(each)) for each in (False, True)]

    def state_of(self, unit: Unit) -> SupplyState:
        supplied, connected = self._reaches[self.game.types[unit.type].mobility == "motorised"]
        here = self.board.bit(unit.hex)
        if here & supplied or self.game.is_partisan(unit):
            return "supplied"
        return "out_of_supply" if here & connected else "isolated"
