"""Checks on the picture under the map, and on those that items have."""

import functools
from collections.abc import Iterator

from engine.validation.problem import Fix, Problem
from model.edits.pictures import without_picture
from model.edits.underlay import without_underlay
from model.files.art import art_fault
from model.pictures import UNDERLAY, named_pictures
from model.schema.scenario import Scenario

_DO_WITHOUT = "Do without the picture"


def problems(scenario: Scenario) -> Iterator[Problem]:
    for path, name in named_pictures(scenario).items():
        content = scenario.images.get(name)
        where, fix = path, Fix(_DO_WITHOUT, functools.partial(without_picture, fields=[path]))
        if path == UNDERLAY:
            where, fix = path[:1], Fix(_DO_WITHOUT, without_underlay)
        if content is None:
            yield Problem(
                "warning",
                "missing-picture",
                f"The picture “{name}” was not found in the scenario's folder. "
                "Put it there and open the scenario again, or choose another picture.",
                where,
                fix=fix,
            )
        elif path != UNDERLAY and (fault := art_fault(content)):
            yield Problem(
                "warning", "unusable-picture", f"The picture “{name}” {fault}.", where, fix=fix
            )
