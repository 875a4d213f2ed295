"""Finds rulesets through their entry points."""

import functools
from importlib.metadata import entry_points
from typing import Any

from engine.ruleset import Ruleset
from model.schema.scenario import Scenario

ENTRY_POINT_GROUP = "wartable.rulesets"


@functools.cache
def find_ruleset(ruleset_id: str) -> Ruleset[Any]:
    installed = entry_points(group=ENTRY_POINT_GROUP)
    if ruleset_id not in installed.names:
        names = ", ".join(sorted(installed.names)) or "none"
        raise LookupError(f"the ruleset “{ruleset_id}” is not installed (installed: {names})")
    ruleset: Ruleset[Any] = installed[ruleset_id].load()()
    return ruleset


def find_schema(ruleset_id: str) -> type[Scenario]:
    schema: type[Scenario] = find_ruleset(ruleset_id).schema
    return schema


def ruleset_of(scenario: Scenario) -> Ruleset[Any]:
    return find_ruleset(scenario.ruleset)
