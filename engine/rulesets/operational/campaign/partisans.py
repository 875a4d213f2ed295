"""Partisan detachments, which attack a railway and vanish."""

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import DIE
from engine.rulesets.operational.orders import UnitOrder

TERRITORIAL_RANGE = 3


class Sabotage(UnitOrder):
    verb, rule = "sabotage", "partisans"
    kinds, shape = ("partisan_detachment",), "hex_to_hex"
    out_of_reach = f"A detachment attacks an uncut rail hex within {TERRITORIAL_RANGE} hexes."

    def is_in_force(self) -> bool:
        return self.game.options.partisans

    def targets(self, unit: Unit) -> int:
        board = self.board
        near = board.sky.flood(board.bit(unit.hex), steps=TERRITORIAL_RANGE)
        return near & board.railways.members & ~board.bits(self.position.cuts)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Attack the railway in {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        roll = self.game.dice.roll(DIE)
        is_cut = roll >= self.game.options.partisan_roll
        if is_cut:
            self.position.cuts[area] = self.seat
        self.game.tell("rail_cut" if is_cut else "rail_intact", unit, area=area, roll=roll)
        self.game.remove(unit)
