"""Counters, and the ways in which an area's counters can be set out."""

import math
from collections.abc import Sequence
from typing import NamedTuple, cast

from editor.drawing import inks
from editor.drawing.art import Sign, sign_of
from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.elements import (
    Block,
    Element,
    Lettering,
    Plate,
    Solid,
    column,
    joined,
    row,
    scaled,
    wrapped,
)
from editor.drawing.emblems import symbol
from editor.drawing.faces import cardboard, die_cut, is_nato, state_marks, stripe
from editor.drawing.fonts import text_width
from editor.drawing.subject import face_of
from engine.play.view import Piece
from model.schema.board import Force
from model.schema.faces import Face
from model.schema.scenario import Scenario, item_classes

_TILE = Box(0, 0, 1, 1)
_ALONE = _TILE.grown(-0.1)
_BY_ONE_DIGIT = Box(0.07, 0.06, 0.84, 0.74)
_OVER_DIGITS = Box(0.07, 0.05, 0.87, 0.66)
"""Where the silhouette goes, by how much room the number takes."""
_CORNER = 0.13
_GAP = 0.1
_TAB_END = 1.09
"""The number hangs over the corner of its counter, clear of the silhouette."""
_CARGO_SIZE = 0.7
_CARGO_GAP = 0.06
_BOW = 0.2
_STACK_STEP = 0.16
_PILE_STEP, _PILE_SPREAD, _DEEPEST_IN_A_PILE = 0.15, 0.26, 4
_PILE_PALLOR = 0.35
_SHADOW = inks.translucent(inks.INK, 0.28)
_BEST_ASPECT = 1.8
_MOST_ARRANGEMENTS = 6


class Counter(NamedTuple):
    piece: Piece
    colour: str
    symbol: Sign
    face: Face = Face()
    is_single: bool = False
    """Its ruleset tells every unit apart."""

    @property
    def is_die_cut(self) -> bool:
        return self.is_single or bool(self.face.figures) or is_nato(self.symbol)


def is_single(scenario: Scenario) -> bool:
    return not force_class(scenario).is_counted


def force_class(scenario: Scenario) -> type[Force]:
    return cast("type[Force]", item_classes(type(scenario))["forces"])


def counter_of(scenario: Scenario, piece: Piece) -> Counter:
    unit = scenario.units.get(piece.unit)
    colour = inks.power_colour(scenario, piece.power)
    sign = sign_of(scenario, unit, piece.power) if unit else piece.unit
    face = face_of(scenario, piece)
    return Counter(piece, face.colour or colour, sign, face, is_single(scenario))


def tile(counter: Counter, number: int) -> Block:
    """One counter. As on a table, a single unit needs no number."""
    colour = _face_colour(counter)
    picture = _ALONE if number == 1 else _BY_ONE_DIGIT if number < 10 else _OVER_DIGITS
    if counter.is_die_cut:
        elements = die_cut(counter.colour, counter.symbol, counter.face)
    else:
        silhouette = symbol("units", counter.symbol, picture, inks.ink_on(colour))
        elements = [*_card(colour, _TILE), *stripe(counter.face), silhouette]
    elements += state_marks(counter.face)
    if number != 1:
        elements += _number_tab(str(number), colour, above=bool(counter.face.figures))
    return Block(1, 1, tuple(elements), ((counter.piece, _TILE),))


def mixed_stack(counter: Counter, total: int) -> Block:
    """Several types of unit under this counter. Any one silhouette would be taken for them all."""
    colour, number = _face_colour(counter), str(total)
    size = min(0.74, 0.8 / text_width(number, "bold"))
    figures = Lettering(number, _TILE.centre, size, "bold", inks.ink_on(colour))
    face = Block(1, 1, (*_card(colour, _TILE), figures), ((counter.piece, _TILE),))
    under = Block(1, 1, _card(inks.mix(counter.colour, inks.WHITE, 0.7), _TILE))
    side = 1 + _STACK_STEP
    layers = [under.at((0.5 + step, 0.5 + step)) for step in (0, _STACK_STEP / 2)]
    return joined(side, side, [*layers, face.at((side - 0.5, side - 0.5))])


def pile(counters: Sequence[Counter]) -> Block:
    """Single counters, the first on top and the others peeping out from under it."""
    layers = [_counted(counters[0]).at(_TILE.centre)]
    deepest = min(len(counters) - 1, _DEEPEST_IN_A_PILE)
    for depth, counter in enumerate(counters[1:], 1):
        pale = inks.mix(counter.colour, inks.WHITE, _PILE_PALLOR)
        edge = tuple(cardboard(pale)) if depth <= deepest else ()
        step = 0.5 + min(depth, deepest) * min(_PILE_STEP, _PILE_SPREAD / deepest)
        layers.append(Block(1, 1, edge, ((counter.piece, _TILE),)).at((step, step)))
    side = layers[-1].box.right
    return joined(side, side, layers[::-1])


