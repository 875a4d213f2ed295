"""Intervals and quantiles. All intervals are at 95% unless another `z` is given."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist


def z_among(comparisons: int) -> float:
    """Wide enough that chance alone stands out in any of so many only once in twenty times."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons))


Z_95 = z_among(1)


@dataclass(frozen=True)
class WinRate:
    """A share of some games, with its Wilson interval."""

    wins: int
    rate: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.rate - self.low, self.high - self.rate)


@dataclass(frozen=True)
class Shift:
    """The difference between two shares, with its interval."""

    change: float
    low: float
    high: float

    @property
    def is_more_than_noise(self) -> bool:
        return self.low > 0 or self.high < 0


def win_rate(wins: int, games: int, z: float = Z_95) -> WinRate:
    if not games:
        return WinRate(0, 0.0, 0.0, 1.0)
    centre = (wins + z**2 / 2) / (games + z**2)
    spread = z * math.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    low = 0.0 if wins == 0 else centre - spread
    high = 1.0 if wins == games else centre + spread
    return WinRate(wins, wins / games, low, high)


def paired_shift(gained: int, lost: int, pairs: int) -> Shift:
    """From the pairs of games that went differently, by Bonett and Price's adjusted interval."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    spread = Z_95 * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    change = (gained - lost) / pairs if pairs else 0.0
    return Shift(change, max(-1, up - down - spread), min(1, up - down + spread))


def unpaired_shift(before: WinRate, after: WinRate) -> Shift:
    """By Newcombe's method, at the level of the two intervals."""
    change = after.rate - before.rate
    down = math.hypot(after.rate - after.low, before.high - before.rate)
    up = math.hypot(after.high - after.rate, before.rate - before.low)
    return Shift(change, change - down, change + up)


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value that this share of those counted do not exceed; 0 if there are none."""
    wanted, reached = share * sum(counts.values()), 0
    for value in sorted(counts):
        reached += counts[value]
        if reached >= wanted:
            return value
    return 0
