"""Cubes, slots, discs and chits."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.elements import Block, Element, Lettering, Plate, Solid, Stroke, row, text_block
from editor.drawing.emblems import HALO, symbol
from editor.drawing.fonts import one_line, text_width
from model.schema.faces import Token
from model.schema.scenario import Scenario

_SIDE = 0.66
_BOX = Box(0, 0, _SIDE, _SIDE)
_MOST_CUBES_SHOWN = 3
_TOP, _BOTTOM, _MIDDLE = (0.33, 0.0), (0.33, 0.66), (0.33, 0.31)
_LEFT, _RIGHT = ((0.03, 0.15), (0.03, 0.5)), ((0.63, 0.15), (0.63, 0.5))
"""The corners of a cube."""


class Chip(NamedTuple):
    """How a token is printed."""

    symbol: str
    colour: str
    text: str
    is_owned: bool = False


def chip_of(scenario: Scenario, token: Token) -> Chip:
    plain = inks.NOBODY if token.symbol == "cube" else inks.WHITE
    colour = inks.power_colour(scenario, token.power) if token.power else plain
    return Chip(token.symbol, colour, one_line(token.text), bool(token.power))


def chip_block(chip: Chip) -> Block:
    ink = inks.ink_on(chip.colour)
    edge = inks.mix(chip.colour, inks.INK, 0.65)
    elements: list[Element]
    if chip.symbol == "cube":
        elements = [*_cube(chip.colour, edge), *_text(chip.text, _BOX, ink)]
    elif chip.symbol == "slot":
        well = inks.translucent(inks.mix(chip.colour, inks.PARCHMENT, 0.7), 0.8)
        socket = Plate(_BOX.grown(-0.05), 0.08, well, inks.mix(chip.colour, inks.INK, 0.45), 0.035)
        elements = [socket, *_text(chip.text, _BOX, inks.FAINT_INK)]
    elif chip.symbol in ("", "disc"):
        disc = Plate(_BOX.grown(-0.03), _SIDE / 2, chip.colour, edge, 0.04)
        elements = [disc, *_text(chip.text, _BOX, ink)]
    else:
        return _chit(chip, ink, edge)
    return Block(_SIDE, _SIDE, tuple(elements))


def heaps(chips: Iterable[Chip]) -> list[Block]:
    """Equal ones lie together: a few cubes side by side, and otherwise one with their number."""
    return [_heap(chip, count) for chip, count in Counter(chips).items()]


def _heap(chip: Chip, count: int) -> Block:
    one = chip_block(chip)
    if count <= (_MOST_CUBES_SHOWN if chip.symbol == "cube" else 1):
        return row([one] * count, -0.06)
    return row([one, text_block(f"×{count}", 0.42, "bold", inks.INK, HALO)], 0.03)


def _cube(colour: str, edge: str) -> list[Element]:
    outline = (_TOP, *_RIGHT, _BOTTOM, *_LEFT[::-1], _TOP)
    return [
        Stroke(outline, inks.translucent(inks.WHITE, 0.8), 0.11),
        Solid(outline, colour),
        Solid((_TOP, _RIGHT[0], _MIDDLE, _LEFT[0]), inks.mix(colour, inks.WHITE, 0.38)),
        Solid((_MIDDLE, *_RIGHT, _BOTTOM), inks.mix(colour, inks.INK, 0.3)),
        Stroke(outline, edge, 0.035),
    ]


def _chit(chip: Chip, ink: str, edge: str) -> Block:
    """It grows to the right to hold its text."""
    length = text_width(chip.text, "bold") * 0.44 + 0.06 if chip.text else 0
    box = Box(0, 0, _SIDE + length, _SIDE)
    elements = [
        Plate(box.grown(-0.02), 0.1, chip.colour, edge, 0.04),
        symbol("tokens", chip.symbol, _BOX.grown(-0.11), ink),
    ]
    if chip.text:
        centre = _SIDE - 0.07 + length / 2, _SIDE / 2
        elements.append(Lettering(chip.text, centre, 0.44, "bold", ink))
    return Block(box.width, box.height, tuple(elements))


def _text(text: str, box: Box, ink: str) -> list[Element]:
    if not text:
        return []
    size = min(0.42, 0.5 / max(text_width(text, "bold"), 1))
    return [Lettering(text, box.centre, size, "bold", ink)]
