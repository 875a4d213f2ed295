"""The small picture that stands for an item in lists, pickers and palettes."""

import functools

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from editor import theme
from editor.drawing.art import art_of
from editor.drawing.symbols import art_icon, counter_icon, symbol_icon, terrain_icon
from model.schema.board import Area, Force
from model.schema.catalogues import Illustrated, Terrain
from model.schema.introspection import FieldType, describe_fields
from model.schema.markers import Colour, Ref, Symbol
from model.schema.scenario import Scenario

_SWATCH_PIXELS = 64
_KIND_COLOURS = {"land": "#ddd3b4", "sea": "#b5d0de", "mixed": "#c4d2c4"}


@functools.cache
def swatch(colour: str) -> QIcon:
    pixmap = QPixmap(_SWATCH_PIXELS, _SWATCH_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colour).darker(140))
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(pixmap.rect()).adjusted(7, 7, -7, -7), 12, 12)
    return QIcon(pixmap)


def kind_icon(kind: str) -> QIcon:
    return swatch(_KIND_COLOURS[kind]) if kind in _KIND_COLOURS else QIcon()


def reference_icon(scenario: Scenario, field_type: FieldType, value: str | None) -> QIcon:
    """The icon of the item that a field's value refers to, if it refers to any."""
    ref = field_type.marker(Ref)
    icons = (item_icon(scenario, name, value) for name in (ref.collections if ref else ()))
    return next((icon for icon in icons if not icon.isNull()), QIcon())


def item_icon(scenario: Scenario, collection: str, item_id: str | None) -> QIcon:
    item = scenario.collection(collection).get(item_id or "")
    if item is None:
        return QIcon()
    if isinstance(item, Force):
        return counter_icon(scenario, item.power, item.unit)
    if isinstance(item, Terrain):
        return terrain_icon(scenario, item)
    owner = item_id if collection == "powers" else None
    if isinstance(item, Illustrated) and (art := art_of(scenario, item, owner)):
        return art_icon(art)
    if isinstance(item, Area):
        owned = item.owner in scenario.powers
        return item_icon(scenario, "powers", item.owner) if owned else kind_icon(item.kind)
    fields = describe_fields(type(item)).values()
    for field in fields:
        if symbol := field.type.marker(Symbol):
            ink = QColor(theme.current().text)
            return symbol_icon(symbol.symbol_set, getattr(item, field.name), ink)
    colours = (getattr(item, field.name) for field in fields if field.type.marker(Colour))
    return next(map(swatch, colours), QIcon())
