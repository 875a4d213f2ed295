"""Checks on what areas are called."""

from collections.abc import Iterator
from functools import partial

from engine.validation.problem import Fix, Problem
from model.edits.items import unused_name
from model.edits.values import set_value
from model.schema.scenario import Scenario


def problems(scenario: Scenario) -> Iterator[Problem]:
    first_with: dict[str, str] = {}
    for area_id, area in scenario.areas.items():
        spelling = area.name.strip().casefold()
        first = first_with.setdefault(spelling, area_id)
        if spelling and first != area_id:
            yield Problem(
                "warning",
                "duplicate-name",
                f"More than one area is called {area.name}. Rename this one.",
                ("areas", area_id),
                (area_id, first),
                fix=Fix("Number this one", partial(_numbered, area_id)),
            )


def _numbered(area_id: str, scenario: Scenario) -> Scenario:
    name = unused_name(scenario, "areas", scenario.areas[area_id].name.strip())
    return set_value(scenario, ("areas", area_id, "name"), name)
