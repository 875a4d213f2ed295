"""The operational ruleset, as the engine and the editor meet it."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from engine.play.dice import Dice
from engine.play.view import Table
from engine.ruleset import Ruleset
from engine.rulesets.operational.board import standing
from engine.rulesets.operational.board.setup import starting_position
from engine.rulesets.operational.bots.standard import StandardBot
from engine.rulesets.operational.checks import forces, ground, tables, unit_types
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.odds.oddsmaker import OperationalOddsmaker
from engine.rulesets.operational.phrases import PHRASES
from engine.rulesets.operational.quick_setup.furnishing import furnish
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.table.host import OperationalHost
from engine.rulesets.operational.table.overlays import OVERLAYS
from engine.rulesets.operational.totals import totals
from engine.rulesets.operational.yardsticks import OperationalYardsticks
from engine.validation.problem import Problem
from model.starts.territories.realms import Realm
from model.starts.territories.wishes import SetUpTerms


class OperationalRuleset(Ruleset[OperationalScenario]):
    title = "Operational hexes"
    summary = "Corps and armies on a hex map, with supply lines, headquarters and odds."
    schema = OperationalScenario
    phrases = PHRASES
    bots: ClassVar = {"standard": StandardBot}
    host = OperationalHost()
    yardsticks = OperationalYardsticks()
    oddsmaker = OperationalOddsmaker()
    overlays = OVERLAYS
    set_up_terms = SetUpTerms(
        usual_neutral=0, advice="Each gets supply cities, railways and a line of corps."
    )
    needs_hexes = True
    waived_problems = frozenset({"no-capital", "enemies-together"})

    def start(self, scenario: OperationalScenario, dice: Dice) -> OperationalGame:
        return OperationalGame(scenario, starting_position(scenario), dice)

    def totals(self, scenario: OperationalScenario) -> Table:
        return totals(scenario)

    def problems(self, scenario: OperationalScenario) -> Iterator[Problem]:
        game = self.start(scenario, Dice(0))
        yield from unit_types.problems(scenario)
        yield from tables.problems(scenario)
        yield from forces.problems(game)
        yield from ground.problems(game)

    def furnish(
        self, scenario: OperationalScenario, realms: Mapping[str, Realm]
    ) -> OperationalScenario:
        return furnish(scenario, realms)

    def standing_refusal(self, scenario: OperationalScenario, unit: str, area: str) -> str | None:
        return standing.standing_refusal(scenario, unit, area)

    def box_refusal(self, scenario: OperationalScenario, unit: str, box: str) -> str | None:
        return standing.box_refusal(scenario, unit, box)
