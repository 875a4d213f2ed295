"""The conquest ruleset, as the engine and the editor meet it."""

from typing import Any, ClassVar

from engine.play.dice import Dice
from engine.play.game import Game
from engine.play.view import Table
from engine.ruleset import Ruleset
from engine.rulesets.conquest.board import standing
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.totals import totals


class ConquestRuleset(Ruleset[ConquestScenario]):
    schema = ConquestScenario
    steps = ()
    phrases: ClassVar = {}
    bots: ClassVar = {}

    def start(self, scenario: ConquestScenario, dice: Dice) -> Game[ConquestScenario, Any]:
        raise NotImplementedError

    def totals(self, scenario: ConquestScenario) -> Table:
        return totals(scenario)

    def standing_refusal(self, scenario: ConquestScenario, unit: str, area: str) -> str | None:
        return standing.standing_refusal(scenario, unit, area)

    def carries(self, scenario: ConquestScenario, carrier: str, cargo: str) -> bool:
        units = scenario.units
        return (
            carrier in units and cargo in units and standing.carries(units[carrier], units[cargo])
        )
