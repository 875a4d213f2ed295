"""Format versions: an earlier file is upgraded as it is read, and a later one is refused."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Upgrade: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
"""From one version's plain data to the next's. In a scenario, a scalar may be text or typed."""

_LONGEST_NUMBER = 9


class NewerFormatError(ValueError):
    pass


def upgrades_due(written: object, upgrades: Sequence[Upgrade]) -> Sequence[Upgrade]:
    """The first upgrade leads from version 1 to 2. What is no version is left for validation."""
    text, newest = str(written)[:_LONGEST_NUMBER], len(upgrades) + 1
    if not text.isdecimal() or int(text) < 1:
        return ()
    if int(text) > newest:
        raise NewerFormatError(
            f"the file has version {text}, and this Wartable reads up to {newest}. "
            "Update Wartable to open it"
        )
    return upgrades[int(text) - 1 :]


def upgraded(data: dict[str, Any], upgrades: Sequence[Upgrade]) -> dict[str, Any]:
    for upgrade in upgrades:
        data = upgrade(data)
    return data
