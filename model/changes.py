"""What differs between two snapshots, found by identity so that it is quick on a large map."""

from collections.abc import Mapping
from itertools import compress
from operator import is_not


def changed_keys(before: Mapping[str, object], after: Mapping[str, object]) -> set[str]:
    """The keys that only one has, or under which the two hold different objects."""
    if before is after:
        return set()
    shorter, longer = sorted((list(before), list(after)), key=len)
    if shorter == longer[: len(shorter)]:
        replaced = compress(shorter, map(is_not, before.values(), after.values()))
        return {*replaced, *longer[len(shorter) :]}
    return {key for key in {*shorter, *longer} if before.get(key) is not after.get(key)}
