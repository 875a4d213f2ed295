"""The crisis ruleset, as the engine and the editor meet it."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from engine.play.dice import Dice
from engine.play.view import Table
from engine.ruleset import Ruleset
from engine.rulesets.crisis.board.setup import starting_position
from engine.rulesets.crisis.bots.standard import StandardBot
from engine.rulesets.crisis.checks import board, forces, politics
from engine.rulesets.crisis.game import CrisisGame, set_up_game
from engine.rulesets.crisis.odds.oddsmaker import CrisisOddsmaker
from engine.rulesets.crisis.phrases import PHRASES
from engine.rulesets.crisis.quick_setup.furnishing import furnish
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.rulesets.crisis.table.host import CrisisHost
from engine.rulesets.crisis.table.overlays import Communications, Interests
from engine.rulesets.crisis.totals import totals
from engine.rulesets.crisis.yardsticks import CrisisYardsticks
from engine.validation.problem import Problem
from model.starts.territories.realms import Realm
from model.starts.territories.wishes import SetUpTerms


class CrisisRuleset(Ruleset[CrisisScenario]):
    title = "Crisis"
    summary = "Rearm, court countries and go to war, as counters come out of a cup."
    schema = CrisisScenario
    phrases = PHRASES
    bots: ClassVar = {"standard": StandardBot}
    host = CrisisHost()
    yardsticks = CrisisYardsticks()
    oddsmaker = CrisisOddsmaker()
    overlays: ClassVar = {"interests": Interests(), "communications": Communications()}
    set_up_terms = SetUpTerms(
        least_neutral=20,
        usual_neutral=50,
        advice="All start equal and at peace. The neutral land is the countries to be won.",
    )
    waived_problems = frozenset(
        {"enemies-together", "troops-abroad", "capital-not-held", "no-victory"}
    )

    def start(self, scenario: CrisisScenario, dice: Dice) -> CrisisGame:
        return CrisisGame(scenario, starting_position(scenario), dice)

    def totals(self, scenario: CrisisScenario) -> Table:
        return totals(scenario)

    def problems(self, scenario: CrisisScenario) -> Iterator[Problem]:
        for checks in (board, forces, politics):
            yield from checks.problems(set_up_game(scenario))

    def standing_refusal(self, scenario: CrisisScenario, unit: str, area: str) -> str | None:
        return forces.standing_refusal(scenario, unit, area)

    def box_refusal(self, scenario: CrisisScenario, unit: str, box: str) -> str | None:
        return forces.box_refusal(scenario, unit)

    def furnish(self, scenario: CrisisScenario, realms: Mapping[str, Realm]) -> CrisisScenario:
        return furnish(scenario, realms)
