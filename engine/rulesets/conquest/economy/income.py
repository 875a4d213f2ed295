"""Collecting money and resources, and paying upkeep out of them."""

from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.economy.upkeep import pay_upkeep


@dataclass(frozen=True)
class Collect(Step[War]):
    name = "collect"
    power: str

    def run(self, game: War) -> None:
        power = self.power
        if game.in_exile(power):
            return
        if income := game.income(power):
            game.change_money(power, income)
            game.note("collect", power=power, amount=income, money=game.position.money[power])
        if dice := sum(each.income_dice for each in game.technologies_of(power)):
            rolls = game.roll(dice)
            game.change_money(power, sum(rolls))
            game.note("income_dice", power=power, rolls=rolls, amount=sum(rolls))
        for resource in game.scenario.resources:
            if amount := game.earnings(power, resource):
                game.change_stock(power, resource, amount)
                game.note("yield", power=power, amount=amount, resource=resource)
        if game.board.has_upkeep:
            pay_upkeep(game, power)
