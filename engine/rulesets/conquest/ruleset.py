"""The conquest ruleset, as the engine and the editor meet it."""

from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar

from engine.play.dice import Dice
from engine.play.view import Table
from engine.ruleset import Ruleset
from engine.rulesets.conquest.board import standing
from engine.rulesets.conquest.board.setup import starting_position
from engine.rulesets.conquest.bots.standard import StandardBot, StrongBot
from engine.rulesets.conquest.checks import board, cargo, economy, rules, sequence
from engine.rulesets.conquest.game import ConquestGame
from engine.rulesets.conquest.odds.fighting_value import FIGHTING_VALUE
from engine.rulesets.conquest.odds.oddsmaker import ConquestOddsmaker
from engine.rulesets.conquest.phrases import PHRASES
from engine.rulesets.conquest.presets import PRESETS
from engine.rulesets.conquest.quick_setup.furnishing import furnish
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.table.host import ConquestHost, with_battle_parts
from engine.rulesets.conquest.totals import totals
from engine.rulesets.conquest.triplea.exporter import TripleAExporter
from engine.rulesets.conquest.triplea.importer import TripleAImporter, caveats
from engine.rulesets.conquest.yardsticks import ConquestYardsticks
from engine.validation.problem import Problem
from model.starts.territories.realms import Realm
from model.starts.territories.wishes import SetUpTerms


class ConquestRuleset(Ruleset[ConquestScenario]):
    title = "Conquest"
    summary = "Buy armies and fleets, and fight for territories with handfuls of dice."
    schema = ConquestScenario
    phrases = with_battle_parts(PHRASES)
    host = ConquestHost()
    yardsticks = ConquestYardsticks()
    oddsmaker = ConquestOddsmaker()
    importers = (TripleAImporter(),)
    exporters: ClassVar = {"triplea": TripleAExporter()}
    set_up_terms = SetUpTerms(advice="Powers with more fronts get more forces.")
    reports: ClassVar = {"fighting-value": FIGHTING_VALUE}
    bots: ClassVar = {"standard": StandardBot, "strong": StrongBot}

    def start(self, scenario: ConquestScenario, dice: Dice) -> ConquestGame:
        return ConquestGame(scenario, starting_position(scenario), dice)

    def totals(self, scenario: ConquestScenario) -> Table:
        return totals(scenario)

    def furnish(self, scenario: ConquestScenario, realms: Mapping[str, Realm]) -> ConquestScenario:
        return furnish(scenario, realms)

    def presets(self) -> Mapping[str, Callable[[ConquestScenario], ConquestScenario]]:
        return PRESETS

    def problems(self, scenario: ConquestScenario) -> Iterator[Problem]:
        for checks in (board, cargo, economy, sequence, rules):
            yield from checks.problems(scenario)

    def caveats(self, scenario: ConquestScenario) -> list[str]:
        return caveats(scenario)

    def standing_refusal(self, scenario: ConquestScenario, unit: str, area: str) -> str | None:
        return standing.standing_refusal(scenario, unit, area)

    def carries(self, scenario: ConquestScenario, carrier: str, cargo: str) -> bool:
        units = scenario.units
        return (
            carrier in units and cargo in units and standing.carries(units[carrier], units[cargo])
        )
