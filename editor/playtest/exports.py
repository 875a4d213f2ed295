"""Whatever the lab has found, written as HTML, CSV or JSON."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from editor.playtest import study_sections
from editor.playtest.blocks import Section
from editor.playtest.sections import Results, sections_of, version_words
from engine.playtest.bidding import Bid
from engine.playtest.comparing import Comparison
from engine.playtest.observer import GameRecord
from engine.playtest.sweeping import Sweep
from engine.playtest.tally import summary_of
from model.files.disk import write_atomically
from model.files.errors import FileError
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario

EXPORT_FORMAT = 1
KINDS = {"Web page (*.html)": "html", "Table (*.csv)": "csv", "Data (*.json)": "json"}

_BULKY = ("heat", "listed")
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")

Line = dict[str, object]


class Paper(NamedTuple):
    """One thing that the lab has found, ready for any kind of file."""

    title: str
    sections: Sequence[Section]
    data: Callable[[], dict[str, Any]]
    lines: Callable[[], Iterable[Line]]
    results: Results | None = None


def results_paper(results: Results, records: Callable[[], Iterable[GameRecord]]) -> Paper:
    source = results.report.source

    def data() -> dict[str, Any]:
        opinions = [
            {"players": other.source.players, "games": other.games, "differs": agreed.differs}
            | {"text": agreed.text, "sides": {key: asdict(won) for key, won in other.sides.items()}}
            for other, agreed in zip(results.others, results.agreements(), strict=True)
        ]
        comments = list(map(asdict, results.remarks))
        return asdict(results.report) | {"opinions": opinions, "comments": comments}

    def lines() -> Iterator[Line]:
        for record in records():
            game = summary_of(record)
            yield {
                "version": source.version,
                "edition": source.edition,
                "players": " ".join(dict.fromkeys(source.players.values())),
                "game": game.number,
                "seed": game.seed,
                "ending": game.ending,
                "winners": " ".join(game.winners),
                "rule": game.rule,
                "rounds": game.rounds,
                "lead_changes": game.lead_changes,
                "battles": sum(record.battles.values()),
                "error": game.error,
                "replay": game.file,
            }

    title = f"Playtest of {source.scenario}"
    if results.is_by_testers:
        title = f"Testers’ games of {source.scenario}, {version_words(source)}"
    return Paper(title, sections_of(results), data, lines, results)


def comparison_paper(scenario: Scenario, comparison: Comparison) -> Paper:
    lines: list[Line] = [
        {"side": side, "games": comparison.games}
        | {"before": moved.before.rate, "after": moved.after.rate, **asdict(moved.shift)}
        for side, moved in comparison.sides.items()
    ]
    sections = study_sections.comparison_sections(scenario, comparison)
    title = f"Two versions of {scenario.name}"
    return Paper(title, sections, lambda: asdict(comparison), lambda: lines)


def sweep_paper(scenario: Scenario, sweep: Sweep) -> Paper:
    lines: list[Line] = [
        {"value": point.value, "side": side, "games": point.games, **asdict(rate)}
        for point in sweep.points
        for side, rate in point.sides.items()
    ]
    sections = study_sections.sweep_sections(scenario, sweep)
    return Paper(f"A sweep of {scenario.name}", sections, lambda: asdict(sweep), lambda: lines)


def bid_paper(scenario: Scenario, bid: Bid) -> Paper:
    lines: list[Line] = [
        {"stage": "check" if each is bid.check else "search", "bid": each.amount}
        | {"decided": each.decided, **asdict(each.share)}
        for each in (*bid.tries, bid.check)
    ]
    title = f"The bid for {scenario.side_name(bid.side)} in {scenario.name}"
    return Paper(
        title, study_sections.bid_sections(scenario, bid), lambda: asdict(bid), lambda: lines
    )


def data_of(papers: Sequence[Paper], in_full: bool = True) -> dict[str, Any]:
    """Any papers after the first are of testers' games."""
    first, *rest = (
        {key: value for key, value in paper.data().items() if in_full or key not in _BULKY}
        for paper in papers
    )
    caveats = (first.get("source") or first["after"])["caveats"]
    return {
        "format": EXPORT_FORMAT,
        **first,
        "caveats": caveats,
        **({"testers": rest} if rest else {}),
    }


def kind_of(path: Path) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in (*KINDS.values(), "htm"):
        raise FileError(path, "a report is written as .html, .csv or .json")
    return "html" if kind == "htm" else kind


def export(papers: Sequence[Paper], path: Path, progress: Progress = unwatched) -> None:
    match kind_of(path):
        case "json":
            content = json.dumps(data_of(papers), indent=1).encode("ascii")
        case "csv":
            # With a mark by which spreadsheets know UTF-8.
            content = _csv(line for paper in papers for line in paper.lines()).encode("utf-8-sig")
        case _:
            # Only now, since it needs Qt.
            from editor.playtest.web_page import Part, web_page

            parts = [Part(paper.title, paper.sections, paper.results) for paper in papers]
            content = web_page(parts, progress).encode("utf-8", errors="replace")
    write_atomically(path, content)


def _csv(lines: Iterable[Line]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    for place, line in enumerate(lines):
        if not place:
            writer.writerow(line)
        writer.writerow(map(_inert, line.values()))
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run some names as formulas."""
    if isinstance(cell, float):
        return round(cell, 4)
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS) else cell
