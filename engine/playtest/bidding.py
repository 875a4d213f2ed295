"""Finds the handicap that brings a side to its fair share of the wins.

The bid is doubled until the side crosses its share. A logistic curve is fitted to all the games,
more are played round its crossing, and the result is then tried on seeds that had no part in it.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.play.dice import derive_seed
from engine.play.match import SeatingError
from engine.playtest.plan import LabError, Plan
from engine.playtest.report import Source
from engine.playtest.run import Run, part_of
from engine.playtest.statistics import Z_95, WinRate, win_rate
from engine.playtest.verdict import span
from engine.playtest.workers import Workers
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
from model.edits.values import AnyScenario
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario
from model.sentences import joined

GAMES_PER_TRY = 40

Figures = NDArray[np.float64]

_DOUBLINGS = 7
_REFINEMENTS = (-1, 1, -0.5, 0.5)
"""Where further games are played, in widths of the curve's rise from its crossing."""
_CONFIRMING_TRIES = 3
_MOST_CHECKS = 6
_FLUKES = 0.02
"""However large the bid, the curve allows for this share of games that go the other way."""


@dataclass(frozen=True)
class BidTry:
    amount: int
    decided: int
    """All sides' wins together."""
    share: WinRate


@dataclass(frozen=True)
class Curve:
    crossing: float
    low: float
    high: float
    width: float
    """The amount that multiplies the odds by e."""


@dataclass(frozen=True)
class Bid:
    bid: int
    """For the side. Below zero, each of the other sides gets this much instead."""
    low: int
    high: int
    side: str
    currency: str
    fair: float
    tries: tuple[BidTry, ...]
    curve: Curve
    check: BidTry
    """On fresh seeds."""
    confirmed: bool
    text: str
    source: Source


def with_bid(scenario: AnyScenario, side: str, amount: int) -> AnyScenario:
    yardsticks = ruleset_of(scenario).yardsticks
    for each in scenario.playing_sides():
        if amount and (each == side) == (amount > 0):
            scenario = yardsticks.with_bid(scenario, each, abs(amount))
    return scenario


def side_meant(scenario: Scenario, wish: str) -> str:
    """By the id or name of a side, or of one of its powers, in any letter case."""
    sides = scenario.playing_sides()
    for key in (*sides, *scenario.seats()):
        if wish.strip().casefold() in (key.casefold(), scenario.side_name(key).casefold()):
            return scenario.side_of(key)
    raise SeatingError(f"There is no side “{wish}”. Use {joined(sides, 'or')}.")


def find_bid(
    scenario: Scenario,
    side: str,
    plan: Plan,
    workers: Workers,
    progress: Progress = unwatched,
    on_try: Callable[[tuple[BidTry, ...]], None] | None = None,
) -> Bid:
    """`plan.games` are played for each amount that is tried."""
    require_playable(scenario)
    side = side_meant(scenario, side)
    if len(scenario.playing_sides()) < 2:
        raise LabError("A bid needs at least two sides.")
    search = _Search(scenario, side, plan.but(within=None), workers, progress, on_try)
    search.bracket()
    for offset in _REFINEMENTS:
        curve = fit(search.tries, search.fair, search.limit)
        reach = max(1.0, min(curve.width, max(search.step, abs(curve.crossing) / 2)))
        search.try_amount(round(curve.crossing + offset * reach))
    return search.confirm()


def share_at(
    amount: Figures, crossing: Figures | float, width: Figures | float, fair: float
) -> Figures:
    rise = (amount - crossing) / width + math.log(fair / (1 - fair))
    share: Figures = _FLUKES * fair + (1 - _FLUKES) * (1 + np.tanh(rise / 2)) / 2
    return share


