"""Remembering results for immutable snapshots, which are too large to hash."""

import functools
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_REMEMBERED = 4


def _key(argument: object) -> Hashable:
    return argument if isinstance(argument, str | int | float | tuple) else id(argument)


def remember_by_identity(compute: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Keep the last few results. Plain values and tuples match by value, the rest by identity."""
    # Each entry holds its arguments too, so that their ids cannot be reused.
    entries: OrderedDict[Hashable, tuple[object, Result]] = OrderedDict()
    lock = threading.Lock()

    @functools.wraps(compute)
    def remembering(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        key = (tuple(map(_key, args)), tuple((name, _key(kwargs[name])) for name in kwargs))
        with lock:
            if key in entries:
                entries.move_to_end(key)
                return entries[key][1]
        result = compute(*args, **kwargs)
        with lock:
            entries[key] = ((args, kwargs), result)
            if len(entries) > _REMEMBERED:
                entries.popitem(last=False)
        return result

    return remembering
