"""A map's lists of points and its properties, read and written."""

import re
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from model.files.errors import FileError
from model.geometry.segments import Coordinates
from model.geometry.shapes import MAX_COORDINATE

MAX_CORNERS = 2_000_000

_POINT = re.compile(r"\(\s*(-?\d{1,9}(?:\.\d+)?)\s*,\s*(-?\d{1,9}(?:\.\d+)?)\s*\)")
_RING = re.compile(r"<([^<>]*)>")
_LINE_END = re.compile(r"\r\n|\r|\n")
_PROPERTY = re.compile(r"((?:\\.|[^\\=:\s])*)\s*[=:]?\s*(.*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_CONTROLS = {"n": "\n", "t": "\t", "r": "\r", "f": "\f"}


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, each with its number."""
    numbered = enumerate(_LINE_END.split(text), 1)
    return ((number, line) for number, line in numbered if line.strip())


def read_polygons(text: str, place: str) -> dict[str, list[Coordinates]]:
    if text.count("(") > MAX_CORNERS:
        raise FileError(place, f"has more than the limit of {MAX_CORNERS:,} points")
    polygons: dict[str, list[Coordinates]] = {}
    for number, line in lines_of(text):
        name, opening, rest = line.partition("<")
        name, body = name.strip(), opening + rest
        if name in polygons:
            raise FileError(place, f"“{name}” is listed a second time", number)
        if not (name and body) or _RING.sub("", body).strip():
            raise FileError(place, "expected a name and then < (x,y) (x,y) … >", number)
        polygons[name] = [_ring(each, name, place, number) for each in _RING.findall(body)]
    return polygons


def _ring(text: str, name: str, place: str, line: int) -> Coordinates:
    if stray := _POINT.sub(" ", text).split():
        raise FileError(place, f"“{stray[0][:20]}” in the outline of {name} is not a point", line)
    corners = np.array(_POINT.findall(text), dtype=float).reshape(-1, 2).round()
    if (abs(corners) > MAX_COORDINATE).any():
        raise FileError(place, f"the outline of {name} goes beyond ±{MAX_COORDINATE:,}", line)
    return corners


def read_records(text: str) -> dict[str, str]:
    """By name, the rest of each line of a file of points."""
    parts = (line.partition("(") for _, line in lines_of(text))
    return {name.strip(): opening + rest for name, opening, rest in parts}


def points_text(points: Iterable[Iterable[float]]) -> str:
    return " ".join(f"({round(x)},{round(y)})" for x, y in points)


def records_text(records: Mapping[str, str]) -> str:
    return "".join(f"{name}  {record}\n" for name, record in records.items())


def read_properties(text: str) -> dict[str, str]:
    properties, pending = {}, ""
    for _, written in lines_of(text):
        line = pending + written.lstrip()
        is_comment = line.startswith(("#", "!"))
        goes_on = (len(line) - len(line.rstrip("\\"))) % 2 and not is_comment
        pending = line[:-1] if goes_on else ""
        if not (goes_on or is_comment) and (match := _PROPERTY.match(line)):
            properties[_unescaped(match[1])] = _unescaped(match[2]).strip()
    return properties


def properties_text(properties: Mapping[str, str]) -> str:
    """All in ASCII, which every version of Java reads alike."""
    return "".join(
        f"{_escaped(key, ' =:#!')}={_escaped(value, '')}\n" for key, value in properties.items()
    )


def _unescaped(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)

    halves = _ESCAPE.sub(character, text)
    return halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _escaped(text: str, special: str) -> str:
    units = np.frombuffer(text.encode("utf-16-le", "replace"), "<u2").tolist()
    return "".join(
        chr(unit)
        if " " <= chr(unit) <= "~" and chr(unit) not in f"\\{special}"
        else f"\\u{unit:04x}"
        for unit in units
    )
