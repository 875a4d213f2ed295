"""What is printed in an area, and the forms that each part of it may take."""

import functools
from typing import NamedTuple

from editor.drawing import emblems, inks
from editor.drawing.art import Art, Sign, flag_of, sign_of
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.counters import Counter, counter_of, spread_out, stacked
from editor.drawing.elements import Block, column, row, scaled, text_block, wrapped
from editor.drawing.fonts import Face, one_line
from editor.drawing.subject import Subject
from editor.drawing.tokens import Chip, chip_of, heaps
from engine.play.view import AreaView
from model.geometry.shapes import Point
from model.schema.board import Area
from model.schema.introspection import FieldDescription, describe_fields
from model.schema.markers import Badge

_NAME_SIZE = 0.5
_CROWDED_NAME_SIZE = 0.6
_CAPITAL_EMPHASIS = 1.18
_LONG_NAME = 4.0
"""A name wider than this many counters looks better on two lines."""
_HEX_HALO = inks.translucent(inks.WHITE, 0.9)
"""Stronger, as a name there lies over railways and counters."""
_EMBLEM_GAP = 0.1
_SHORTEST_ROW = 1.6


class Name(NamedTuple):
    text: str
    face: Face
    ink: str
    halo: str
    emphasis: float = 1


class Holdings(NamedTuple):
    values: tuple[str, ...] = ()
    capital_colour: str = ""
    city: str = ""
    base_symbols: tuple[Sign, ...] = ()
    resources: tuple[tuple[Sign, str, int], ...] = ()
    """The symbol, colour and amount of each."""
    flag: Art | None = None
    chips: tuple[Chip, ...] = ()


class Contents(NamedTuple):
    """Plain values only, so that equal contents share one layout."""

    name: Name
    holdings: Holdings
    counters: tuple[Counter, ...]
    label_at: Point | None
    counters_at: Point | None
    name_may_grow: bool = False


class Forms(NamedTuple):
    """For each part of an area's markings, the blocks that can show it, the best first."""

    name: list[Block]
    holdings: list[Block]
    counters: list[Block]


def contents_of(subject: Subject, area_id: str) -> Contents:
    scenario, look = subject.scenario, subject.look
    area, view = scenario.areas[area_id], subject.views[area_id]
    text = area.name or ("" if scenario.grid or area.scenery else area_id)
    holdings = _holdings(subject, area_id, view) if look.shows("symbols") else Holdings()
    pieces = view.pieces if look.shows("counters") else ()
    values = tuple(badges_of(area).values()) if look.shows("numbers") else ()
    if (shade := subject.shading.get(area_id)) and shade.text:
        values = (one_line(shade.text), *values)
    return Contents(
        _name(text if look.shows("names") else "", area, subject.has_art, bool(scenario.grid)),
        holdings._replace(values=values),
        tuple(counter_of(scenario, piece) for piece in pieces),
        area.label_at,
        area.counters_at,
        look.printed,
    )


def name_alone(contents: Contents) -> Contents:
    return Contents(contents.name, Holdings(), (), None, None, contents.name_may_grow)


def forms_of(contents: Contents, crowded: bool) -> Forms:
    return Forms(
        name_forms(contents.name, crowded),
        _holding_forms(contents.holdings, crowded),
        _counter_forms(contents.counters, crowded),
    )


def badges_of(area: Area) -> dict[str, str]:
    """The numbers that the ruleset wants printed on this area, by the titles of their fields."""
    values = ((field.title, getattr(area, field.name)) for field in _badge_fields(type(area)))
    return {title: str(value) for title, value in values if value}


def _name(text: str, area: Area, over_art: bool, on_hex: bool) -> Name:
    halo = emblems.HALO if over_art else ""
    if area.scenery:
        return Name(text, "italic", inks.FAINT_INK, emblems.HALO)
    if area.kind == "sea":
        return Name(text, "italic", inks.SEA_INK, halo)
    halo = _HEX_HALO if on_hex else emblems.HALO
    return Name(text, "bold", inks.INK, halo, _CAPITAL_EMPHASIS if area.capital_of else 1)


