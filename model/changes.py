"""What differs between two snapshots, found by identity so that it is quick on a large map."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import is_not
from typing import Generic, TypeVar

from model.caching import remember_by_identity

Member = TypeVar("Member")


@remember_by_identity
def changed_keys(before: Mapping[str, object], after: Mapping[str, object]) -> frozenset[str]:
    """The keys that only one has, or under which the two hold different objects."""
    if before is after:
        return frozenset()
    shorter, longer = sorted((list(before), list(after)), key=len)
    if shorter == longer[: len(shorter)]:
        replaced = compress(shorter, map(is_not, before.values(), after.values()))
        return frozenset([*replaced, *longer[len(shorter) :]])
    return frozenset(key for key in {*shorter, *longer} if before.get(key) is not after.get(key))


class Sieve(Generic[Member]):
    """Picks the members that pass a test, testing only what has changed since the last call."""

    def __init__(self, passes: Callable[[Member], object]) -> None:
        self._passes = passes
        self._last: tuple[Mapping[str, Member], frozenset[str]] = {}, frozenset()

    def __call__(self, members: Mapping[str, Member]) -> frozenset[str]:
        earlier, passed = self._last
        if changed := changed_keys(earlier, members):
            fresh = {key for key in changed if key in members and self._passes(members[key])}
            passed = passed - changed | fresh
        self._last = members, passed
        return passed
