"""The map's symbols, counters and terrain swatches as icons."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from editor.drawing import inks
from editor.drawing.art import Art, Illustration, Texture, texture_of
from editor.drawing.boxes import Box
from editor.drawing.caching import cached_per_thread
from editor.drawing.counters import Counter, counter_of, force_class, tile
from editor.drawing.elements import Block, Plate, paint_fitted
from editor.drawing.emblems import symbol, symbol_files
from editor.drawing.paths import painting
from editor.drawing.patterns import paint_motif
from editor.drawing.tokens import Chip, chip_block, chip_of
from engine.play.view import Piece
from model.schema.catalogues import Terrain
from model.schema.faces import Token
from model.schema.scenario import Scenario

_ICON_SIZES = (16, 24, 32, 48, 64, 128)
_ICONS_REMEMBERED = 512
_WITH_NUMBER = 1.22
"""The side of an icon, in counters, whose number hangs over a corner."""
_SQUARE = Box(0, 0, 1, 1)


def symbol_names(symbol_set: str) -> list[str]:
    return list(symbol_files(symbol_set))


def symbol_icon(symbol_set: str, name: str, colour: QColor) -> QIcon:
    return _symbol_icon(symbol_set, name, colour.name())


def counter_icon(scenario: Scenario, power: str | None, unit: str) -> QIcon:
    """A fresh unit of this type."""
    face = scenario.face_of(force_class(scenario).model_construct(power=power, unit=unit))
    return piece_icon(scenario, Piece(power, unit, 1, face=face))


def piece_icon(scenario: Scenario, piece: Piece) -> QIcon:
    return _counter_icon(counter_of(scenario, piece))


def token_icon(scenario: Scenario, token: Token) -> QIcon:
    return _chip_icon(chip_of(scenario, token))


def terrain_icon(scenario: Scenario, terrain: Terrain) -> QIcon:
    return _swatch_icon(terrain.colour, texture_of(scenario, terrain))


@cached_per_thread(_ICONS_REMEMBERED)
def art_icon(art: Art) -> QIcon:
    return _icon(Block(1, 1, (Illustration(art, _SQUARE),)))


@cached_per_thread(_ICONS_REMEMBERED)
def _symbol_icon(symbol_set: str, name: str, colour: str) -> QIcon:
    return _icon(Block(1, 1, (symbol(symbol_set, name, _SQUARE, colour),)))


@cached_per_thread(_ICONS_REMEMBERED)
def _counter_icon(counter: Counter) -> QIcon:
    number = counter.piece.number
    side = 1 if number == 1 else _WITH_NUMBER
    return _icon(Block(side, side, (tile(counter, number).at((side / 2, side / 2)),)))


@cached_per_thread(_ICONS_REMEMBERED)
def _chip_icon(chip: Chip) -> QIcon:
    return _icon(chip_block(chip))


@cached_per_thread(_ICONS_REMEMBERED)
def _swatch_icon(colour: str, pattern: Texture) -> QIcon:
    return _icon(swatch(colour, pattern))


def swatch(colour: str, pattern: Texture = "plain") -> Block:
    plate = Plate(_SQUARE.grown(-0.03), 0.12, colour, inks.mix(colour, inks.INK, 0.5), 0.05)
    return Block(1, 1, (plate, _Motif(pattern, colour)))


@dataclass(frozen=True)
class _Motif:
    pattern: Texture
    ground: str

    def paint(self, painter: QPainter) -> None:
        paint_motif(painter, self.pattern, self.ground, _SQUARE)


def _icon(block: Block) -> QIcon:
    icon = QIcon()
    for size in _ICON_SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painting(pixmap) as painter:
            paint_fitted(painter, block, QRectF(pixmap.rect()))
        icon.addPixmap(pixmap)
    return icon
