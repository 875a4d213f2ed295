"""The key to the colours and symbols that a scenario's map uses."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from editor.drawing import emblems, inks
from editor.drawing.art import Illustration, Texture, flag_of, sign_of, texture_of
from editor.drawing.boxes import Box
from editor.drawing.caching import Same, cached_per_thread
from editor.drawing.contents import badges_of
from editor.drawing.counters import Counter, is_single, mixed_stack, tile
from editor.drawing.elements import Block, Element, column, joined, row, scaled, text_block
from editor.drawing.fonts import one_line
from editor.drawing.hex_art import paint_hex_motifs
from editor.drawing.links import ADDED, BLOCKED, Course, Drawn, LinkLook, drawn_links, link_elements
from editor.drawing.look import OWNER, TERRAIN, Look
from editor.drawing.picture import MapPicture
from editor.drawing.symbols import swatch
from editor.drawing.tints import hex_ground, owner_tint
from editor.drawing.tokens import chip_block, chip_of
from editor.drawing.washes import SHADE_OPACITY, paint_sea_stripes
from editor.drawing.ways import stroke_way
from engine.overlay import Shading
from engine.play.view import Piece
from model.caching import remember_by_identity
from model.schema.board import Area
from model.schema.faces import Token
from model.schema.record import Item
from model.schema.scenario import Scenario

Kind = TypeVar("Kind", bound=Item)

_ROW_HEIGHT = 0.8
_SAMPLE_WIDTH = 1.05
_SWATCH_SIZE = 0.6
_COUNTER_SIZE = 0.72
_TEXT_SIZE = 0.48
_COLUMN_GAP = 0.3


class Entry(NamedTuple):
    meaning: str
    sample: Block | None
    """None for a heading."""


@remember_by_identity
def legend_entries(picture: MapPicture) -> list[Entry]:
    """The same list for as long as the scenario, its look, bases and unit types are the same."""
    played, tints = picture.subject.views.played, picture.ground.tints
    areas = picture.scenario.areas
    bases = frozenset(base for each in (played or areas).values() for base in each.bases)
    pieces = picture.subject.views.pieces.values()
    units = frozenset(piece.unit for each in pieces for piece in each)
    look = replace(picture.look, colouring=tints.colouring)
    links = Same(drawn_links(picture.subject))
    tokens = _kinds(token for view in played.values() for token in view.tokens) if played else None
    return _entries(Same(picture.scenario), look, tints.key.meanings, bases, units, links, tokens)


def shading_entries(shading: Shading, title: str) -> list[Entry]:
    """The overlay's title, and then what each of its colours means."""
    shades = dict.fromkeys(
        (shade.title, shade.colour, shade.is_solid) for shade in shading.values()
    )
    washed = (
        (meaning, inks.mix(inks.PARCHMENT, QColor(colour).name(), 1 if is_solid else SHADE_OPACITY))
        for meaning, colour, is_solid in shades
    )
    entries = [Entry(meaning, scaled(swatch(colour), _SWATCH_SIZE)) for meaning, colour in washed]
    return [Entry(title, None), *entries] if title else entries


def _kinds(tokens: Iterable[Token]) -> tuple[Token, ...]:
    """One of each title and symbol, which has a power only if all of its kind have the same."""
    kinds: dict[tuple[str, str], Token] = {}
    for token in tokens:
        first = kinds.setdefault((token.title, token.symbol), token)
        if first.power != token.power:
            kinds[token.title, token.symbol] = first._replace(power=None)
    return tuple(kinds.values())


def legend_block(entries: Sequence[Entry], widest: float) -> Block | None:
    """The legend in the fewest rows that fit this width, or None if there is nothing to say."""
    lines = [_line(entry) for entry in entries]
    legend = None
    for rows in range(1, len(lines) + 1):
        legend = _in_columns(lines, rows)
        if legend.width <= widest:
            break
    return legend


