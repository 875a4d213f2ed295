"""Whom and what each special rule covers, compiled for play."""

from typing import NamedTuple

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import Effect, NoEntry, SpecialRule, members


class Scope(NamedTuple):
    """None stands for all."""

    effect: Effect
    against: frozenset[str] | None
    units: frozenset[str] | None
    areas: frozenset[str] | None

    def covers(self, area: str | None, unit_type: str | None) -> bool:
        """With None, that is not asked."""
        is_there = area is None or self.areas is None or area in self.areas
        return is_there and (unit_type is None or self.units is None or unit_type in self.units)


def scope_of(scenario: ConquestScenario, rule: SpecialRule) -> Scope:
    has_foes = rule.against and "against" not in rule.effect.ignores
    areas = rule.listed_areas(scenario)
    if isinstance(rule.effect, NoEntry) and rule.effect.outside:
        areas = frozenset(scenario.areas).difference(scenario.areas if areas is None else areas)
    return Scope(
        rule.effect,
        frozenset(members(scenario, rule.against)) if has_foes else None,
        frozenset(rule.units) or None,
        areas,
    )
