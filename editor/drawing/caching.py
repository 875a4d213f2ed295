"""Caches for drawing, kept per thread because Qt's paths and fonts must not be shared."""

import functools
import threading
from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Value = TypeVar("Value")

PER_AREA = 16_384
"""A cache size that holds something for every area of a large map, at a few zoom levels."""


class Same(Generic[Value]):
    """A cache key that matches by identity, for a value that is slow or impossible to hash."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def cached_per_thread(
    size: int,
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Like `functools.lru_cache`, with a separate cache for each thread."""

    def decorate(compute: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        local = threading.local()

        @functools.wraps(compute)
        def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            if not hasattr(local, "compute"):
                local.compute = functools.lru_cache(size)(compute)
            result: Result = local.compute(*args, **kwargs)
            return result

        return recall

    return decorate
