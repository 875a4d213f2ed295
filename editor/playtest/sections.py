"""Puts a batch's report into words, tables and charts."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from editor.playtest.blocks import (
    Bar,
    Block,
    Charts,
    CountChart,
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
from engine.playtest.findings import FEWEST_GAMES, Finding
from engine.playtest.report import USUALLY, Outcome, Report, Source
from engine.playtest.statistics import quantile
from engine.playtest.tally import GameSummary
from engine.playtest.testers import PEOPLE, Remark
from engine.playtest.verdict import Agreement, agreement, span
from model.edits.creating import POWER_COLOURS
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import capitalised, counted, joined

_FEWEST_CHARTED = 0.25
"""A round that fewer of the games reach says little about the rest."""
_CRASHES_SHOWN = 10
_CAUTION = "Bots play less well than good players do, and a weak bot can reverse a verdict."


class Results(NamedTuple):
    scenario: Scenario
    report: Report
    others: tuple[Report, ...] = ()
    """Of the same version, with other players."""
    remarks: tuple[Remark, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def is_by_testers(self) -> bool:
        return self.report.source.seed is None

    def agreements(self) -> list[Agreement]:
        verdict = self.report.verdict
        return [
            agreement(self.scenario, verdict, other.verdict, short_players(other.source))
            for other in self.others
        ]


def side_colours(scenario: Scenario) -> dict[str, str]:
    """That of each side's first power, unless two sides would then look alike."""
    sides = scenario.playing_sides()
    own = [scenario.powers[scenario.powers_of(side)[0]].colour for side in sides]
    stock = [POWER_COLOURS[place % len(POWER_COLOURS)] for place in range(len(sides))]
    return dict(zip(sides, own if len(set(own)) == len(own) else stock, strict=True))


def short_players(source: Source) -> str:
    if source.seed is None:
        return "testers"
    return f"{joined(list(dict.fromkeys(source.players.values())))} bots"


def version_words(source: Source) -> str:
    return (
        f"version {source.version} ({source.edition})"
        if source.version
        else f"version {source.edition}"
    )


def source_words(scenario: Scenario, source: Source) -> str:
    seats = defaultdict(list)
    for seat, player in source.players.items():
        seats[player if PEOPLE in player else f"{player} bots"].append(
            name_of(scenario.powers, seat)
        )
    players = [f"{who} for {joined(own)}" if len(seats) > 1 else who for who, own in seats.items()]
    parts = [f"{source.scenario}, {version_words(source)}", f"Played by {'; '.join(players)}"]
    if source.seed is not None:
        rotation = ", each opened by the next seat" if source.rotate_first else ""
        parts.append(f"Seed {source.seed}, games of at most {source.max_rounds} rounds{rotation}")
    return ". ".join(parts) + "."


def caveats_of(source: Source) -> list[Words]:
    return [Words(caveat, "warning") for caveat in source.caveats]


def result_words(scenario: Scenario, game: GameSummary | Outcome) -> str:
    if game.winners:
        return joined([scenario.side_name(side) for side in game.winners])
    return {"drawn": "Draw", "unfinished": "Unfinished", "crashed": "Crashed"}[game.ending]


def rule_words(scenario: Scenario, rule: str) -> str:
    return name_of(scenario.victory, rule) if rule in scenario.victory else capitalised(rule)


def game_name(game: GameSummary, is_by_testers: bool) -> str:
    return Path(game.file).name if is_by_testers else f"Game {game.number}"


def sections_of(results: Results) -> list[Section]:
    parts = {
        "": _verdict(results),
        "Beside other players": _others(results),
        "Findings": _findings(results),
        "Testers’ comments": _remarks(results),
        "Games to watch": _picks(results),
        "How the games end": _endings(results),
        "How the games go": _course(results),
        "What is bought": _purchases(results),
        "Files": (Words(note, "note") for note in results.notes),
    }
    return [Section(title, blocks) for title in parts if (blocks := tuple(parts[title]))]


def _verdict(results: Results) -> Iterator[Block]:
    scenario, report = results.scenario, results.report
    yield Words(report.verdict.text, "verdict")
    yield from caveats_of(report.source)
    yield from (Words(each.text, "warning") for each in results.agreements() if each.differs)
    colours, wins = side_colours(scenario), sum(rate.wins for rate in report.sides.values())
    bars = tuple(
        Bar(scenario.side_name(side), colours[side], rate.rate, rate.low, rate.high)
        for side, rate in report.sides.items()
    )
    fair = wins / report.games / len(bars) if wins and len(bars) > 1 else None
    yield Charts((RateChart(f"Win rates in {counted(report.games, 'game')}", bars, fair),))
    yield Grid(
        ("Side", "Wins", "Rate", "95% interval"),
        tuple(
            Row((scenario.side_name(side), f"{rate.wins:,}", f"{rate.rate:.0%}", span(rate)))
            for side, rate in report.sides.items()
        ),
    )
    cut = (
        "unfinished" if results.is_by_testers else f"cut off after round {report.source.max_rounds}"
    )
    yield Words(
        f"{counted(report.games, 'game')}: {report.draws:,} drawn, "
        f"{report.unfinished:,} {cut}, {report.crashed:,} crashed."
    )
    caution = "" if results.is_by_testers else f" {_CAUTION}"
    yield Words(source_words(scenario, report.source) + caution, "note")