def _in_columns(lines: Sequence[Block], rows: int) -> Block:
    starts = range(0, len(lines), rows)
    columns = [column(lines[start : start + rows], 0, flush_left=True) for start in starts]
    return row([replace(each, height=rows * _ROW_HEIGHT) for each in columns], _COLUMN_GAP)


def _line(entry: Entry) -> Block:
    if entry.sample is None:
        heading = text_block(one_line(entry.meaning), _TEXT_SIZE, "bold", inks.INK)
        return row([Block(0, _ROW_HEIGHT, ()), heading], 0.2)
    size = min(1, _SAMPLE_WIDTH / entry.sample.width)
    sample = entry.sample.at((_SAMPLE_WIDTH / 2, _ROW_HEIGHT / 2), size)
    text = text_block(one_line(entry.meaning), _TEXT_SIZE, "regular", inks.INK)
    return row([joined(_SAMPLE_WIDTH, _ROW_HEIGHT, [sample]), text], 0.05)


@cached_per_thread(4)
def _entries(
    snapshot: Same[Scenario],
    look: Look,
    meanings: tuple[tuple[str, str], ...],
    bases: frozenset[str],
    units: frozenset[str],
    links: Same[Mapping[str, Drawn]],
    played_tokens: tuple[Token, ...] | None,
) -> list[Entry]:
    scenario = snapshot.value
    # Hexes that are alike share one record, so a large map has few different ones.
    areas = list({id(area): area for area in scenario.areas.values()}.values())
    set_up = (token for area in areas for token in area.tokens())
    tokens = _kinds(set_up) if played_tokens is None else played_tokens
    return [
        *(Entry(meaning, scaled(swatch(colour), _SWATCH_SIZE)) for meaning, colour in meanings),
        *(_powers(scenario, look) if look.colouring == OWNER else ()),
        *_terrains(scenario, look, areas),
        *(
            [Entry("Land and sea", _sample(_paint_mixed))]
            if any(each.kind == "mixed" for each in areas)
            else ()
        ),
        *(_numbers(areas) if look.shows("numbers") else ()),
        *(_symbols(scenario, areas, bases) if look.shows("symbols") else ()),
        *(
            Entry(token.title, chip_block(chip_of(scenario, token)))
            for token in tokens
            if look.shows("symbols")
        ),
        *(_links(scenario, links.value) if look.shows("links") else ()),
        *(_units(scenario, look, units) if look.shows("counters") else ()),
    ]


def _used(catalogue: Mapping[str, Kind], ids: Iterable[str | None]) -> list[tuple[str, Kind]]:
    used = set(ids)
    return [(item.name or key, item) for key, item in catalogue.items() if key in used]


def _powers(scenario: Scenario, look: Look) -> Iterator[Entry]:
    for key, power in scenario.powers.items():
        land = swatch(owner_tint(power.colour)).at((0.5, 0.5))
        counter: list[Element] = (
            [swatch(power.colour).at((0.5, 0.5), 0.5)] if look.shows("counters") else []
        )
        if flag := flag_of(scenario, key):
            counter = [Illustration(flag, Box(0.12, 0.12, 0.88, 0.88))]
        yield Entry(power.name or key, scaled(Block(1, 1, (land, *counter)), _SWATCH_SIZE))


def _terrains(scenario: Scenario, look: Look, areas: Sequence[Area]) -> Iterator[Entry]:
    """Where an owner's colour replaces a terrain's, only the pattern tells the terrain."""
    replaced = look.colouring == OWNER and not scenario.grid
    owned = {area.terrain for area in areas if replaced and area.owner}
    bare = {area.terrain for area in areas if not (replaced and area.owner)}
    for key, terrain in scenario.terrains.items():
        name = terrain.name or key
        pattern = texture_of(scenario, terrain) if look.shows("patterns") else "plain"
        tinted = key in bare and look.colouring in (OWNER, TERRAIN)
        if pattern != "plain" and (key in owned or (key in bare and not tinted)):
            yield Entry(name, _terrain_sample(scenario, inks.BLANK, pattern))
        elif tinted:
            meaning = f"{name}, unowned" if key in owned else name
            yield Entry(meaning, _terrain_sample(scenario, terrain.colour, pattern))