def fit(tries: Sequence[BidTry], fair: float, limit: int) -> Curve:
    """By maximum likelihood on a grid, which holds even where each try was all wins or none."""
    amounts = np.array([each.amount for each in tries], float)
    wins = np.array([each.share.wins for each in tries])
    losses = np.array([each.decided for each in tries]) - wins
    extent = max(1.0, float(np.abs(amounts).max()))
    fine = np.linspace(-2 * extent, 2 * extent, 801)
    crossings = np.union1d(fine, np.linspace(-limit, limit, 129)).clip(-limit, limit)
    widths = np.geomspace(0.1, 50 * extent, 80)

    chance = share_at(amounts, crossings[:, None, None], widths[:, None], fair)
    likelihood = (wins * np.log(chance) + losses * np.log(1 - chance)).sum(axis=2)
    profile = likelihood.max(axis=1)
    # Where many fit as well as each other, the middle one.
    best = np.flatnonzero(profile >= profile.max() - 1e-3)
    at = best[len(best) // 2]
    steepness = likelihood[at].argmax()
    # Bids buy whole units, so the truth is lumpy. Tries off the curve widen the interval.
    games, expected = wins + losses, chance[at, steepness]
    misfit = (wins - games * expected) ** 2 / (np.maximum(games, 1) * expected * (1 - expected))
    scatter = max(1.0, float(misfit.sum()) / max(1, len(tries) - 2))
    likely = crossings[profile >= profile.max() - scatter * Z_95**2 / 2]
    return Curve(*map(float, (crossings[at], likely[0], likely[-1], widths[steepness])))


def _unchecked(curve: Curve, checks: Sequence[BidTry]) -> list[int]:
    """The other amounts in the curve's interval, nearest its crossing first."""
    likely = set(range(math.ceil(curve.low), math.floor(curve.high) + 1))
    likely -= {check.amount for check in checks}
    return sorted(likely, key=lambda amount: (abs(amount - curve.crossing), amount))


class _Search:
    def __init__(
        self,
        scenario: Scenario,
        side: str,
        plan: Plan,
        workers: Workers,
        progress: Progress,
        on_try: Callable[[tuple[BidTry, ...]], None] | None,
    ) -> None:
        self._scenario, self._side, self._plan = scenario, side, plan
        self._workers, self._progress, self._on_try = workers, progress, on_try
        yardsticks = ruleset_of(scenario).yardsticks
        self._currency, self._name = yardsticks.currency, scenario.side_name(side)
        self.step = max(1, yardsticks.bid_step(scenario))
        self.limit = self.step * 2 ** (_DOUBLINGS - 1)
        self.fair = 1 / len(scenario.playing_sides())
        self.tries: list[BidTry] = []
        self._expected = 1 + _DOUBLINGS + len(_REFINEMENTS) + _CONFIRMING_TRIES

    def bracket(self) -> None:
        start = self.try_amount(0)
        sign = -1 if start.share.rate > self.fair else 1
        for doubling in range(_DOUBLINGS):
            last = self.try_amount(sign * self.step * 2**doubling)
            if last.decided and sign * (last.share.rate - self.fair) >= 0:
                break
        else:
            if not any(each.decided for each in self.tries):
                raise LabError("No game had a winner, so there is no bid to find.")
            if not self._is_fair(last):
                raise LabError(
                    f"No bid evens this scenario: even with {self._gift(last.amount)}, "
                    f"{self._name} has {last.share.wins} of {last.decided} wins."
                )
        self._expected = len(self.tries) + len(_REFINEMENTS) + _CONFIRMING_TRIES

    def try_amount(self, amount: int) -> BidTry:
        amount = max(-self.limit, min(self.limit, amount))
        self.tries.append(self._play(amount, 1, "Trying"))
        if self._on_try:
            self._on_try(tuple(self.tries))
        return self.tries[-1]

    def confirm(self) -> Bid:
        """A check that fails joins the tries, and the amounts on its side then come last.

        They are not ruled out: a bid buys whole units, so one more can do worse.
        """
        failed: list[BidTry] = []
        least, most = -self.limit, self.limit
        while len(failed) < _MOST_CHECKS:
            curve = fit(self.tries, self.fair, self.limit)
            if least <= most:
                bid = max(least, min(most, round(curve.crossing)))
            elif likely := _unchecked(curve, failed):
                bid = likely[0]
            else:
                break
            self._expected = len(self.tries) + _CONFIRMING_TRIES
            check = self._play(bid, _CONFIRMING_TRIES, "Confirming")
            if self._is_fair(check):
                return self._found(curve, check, failed)
            if check.share.rate > self.fair:
                most = min(most, bid - 1)
            else:
                least = max(least, bid + 1)
            failed.append(check)
            self.tries.append(check)
        nearest = min(failed, key=lambda each: abs(each.share.rate - self.fair))
        self.tries.remove(nearest)
        return self._found(curve, nearest, [each for each in failed if each is not nearest])

    def _is_fair(self, tried: BidTry) -> bool:
        return bool(tried.decided) and tried.share.low <= self.fair <= tried.share.high

    def _found(self, curve: Curve, check: BidTry, failed: list[BidTry]) -> Bid:
        bid, confirmed = check.amount, self._is_fair(check)
        low, high = min(bid, math.floor(curve.low)), max(bid, math.ceil(curve.high))
        ends = sorted((low, high) if bid >= 0 else (-low, -high))
        interval = f"{ends[0]} to {ends[1]}".replace("-", "−")
        advice = f"Give {self._gift(bid)}" if bid else f"{self._name} needs no bid"
        text = f"{advice} (95% interval {interval})."
        text += " That is within noise of no bid at all." if bid and low <= 0 <= high else ""
        text += (
            f" On fresh seeds {self._name} then has {check.share.rate:.0%} of the wins "
            f"({span(check.share)}), which {'agrees' if confirmed else 'does not agree'} "
            f"with a fair {self.fair:.0%}."
        )
        if failed:
            others = joined([str(each.amount).replace("-", "−") for each in failed])
            text += f" It is nearer than {others}, where the check failed."
        return Bid(
            *(bid, low, high, self._side, self._currency, self.fair, tuple(self.tries)),
            curve=curve,
            check=check,
            confirmed=confirmed,
            text=text,
            source=Run(self._scenario, self._plan).report().source,
        )

    def _gift(self, amount: int) -> str:
        others = [side for side in self._scenario.playing_sides() if side != self._side]
        rivals = self._scenario.side_name(others[0]) if len(others) == 1 else "each other side"
        currency = self._currency.removesuffix("s") if abs(amount) == 1 else self._currency
        return f"{abs(amount)} {currency} to {self._name if amount >= 0 else rivals}"

    def _play(self, amount: int, size: int, verb: str) -> BidTry:
        done, plan = len(self.tries), self._plan
        fresh = plan.but(seed=derive_seed(plan.seed, "bid", done), games=plan.games * size)
        heading = f"{verb} {self._gift(amount) if amount else 'no bid'}"
        stretch = part_of(
            self._progress, done / self._expected, (done + size) / self._expected, heading
        )
        run = Run(with_bid(self._scenario, self._side, amount), fresh)
        tally = run.play(self._workers, stretch).tally
        if not tally.measured:
            raise LabError(f"Every game crashed. The first: {tally.crashes[0].error}")
        total = tally.wins.total()
        return BidTry(amount, total, win_rate(tally.wins[self._side], total))
