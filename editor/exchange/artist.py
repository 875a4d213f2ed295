"""Draws counters and flags for an exporter. Any thread may, once Qt has started."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from editor.drawing.art import art_of, image_of
from editor.drawing.counters import counter_of, tile
from editor.drawing.elements import Block, paint_fitted
from editor.drawing.emblems import base_emblem, capital_emblem
from editor.drawing.paths import painting
from editor.export.svg_art import png_bytes
from engine.play.view import Piece
from model.schema.catalogues import Illustrated
from model.schema.scenario import Scenario

_SIDE = 48


def draw_item(scenario: Scenario, collection: str, key: str, power: str | None) -> bytes:
    item = scenario.collection(collection)[key]
    if isinstance(item, Illustrated) and (art := art_of(scenario, item, power)):
        return png_bytes(image_of(art, _SIDE))
    if collection == "units":
        counter = tile(counter_of(scenario, Piece(power, key, 1)), 1)
        block = Block(1, 1, (counter.at((0.5, 0.5)),))
    elif collection == "bases":
        block = base_emblem(scenario.bases[key].symbol)
    else:
        block = capital_emblem(scenario.powers[key].colour)
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        paint_fitted(painter, block, QRectF(image.rect()).adjusted(2, 2, -2, -2))
    return png_bytes(image)
