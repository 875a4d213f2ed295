"""Evacuating a government, and capturing one."""

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.campaign.morale import change_morale, put_out
from engine.rulesets.operational.orders import UnitOrder

RAIL, NO_COMBAT = "rail", "no combat"
"""Keys of `Position.used`."""
_RAIL_CAPACITY, _MORALE = 2, 8


def capture_government(game: War, government: Unit, captor: str | None) -> None:
    game.remove(government)
    if game.options.government and captor:
        captured = game.position.captured_governments
        captured[captor] = captured.get(captor, 0) + 1
        game.tell("government_captured", government)
        if game.scenario.areas[government.hex].capital_of == government.power:
            put_out(game, government.power)


class Evacuate(UnitOrder):
    verb, rule = "evacuate", "governments"
    kinds = ("government",)

    def is_in_force(self) -> bool:
        return self.game.options.government

    def unfit(self, unit: Unit) -> str:
        faction = self.game.scenario.powers[self.seat]
        if unit.id in self.position.evacuated_governments or unit.hex == faction.refuge:
            return "It has already been evacuated."
        if self.game.used(RAIL) + _RAIL_CAPACITY > faction.rail_capacity:
            return f"Evacuation takes {_RAIL_CAPACITY} rail capacity."
        if faction.refuge and not self.game.are_friends(self.seat, self.game.owner(faction.refuge)):
            return "Its refuge has fallen."
        return ""

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Evacuate {self.game.title(unit)}, and forgo this turn's combat"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game = self.game
        game.tell("government_evacuated", unit)
        game.use(RAIL, _RAIL_CAPACITY)
        game.use(NO_COMBAT)
        self.position.evacuated_governments += (unit.id,)
        change_morale(game, unit.nation, -_MORALE)
        if refuge := game.scenario.powers[self.seat].refuge:
            game.put(unit._replace(hex=refuge))
        else:
            game.remove(unit)
