"""Disbanding aircraft, and demobilising ground units and headquarters."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Option
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.combat.losses import retire
from engine.rulesets.operational.orders import Order, Orders, UnitOrder
from engine.rulesets.operational.schema.boxes import AIR_BOXES, RESERVES
from engine.rulesets.operational.schema.points import Purse

_AIRCREW = Purse(personnel=2)
_DECLINED = "no disbanding"


def step_price(game: War, unit_type: str) -> Purse:
    prices = game.scenario.prices
    return (prices.heavy_step if game.types[unit_type].is_heavy else prices.light_step).purse


class Disband(UnitOrder):
    verb, rule = "disband", "disbanding"
    kinds, boxes = ("combat", "headquarters", "air"), ("", RESERVES, *AIR_BOXES)

    def unfit(self, unit: Unit) -> str:
        if self.game.kinds[unit.type] == "headquarters":
            return "" if unit in self.lines.headquarters else "It must be supplied."
        return "" if unit.supply == "supplied" else "It must be supplied."

    def refund(self, unit: Unit) -> Purse:
        game = self.game
        match game.kinds[unit.type]:
            case "air":
                return _AIRCREW
            case "headquarters":
                price = game.scenario.prices.headquarters.purse
            case _:
                price = step_price(game, unit.type).times(game.steps_left(unit))
        return Purse(price.personnel, price.equipment).times(game.options.refund / 100)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Disband {self.game.described(unit)} for {self.refund(unit)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game = self.game
        game.gain(self.seat, self.refund(unit))
        game.tell("disbanded", unit, points=str(self.refund(unit)))
        if game.kinds[unit.type] == "air":
            game.remove(unit)
        else:
            retire(game, unit)


@dataclass(frozen=True)
class ChooseDisbanded(Orders):
    """One unit, and then back to the purchases."""

    name = "choose_disbanded"
    orders = (Disband,)
    question = "Choose a unit to disband."
    closing = "Disband none"

    def go_on(self, game: War) -> None:
        return

    def run(self, game: War) -> None:
        game.use(_DECLINED)


class OpenDisbanding(Order):
    """It is seldom wanted and concerns every unit, so it is kept apart from the purchases."""

    verb, rule = "open_disbanding", "disbanding"

    def options(self) -> Iterator[Option]:
        is_open = self.game.options.purchases and not self.game.used(_DECLINED)
        if is_open and any(Disband(self.game, self.seat).able_units()):
            yield Option("Disband a unit…", Action(self.verb))

    def carry_out(self, action: Action) -> None:
        self.game.push(ChooseDisbanded(self.seat))
