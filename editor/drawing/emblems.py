"""The symbols for what an area holds: its value, capital, city, bases and resources."""

import functools
import math
import re
from collections.abc import Mapping
from pathlib import Path

import resources
from editor.drawing import inks
from editor.drawing.art import Art, Illustration, Sign, shape_of
from editor.drawing.boxes import Box
from editor.drawing.elements import (
    Block,
    Element,
    Lettering,
    Plate,
    Silhouette,
    Solid,
    in_place,
    row,
    text_block,
)
from editor.drawing.fonts import one_line, text_width

SYMBOL_FOLDER = Path(resources.__file__).parent / "symbols"
HALO = inks.translucent(inks.WHITE, 0.55)

_SIDE = 0.62
_BOX = Box(0, 0, _SIDE, _SIDE)
_EDGE = 0.04
_STAR_WAIST = 0.4
_LONGEST_FLAG = 1.6


@functools.cache
def symbol_files(symbol_set: str) -> Mapping[str, Path]:
    return {file.stem: file for file in sorted((SYMBOL_FOLDER / symbol_set).glob("*.svg"))}


def symbol(symbol_set: str, name: Sign, box: Box, colour: str) -> Element:
    """The designer's picture, or the drawing of this name, or failing that the name's initials."""
    if isinstance(name, Art):
        if not name.tint or symbol_set == "bases":
            return Illustration(name, box)
        # It would be lost against a counter of the same colour.
        backing = Plate(box, box.height / 6, inks.WHITE)
        return in_place((backing, Illustration(name, box.grown(-box.height / 24))), box)
    file = symbol_files(symbol_set).get(name)
    if file:
        return Silhouette(file, box, colour)
    words = re.findall(r"[^\W_]+", name) or ["?"]
    initials = "".join(word[0] for word in words[:2]).upper()
    size = min(box.height, box.width / max(text_width(initials, "bold"), 1))
    return Lettering(initials, box.centre, size, "bold", colour)


def value_badge(value: str) -> Block:
    size = 0.42
    box = Box(0, 0, max(0.56, text_width(value, "bold") * size + 0.2), 0.56)
    disc = Plate(box, box.height / 2, inks.WHITE, inks.translucent(inks.INK, 0.7), _EDGE)
    return Block(
        box.width, box.height, (disc, Lettering(value, box.centre, size, "bold", inks.INK))
    )


def capital_emblem(colour: str, flag: Art | None = None) -> Block:
    if flag:
        return row([capital_emblem(colour), flag_emblem(flag)], 0.05)
    box = _BOX.grown(0.04).moved(0.04, 0.04)
    x, y = box.centre
    reaches = [0.29, 0.29 * _STAR_WAIST] * 5
    star = tuple(
        (x + reach * math.sin(step * math.pi / 5), y - reach * math.cos(step * math.pi / 5))
        for step, reach in enumerate(reaches)
    )
    disc = Plate(box, box.width / 2, inks.mix(colour, inks.INK, 0.45), inks.WHITE, _EDGE)
    return Block(box.width, box.height, (disc, Solid(star, inks.GOLD)))


def flag_emblem(flag: Art) -> Block:
    shape = shape_of(flag.content)
    box = Box(0, 0, _SIDE * min(shape.width() / shape.height(), _LONGEST_FLAG), _SIDE)
    return Block(box.width, box.height, (Illustration(flag, box),))


def city_emblem(name: str = "") -> Block:
    box = Box(0, 0, 0.36, 0.36)
    ring = Plate(box, box.width / 2, inks.WHITE, inks.RED, 0.05)
    emblem = Block(box.width, box.height, (ring, Plate(box.grown(-0.085), 0.1, inks.RED)))
    if not name.strip():
        return emblem
    ink = inks.mix(inks.RED, inks.INK, 0.4)
    return row([emblem, text_block(one_line(name), 0.38, "italic", ink, HALO)], 0.08)


def base_emblem(name: Sign) -> Block:
    plate = Plate(_BOX, 0.12, inks.WHITE, inks.translucent(inks.INK, 0.7), _EDGE)
    return Block(_SIDE, _SIDE, (plate, symbol("bases", name, _BOX.grown(-0.07), inks.INK)))


def resource_emblem(name: Sign, colour: str, amount: int = 1) -> Block:
    disc = Plate(_BOX, _SIDE / 2, colour, inks.WHITE, _EDGE)
    emblem = Block(
        _SIDE, _SIDE, (disc, symbol("resources", name, _BOX.grown(-0.1), inks.ink_on(colour)))
    )
    if amount == 1:
        return emblem
    return row([emblem, text_block(str(amount), 0.42, "bold", inks.INK, HALO)], 0.05)
