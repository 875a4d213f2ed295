"""Reads set-up charts: units down one side, areas along the other, and one block for each power."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.tables.matching import Matcher, Question, quoted
from engine.tables.nearness import nearness, words_of
from engine.tables.settling import Entry
from model.files.csv_file import Row, Table

NOBODY = "(nobody)"

_COUNT = re.compile(r"(\d{1,4})(?:[.,]0{1,2})?|[-–—]?")
_REMARKS = re.compile("(note|remark|comment)s?", re.IGNORECASE)
_CORNERS = {"", "unit", "units", "type", "area", "areas", "territory", "province", "hex"}
_POWER_TITLES = {"power", "owner", "nation", "player", "faction"}
_LONGEST_TITLE = 6
"""In words. Anything longer above a chart is prose."""
_NAMES_SAMPLED = 12
_NAMES_A_POWER = 0.85


@dataclass
class Chart:
    header: Row
    above: Sequence[Row]
    rows: list[Row] = field(default_factory=list)
    has_areas_across: bool = True

    @property
    def power_place(self) -> int | None:
        places = (
            at for at, cell in enumerate(self.header.cells[:2]) if cell.lower() in _POWER_TITLES
        )
        return next(places, None)

    @property
    def label_place(self) -> int:
        return int(self.power_place == 0)

    @property
    def first_count(self) -> int:
        return 1 if self.power_place is None else 2

    def counts_in(self, row: Row) -> list[tuple[int, str]]:
        """The cells that should hold numbers, each with its place."""
        cells = list(enumerate(row.cells))[self.first_count :]
        return [(at, cell) for at, cell in cells if not _REMARKS.fullmatch(self.header.cell(at))]


def find_charts(matcher: Matcher, table: Table) -> list[Chart]:
    """Prose between them is passed over."""
    charts: list[Chart] = []
    prose: list[Row] = []
    for row in table.rows:
        last = charts[-1] if charts else None
        if len(row.cells) < 2:
            prose.append(row)
        elif last and _belongs(matcher, last, row):
            last.rows.append(row)
            prose = []
        else:
            # What seemed a header, but had nothing under it, was prose with a comma in it.
            earlier = [*last.above, last.header] if last and not last.rows else []
            charts.append(Chart(row, [*earlier, *prose][-_NAMES_SAMPLED:]))
            prose = []
    return [chart for chart in charts if chart.rows and _is_oriented(matcher, chart)]


def _belongs(matcher: Matcher, chart: Chart, row: Row) -> bool:
    label = row.cell(chart.label_place)
    if label.lower() in _CORNERS or row.cells == chart.header.cells:
        return False
    counts = [cell for _, cell in chart.counts_in(row) if cell]
    is_named = matcher.pieces().exact(label) or matcher.names("areas").exact(label)
    if is_named and not any(map(matcher.names("areas").exact, counts)):
        return not any(map(matcher.pieces().exact, counts))
    return 2 * sum(bool(_COUNT.fullmatch(cell)) for cell in counts) >= len(counts)


def _is_oriented(matcher: Matcher, chart: Chart) -> bool:
    """Finds which way round it is. False if it is some other table."""
    across = [cell for _, cell in chart.counts_in(chart.header) if cell][:_NAMES_SAMPLED]
    down = [row.cell(chart.label_place) for row in chart.rows[:_NAMES_SAMPLED]]

    def fit(areas: list[str], pieces: list[str]) -> int:
        found = [
            sum(bool(names.nearest(text)) for text in texts)
            for names, texts in ((matcher.names("areas"), areas), (matcher.pieces(), pieces))
        ]
        return sum(found) if found[1] else 0

    usual = fit(across, down)
    turned = 0 if usual == len(across) + len(down) else fit(down, across)
    chart.has_areas_across = usual >= turned
    if not (usual or turned):
        matcher.notes.append(
            f"The table on line {chart.header.line} names no units, and is left out."
        )
    return bool(usual or turned)


def entries_in(matcher: Matcher, chart: Chart) -> Iterator[Entry]:
    cells = list(_cells(matcher, chart))
    whose = _power_of(matcher, chart, cells) if chart.power_place is None else ""
    for row, area, piece, count in cells:
        if chart.power_place is not None and (written := row.cell(chart.power_place)):
            whose = matcher.find(matcher.names("powers"), written, row.line, {NOBODY: "Nobody"})
        if whose:
            power = None if whose == NOBODY else whose
            values = {"power": power, "area": area, "unit": piece, "count": count}
            yield Entry(row.line, "", {(name,): value for name, value in values.items()})
        elif chart.power_place is not None and not chart.rows[0].cell(chart.power_place):
            raise matcher.refusal("this row names no power", row.line)


def _cells(matcher: Matcher, chart: Chart) -> Iterator[tuple[Row, str, str, int]]:
    header = chart.header
    for row in chart.rows:
        for place, cell in chart.counts_in(row):
            if (found := _COUNT.fullmatch(cell)) is None:
                raise matcher.refusal(
                    f"expected a number of units, but found {quoted(cell)}", row.line
                )
            if not int(found[1] or 0):
                continue
            if not header.cell(place):
                raise matcher.refusal(f"{quoted(cell)} has no heading above it", row.line)
            sides = (header.cell(place), header.line), (row.cell(chart.label_place), row.line)
            where, what = sides if chart.has_areas_across else sides[::-1]
            piece = matcher.find(matcher.pieces(), *what)
            area = matcher.find(matcher.names("areas"), *where)
            if area and piece:
                yield row, area, piece, int(found[1])


def _power_of(matcher: Matcher, chart: Chart, cells: Sequence[tuple[Row, str, str, int]]) -> str:
    """By a title above it or in its corner, or else by who owns most of its areas."""
    names = matcher.names("powers")
    texts = [chart.header.cells[0], *(" ".join(row.cells).strip() for row in reversed(chart.above))]
    titles = [text for text in texts if len(words_of(text)) <= _LONGEST_TITLE]
    if exact := next(filter(None, map(names.exact, titles)), None):
        return exact
    named = (
        (title, key)
        for title in titles
        for key, label in names.labels.items()
        for words in [words_of(title)]
        for start in range(len(words))
        for length in (1, 2)
        if len(words[start]) > 2 or words[start] in ("uk", "us")
        if nearness(words[start : start + length], words_of(label)) >= _NAMES_A_POWER
    )
    owners = Counter(
        matcher.scenario.areas[area].owner for area in dict.fromkeys(cell[1] for cell in cells)
    )
    usual = next((owner for owner, _ in owners.most_common() if owner in names.labels), None)
    title, guess = next(named, ("The chart", usual))
    text, options = f"{title} (line {chart.header.line})", {**names.labels, NOBODY: "Nobody"}
    return matcher.ask(Question("Power", text, chart.header.line, options, guess))
