"""What the lab has to say, as data that the window, a web page and a terminal each lay out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from model.schema.scenario import Path


@dataclass(frozen=True)
class Link:
    """To some things in the scenario, to a game, or to a value worth setting."""

    text: str
    where: tuple[Path, ...] = ()
    game: int | None = None
    file: str = ""
    moment: int = 0
    value: float | None = None


@dataclass(frozen=True)
class Words:
    text: str
    role: Literal["verdict", "warning", "plain", "note"] = "plain"


class Row(NamedTuple):
    cells: tuple[str, ...]
    link: Link | None = None


@dataclass(frozen=True)
class Grid:
    """Without columns, it is a list."""

    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class Bar(NamedTuple):
    name: str
    colour: str
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class RateChart:
    title: str
    bars: tuple[Bar, ...]
    fair: float | None = None


@dataclass(frozen=True)
class CountChart:
    title: str
    across: str
    counts: tuple[tuple[int, int], ...]


class Spot(NamedTuple):
    at: float
    low: float
    middle: float
    high: float


class Series(NamedTuple):
    name: str
    colour: str
    spots: tuple[Spot, ...]


@dataclass(frozen=True)
class CurveChart:
    title: str
    across: str
    series: tuple[Series, ...]
    of_rates: bool = False
    """Its spots are separate trials, each with an interval, and not the course of a game."""
    fair: float | None = None
    mark: tuple[str, float] | None = None
    fitted: tuple[tuple[float, float], ...] | None = None
    """If given, this curve is drawn, and the spots are not joined."""


Chart: TypeAlias = RateChart | CountChart | CurveChart


@dataclass(frozen=True)
class Charts:
    charts: tuple[Chart, ...]


Block: TypeAlias = Words | Grid | Charts


class Section(NamedTuple):
    title: str
    blocks: tuple[Block, ...]
