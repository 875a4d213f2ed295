"""Marks on fields, from which the editor builds forms, brushes and map symbols."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Ref:
    """The value is the id of an item in one of these collections of the scenario."""

    collections: tuple[str, ...]
    essential: bool = False
    """The record that holds it means nothing without that item, and is deleted with it."""


@dataclass(frozen=True)
class Choices:
    """The value is one of those that `offer(scenario, record)` gives, each with its label."""

    offer: Callable[[Any, Any], Mapping[str, str]]


@dataclass(frozen=True)
class Blank:
    """What to call the field when it is left empty, such as "Nobody"."""

    label: str


@dataclass(frozen=True)
class Symbol:
    """The value names a drawing in this set of symbols: units, bases, resources or tokens."""

    symbol_set: str


@dataclass(frozen=True)
class Picture:
    """The value names a picture file, which goes wherever the scenario goes. Empty for none."""


@dataclass(frozen=True)
class Colour:
    """The value is a colour, written #rrggbb."""


@dataclass(frozen=True)
class LongText:
    """The value may run to several lines."""


@dataclass(frozen=True)
class Slider:
    """A whole number with both limits, best found by sliding and looking."""


@dataclass(frozen=True)
class Tabular:
    """A list, tuple, mapping or record of like members, edited as a grid with a row for each.

    A field that is a tuple of fixed length takes a column for each place, numbered from 1.
    """

    turned: bool = False
    """Each record is a column instead, as on a printed combat table."""


@dataclass(frozen=True)
class Badge:
    """A number on an area that the map prints beside the area's name."""


@dataclass(frozen=True)
class Brush:
    """A field of an area that can be painted on the map."""


@dataclass(frozen=True)
class Hidden:
    """Forms leave the field out, because a tool sets it."""
