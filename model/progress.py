"""How long work says how far it has come, and learns that it is no longer wanted."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float, str], None]
"""Takes the share that is done, from 0 to 1, and what is being done. May raise Cancelled."""


class Cancelled(Exception):
    """Raised through the work, by its `Progress`, to stop it."""


def unwatched(share: float, doing: str) -> None:
    """The progress of work that nobody watches."""
