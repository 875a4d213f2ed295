"""Checks on the picture under the map."""

from collections.abc import Iterator

from engine.validation.problem import Fix, Problem
from model.edits.underlay import without_underlay
from model.files.images import underlay_content
from model.schema.scenario import Scenario


def problems(scenario: Scenario) -> Iterator[Problem]:
    if scenario.underlay and underlay_content(scenario) is None:
        yield Problem(
            "warning",
            "missing-picture",
            f"The picture “{scenario.underlay.file}” was not found in the scenario's folder. "
            "Put it there and open the scenario again, or choose another picture.",
            ("underlay",),
            fix=Fix("Do without the picture", without_underlay),
        )
