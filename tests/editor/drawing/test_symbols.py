"""Icons and the bundled typeface."""

from typing import get_args

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QRawFont

from editor.drawing.fonts import Face, font_of, load_fonts
from editor.drawing.symbols import counter_icon, symbol_icon, symbol_names, terrain_icon
from model.schema.catalogues import BaseType, Pattern, Resource, Terrain, UnitType
from tests.editor.drawing.scenes import pixels

pytestmark = pytest.mark.usefixtures("qapp")

RED = QColor("red")


def look(icon):
    return pixels(icon.pixmap(32).toImage()).tobytes()


@pytest.mark.parametrize(
    ("symbol_set", "item"), [("units", UnitType), ("bases", BaseType), ("resources", Resource)]
)
def test_every_symbol_is_its_own_drawing_in_the_colour_asked_for(symbol_set, item):
    names = symbol_names(symbol_set)
    assert item().symbol in names
    icons = [symbol_icon(symbol_set, name, RED) for name in names]
    assert len(set(map(look, icons))) == len(names)
    for icon in icons:
        painted = pixels(icon.pixmap(32).toImage())
        assert (painted[..., 0] == 255).sum() > 100
        assert not painted[..., 1:].any()


def test_an_unknown_symbol_shows_its_initials():
    elephant, eagle, yak = (
        look(symbol_icon("units", name, RED)) for name in ("war-elephant", "wild eagle", "yak")
    )
    assert elephant == eagle != yak


def test_a_counter_icon_shows_its_power_and_unit_and_is_sharp_at_double_scale(valley):
    pieces = [("red", "walker"), ("blue", "walker"), (None, "walker"), ("red", "boat")]
    icons = [counter_icon(valley, *piece) for piece in pieces]
    assert len(set(map(look, icons))) == len(pieces)
    assert icons[0].pixmap(QSize(32, 32), 2.0).width() == 64


def test_each_terrain_pattern_has_its_own_swatch(valley):
    patterns = get_args(Pattern)
    assert len({look(terrain_icon(valley, Terrain(pattern=each))) for each in patterns}) == len(
        patterns
    )


@pytest.mark.parametrize("face", get_args(Face))
def test_the_bundled_typeface_covers_european_names(face):
    font = QRawFont.fromFont(font_of(face))
    assert font.familyName() == load_fonts()
    assert all(font.supportsCharacter(ord(letter)) for letter in "ŁódźМоскваΑθήνα")
