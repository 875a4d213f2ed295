"""Conquest's odds, as the engine meets them."""

from collections.abc import Callable

from engine.oddsmaker import Army, Circumstance, Odds, Oddsmaker, Offer, Question
from engine.rulesets.conquest.odds.plan import BattlePlan
from engine.rulesets.conquest.odds.reckoning import reckon
from engine.rulesets.conquest.odds.staging import bombarding_types, stage
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.units import ConquestUnit
from model.schema.record import name_of

_CIRCUMSTANCES = {
    "keep_land_unit": Circumstance(
        "Keep a land unit", "The attacker loses its best one last, to capture."
    ),
    "first_round": Circumstance(
        "First round", "Apply the special rules of round 1, besides those that never end."
    ),
    "surprise": Circumstance("Surprise", "The attacker's aircraft open with a free shot."),
}


class ConquestOddsmaker(Oddsmaker[ConquestScenario, BattlePlan]):
    def offer(self, scenario: ConquestScenario) -> Offer:
        def types(is_wanted: Callable[[ConquestUnit], object]) -> dict[str, str]:
            units = scenario.units
            return {unit: name_of(units, unit) for unit in units if is_wanted(units[unit])}

        return Offer(
            attackers=types(lambda kind: kind.fights),
            defenders=types(lambda kind: kind.fights or kind.anti_air),
            circumstances=_CIRCUMSTANCES,
            has_loss_order=True,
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

    def at_set_up(self, scenario: ConquestScenario, question: Question) -> dict[str, int]:
        return {"first_round": 1}

    def stage(self, scenario: ConquestScenario, question: Question) -> BattlePlan:
        return stage(scenario, question)

    def odds(self, battle: BattlePlan) -> Odds:
        return reckon(battle)
