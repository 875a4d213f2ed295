"""The influence ruleset, as the engine and the editor meet it."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from engine.play.dice import Dice
from engine.play.view import Panel, Table
from engine.ruleset import Ruleset
from engine.rulesets.influence.board.setup import starting_position
from engine.rulesets.influence.bots.standard import StandardBot
from engine.rulesets.influence.checks import board, economy, rules
from engine.rulesets.influence.game import InfluenceGame
from engine.rulesets.influence.phrases import PHRASES
from engine.rulesets.influence.quick_setup.furnishing import furnish
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.rulesets.influence.table.host import InfluenceHost
from engine.rulesets.influence.table.region_cards import set_up_cards
from engine.rulesets.influence.totals import totals
from engine.rulesets.influence.yardsticks import InfluenceYardsticks
from engine.validation.problem import Problem
from model.starts.territories.realms import Realm
from model.starts.territories.wishes import SetUpTerms


class InfluenceRuleset(Ruleset[InfluenceScenario]):
    title = "Influence"
    summary = "Play cards to win allies and the majority in each region, without a shot fired."
    schema = InfluenceScenario
    phrases = PHRASES
    host = InfluenceHost()
    yardsticks = InfluenceYardsticks()
    bots: ClassVar = {"standard": StandardBot}
    set_up_terms = SetUpTerms(
        most_powers=6,
        teams=False,
        most_neutral=0,
        usual_neutral=0,
        advice="The land is grouped into regions, and each power gets a few allies.",
    )
    uses_capitals = False
    # Nothing moves from area to area, and armies share regions in peace.
    waived_problems = frozenset(
        {"unreachable", "short-border", "enemies-together", "troops-abroad"}
    )

    def start(self, scenario: InfluenceScenario, dice: Dice) -> InfluenceGame:
        game = InfluenceGame(scenario, starting_position(scenario), dice)
        for region in scenario.regions:
            game.refill_offer(region)
        for seat in scenario.seats():
            game.deal_hand(seat)
        return game

    def totals(self, scenario: InfluenceScenario) -> Table:
        return totals(scenario)

    def problems(self, scenario: InfluenceScenario) -> Iterator[Problem]:
        for checks in (board, economy, rules):
            yield from checks.problems(scenario)

    def standing_refusal(self, scenario: InfluenceScenario, unit: str, area: str) -> str | None:
        return board.standing_refusal(scenario, area)

    def region_cards(self, scenario: InfluenceScenario) -> Mapping[str, Panel]:
        return set_up_cards(scenario)

    def furnish(
        self, scenario: InfluenceScenario, realms: Mapping[str, Realm]
    ) -> InfluenceScenario:
        return furnish(scenario, realms)
