"""CSV as spreadsheets save it, read into rows of text and written from them."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from model.files.disk import MEGABYTE, read_text
from model.files.errors import FileError

if TYPE_CHECKING:
    from _csv import Reader

SUFFIXES = (".csv", ".tsv", ".txt")
MAX_CHARACTERS = 16 * MEGABYTE
MAX_ROWS = 100_000
MAX_COLUMNS = 1_000

_DELIMITERS = "\t;,|"
_NAMED_DELIMITER = re.compile(r'"?sep=(.)"?[,;]*(?=\n)', re.IGNORECASE)
_LINES_SAMPLED = 500
_END = "\ufdd0"
"""Not a character, so only an open quotation mark takes it into a cell."""
_RULED_LINE = re.compile("[-–—=:]*")
_FORMULA = re.compile(r"'*[=+@\t\r-](?!\d+(\.\d+)?$)")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    """Trimmed, and without empty ones at the end."""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Table(NamedTuple):
    source: str
    rows: Sequence[Row]
    """Without empty ones, or those that only rule a line."""


def read_table(path: Path) -> Table:
    return table_from(read_text(path), str(path))


def table_from(text: str, source: str) -> Table:
    """Raises FileError."""
    if len(text) > MAX_CHARACTERS:
        raise FileError(source, f"is larger than the limit of {MAX_CHARACTERS // MEGABYTE} MB")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").replace(_END, ""))
    named = _NAMED_DELIMITER.match(text)
    delimiter = named[1] if named and named[1] in _DELIMITERS else _likeliest_delimiter(text)
    reader = _reader(f"{text[named.end() if named else 0 :]}\n{_END}", delimiter)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            texts = list(map(_as_meant, cells))
            while texts and not texts[-1]:
                texts.pop()
            if len(texts) > MAX_COLUMNS:
                raise FileError(source, f"has more than the limit of {MAX_COLUMNS:,} columns", line)
            if len(rows) > MAX_ROWS:
                raise FileError(source, f"has more than the limit of {MAX_ROWS:,} rows", line)
            rows += [] if _RULED_LINE.fullmatch("".join(texts)) else [Row(line, tuple(texts))]
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileError(source, f"cannot be read as a table ({error})", line) from None
    if (last := rows.pop()).cells != (_END,):
        raise FileError(source, "a quotation mark is opened here and never closed", last.line)
    # A table need not start in the first column.
    blank = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return Table(source, [row._replace(cells=row.cells[blank:]) for row in rows])


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """With the mark by which Excel knows UTF-8, and with no text that it would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _reader(text: str, delimiter: str) -> "Reader":
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")


def _as_meant(cell: str) -> str:
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _likeliest_delimiter(text: str) -> str:
    """The one that parts the most lines, and then the most evenly."""

    def merit(delimiter: str) -> tuple[int, int]:
        try:
            rows = list(itertools.islice(_reader(text, delimiter), _LINES_SAMPLED))
        except csv.Error:
            return 0, 0
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        return widths.total(), max(widths.values(), default=0)

    return max(_DELIMITERS, key=merit)
