"""Whether a scenario is fair, in a sentence; and whether two kinds of player agree on that."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from engine.playtest.statistics import WinRate, unpaired_shift, win_rate, z_among
from engine.playtest.tally import Tally
from model.schema.scenario import Scenario
from model.sentences import counted

EVEN_WITHIN = 0.1
"""A scenario is called even once every side's share is known to be this near to fair."""

Balance = Literal["undecided", "solitaire", "favours", "against", "even", "unclear"]


@dataclass(frozen=True)
class Verdict:
    balance: Balance
    side: str | None
    """Whom it favours, or is against."""
    text: str
    shares: Mapping[str, WinRate]
    """Of all the wins, so that draws and games cut off tilt nothing."""


@dataclass(frozen=True)
class Agreement:
    differs: bool
    text: str


def span(rate: WinRate) -> str:
    return f"{rate.low:.0%} to {rate.high:.0%}"


def verdict_of(tally: Tally) -> Verdict:
    total, sides = tally.wins.total(), tally.sides
    shares = {side: win_rate(tally.wins[side], total) for side in sides}
    if len(sides) == 1:
        rate = tally.rates()[sides[0]]
        name = tally.scenario.side_name(sides[0])
        text = f"The only side, {name}, wins {rate.rate:.0%} of the games ({span(rate)})."
        return Verdict("solitaire", sides[0], text, shares)
    if not total:
        text = f"No verdict: nobody has won in {counted(tally.games, 'game')}."
        return Verdict("undecided", None, text, shares)
    balance, side = _balance(tally, shares)
    name, share, fair = tally.scenario.side_name(side), shares[side], 1 / len(sides)
    figures = f"{share.rate:.0%} of the wins ({span(share)})"
    figures += f", where {fair:.0%} would be fair" if len(sides) > 2 else ""
    text = {
        "favours": f"The scenario favours {name}, with {figures}.",
        "against": f"The scenario is hard on {name}, with {figures}.",
        "even": f"The scenario is even: the most for any side is {name}, with {figures}.",
        "unclear": f"No bias shows yet: {name} has {figures}. More games would narrow that.",
    }[balance]
    if 2 * tally.endings["won"] < tally.games:
        text += f" Only {tally.endings['won']:,} of {tally.games:,} games had a winner."
    return Verdict(balance, side if balance in ("favours", "against") else None, text, shares)


def _balance(tally: Tally, shares: Mapping[str, WinRate]) -> tuple[Balance, str]:
    sides, fair = tally.sides, 1 / len(tally.sides)
    best, worst = max(sides, key=tally.wins.__getitem__), min(sides, key=tally.wins.__getitem__)
    # Among many sides, one will stand out by luck unless the bar is raised.
    z = z_among(len(sides) if len(sides) > 2 else 1)
    if win_rate(tally.wins[best], tally.wins.total(), z).low > fair:
        return "favours", best
    if win_rate(tally.wins[worst], tally.wins.total(), z).high < fair:
        return "against", worst
    is_known = shares[best].high <= fair + EVEN_WITHIN and shares[worst].low >= fair - EVEN_WITHIN
    return "even" if is_known else "unclear", best


def agreement(scenario: Scenario, first: Verdict, second: Verdict, who: str) -> Agreement:
    """`who` gave the second verdict, and reads after “with”."""
    sides = [side for side in first.shares if side in second.shares]
    if not sides or "undecided" in (first.balance, second.balance):
        return Agreement(False, f"There are too few wins to compare with {who}.")
    shifts = {side: unpaired_shift(first.shares[side], second.shares[side]) for side in sides}
    moved = max(
        sides,
        key=lambda side: (shifts[side].is_more_than_noise, abs(round(shifts[side].change, 6))),
    )
    figures = (
        f"with {who}, {scenario.side_name(moved)} has {second.shares[moved].rate:.0%} of the wins, "
        f"against {first.shares[moved].rate:.0%}"
    )
    is_same = (first.side, first.side and first.balance) == (
        second.side,
        second.side and second.balance,
    )
    if is_same:
        return Agreement(False, f"The verdicts agree: {figures}.")
    if shifts[moved].is_more_than_noise:
        advice = "The balance depends on who plays, so trust neither alone."
        return Agreement(True, f"The verdicts differ: {figures}. {advice}")
    return Agreement(False, f"The verdicts are within noise of each other: {figures}.")
