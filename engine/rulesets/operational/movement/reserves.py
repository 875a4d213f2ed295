"""Theatre reserves, which units enter and leave through strategic headquarters."""

from dataclasses import dataclass
from functools import cached_property

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.standing import STACKING
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.orders import Orders, UnitOrder
from engine.rulesets.operational.schema.boxes import RESERVES
from engine.rulesets.operational.supply.lines import STRATEGIC


class ThroughHeadquarters(UnitOrder):
    rule = "theatre reserves"

    def is_in_force(self) -> bool:
        return self.game.options.reserves

    def serves(self, headquarters: Unit) -> bool:
        return headquarters.mode == "balanced"

    @cached_property
    def gates(self) -> list[tuple[Unit, int]]:
        """Each headquarters that serves, with the hexes that it serves."""
        lines = self.lines
        return [
            (unit, lines.command(unit) & ~lines.front.zone_bits)
            for unit in lines.headquarters
            if unit.power == self.seat and self.serves(unit) and lines.rank(unit) == STRATEGIC
        ]


class Absorb(ThroughHeadquarters):
    """The action leads to the headquarters."""

    verb, shape = "absorb", "hex_to_hex"
    out_of_reach = (
        "A unit enters the reserves from outside enemy zones, within the radius of a balanced, "
        "unstressed strategic headquarters."
    )

    def unfit(self, unit: Unit) -> str:
        game = self.game
        is_tied = game.types[unit.type].is_garrison or game.is_partisan(unit)
        return "It cannot leave its post." if is_tied or game.is_resting(unit.hex) else ""

    def targets(self, unit: Unit) -> int:
        here = self.board.bit(unit.hex)
        return self.board.bits(gate.hex for gate, served in self.gates if served & here)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Take {self.game.title(unit)} into the theatre reserves"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.tell("absorb", unit)
        self.game.put(unit._replace(hex="", box=RESERVES, supply="supplied"))


class Release(ThroughHeadquarters):
    verb, boxes, shape = "release", (RESERVES,), "to_hex"
    out_of_reach = (
        "Reserves appear outside enemy zones, within the radius of an unstressed strategic "
        "headquarters that can release them now."
    )

    def serves(self, headquarters: Unit) -> bool:
        return headquarters.mode != "balanced"

    def targets(self, unit: Unit) -> int:
        hexes = 0
        for _, served in self.gates:
            hexes |= served
        return hexes

    def barred(self, unit: Unit, area: str) -> str:
        return "" if self.game.may_stop(unit, area) else STACKING

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Release {self.game.title(unit)} in {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.tell("release", unit, area=area)
        enter(self.game, unit, (area,))


class ReleaseOne(Release):
    def serves(self, headquarters: Unit) -> bool:
        return headquarters.mode == "balanced" and not self.game.used(f"release {headquarters.id}")

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        gate = next(gate for gate, served in self.gates if served & self.board.bit(area))
        self.game.use(f"release {gate.id}")
        super().perform(unit, area, detail)


@dataclass(frozen=True)
class ReleaseReserves(Orders):
    name = "release_reserves"
    orders = (ReleaseOne,)
    question = "Before the enemy moves, each balanced headquarters may release one reserve unit."
    closing = "Hold the rest back"