def _units(scenario: Scenario, look: Look, units: Iterable[str]) -> Iterator[Entry]:
    used = _used(scenario.units, units)
    counters = [
        Counter(Piece(None, name, 1), inks.NOBODY, sign_of(scenario, unit)) for name, unit in used
    ]
    for counter in counters:
        yield Entry(counter.piece.unit, scaled(tile(counter, 1), _COUNTER_SIZE))
    if len(counters) > 1 and not look.printed and not (scenario.grid and is_single(scenario)):
        yield Entry("Mixed stack", scaled(mixed_stack(counters[0], 5), _SWATCH_SIZE))


def _numbers(areas: Sequence[Area]) -> Iterator[Entry]:
    for title in dict.fromkeys(title for area in areas for title in badges_of(area)):
        yield Entry(title, emblems.value_badge("2"))


def _symbols(scenario: Scenario, areas: Sequence[Area], bases: Iterable[str]) -> Iterator[Entry]:
    if any(area.capital_of for area in areas):
        yield Entry("Capital", emblems.capital_emblem(inks.NOBODY))
    if any(area.city for area in areas):
        yield Entry("Victory city", emblems.city_emblem())
    for name, base in _used(scenario.bases, bases):
        yield Entry(name, emblems.base_emblem(sign_of(scenario, base)))
    resources = (key for area in areas for key in area.resources)
    for name, resource in _used(scenario.resources, resources):
        yield Entry(name, emblems.resource_emblem(sign_of(scenario, resource), resource.colour))


def _links(scenario: Scenario, drawn: Mapping[str, Drawn]) -> Iterator[Entry]:
    links = scenario.links.values()
    looks = {look for link in drawn.values() for look in link.looks}
    for name, link_type in _used(
        scenario.link_types, (key for link in links for key in link.types)
    ):
        look = LinkLook(link_type.style, link_type.colour)
        if scenario.grid and look.style == "dashes":
            yield Entry(name, _sample(functools.partial(_paint_railway, look)))
        else:
            yield Entry(
                name, _link_sample(look if look in looks else look._replace(style=BLOCKED.style))
            )
    for meaning, look in (("Link", ADDED), ("Blocked border", BLOCKED)):
        if look in looks:
            yield Entry(meaning, _link_sample(look))


def _link_sample(look: LinkLook) -> Block:
    ends = (0.15, _ROW_HEIGHT / 2), (0.85, _ROW_HEIGHT / 2)
    return Block(1, _ROW_HEIGHT, tuple(link_elements(look, Course(*ends, border=(ends,)), 1)))


@dataclass(frozen=True)
class _Painted:
    how: Callable[[QPainter], None]

    def paint(self, painter: QPainter) -> None:
        self.how(painter)


def _sample(how: Callable[[QPainter], None], under: Sequence[Element] = ()) -> Block:
    """A swatch that is painted as the ground is, in a square one wide."""
    return scaled(Block(1, 1, (*under, _Painted(how))), _SWATCH_SIZE)


def _terrain_sample(scenario: Scenario, colour: str, pattern: Texture) -> Block:
    if not scenario.grid:
        return scaled(swatch(colour, pattern), _SWATCH_SIZE)
    middle, colour = np.array([(0.5, 0.5)]), hex_ground(colour)
    return _sample(
        lambda painter: paint_hex_motifs(painter, pattern, colour, middle, 0.8),
        swatch(colour).elements,
    )


def _paint_mixed(painter: QPainter) -> None:
    swatch(inks.PARCHMENT).at((0.5, 0.5)).paint(painter)
    inside, outline = Box(0.07, 0.07, 0.93, 0.93), QPainterPath()
    outline.addRect(inside.rect)
    paint_sea_stripes(painter, outline, inside, 1)


def _paint_railway(look: LinkLook, painter: QPainter) -> None:
    stroke_way(painter, np.linspace((-0.2, 0.5), (1.2, 0.5), 3)[np.newaxis], look, 1.7)
