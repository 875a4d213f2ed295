"""The sea zones of a board, and the anchorages that lie on them."""

from engine.rulesets.operational.board.board import Board
from model.adjacency import adjacent_pairs
from model.caching import remember_by_identity


class Waters:
    def __init__(self, board: Board) -> None:
        areas = board.scenario.areas
        self.lanes = board.joining(adjacent_pairs(board.scenario))
        self.sea = board.where(lambda area: area.kind != "land")
        self.zones = self._zones(board)
        """Each is known by its place in this list."""
        self.estuaries = {
            port: board.bits(key for key in areas[port].estuary if key in areas)
            for port in board.hexes(board.anchorages)
        }
        self.approaches = {port: self._approach(board, port) for port in self.estuaries}
        """The water that each anchorage opens on."""

    def zones_at(self, port: str) -> list[int]:
        return [zone for zone, water in enumerate(self.zones) if water & self.approaches[port]]

    def water_at(self, port: str) -> int:
        """All of the zones that it lies on."""
        return sum(self.zones[zone] for zone in self.zones_at(port))

    def _approach(self, board: Board, port: str) -> int:
        if zone := board.scenario.areas[port].sea_zone:
            return self.sea & board.where(lambda area: area.sea_zone == zone)
        mouth = board.bit(port) | self.estuaries[port]
        return (mouth | self.lanes.spread(mouth)) & self.sea

    def _zones(self, board: Board) -> list[int]:
        named: dict[str, int] = {}
        for key in board.hexes(self.sea):
            if zone := board.scenario.areas[key].sea_zone:
                named[zone] = named.get(zone, 0) | board.bit(key)
        zones = list(named.values())
        rest = self.sea & ~sum(zones)
        while rest:
            zones.append(self.lanes.flood(rest & -rest, rest))
            rest &= ~zones[-1]
        return zones


@remember_by_identity
def waters_of(board: Board) -> Waters:
    return Waters(board)
