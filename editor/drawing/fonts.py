"""The bundled typeface, so that a map is lettered alike on every machine."""

import functools
import unicodedata
from pathlib import Path
from typing import Literal, get_args

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainterPath

import resources
from editor.drawing.caching import PER_AREA, cached_per_thread

Face = Literal["regular", "italic", "bold"]

FAMILY = "Lato"
EM = 48
"""Text is set at this one size and then scaled, so that it measures the same at every zoom."""

_FOLDER = Path(resources.__file__).parent / "fonts"
_LONGEST_LINE = 80
_NOT_CHARACTERS = ("Cc", "Cs", "Cn")


@functools.cache
def load_fonts() -> str:
    """Make the typeface known to Qt, which must be running, and give its family name."""
    for path in sorted(_FOLDER.glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    return FAMILY


@cached_per_thread(len(get_args(Face)))
def font_of(face: Face) -> QFont:
    font = QFont(load_fonts())
    font.setPixelSize(EM)
    font.setBold(face == "bold")
    font.setItalic(face == "italic")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


@cached_per_thread(len(get_args(Face)))
def _metrics(face: Face) -> QFontMetricsF:
    return QFontMetricsF(font_of(face))


@cached_per_thread(PER_AREA)
def text_width(text: str, face: Face) -> float:
    """In multiples of the type size."""
    return _metrics(face).horizontalAdvance(text) / EM


@cached_per_thread(PER_AREA)
def text_outline(text: str, face: Face) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font_of(face), text)
    return path


def one_line(text: str) -> str:
    """The text without line breaks or what XML cannot hold, cut short if it runs on."""
    letters = (" " if unicodedata.category(char) in _NOT_CHARACTERS else char for char in text)
    line = " ".join("".join(letters).split())
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 1] + "…"