def _holdings(subject: Subject, area_id: str, view: AreaView) -> Holdings:
    scenario = subject.scenario
    area = scenario.areas[area_id]
    bases, resources = scenario.bases, scenario.resources
    return Holdings(
        (),
        inks.power_colour(scenario, area.capital_of) if area.capital_of else "",
        # A city that is named after its area shows only its ring.
        area.city and (" " if area.city == area.name else area.city),
        tuple(
            sign_of(scenario, bases[base], view.owner) if base in bases else base
            for base in view.bases
        ),
        tuple(
            (sign_of(scenario, resources[key], view.owner), resources[key].colour, amount)
            if key in resources
            else (key, inks.NOBODY, amount)
            for key, amount in subject.resources_of(area_id)
            if amount
        ),
        flag_of(scenario, area.capital_of),
        tuple(chip_of(scenario, token) for token in view.tokens),
    )


@functools.cache
def _badge_fields(area_class: type[Area]) -> list[FieldDescription]:
    return [field for field in describe_fields(area_class).values() if field.type.marker(Badge)]


@cached_per_thread(PER_AREA)
def name_forms(name: Name, crowded: bool) -> list[Block]:
    text = one_line(name.text)
    if not text:
        return []
    size = name.emphasis * (_CROWDED_NAME_SIZE if crowded else _NAME_SIZE)
    forms = [
        column([text_block(line, size, name.face, name.ink, name.halo) for line in lines], 0)
        for lines in _line_breaks(text)
    ]
    if forms[0].width > _LONG_NAME:
        forms.reverse()
    return forms + [scaled(form, 0.86) for form in forms]


def _line_breaks(text: str) -> list[tuple[str, ...]]:
    """The text on one line and, if it can be broken, on the two most even lines."""
    halves = [
        (text[: place + 1].rstrip(), text[place + 1 :])
        for place, letter in enumerate(text[:-1])
        if letter in " -"
    ]
    evenest = sorted(halves, key=lambda lines: max(map(len, lines)))[:1]
    return [(text,), *evenest]


def lesser_emblems(holdings: Holdings) -> list[Block]:
    """All but those of a capital and a city."""
    return [
        *map(emblems.value_badge, holdings.values),
        *map(emblems.base_emblem, holdings.base_symbols),
        *(emblems.resource_emblem(*resource) for resource in holdings.resources),
        *heaps(holdings.chips),
    ]


@cached_per_thread(PER_AREA)
def _holding_forms(holdings: Holdings, crowded: bool) -> list[Block]:
    symbols = [
        *(
            [emblems.capital_emblem(holdings.capital_colour, holdings.flag)]
            if holdings.capital_colour
            else []
        ),
        *lesser_emblems(holdings),
    ]
    named = symbols + ([emblems.city_emblem(holdings.city)] if holdings.city else [])
    if not named:
        return []
    line = row(named, _EMBLEM_GAP)
    forms = [
        line,
        column(wrapped(named, max(line.width * 0.6, _SHORTEST_ROW), _EMBLEM_GAP), _EMBLEM_GAP / 2),
    ]
    if crowded:
        unnamed = [row([*symbols, emblems.city_emblem()], _EMBLEM_GAP)] if holdings.city else []
        star = symbols[:1] if holdings.capital_colour else []
        least = [*star, *heaps(chip for chip in holdings.chips if chip.is_owned)]
        return [line, *unnamed, *([row(least, _EMBLEM_GAP)] if least else [])]
    return forms[::-1] if line.width > _LONG_NAME else forms


@cached_per_thread(PER_AREA)
def _counter_forms(counters: tuple[Counter, ...], crowded: bool) -> list[Block]:
    if not counters:
        return []
    spread = spread_out(counters)
    if crowded:
        return spread + stacked(counters)
    return spread + [scaled(block, 0.84) for block in spread]
