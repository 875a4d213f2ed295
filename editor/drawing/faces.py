"""The square, die-cut counter of a hex wargame, and the marks that any counter may wear."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter

from editor.drawing import inks
from editor.drawing.art import Sign
from editor.drawing.boxes import Box
from editor.drawing.elements import Element, Lettering, Plate
from editor.drawing.emblems import symbol
from editor.drawing.fonts import one_line, text_width
from editor.drawing.paths import restoring, writes_svg
from model.geometry.shapes import Point
from model.schema.faces import Face

_TILE = Box(0, 0, 1, 1)
_CORNER = 0.06
_NATO_ASPECT = 64 / 42
_SMALL_PRINT_FROM_PX, _FIGURES_FROM_PX = 30, 17
_CAPTION_SIZE, _CAPTION_LENGTH, _LONGEST_CAPTION = 0.15, 0.58, 14
_STRIPE = Box(0.02, 0.67, 0.98, 0.94)
_TAB = Box(0.7, -0.03, 1.03, 0.32)
_TONES = {"good": "#7fdc8c", "neutral": inks.WHITE, "warning": "#f7b32b", "bad": "#e0201b"}


@dataclass(frozen=True)
class _ByZoom:
    """The first drawing for which the counter is large enough, each with its least pixels."""

    drawings: tuple[tuple[float, tuple[Element, ...]], ...]

    def paint(self, painter: QPainter) -> None:
        pixels, is_vector = painter.deviceTransform().m11(), writes_svg(painter)
        for element in next(each for least, each in self.drawings if is_vector or pixels >= least):
            element.paint(painter)


@dataclass(frozen=True)
class _Upwards:
    """Turned a quarter to the left, with its origin at `centre`."""

    element: Element
    centre: Point

    def paint(self, painter: QPainter) -> None:
        with restoring(painter):
            painter.translate(*self.centre)
            painter.rotate(-90)
            self.element.paint(painter)


def is_nato(name: Sign) -> bool:
    """Such a symbol is a box, which is printed on a pale ground."""
    return isinstance(name, str) and name.startswith("nato-")


def cardboard(colour: str) -> list[Element]:
    """A blank counter, with its shadow and its thickness."""
    edge = inks.mix(colour, inks.INK, 0.62)
    return [
        Plate(_TILE.moved(0.035, 0.05), _CORNER, inks.translucent(inks.INK, 0.34)),
        Plate(_TILE, _CORNER, edge),
        Plate(Box(0.018, 0.018, 0.972, 0.968), _CORNER * 0.8, inks.mix(colour, inks.WHITE, 0.42)),
        Plate(Box(0.04, 0.04, 0.972, 0.968), _CORNER * 0.7, colour),
    ]


def full_print(colour: str, name: Sign, face: Face) -> list[Element]:
    """All that is printed on a counter that is large enough to read."""
    ink = inks.ink_on(colour)
    if face.figures:
        near = Box(0.22, 0.23, 0.78, 0.62) if face.echelon else Box(0.19, 0.12, 0.81, 0.62)
    else:
        near = Box(0.19, 0.24, 0.81, 0.76)
    return [
        *_picture(name, near, colour),
        *_fitted(face.echelon, (0.5, near.top - 0.085), 0.16, 0.56, ink),
        *(_Upwards(each, (0.125, 0.36)) for each in _caption(face.caption, ink)),
        *_fitted(face.figures, _STRIPE.centre, 0.3, 0.86, inks.INK if face.is_reduced else ink),
    ]


def die_cut(colour: str, name: Sign, face: Face) -> list[Element]:
    """As it shrinks it loses its small print and then its figures, and the rest grows."""
    figures_ink = inks.INK if face.is_reduced else inks.ink_on(colour)
    alone = _picture(name, Box(0.13, 0.13, 0.87, 0.87), colour)
    middling = _picture(name, Box(0.16, 0.1, 0.84, 0.56), colour) if face.figures else alone
    full = full_print(colour, name, face)
    plain = [*middling, *_fitted(face.figures, (0.5, 0.78), 0.4, 0.9, figures_ink)]
    drawings = (_SMALL_PRINT_FROM_PX, full), (_FIGURES_FROM_PX, plain), (0, alone)
    return [
        *cardboard(colour),
        *stripe(face),
        _ByZoom(tuple((least, tuple(each)) for least, each in drawings)),
    ]


def stripe(face: Face) -> list[Element]:
    return [Plate(_STRIPE, 0, inks.translucent(inks.WHITE, 0.8))] if face.is_reduced else []


def state_marks(face: Face) -> list[Element]:
    """What lies over the print: the veil of a spent counter, and the tab of a status."""
    marks: list[Element] = []
    if face.is_spent:
        marks.append(Plate(_TILE, _CORNER, inks.translucent(inks.SCENERY, 0.55)))
    if face.status:
        colour = _TONES[face.tone]
        marks += [
            Plate(_TAB, _CORNER, colour, inks.INK, 0.03),
            *_fitted(face.sign, _TAB.centre, 0.3, 0.26, inks.ink_on(colour)),
        ]
    return marks


def _picture(name: Sign, box: Box, colour: str) -> list[Element]:
    if not is_nato(name):
        return [symbol("units", name, box, inks.ink_on(colour))]
    width = min(box.width, box.height * _NATO_ASPECT)
    frame = Box.around(box.centre, width, width / _NATO_ASPECT)
    ground = Plate(frame.grown(-0.005), 0, inks.mix(colour, inks.WHITE, 0.78))
    return [ground, symbol("units", name, frame, inks.INK)]


def _caption(text: str, ink: str) -> list[Element]:
    short = text if len(text) <= _LONGEST_CAPTION else text[: _LONGEST_CAPTION - 1] + "…"
    return _fitted(short, (0, 0), _CAPTION_SIZE, _CAPTION_LENGTH, ink)


def _fitted(text: str, centre: Point, size: float, widest: float, ink: str) -> list[Element]:
    if not (line := one_line(text)):
        return []
    return [
        Lettering(line, centre, min(size, widest / max(text_width(line, "bold"), 1)), "bold", ink)
    ]
