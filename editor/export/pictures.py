"""The map as a PNG or SVG file, or as a thumbnail. None of them needs a display."""

import math
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from editor.drawing.fonts import FAMILY
from editor.drawing.look import USUAL_LOOK, Look
from editor.drawing.paths import painting
from editor.drawing.picture import MapPicture
from editor.export.poster import Poster
from editor.export.svg_art import png_bytes, svg_painted
from model.files.disk import write_atomically
from model.files.errors import FileError
from model.schema.scenario import Scenario

NARROWEST = 100
LONGEST_SIDE = 16_000
MOST_PIXELS = 120_000_000
WIDEST_SVG = 1_000_000

_CSS_PIXELS_PER_INCH = 96
_USUAL_WIDTH = 1600
_THUMBNAIL_DETAIL = 3
"""A thumbnail is drawn as if this many times larger, which keeps its lines fine."""
_SVG_AMENDMENTS = {
    f'" font-family="{FAMILY}"': f'" font-family="{FAMILY}, Calibri, Arial, sans-serif"',
    "<clipPath ": '<clipPath clip-rule="evenodd" ',
}
"""What Qt leaves out: typefaces to fall back on, and that a hole in a clip is a hole."""


class Widths(NamedTuple):
    """In pixels. The usual one is wide enough to show every marking."""

    least: int
    usual: int
    most: int


def png_widths(scenario: Scenario, look: Look) -> Widths:
    """The widths that suit this look with or without its counters, which lengthen the legend."""
    posters = (Poster(scenario, look.with_layer("counters", shown)) for shown in (True, False))
    return min(map(_widths, posters), key=lambda widths: widths.most)


def export_png(
    scenario: Scenario, path: Path, width: int | None = None, look: Look = USUAL_LOOK
) -> None:
    """Write the map with its title and legend, by default wide enough to show every marking."""
    start_qt()
    poster = Poster(scenario, look)
    box, widths = poster.box, _widths(poster)
    if width is None:
        width = widths.usual
    elif not widths.least <= width <= widths.most:
        advice = f"choose a width from {widths.least} to {widths.most:,}"
        raise FileError(path, f"cannot be {width:,} pixels wide; {advice}")
    height = max(1, round(width * box.height / box.width))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    if image.isNull():
        raise FileError(path, "is too large for this computer's memory; choose a smaller width")
    with painting(image) as painter:
        poster.paint(painter, width / box.width)
    write_atomically(path, png_bytes(image))


def export_svg(
    scenario: Scenario, path: Path, look: Look = USUAL_LOOK, width: int | None = None
) -> None:
    """Write the map with its title and legend as vectors, with names as text."""
    start_qt()
    poster = Poster(scenario, look)
    size = (poster.box.rect.size() * poster.natural_scale).toSize()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    if width and width > WIDEST_SVG:
        raise FileError(path, f"cannot be {width:,} pixels wide; the limit is {WIDEST_SVG:,}")
    generator.setSize(size * (width / size.width()) if width else size)
    generator.setResolution(_CSS_PIXELS_PER_INCH)
    generator.setViewBox(QRectF(0, 0, size.width(), size.height()))
    generator.setTitle(poster.title)
    generator.setDescription("A map made with Wartable")
    drawing = svg_painted(generator, lambda painter: poster.paint(painter, poster.natural_scale))
    for written, wanted in _SVG_AMENDMENTS.items():
        drawing = drawing.replace(written, wanted)
    write_atomically(path, drawing.encode())


def thumbnail(scenario: Scenario, size: QSize) -> QImage:
    """The ground alone, as large as fits `size`."""
    start_qt()
    picture = MapPicture(scenario)
    extent = picture.extent
    fitted = extent.rect.size().scaled(QSizeF(size), Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(
        fitted.toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        painter.scale(image.width() / extent.width, image.height() / extent.height)
        painter.translate(-extent.left, -extent.top)
        picture.ground.paint(painter, extent, _THUMBNAIL_DETAIL * image.width() / extent.width)
    return image


def _widths(poster: Poster) -> Widths:
    aspect = poster.box.height / poster.box.width
    most = int(min(LONGEST_SIDE, LONGEST_SIDE / aspect, math.sqrt(MOST_PIXELS / aspect)))
    usual = max(round(poster.box.width * poster.natural_scale), _USUAL_WIDTH)
    return Widths(min(NARROWEST, most), min(usual, most), most)


def start_qt() -> None:
    """Qt must start on the main thread. From then on, any thread may export."""
    if QApplication.instance() is None:
        # PySide keeps it alive. The widget kind, since a process can only ever have one.
        QApplication(["wartable", "-platform", "offscreen"])
