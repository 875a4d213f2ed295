"""Going by rail and by sea, and waiting for a paradrop."""

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.standing import STACKING
from engine.rulesets.operational.board.waters import waters_of
from engine.rulesets.operational.campaign.government import RAIL
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.orders import UnitOrder
from engine.rulesets.operational.schema.boxes import TRANSPORT

_DROP_COUNTDOWN = 3


class Transfer(UnitOrder):
    """A move that lifts a unit and sets it down elsewhere."""

    shape = "hex_to_hex"

    def unfit(self, unit: Unit) -> str:
        if unit.is_hardened:
            return "A hardened garrison never moves."
        return "Its theatre rests in this turn." if self.game.is_resting(unit.hex) else ""

    def barred(self, unit: Unit, area: str) -> str:
        if not self.game.may_enter(unit, area):
            return "It may not enter that hex."
        return "" if self.game.has_room(area, unit.type) else STACKING

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.tell(self.verb, unit, area=area, path=[unit.hex, area])
        enter(self.game, unit, (area,))


class Rail(Transfer):
    verb, rule = "rail", "rail movement"
    out_of_reach = "No friendly railway that is short enough and clear of enemy zones leads there."

    def load(self, unit: Unit) -> int:
        kind = self.game.types[unit.type]
        return 2 if kind.is_heavy and kind.size != "small" else 1

    def capacity_left(self) -> int:
        return self.game.scenario.powers[self.seat].rail_capacity - self.game.used(RAIL)

    def unfit(self, unit: Unit) -> str:
        if self.load(unit) > self.capacity_left():
            return "There is too little rail capacity left."
        if unit.hex in self.game.front(self.seat).zone:
            return "A rail move neither leaves nor enters an enemy zone of control."
        if not self.board.bit(unit.hex) & self.board.railways.members & self.lines.railed:
            return "It is not on a railway that has a line of communication."
        return super().unfit(unit)

    def targets(self, unit: Unit) -> int:
        lines, here = self.lines, self.board.bit(unit.hex)
        track = lines.track & lines.railed & ~lines.front.zone_bits
        return self.board.railways.flood(here, track, self.game.options.rail_distance) & ~here

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Send {self.game.title(unit)} by rail to {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.use(RAIL, self.load(unit))
        super().perform(unit, area, detail)


class Ship(Transfer):
    verb, rule = "ship", "naval rules"
    out_of_reach = "Ships go to a functioning friendly anchorage on a zone that your bases enable."

    def is_in_force(self) -> bool:
        return self.game.options.naval

    def unfit(self, unit: Unit) -> str:
        if not self.board.anchorages & self.board.bit(unit.hex):
            return "It is not in an anchorage."
        return super().unfit(unit)

    def _zones(self, port: str) -> list[int]:
        """Those at the port that are enabled, and have ships to spare."""
        lines, waters = self.lines, waters_of(self.board)
        bases = self.board.hexes(self.board.naval_bases & lines.supplied_cities)
        enabled = {
            zone for base in filter(lines.is_port_open, bases) for zone in waters.zones_at(base)
        }
        return [
            zone
            for zone in (waters.zones_at(port) if lines.is_port_open(port) else ())
            if zone in enabled and self.game.used(f"zone {zone}") < self.game.options.units_shipped
        ]

    def targets(self, unit: Unit) -> int:
        zones, board = set(self._zones(unit.hex)), self.board
        ports = board.hexes(board.anchorages & ~board.bit(unit.hex)) if zones else []
        return board.bits(port for port in ports if zones.intersection(self._zones(port)))

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Ship {self.game.title(unit)} to {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.use(f"zone {min(set(self._zones(unit.hex)).intersection(self._zones(area)))}")
        super().perform(unit, area, detail)


class Emplane(UnitOrder):
    verb, rule = "emplane", "air transport"

    def is_in_force(self) -> bool:
        return self.game.options.air_transport

    def unfit(self, unit: Unit) -> str:
        kind = self.game.types[unit.type]
        if not kind.is_airborne or kind.size != "small" or unit.is_hardened:
            return "Only a Small airborne unit can be dropped."
        if unit.supply != "supplied" or unit.hex in self.game.front(self.seat).zone:
            return "It must be supplied, and outside enemy zones of control."
        return ""

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Prepare {self.game.title(unit)} for a paradrop"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.tell("emplane", unit)
        self.game.put(unit._replace(hex="", box=TRANSPORT, countdown=_DROP_COUNTDOWN))
