"""Collecting money and resources."""

from collections import Counter
from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.conquest.board.war import War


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
        yields: Counter[str] = Counter()
        for area in game.areas_of(power):
            if resources := game.board.areas[area].resources:
                yields.update(resources)
        for resource, amount in yields.items():
            if game.scenario.resources[resource].stocked:
                game.change_stock(power, resource, amount)
                game.note("yield", power=power, amount=amount, resource=resource)
