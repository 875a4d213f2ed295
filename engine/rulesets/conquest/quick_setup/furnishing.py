"""Gives powers that have only land an economy, forces and a way to win."""

import math
from collections.abc import Mapping

from engine.rulesets.conquest.quick_setup.economy import with_economy
from engine.rulesets.conquest.quick_setup.forces import with_forces
from engine.rulesets.conquest.quick_setup.fronts import outlooks
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.schema.conditions import AllOf, CapitalsHeld, Income, Round
from model.schema.goals import VictoryRule
from model.starts.territories.realms import Realm

_LEADS = (("Dominance", 1, 0.4), ("Exhaustion", 20, 0.16), ("Armistice", 35, 0.04))
"""From a round on, a side wins by gaining this part of the income that it did not start with."""


def furnish(scenario: ConquestScenario, realms: Mapping[str, Realm]) -> ConquestScenario:
    seen = outlooks(scenario, realms)
    scenario = with_forces(with_economy(scenario, realms, seen), realms, seen)
    # The special rules were for powers that have gone.
    return scenario.changed(special_rules={}, victory=_victory_rules(scenario))


def _victory_rules(scenario: ConquestScenario) -> dict[str, VictoryRule]:
    sides = [scenario.powers_of(side) for side in scenario.playing_sides()]
    smallest = min(map(len, sides))
    taken = CapitalsHeld(value=math.ceil((len(scenario.powers) - max(map(len, sides))) / 2))
    kept = CapitalsHeld(whose="own", value=smallest // 2 + 1)
    rules = {"conquest": VictoryRule(name="Conquest", when=AllOf(of=(taken, kept)))}
    at_first = max(sum(map(scenario.starting_income, side)) for side in sides)
    to_gain = sum(map(scenario.income_of, scenario.playable_areas())) - at_first
    for name, first_round, lead in _LEADS:
        income = Income(value=at_first + math.floor(lead * to_gain) + 1)
        when = AllOf(of=(Round(value=first_round), income)) if first_round > 1 else income
        rules[name.lower()] = VictoryRule(name=name, when=when)
    return rules
