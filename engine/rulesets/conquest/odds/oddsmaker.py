"""Conquest's odds, as the engine meets them."""

from collections.abc import Callable

from engine.oddsmaker import Army, Odds, Oddsmaker, Offer, Question
from engine.rulesets.conquest.odds.plan import BattlePlan
from engine.rulesets.conquest.odds.reckoning import reckon
from engine.rulesets.conquest.odds.staging import bombarding_types, stage
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.units import ConquestUnit
from model.schema.record import name_of


class ConquestOddsmaker(Oddsmaker[ConquestScenario, BattlePlan]):
    def offer(self, scenario: ConquestScenario) -> Offer:
        def types(is_wanted: Callable[[ConquestUnit], object]) -> dict[str, str]:
            units = scenario.units
            return {unit: name_of(units, unit) for unit in units if is_wanted(units[unit])}

        return Offer(
            attackers=types(lambda kind: kind.fights),
            defenders=types(lambda kind: kind.fights or kind.anti_air),
            bombarding={
                unit: name_of(scenario.units, unit)
                for unit in bombarding_types(
                    scenario, Army(technologies=tuple(scenario.technologies))
                )
            },
            technologies={
                key: name_of(scenario.technologies, key)
                for key, known in scenario.technologies.items()
                if any(
                    (known.attack, known.defence, known.dice, known.bombard, known.evades_anti_air)
                )
            },
        )

    def bombarding_types(self, scenario: ConquestScenario, attack: Army) -> list[str]:
        return bombarding_types(scenario, attack)

    def stage(self, scenario: ConquestScenario, question: Question) -> BattlePlan:
        return stage(scenario, question)

    def odds(self, battle: BattlePlan) -> Odds:
        return reckon(battle)
