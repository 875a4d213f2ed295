"""Bringing flown aircraft back."""

import math
from dataclasses import dataclass

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.orders import Orders, UnitOrder
from engine.rulesets.operational.schema.boxes import AVAILABLE, FLOWN
from engine.rulesets.operational.weather import WINTRY

_ALL, _EXPOSED = "recovery", "exposed recovery"


def points_left(game: War, power: str, is_immune: bool = False) -> int:
    """Air reserves can use the points that suppressions have cancelled."""
    faction = game.scenario.powers[power]
    points = faction.air_recovery
    if faction.unready_for_winter and game.position.weather[""] in WINTRY:
        points = math.ceil(points / 2)
    left = points - game.used(_ALL)
    unsuppressed = points - game.position.suppressions.get(power, 0) - game.used(_EXPOSED)
    return max(0, left if is_immune else min(left, unsuppressed))


class Recover(UnitOrder):
    verb, rule, kinds, boxes = "recover", "air recovery", ("air",), (FLOWN,)

    def _is_immune(self, unit: Unit) -> bool:
        return unit.is_air_reserve and self.game.options.special_missions

    def unfit(self, unit: Unit) -> str:
        has_points = points_left(self.game, self.seat, self._is_immune(unit))
        return "" if has_points else "No recovery points are left."

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"{'Repair' if unit.lost else 'Make available'}: {self.game.described(unit)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game = self.game
        game.use(_ALL)
        game.use(_EXPOSED, not self._is_immune(unit))
        game.put(unit._replace(lost=0) if unit.lost else unit._replace(box=AVAILABLE))
        game.tell("repaired" if unit.lost else "recovered", unit)


@dataclass(frozen=True)
class RecoverAircraft(Orders):
    """With points enough for all, nobody is asked."""

    name = "recover_aircraft"
    orders = (Recover,)
    closing = "Recover no more"

    def prompt(self, game: War) -> str:
        return f"Choose the aircraft that recover. Points left: {points_left(game, self.seat)}."

    def needs_answer(self, game: War) -> bool:
        waiting = len(list(Recover(game, self.seat).able_units()))
        return waiting > points_left(game, self.seat)

    def run(self, game: War) -> None:
        if not self.needs_answer(game):
            for option in list(Recover(game, self.seat).options()):
                Recover(game, self.seat).carry_out(option.action)
        game.position.suppressions.pop(self.seat, None)
        super().run(game)