def blank(counter: Counter) -> Block:
    """A counter that is too small on the screen for anything but its colour."""
    face = Plate(_TILE, 0, inks.mix(counter.colour, inks.INK, 0.25))
    return Block(1, 1, (Plate(_TILE.grown(0.12), 0, inks.WHITE), face), ((counter.piece, _TILE),))


@cached_per_thread(PER_AREA)
def spread_out(counters: tuple[Counter, ...]) -> list[Block]:
    """Every counter in view, in blocks of several shapes, the handsomest first."""
    groups: list[list[Counter]] = []
    for counter in counters:
        if not (counter.piece.aboard and groups):
            groups.append([])
        groups[-1].append(counter)
    return _arrangements([_with_cargo(group[0], group[1:]) for group in groups])


@cached_per_thread(PER_AREA)
def stacked(counters: tuple[Counter, ...]) -> list[Block]:
    """One stack for each power, showing how many units it has."""
    by_power: dict[str | None, list[Counter]] = {}
    for counter in counters:
        by_power.setdefault(counter.piece.power, []).append(counter)
    return _arrangements([_stack(members) for members in by_power.values()])


def _face_colour(counter: Counter) -> str:
    return inks.mix(counter.colour, inks.INK, 0.1)


def _number_tab(number: str, colour: str, *, above: bool) -> list[Element]:
    length = text_width(number, "bold")
    size = min(0.5 if len(number) == 1 else 0.45, 0.86 / length)
    tab = Box(-length * size - 0.12, 0.04 - size, 0, 0).moved(_TAB_END, _TAB_END)
    if above:
        tab = tab.moved(1 - _TAB_END - tab.left, 1 - _TAB_END - tab.top)
    plate = Plate(tab, _CORNER, inks.WHITE, inks.mix(colour, inks.INK, 0.6), 0.035)
    return [plate, Lettering(number, tab.centre, size, "bold", inks.INK)]


def _card(colour: str, box: Box) -> tuple[Plate, Plate]:
    face = Plate(box.grown(-0.02), _CORNER, colour, inks.mix(colour, inks.INK, 0.6), 0.04)
    return Plate(box.moved(0.03, 0.05), _CORNER, _SHADOW), face


def _counted(counter: Counter) -> Block:
    return tile(counter, counter.piece.number)


def _with_cargo(carrier: Counter, cargo: Sequence[Counter]) -> Block:
    if not cargo:
        return _counted(carrier)
    load = row([scaled(_counted(each), _CARGO_SIZE) for each in cargo], _CARGO_GAP)
    hold = _hold(_CARGO_GAP + load.width + _BOW)
    parts = [
        hold.at((1 + hold.width / 2, 0.5)),
        _counted(carrier).at(_TILE.centre),
        load.at((1 + _CARGO_GAP + load.width / 2, _CARGO_GAP + load.height / 2)),
    ]
    return joined(1 + hold.width, 1, parts)


def _hold(length: float) -> Block:
    """A hull on a white card, which reaches out from under the carrier for its cargo to ride on."""
    card = Plate(Box(-0.5, 0, length, 1), _CORNER, inks.WHITE, inks.INK, 0.05)
    deck, keel = _CARGO_SIZE + _CARGO_GAP / 2, 0.98
    hull = ((0, deck), (length, deck - _BOW / 2), (length - _BOW, keel), (0, keel))
    return Block(length, 1, (card, Solid(hull, inks.INK)))


def _stack(counters: Sequence[Counter]) -> Block:
    top = max(counters, key=lambda counter: (not counter.piece.aboard, counter.piece.number))
    total = sum(counter.piece.number for counter in counters)
    is_mixed = any(counter.piece.unit != top.piece.unit for counter in counters)
    return mixed_stack(top, total) if is_mixed else tile(top, total)


def _arrangements(groups: Sequence[Block]) -> list[Block]:
    length = sum(group.width + _GAP for group in groups)
    widths = {math.ceil(length / (1 + _GAP) / rows - 0.01) for rows in range(1, len(groups) + 1)}
    blocks = [column(wrapped(groups, width * (1 + _GAP), _GAP), _GAP) for width in sorted(widths)]
    blocks.sort(key=lambda block: abs(math.log(block.width / block.height / _BEST_ASPECT)))
    return blocks[:_MOST_ARRANGEMENTS]
