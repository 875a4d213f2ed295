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

_LEADS = (("dominance", "Dominance", 1, 0.35), ("exhaustion", "Exhaustion", 20, 0.12))
"""From a round on, a side wins by gaining this part of the income that is not yet its share."""


def furnish(scenario: ConquestScenario, realms: Mapping[str, Realm]) -> ConquestScenario:
    seen = outlooks(scenario, realms)
    scenario = with_forces(with_economy(scenario, realms, seen), realms, seen)
    # These were for powers that have gone.
    options = scenario.options.changed(idle_units=(), free_neutrals=())
    if options != scenario.options:
        scenario = scenario.changed(options=options)
    return scenario.changed(victory=_victory_rules(scenario))


def _victory_rules(scenario: ConquestScenario) -> dict[str, VictoryRule]:
    sides = scenario.playing_sides()
    fewest_enemies = len(scenario.powers) - max(len(scenario.powers_of(side)) for side in sides)
    capitals = CapitalsHeld(value=math.ceil(fewest_enemies / 2))
    rules = {"conquest": VictoryRule(name="Conquest", when=capitals)}
    total = sum(map(scenario.income_of, scenario.playable_areas()))
    share = total / len(sides)
    for rule_id, name, first_round, lead in _LEADS:
        income = Income(value=math.floor(share + lead * (total - share)) + 1)
        when = AllOf(of=(Round(value=first_round), income)) if first_round > 1 else income
        rules[rule_id] = VictoryRule(name=name, when=when)
    return rules
