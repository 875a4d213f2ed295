"""Carries the comments of a hand-edited file over to the text that replaces it."""

import re
from bisect import bisect_right
from collections.abc import Iterator

import yaml

from model.files import yaml_reader
from model.files.errors import FileError
from model.files.yaml_reader import Place

_MAYBE_COMMENT = re.compile(r"(?<!\S)#")
_LINE_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
"""As YAML counts them."""
_END: Place = ("the end",)


def with_comments_of(old: str, new: str) -> str:
    """Each goes above the line of what it stood above or beside, or else of what held that."""
    if not _MAYBE_COMMENT.search(old):
        return new
    try:
        comments = list(_placed_comments(old))
    except (FileError, yaml.YAMLError):
        return new
    if not comments:
        return new
    numbers, lines = yaml_reader.lines_of(new), _lines_with_breaks(new)
    above: dict[int, list[str]] = {}
    for place, comment in comments:
        enclosing = (place[:length] for length in range(len(place), 0, -1))
        number = next((numbers[each] for each in enclosing if each in numbers), len(lines) + 1)
        above.setdefault(number if place else 1, []).append(comment)
    return "".join(
        "".join(f"{_indent(line)}{comment}\n" for comment in above.get(number, ())) + line
        for number, line in enumerate([*lines, ""], start=1)
    )


def _lines_with_breaks(text: str) -> list[str]:
    ends = [found.end() for found in _LINE_BREAK.finditer(text)]
    return [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def _placed_comments(text: str) -> Iterator[tuple[Place, str]]:
    starts: dict[int, Place] = {}
    for place, number in yaml_reader.lines_of(text).items():
        starts.setdefault(number, place)
    comments = _comments(text)
    waiting: list[str] = []
    last: Place = ()
    for number, line in enumerate(_LINE_BREAK.split(text), start=1):
        comment = [line[comments[number] :].rstrip()] if number in comments else []
        if number in starts:
            place = starts[number] if last else ()
            yield from ((place, each) for each in waiting)
            waiting, last = [], starts[number]
        if comment and not line.lstrip().startswith("#"):
            yield last, comment[0]
        else:
            waiting += comment
    yield from ((_END, each) for each in waiting)


def _comments(text: str) -> dict[int, int]:
    """By line, the column where one starts. A “#” within a value is none."""
    hashes = [
        (number, found.start())
        for number, line in enumerate(_LINE_BREAK.split(text))
        for found in _MAYBE_COMMENT.finditer(line)
    ]
    values = [
        (
            (token.start_mark.line, token.start_mark.column),
            (token.end_mark.line, token.end_mark.column),
        )
        for token in yaml.scan(text, Loader=yaml_reader.Loader)
        if isinstance(token, yaml.ScalarToken)
    ]
    columns: dict[int, int] = {}
    for number, column in hashes:
        started = bisect_right(values, (number, column), key=lambda span: span[0])
        if not started or values[started - 1][1] <= (number, column):
            columns.setdefault(number + 1, column)
    return columns
