"""Influence at the play table."""

from collections.abc import Mapping

from engine.play.host import CORRECTIONS, Host
from engine.play.steps import Refusal
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.rulesets.influence.table.choices import InfluenceChoices
from engine.rulesets.influence.turn.cards import Turn
from engine.rulesets.influence.turn.preparation import ChooseFocus
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import joined, names


class InfluenceHost(Host[World]):
    has_secrets = True
    corrections = ("add_units", "remove_units", "set_owner", "give_money", "take_money")

    def choices(self, game: World) -> InfluenceChoices:
        return InfluenceChoices(game)

    def option_sentences(self, scenario: Scenario) -> Mapping[str, str]:
        assert isinstance(scenario, InfluenceScenario)
        powers, rounds = scenario.powers, sorted(set(scenario.options.scoring_rounds))
        sentences = {"opening_focus": "", "opening_order": "", "scoring_rounds": ""}
        if rounds:
            noun = "rounds" if len(rounds) > 1 else "round"
            sentences["scoring"] = f"Scoring follows {noun} {joined(list(map(str, rounds)))}."
        if idle := [key for key in powers if powers[key].non_player]:
            sentences["non-players"] = (
                f"Nobody plays {names(powers, idle)}: the rules add cubes and armies every round."
            )
        for key, ability in scenario.abilities.items():
            holders = [power for power in powers if key in powers[power].abilities]
            if any(holder not in idle for holder in holders):
                title = f"{name_of(scenario.abilities, key)} ({names(powers, holders)})"
                sentences[f"ability {key}"] = f"{title}. {ability.sentence(scenario)}"
        return sentences

    def check_correction(self, game: World) -> None:
        if not isinstance(game.decision, Turn | ChooseFocus):
            raise Refusal(CORRECTIONS, "Wait until a power is to spend a card or choose a focus.")

    def remove_units(
        self, game: World, power: str | None, area: str, units: Mapping[str, int]
    ) -> dict[str, int]:
        region, removed = game.board.region_of.get(area), {}
        for unit, count in units.items():
            if region and power and (there := game.position.arenas[region].armies.get(power)):
                removed[unit] = min(count, there)
                game.add_armies(power, region, -removed[unit])
        return removed
