"""The test map under the Revised rules, and under the modern variant."""

from engine.rulesets.conquest import presets
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.files.scenario_file import to_data
from tests.engine.rulesets.conquest.table import Table, forces_from, merged, scenario_with

_REVISED = presets.revised(scenario_with())
_MODERN = presets.with_modern_variant(_REVISED)


def _scenario(edition, forces, changes):
    data = to_data(edition) | {"forces": forces_from(forces or {})}
    return ConquestScenario.model_validate(merged(data, changes))


def revised(forces=None, at="combat_move", **changes):
    return Table(scenario=_scenario(_REVISED, forces, changes), at=at)


def modern(forces=None, at="combat_move", **changes):
    """Nobody is under economic restraint, unless a test says so."""
    changes = merged({"options": {"restrained_powers": []}}, changes)
    return Table(scenario=_scenario(_MODERN, forces, changes), at=at)
