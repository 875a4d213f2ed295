"""The operational ruleset, as the engine and the editor meet it."""

from typing import ClassVar

from engine.play.dice import Dice
from engine.play.view import Table
from engine.ruleset import Ruleset
from engine.rulesets.operational.board import standing
from engine.rulesets.operational.board.setup import starting_position
from engine.rulesets.operational.bots.standard import StandardBot
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.phrases import PHRASES
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.sequence import STEPS
from engine.rulesets.operational.totals import totals


class OperationalRuleset(Ruleset[OperationalScenario]):
    title = "Operational hexes"
    summary = "Corps and armies on a hex map, with supply lines, headquarters and odds."
    schema = OperationalScenario
    steps = STEPS
    phrases = PHRASES
    bots: ClassVar = {"standard": StandardBot}
    needs_hexes = True
    waived_problems = frozenset({"no-capital", "enemies-together"})

    def start(self, scenario: OperationalScenario, dice: Dice) -> OperationalGame:
        return OperationalGame(scenario, starting_position(scenario), dice)

    def totals(self, scenario: OperationalScenario) -> Table:
        return totals(scenario)

    def standing_refusal(self, scenario: OperationalScenario, unit: str, area: str) -> str | None:
        return standing.standing_refusal(scenario, unit, area)

    def box_refusal(self, scenario: OperationalScenario, unit: str, box: str) -> str | None:
        return standing.box_refusal(scenario, unit, box)