def _others(results: Results) -> Iterator[Block]:
    if not results.others:
        return
    sides = results.report.sides
    yield Grid(
        ("Players", "Games", *map(results.scenario.side_name, sides)),
        tuple(
            Row(
                (
                    capitalised(short_players(report.source)),
                    f"{report.games:,}",
                    *(f"{report.sides[key].rate:.0%} ({span(report.sides[key])})" for key in sides),
                )
            )
            for report in (results.report, *results.others)
        ),
    )
    yield from (Words(each.text) for each in results.agreements() if not each.differs)


def _findings(results: Results) -> Iterator[Block]:
    report = results.report
    if report.findings:
        yield Grid((), tuple(Row((each.text,), _link_of(each)) for each in report.findings))
    if report.games - report.crashed < FEWEST_GAMES:
        yield Words(f"Findings on the design need at least {FEWEST_GAMES} games.", "note")
    elif not report.findings:
        yield Words("Nothing stands out.", "note")


def _link_of(finding: Finding) -> Link:
    return Link("Watch", game=finding.game) if finding.game else Link("Show", finding.where)


def _remarks(results: Results) -> Iterator[Block]:
    areas = results.scenario.areas
    rows = tuple(
        Row(
            (
                each.text,
                each.when + (f", {name_of(areas, each.area)}" if each.area else ""),
                Path(each.file).name,
            ),
            Link("Watch", file=each.file, moment=each.moment),
        )
        for each in results.remarks
    )
    if rows:
        yield Grid(("Comment", "When", "Replay"), rows)


def _picks(results: Results) -> Iterator[Block]:
    report, by_testers = results.report, results.is_by_testers
    reasons = defaultdict(list)
    for why, game in report.picks.items():
        reasons[game].append(why)
    reasons.update({game: ["crash"] for game in report.crashes[:_CRASHES_SHOWN]})
    rows = tuple(
        Row(
            (
                capitalised(joined(whys)),
                game_name(game, by_testers),
                game.error or result_words(results.scenario, game),
                str(game.rounds),
                str(game.seed),
            ),
            Link("Watch", game=game.number),
        )
        for game, whys in reasons.items()
    )
    if rows:
        yield Grid(("Why", "Game", "Result", "Rounds", "Seed"), rows)


def _endings(results: Results) -> Iterator[Block]:
    scenario, report = results.scenario, results.report
    if not report.lengths:
        return
    low, median, high = (quantile(report.lengths, share) for share in (0.1, 0.5, 0.9))
    spread = f", and eight in ten from {low} to {high}" if low != high else ""
    if len(report.lengths) == 1:
        yield Words(f"Every game lasts {counted(median, 'round')}.")
    else:
        yield Words(f"A typical game lasts {counted(median, 'round')}{spread}.")
        yield Charts((CountChart("Games by length", "Rounds", tuple(report.lengths.items())),))
    yield Grid(
        ("Result", "By", "Games", "Share"),
        tuple(
            Row(
                (
                    result_words(scenario, each),
                    rule_words(scenario, each.rule),
                    f"{each.games:,}",
                    f"{each.games / report.games:.0%}",
                )
            )
            for each in report.outcomes
        ),
    )


def _course(results: Results) -> Iterator[Block]:
    scenario, report = results.scenario, results.report
    if not report.tracks:
        return
    first = next(iter(report.tracks))
    lead = (
        f"Going by {first if first.isupper() else first.lower()}, the lead changes hands "
        f"{report.lead_changes:.1f} times in an average game."
    )
    if report.clear_by is not None:
        lead += (
            f" The winner is usually clear by round {report.clear_by}: "
            "in three wins of four, it is ahead from then on."
            if report.clear_by < quantile(report.lengths, USUALLY)
            else " The winner is often not clear until the last round."
        )
    yield Words(lead)
    colours, fewest = side_colours(scenario), _FEWEST_CHARTED * (report.games - report.crashed)
    charts = (
        CurveChart(
            f"{track}: median, and eight games in ten",
            "End of round",
            tuple(
                Series(
                    scenario.side_name(side),
                    colours[side],
                    tuple(
                        Spot(at, each.low, each.median, each.high)
                        for at, each in enumerate(spreads)
                        if each.games >= fewest or not at
                    ),
                )
                for side, spreads in sides.items()
            ),
        )
        for track, sides in report.tracks.items()
    )
    yield Charts(tuple(charts))


def _purchases(results: Results) -> Iterator[Block]:
    scenario, bought, by_side = results.scenario, results.report.bought, results.report.bought_by
    sides = [side for side in scenario.playing_sides() if side in by_side]

    def row(unit: str) -> Row:
        counts = (bought[unit], *(by_side[side].get(unit, 0) for side in sides))
        return Row((name_of(scenario.units, unit), *(f"{count:.1f}" for count in counts)))

    if bought:
        columns = ("Unit type", "In an average game", *map(scenario.side_name, sides))
        yield Grid(columns, tuple(map(row, bought)))
