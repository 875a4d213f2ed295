"""The crisis ruleset, as the engine and the editor meet it."""

from typing import ClassVar

from engine.play.dice import Dice
from engine.play.view import Table
from engine.ruleset import Ruleset
from engine.rulesets.crisis.board.setup import starting_position
from engine.rulesets.crisis.game import CrisisGame
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.rulesets.crisis.totals import totals


class CrisisRuleset(Ruleset[CrisisScenario]):
    schema = CrisisScenario
    steps = ()
    phrases: ClassVar = {}
    bots: ClassVar = {}
    waived_problems = frozenset({"enemies-together", "troops-abroad", "capital-not-held"})

    def start(self, scenario: CrisisScenario, dice: Dice) -> CrisisGame:
        return CrisisGame(scenario, starting_position(scenario), dice)

    def totals(self, scenario: CrisisScenario) -> Table:
        return totals(scenario)
