"""Puts a comparison, a sweep or a bid into words, tables and charts."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from editor.playtest.blocks import (
    Bar,
    Block,
    Charts,
    CurveChart,
    Grid,
    Link,
    RateChart,
    Row,
    Section,
    Series,
    Spot,
    Words,
)
from editor.playtest.sections import caveats_of, side_colours, source_words, version_words
from engine.playtest.bidding import Bid, BidTry, share_at
from engine.playtest.comparing import Comparison, points
from engine.playtest.statistics import WinRate, win_rate
from engine.playtest.sweeping import Sweep
from engine.playtest.verdict import span
from engine.registry import ruleset_of
from model.schema.scenario import Scenario
from model.sentences import counted

_MOST_EDITS_SHOWN = 60
_CURVE_POINTS = 60


def edits_section(edits: Sequence[str]) -> Section:
    rows = [Row((edit,)) for edit in edits[:_MOST_EDITS_SHOWN]]
    if len(edits) > len(rows):
        rows.append(Row((f"And {len(edits) - len(rows):,} more.",)))
    return Section("What was edited", (Grid((), tuple(rows)) if rows else Words("Nothing."),))


def comparison_sections(scenario: Scenario, comparison: Comparison) -> list[Section]:
    colours = side_colours(scenario)
    bars = tuple(
        Bar(f"{scenario.side_name(side)}, {when}", colours[side], rate.rate, rate.low, rate.high)
        for side, moved in comparison.sides.items()
        for when, rate in (("before", moved.before), ("after", moved.after))
    )
    rows = tuple(
        Row(
            (
                scenario.side_name(side),
                f"{moved.before.rate:.0%}",
                f"{moved.after.rate:.0%}",
                points(moved.shift.change),
                f"{points(moved.shift.low)} to {points(moved.shift.high)}",
                "yes" if moved.shift.is_more_than_noise else "no",
            )
        )
        for side, moved in comparison.sides.items()
    )
    earlier = f" Before: {comparison.before.scenario}, {version_words(comparison.before)}."
    blocks: tuple[Block, ...] = (
        Words(comparison.text, "verdict"),
        *caveats_of(comparison.after),
        Charts((RateChart(f"Win rates on the same {counted(comparison.games, 'seed')}", bars),)),
        Grid(("Side", "Before", "After", "Shift", "95% interval", "More than noise"), rows),
        Words(source_words(scenario, comparison.after) + earlier, "note"),
    )
    return [Section("", blocks), edits_section(comparison.edits)]


def sweep_sections(scenario: Scenario, sweep: Sweep) -> list[Section]:
    colours = side_colours(scenario)
    series = tuple(
        Series(
            scenario.side_name(side),
            colour,
            tuple(_spot(point.value, point.sides[side]) for point in sweep.points),
        )
        for side, colour in colours.items()
    )
    mark = None if sweep.current is None else ("As it was", sweep.current)
    rows = tuple(
        Row(
            (
                f"{point.value:g}",
                f"{point.games:,}",
                *(f"{point.sides[side].rate:.0%} ({span(point.sides[side])})" for side in colours),
                f"{point.draws} / {point.unfinished} / {point.crashed}",
            ),
            Link("Use", (sweep.path,), value=point.value),
        )
        for point in sweep.points
    )
    columns = ("Value", "Games", *map(scenario.side_name, colours), "Drawn / cut off / crashed")
    blocks: tuple[Block, ...] = (
        Words(f"{sweep.label}. {sweep.text}", "verdict"),
        *caveats_of(sweep.source),
        Charts((CurveChart("Win rates", sweep.label, series, of_rates=True, mark=mark),)),
        Grid(columns, rows),
        Words(source_words(scenario, sweep.source), "note"),
    )
    return [Section("", blocks)]


def bid_sections(scenario: Scenario, bid: Bid) -> list[Section]:
    blocks: tuple[Block, ...] = (
        Words(bid.text, "verdict" if bid.confirmed else "warning"),
        *caveats_of(bid.source),
        *tries_blocks(scenario, bid.side, bid.tries, bid),
        Words(source_words(scenario, bid.source), "note"),
    )
    return [Section("", blocks)]


def tries_blocks(
    scenario: Scenario, side: str, tries: Sequence[BidTry], found: Bid | None = None
) -> tuple[Block, ...]:
    wins, decided = Counter[int](), Counter[int]()
    for each in tries:
        wins[each.amount] += each.share.wins
        decided[each.amount] += each.decided
    shares = {amount: win_rate(wins[amount], decided[amount]) for amount in sorted(decided)}
    rows = [_try_row(str(amount), decided[amount], share) for amount, share in shares.items()]
    if found:
        rows.append(
            _try_row(f"{found.bid}, on fresh seeds", found.check.decided, found.check.share)
        )
    name, currency = scenario.side_name(side), ruleset_of(scenario).yardsticks.currency
    spots = tuple(_spot(amount, share) for amount, share in shares.items())
    chart = CurveChart(
        "Share of the wins",
        f"Bid, in {currency}" + (" (below zero: for its rivals)" if min(shares) < 0 else ""),
        (Series(name, side_colours(scenario)[side], spots),),
        of_rates=True,
        fair=1 / len(scenario.playing_sides()),
        mark=("The bid", found.bid) if found else None,
        fitted=_fitted(found, min(shares), max(shares)) if found else (),
    )
    return Charts((chart,)), Grid(("Bid", "Wins", "Of", "Share", "95% interval"), tuple(rows))


def _fitted(bid: Bid, least: int, most: int) -> tuple[tuple[float, float], ...]:
    amounts = np.linspace(min(least, bid.bid), max(most, bid.bid), _CURVE_POINTS)
    shares = share_at(amounts, bid.curve.crossing, bid.curve.width, bid.fair)
    return tuple(zip(amounts.tolist(), shares.tolist(), strict=True))


def _try_row(amount: str, decided: int, share: WinRate) -> Row:
    return Row((amount, str(share.wins), str(decided), f"{share.rate:.0%}", span(share)))


def _spot(at: float, rate: WinRate) -> Spot:
    return Spot(at, rate.low, rate.rate, rate.high)
