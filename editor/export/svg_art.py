"""A designer's pictures in an SVG export: each is written once, however often it is shown."""

import base64
import re
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer

from editor.drawing.art import (
    LARGEST_PX,
    STAND_IN_X,
    Art,
    exported_art,
    image_of,
    shape_of,
    tinted_colour,
)
from editor.drawing.paths import painting
from model.files.art import checked_art, is_raster

_STAND_IN = re.compile(rf'<rect x="{STAND_IN_X}" y="(\d+)"[^>]*/>')
_COLOUR = re.compile(r'\b(fill|stroke|stop-color)="(#[0-9a-f]{6}|black)"')
_ID = re.compile(r'( id="|="url\(#)')
_NO_STROKE = "#010203"
_UNSTROKED = re.compile(r'(\bstroke(?:="|\s*:)\s*)none')
_BEYOND_PLAIN_SHAPES = re.compile(rb"<(image|mask|text|clipPath)\b")


def svg_painted(generator: QSvgGenerator, paint: Callable[[QPainter], None]) -> str:
    numbers: dict[Art, int] = {}
    token = exported_art.set(numbers)
    try:
        drawing = _written(generator, paint)
    finally:
        exported_art.reset(token)
    pictures = "".join(_definition(art, f"art{number}") for art, number in numbers.items())
    drawing = _STAND_IN.sub(r'<use xlink:href="#art\1"/>', drawing)
    return drawing.replace("</defs>", f"{pictures}</defs>", 1)


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _written(generator: QSvgGenerator, paint: Callable[[QPainter], None]) -> str:
    buffer = QBuffer()
    generator.setOutputDevice(buffer)
    with painting(generator) as painter:
        paint(painter)
    return bytes(buffer.data().data()).decode()


def _definition(art: Art, name: str) -> str:
    """Only what Qt paints is written, so none of the designer's own markup gets through."""
    frame = QRectF(QPointF(), shape_of(art.content))
    size = f'width="{frame.width():g}" height="{frame.height():g}"'
    content = checked_art(art.content)
    if is_raster(content) or _BEYOND_PLAIN_SHAPES.search(content):
        png = base64.b64encode(png_bytes(image_of(art, LARGEST_PX))).decode()
        return f'<image id="{name}" {size} xlink:href="data:image/png;base64,{png}"/>\n'
    renderer = QSvgRenderer(_stroked_throughout(content.decode()).encode())
    drawing = _written(QSvgGenerator(), lambda painter: renderer.render(painter, frame))
    drawing = drawing.replace(f'stroke="{_NO_STROKE}"', 'stroke="none"')
    shapes = _ID.sub(rf"\1{name}-", drawing[drawing.index("<defs>") : drawing.rindex("</svg>")])
    if art.tint:
        shapes = _COLOUR.sub(lambda found: _tinted(found, art.tint), shapes)
    return (
        f'<clipPath id="{name}-frame"><rect {size}/></clipPath>\n'
        f'<g id="{name}" clip-path="url(#{name}-frame)">{shapes}</g>\n'
    )


def _stroked_throughout(svg: str) -> str:
    """Qt writes the lack of a stroke as a black one, so a colour stands in for it meanwhile."""
    if " stroke=" not in svg[: svg.index(">")]:
        svg = svg.replace("<svg", '<svg stroke="none"', 1)
    return _UNSTROKED.sub(rf"\1{_NO_STROKE}", svg)


def _tinted(attribute: re.Match[str], tint: str) -> str:
    return f'{attribute[1]}="{tinted_colour(attribute[2].replace("black", "#000000"), tint)}"'
