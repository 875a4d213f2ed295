"""Dice that are part of the position: they can be copied, saved and scripted."""

import hashlib
from dataclasses import dataclass, field

_MASK = 2**64 - 1


def derive_seed(*parts: int | str) -> int:
    """A seed that depends on nothing but `parts`, on any machine."""
    digest = hashlib.sha256("/".join(map(str, parts)).encode("utf-8")).digest()
    return int.from_bytes(digest[:6], "big")


@dataclass(slots=True)
class Dice:
    """SplitMix64, whose whole state is one number and so costs nothing to copy."""

    state: int
    script: list[int] | None = None
    """If set, the rolls to give instead, in order. Running out is an error."""
    rolled: list[int] = field(default_factory=list)
    """The rolls since the last action began."""

    def roll(self, sides: int) -> int:
        result = self._next() % sides + 1 if self.script is None else _scripted(self.script, sides)
        self.rolled.append(result)
        return result

    def rolls(self, count: int, sides: int) -> list[int]:
        return [self.roll(sides) for _ in range(count)]

    def copy(self) -> "Dice":
        return Dice(self.state, None if self.script is None else list(self.script))

    def _next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)


def _scripted(script: list[int], sides: int) -> int:
    if not script:
        raise IndexError("The rules rolled more dice than the script holds.")
    if not 1 <= script[0] <= sides:
        raise ValueError(f"A die with {sides} sides cannot roll {script[0]}.")
    return script.pop(0)
