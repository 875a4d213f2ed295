"""Checks on what a variant's file says about its base."""

import difflib
from collections.abc import Iterator

from engine.validation.problem import Problem
from model.schema.scenario import Scenario, item_classes


def problems(scenario: Scenario) -> Iterator[Problem]:
    for name, key in scenario.extends.strays if scenario.extends else ():
        noun = item_classes(type(scenario))[str(name)].noun
        nearest = difflib.get_close_matches(str(key), scenario.collection(str(name)), n=1)
        hint = f" Did you mean “{nearest[0]}”?" if nearest else ""
        yield Problem(
            "warning",
            "not-in-base",
            f"The file changes the {noun} “{key}”, which its base does not have.{hint} "
            "The change has no effect, and saving drops it.",
            (name,),
        )
