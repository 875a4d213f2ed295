"""A small board, drawn in many styles, and how well a tracing matches it."""

import numpy as np
import shapely
from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen
from shapely import Point, Polygon, box

from editor.drawing.fonts import load_fonts
from editor.drawing.paths import painting, path_of
from editor.image_files import decode_image, pixels_of

WIDTH, HEIGHT = 600, 400
ISLAND = Point(450, 310).buffer(30)
LANDS = [
    Polygon([(0, 0), (180, 0), (200, 110), (0, 120)]),
    Polygon([(180, 0), (400, 0), (400, 100), (200, 110)]),
    Polygon([(0, 120), (200, 110), (220, 230), (0, 200)]),
    Polygon([(200, 110), (400, 100), (400, 210), (300, 240), (220, 230)]),
    box(400, 0, 600, 210),
    ISLAND,
]
SEAS = [
    Polygon([(0, 200), (220, 230), (300, 240), (300, 400), (0, 400)]),
    Polygon([(300, 240), (400, 210), (600, 210), (600, 400), (300, 400)]).difference(ISLAND),
]
TRUTH = [(shape, "land") for shape in LANDS] + [(shape, "sea") for shape in SEAS]
PAPER, WATER = "#f6f1e2", "#a9cbe6"
COUNTRIES = ["#d9a066", "#8fb870", "#c97f8a", "#7a80d8", "#e0d070", "#b0a090"]


def drawn(lands=(PAPER,) * 6, seas=(WATER,) * 2, ink="#202020", line=1.5, smooth=True):
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(seas[0]))
    with painting(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        for (shape, _), colour in zip(TRUTH, [*lands, *seas], strict=True):
            painter.fillPath(path_of([shape]), QColor(colour))
        for shape, _ in TRUTH if line else ():
            painter.strokePath(path_of([shape]), QPen(QColor(ink), line))
    return image


def lettered(image):
    font = QFont(load_fonts())
    font.setPixelSize(22)
    font.setBold(True)
    with painting(image) as painter:
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.black)
        for shape, _ in TRUTH:
            middle = shape.point_on_surface()
            painter.drawText(QPointF(middle.x - 50, middle.y), "BODØ 808")
    return image


def double_lined():
    image = drawn(line=9)
    with painting(image) as painter:
        for shape, _ in TRUTH:
            painter.strokePath(path_of([shape]), QPen(QColor("#e8b0b0"), 7))
    return image


def with_gap(image, pixels):
    """A break in the upright border between two lands."""
    with painting(image) as painter:
        painter.fillRect(395, 50, 10, pixels, QColor(PAPER))
    return image


def as_jpeg(image, quality):
    buffer = QBuffer()
    assert image.save(buffer, "jpeg", quality)
    return decode_image(bytes(buffer.data().data()), "board.jpg")


def scanned(image):
    """On yellowed paper, dim at one side, and grainy."""
    light = np.linspace(0.55, 1, WIDTH) * np.array([1, 0.9, 0.68])[:, None, None]
    grain = np.random.default_rng(1).normal(0, 6, (3, HEIGHT, WIDTH))
    return (pixels_of(image) * light + grain).clip(0, 255).astype(np.uint8)


def matched_kinds(tracing, scale=1):
    """For each true area, the kind of the traced one that fits it closely, or None."""

    def fits(area, truth):
        return area.shape.intersection(truth).area > 0.88 * area.shape.union(truth).area

    truths = [shapely.transform(shape, lambda points: points * scale) for shape, _ in TRUTH]
    return [
        next((area.kind for area in tracing.areas if fits(area, truth)), None) for truth in truths
    ]
