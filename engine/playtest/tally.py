"""Counts the results of a batch of games."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, NamedTuple

_Z_95 = NormalDist().inv_cdf(0.975)


class GameRecord(NamedTuple):
    seed: int
    ending: Literal["won", "drawn", "unfinished", "crashed"]
    rounds: int
    winners: tuple[str, ...] = ()
    error: str = ""


@dataclass(frozen=True)
class WinRate:
    """A share of all the games played, with its 95% Wilson interval."""

    wins: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Crash:
    seed: int
    """Playing one game with this seed repeats the crash."""
    error: str


@dataclass(frozen=True)
class Report:
    games: int
    sides: Mapping[str, WinRate]
    draws: int
    unfinished: int
    """Games cut off at the round limit. They are not draws."""
    crashed: int
    rounds: int
    """In all games together."""
    crashes: tuple[Crash, ...]


def win_rate(wins: int, games: int) -> WinRate:
    centre = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    low = 0.0 if wins == 0 else centre - spread
    high = 1.0 if wins == games else centre + spread
    return WinRate(wins, wins / games, low, high)


def tally(sides: Iterable[str], records: Iterable[GameRecord]) -> Report:
    wins: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    crashes = []
    rounds = 0
    for record in records:
        wins.update(record.winners)
        endings[record.ending] += 1
        rounds += record.rounds
        if record.ending == "crashed":
            crashes.append(Crash(record.seed, record.error))
    games = endings.total()
    return Report(
        games=games,
        sides={side: win_rate(wins[side], games) for side in sides},
        draws=endings["drawn"],
        unfinished=endings["unfinished"],
        crashed=len(crashes),
        rounds=rounds,
        crashes=tuple(crashes),
    )
