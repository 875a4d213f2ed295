"""Caches for drawing, kept per thread because Qt's paths and fonts must not be shared."""

import functools
import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

PER_AREA = 16_384
"""A cache size that holds something for every area of a large map, at a few zoom levels."""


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
