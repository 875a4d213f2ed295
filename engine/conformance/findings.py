"""How the conformance test fails."""

import random
from collections.abc import Collection
from typing import TypeVar

Thing = TypeVar("Thing")

TRIED = 3


class ConformanceError(AssertionError):
    """A ruleset has broken a promise that the engine or the editor relies on."""


def require(is_kept: object, fault: str, *subjects: object) -> None:
    if not is_kept:
        raise ConformanceError(": ".join([fault, *map(repr, subjects)]))


def sample(things: Collection[Thing], chance: random.Random) -> list[Thing]:
    return chance.sample(sorted(things, key=str), min(len(things), TRIED))
