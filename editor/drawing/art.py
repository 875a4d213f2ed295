"""A designer's own pictures, drawn where a symbol or a pattern would be."""

import functools
import math
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.paths import painting, restoring
from editor.image_files import decode_image
from model.files.art import CUT_OFF, checked_art, is_raster
from model.files.errors import FileError
from model.files.svg import ArtError
from model.schema.catalogues import BaseType, Illustrated, Pattern, Resource, Terrain, UnitType
from model.schema.scenario import Scenario

LARGEST_PX = 1024
STAND_IN_X = -987654
"""In an SVG export, a rectangle at this x holds the place of the picture whose number is its y."""

_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_LUMINANCE = (0.299, 0.587, 0.114)
_NEARLY_OPAQUE = 0.97 * 255


class Art(NamedTuple):
    """A picture that is known to be sound."""

    content: bytes
    tint: str = ""


Sign: TypeAlias = str | Art
"""What stands for an item: its own picture, or else the name of a symbol."""
Texture: TypeAlias = Pattern | Art

exported_art: ContextVar[dict[Art, int] | None] = ContextVar("exported_art", default=None)
"""While an SVG is being written, the number of each picture that it uses."""


def art_of(scenario: Scenario, item: Illustrated | None, owner: str | None = None) -> Art | None:
    """None if it has no picture, or one that is missing or cannot be drawn."""
    content = scenario.images.get(item.picture) if item and item.picture else None
    if item is None or content is None or drawing_fault(content):
        return None
    return Art(content, inks.power_colour(scenario, owner) if item.tinted else "")


def sign_of(
    scenario: Scenario, item: UnitType | BaseType | Resource, owner: str | None = None
) -> Sign:
    return art_of(scenario, item, owner) or item.symbol


def texture_of(scenario: Scenario, terrain: Terrain, owner: str | None = None) -> Texture:
    art = art_of(scenario, terrain, owner)
    if art and art.tint and owner not in scenario.powers:
        return art._replace(tint=terrain.colour)
    return art or terrain.pattern


def flag_of(scenario: Scenario, power: str | None) -> Art | None:
    return art_of(scenario, scenario.powers.get(power or ""), power)


def all_art(scenario: Scenario) -> tuple[Art | None, ...]:
    """Where this is equal, no item's picture has changed."""
    kinds = (scenario.powers, scenario.terrains, scenario.bases, scenario.resources, scenario.units)
    return tuple(art_of(scenario, item) for items in kinds for item in items.values())


@functools.lru_cache(512)
def drawing_fault(content: bytes) -> str:
    """Why it cannot be drawn, if it cannot, as it reads after the file's name."""
    try:
        _master(content)
    except ArtError as error:
        return str(error)
    except FileError as error:
        return error.cause
    return ""


@functools.lru_cache(512)
def shape_of(content: bytes) -> QSizeF:
    return QSizeF(_master(content).size())


@functools.lru_cache(512)
def fills_its_frame(content: bytes) -> bool:
    image = image_of(Art(content), 64)
    return bool(np.frombuffer(image.constBits(), np.uint8)[3::4].mean() > _NEARLY_OPAQUE)


@dataclass(frozen=True)
class Illustration:
    """A picture, as large as fits its box."""

    art: Art
    box: Box

    def paint(self, painter: QPainter) -> None:
        size = shape_of(self.art.content).scaled(self.box.rect.size(), _KEEP_SHAPE)
        paint_art(painter, self.art, [Box.around(self.box.centre, size.width(), size.height())])


def paint_art(painter: QPainter, art: Art, boxes: list[Box]) -> None:
    """Fill each of these boxes, which are all of one size."""
    if (numbers := exported_art.get()) is not None:
        stand_in = QRectF(STAND_IN_X, numbers.setdefault(art, len(numbers)), 1, 1)
        size = shape_of(art.content)
        for box in boxes:
            with restoring(painter):
                painter.translate(box.left, box.top)
                painter.scale(box.width / size.width(), box.height / size.height())
                painter.drawRect(stand_in)
    elif boxes:
        scale = math.sqrt(abs(painter.deviceTransform().determinant()))
        pixels = max(boxes[0].width * scale, boxes[0].height * scale, 8)
        image = image_of(art, min(2 ** math.ceil(math.log2(pixels)), LARGEST_PX))
        with restoring(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for box in boxes:
                painter.drawImage(box.rect, image)


@functools.lru_cache(512)
def image_of(art: Art, longest_side: int) -> QImage:
    image = _master(art.content)
    if longest_side < max(image.width(), image.height()):
        image = _shrunk(image, longest_side)
    return _tinted(image, art.tint) if art.tint else image


def tinted_colour(colour: str, tint: str) -> str:
    lightness = round(float(np.dot(inks.channels(colour), _LUMINANCE)))
    return f"#{_shades(tint)[lightness].tobytes().hex()}"


@functools.lru_cache(128)
def _master(content: bytes) -> QImage:
    if is_raster(content):
        image = decode_image(checked_art(content), "")
        is_large = max(image.width(), image.height()) > LARGEST_PX
        return (_shrunk(image, LARGEST_PX) if is_large else image).convertToFormat(_FORMAT)
    renderer = QSvgRenderer(checked_art(content))
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        raise ArtError(f"is empty, or {CUT_OFF}")
    image = QImage(*_fitted(renderer.viewBoxF().size(), LARGEST_PX), _FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        renderer.render(painter, QRectF(image.rect()))
    return image


def _fitted(size: QSizeF, longest_side: int) -> tuple[int, int]:
    fitted = size.scaled(longest_side, longest_side, _KEEP_SHAPE)
    return max(1, round(fitted.width())), max(1, round(fitted.height()))


def _shrunk(image: QImage, longest_side: int) -> QImage:
    return image.scaled(
        *_fitted(QSizeF(image.size()), longest_side),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


@functools.lru_cache(64)
def _shades(tint: str) -> np.ndarray[tuple[int, ...], np.dtype[np.uint8]]:
    """For each lightness from 0 to 255. Even black and white take on some of the tint."""
    stops = inks.mix(tint, inks.INK, 0.5), tint, inks.mix(tint, inks.WHITE, 0.65)
    ramps = zip(*map(inks.channels, stops), strict=True)
    shades = [np.interp(np.arange(256), (0, 128, 255), ramp) for ramp in ramps]
    return np.stack(shades, axis=1).astype(np.uint8)


def _tinted(image: QImage, tint: str) -> QImage:
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(plain.constBits(), np.uint8).reshape(-1, 4).copy()
    pixels[:, :3] = _shades(tint)[(pixels[:, :3] @ _LUMINANCE).round().astype(np.uint8)]
    content = pixels.tobytes()
    return QImage(content, plain.width(), plain.height(), plain.format()).convertToFormat(_FORMAT)
