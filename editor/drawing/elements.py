"""The few kinds of thing that every marking is built from, and blocks of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from editor.drawing.boxes import Box
from editor.drawing.caching import cached_per_thread
from editor.drawing.fonts import EM, Face, font_of, text_outline, text_width
from editor.drawing.inks import round_pen
from editor.drawing.paths import polygon_of, restoring, writes_svg
from engine.play.view import Piece
from model.geometry.shapes import Point

_HALF_CAPITAL_HEIGHT = 0.34
_HALO_WIDTH = 0.2
_LARGEST_STAMPED_HALO_PX = 12
_STAMPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_STAMP_OPACITY = 0.8
_DASHES = (1.6, 2.2)


class Element(Protocol):
    def paint(self, painter: QPainter) -> None: ...


@dataclass(frozen=True)
class Plate:
    """A rectangle with round corners, or a disc."""

    box: Box
    radius: float
    fill: str
    edge: str = ""
    edge_width: float = 0

    def paint(self, painter: QPainter) -> None:
        painter.setPen(round_pen(self.edge, self.edge_width) if self.edge else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.fill))
        painter.drawRoundedRect(self.box.rect, self.radius, self.radius)


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    colour: str
    width: float
    dashed: bool = False

    def paint(self, painter: QPainter) -> None:
        pen = QPen(round_pen(self.colour, self.width))
        if self.dashed:
            pen.setDashPattern(_DASHES)
        painter.setPen(pen)
        painter.drawPolyline(polygon_of(self.points))


@dataclass(frozen=True)
class Solid:
    points: tuple[Point, ...]
    fill: str

    def paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.fill))
        painter.drawPolygon(polygon_of(self.points))


@dataclass(frozen=True)
class Lettering:
    text: str
    centre: Point
    size: float
    face: Face
    colour: str
    halo: str = ""

    def paint(self, painter: QPainter) -> None:
        x, y = self.centre
        half_width = text_width(self.text, self.face) * self.size / 2
        with restoring(painter):
            painter.translate(x - half_width, y + self.size * _HALF_CAPITAL_HEIGHT)
            painter.scale(self.size / EM, self.size / EM)
            painter.setFont(font_of(self.face))
            # Whoever opens an SVG may lack the typeface, and the halo would not fit the letters.
            if self.halo and not writes_svg(painter):
                self._paint_halo(painter)
            painter.setPen(QColor(self.colour))
            painter.drawText(QPointF(), self.text)

    def _paint_halo(self, painter: QPainter) -> None:
        if painter.deviceTransform().m11() * EM > _LARGEST_STAMPED_HALO_PX:
            halo = round_pen(self.halo, _HALO_WIDTH * EM)
            painter.strokePath(text_outline(self.text, self.face), halo)
            return
        # Round small type, copies of the letters look the same and are much quicker.
        faint = QColor(self.halo)
        faint.setAlphaF(faint.alphaF() * _STAMP_OPACITY)
        painter.setPen(faint)
        for across, down in _STAMPS:
            painter.drawText(QPointF(across, down) * _HALO_WIDTH * EM / 2, self.text)


@dataclass(frozen=True)
class Silhouette:
    """An SVG drawing in one colour, as large as fits its box."""

    file: Path
    box: Box
    colour: str

    def paint(self, painter: QPainter) -> None:
        renderer = _renderer(self.file, self.colour)
        size = (
            renderer.viewBoxF()
            .size()
            .scaled(self.box.rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        renderer.render(painter, Box.around(self.box.centre, size.width(), size.height()).rect)


@cached_per_thread(1024)
def _renderer(file: Path, colour: str) -> QSvgRenderer:
    return QSvgRenderer(file.read_bytes().replace(b"currentColor", colour.encode()))


@dataclass(frozen=True, eq=False)
class Block:
    """Elements that move together, measured in counters from the block's top left corner."""

    width: float
    height: float
    elements: tuple[Element, ...]
    counters: tuple[tuple[Piece, Box], ...] = ()

    def at(self, centre: Point, size: float = 1) -> "Placed":
        return Placed(self, Box.around(centre, self.width * size, self.height * size), size)


class Placed(NamedTuple):
    """A block at its place and size, on the map or inside a larger block."""

    block: Block
    box: Box
    size: float

    def paint(self, painter: QPainter) -> None:
        with restoring(painter):
            painter.translate(self.box.left, self.box.top)
            painter.scale(self.size, self.size)
            for element in self.block.elements:
                element.paint(painter)

    def counters(self) -> list[tuple[Piece, Box]]:
        return [
            (piece, Box(*(edge * self.size for edge in box)).moved(self.box.left, self.box.top))
            for piece, box in self.block.counters
        ]


def joined(width: float, height: float, parts: Sequence[Placed]) -> Block:
    counters = tuple(counter for part in parts for counter in part.counters())
    return Block(width, height, tuple(parts), counters)


def row(blocks: Sequence[Block], gap: float) -> Block:
    height = max(block.height for block in blocks)
    parts, left = [], 0.0
    for block in blocks:
        parts.append(block.at((left + block.width / 2, height / 2)))
        left += block.width + gap
    return joined(left - gap, height, parts)


def column(blocks: Sequence[Block], gap: float, *, flush_left: bool = False) -> Block:
    width = max(block.width for block in blocks)
    parts, top = [], 0.0
    for block in blocks:
        parts.append(block.at(((block.width if flush_left else width) / 2, top + block.height / 2)))
        top += block.height + gap
    return joined(width, top - gap, parts)


def scaled(block: Block, size: float) -> Block:
    width, height = block.width * size, block.height * size
    return joined(width, height, [block.at((width / 2, height / 2), size)])


def wrapped(blocks: Sequence[Block], widest: float, gap: float) -> list[Block]:
    """The blocks as rows, each no wider than `widest` unless one block alone is."""
    rows: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        if not rows or used + block.width > widest:
            rows.append([])
            used = 0.0
        rows[-1].append(block)
        used += block.width + gap
    return [row(members, gap) for members in rows]


def text_block(text: str, size: float, face: Face, colour: str, halo: str = "") -> Block:
    width = text_width(text, face) * size
    return Block(width, size, (Lettering(text, (width / 2, size / 2), size, face, colour, halo),))


def in_place(elements: Iterable[Element], box: Box) -> Placed:
    """Elements that are in map coordinates already, and lie within `box`."""
    to_corner = Box(-box.left, -box.top, 0, 0)
    inner = Placed(Block(0, 0, tuple(elements)), to_corner, 1)
    return Placed(Block(box.width, box.height, (inner,)), box, 1)


def paint_fitted(painter: QPainter, block: Block, rect: QRectF) -> None:
    size = min(rect.width() / block.width, rect.height() / block.height)
    block.at(Box.of_rect(rect).centre, size).paint(painter)
