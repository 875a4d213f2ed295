"""What a bot has worked out for one decision, and may need again for the next."""

from typing import Any


class Memory:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, dict[Any, Any]]] = {}

    def notes(self, subject: object, premises: object) -> dict[Any, Any]:
        """The notes on this subject, wiped if they rested on other premises."""
        kept = self._kept.get(subject)
        if kept is None or kept[0] != premises:
            kept = self._kept[subject] = premises, {}
        return kept[1]
