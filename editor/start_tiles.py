"""The start screen's tiles: a way to start a map, and a shipped scenario."""

import functools
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLabel, QPushButton

from editor import theme
from editor.export.pictures import thumbnail
from editor.widgets import as_tooltip, button, column, label, row, styled
from engine import library
from engine.registry import ruleset_of
from model.schema.scenario import Scenario
from model.sentences import counted

_WAY = QSize(332, 70)
_SHIPPED = QSize(246, 214)
_THUMBNAIL = QSize(230, 112)
_WAY_ICON = QSize(32, 32)
_SHARPNESS = 2
_LONGEST_BLURB = 68


class Preview(NamedTuple):
    scenario: Scenario
    image: QImage


@functools.cache
def preview_of(path: Path) -> Preview:
    scenario = library.load(path)
    return Preview(scenario, thumbnail(scenario, _THUMBNAIL * _SHARPNESS))


class _Tile(QPushButton):
    def __init__(self, title: str, size: QSize, on_click: Callable[[], None]) -> None:
        super().__init__()
        styled(self, "tile")
        self.setFixedSize(size)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(title)
        self.clicked.connect(lambda: on_click())


class WayTile(_Tile):
    def __init__(self, title: str, blurb: str, icon: str, on_click: Callable[[], None]) -> None:
        super().__init__(title, _WAY, on_click)
        self._blurb = blurb
        self.note = label(blurb, "muted", wrap=True)
        picture = button("", theme.icon(icon, theme.current().accent))
        picture.setIconSize(_WAY_ICON)
        picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        words = column(None, label(title, "name"), self.note, None)
        words.setSpacing(0)
        layout = row(picture, words, margin=5)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refuse(self, reason: str | None) -> None:
        self.setEnabled(reason is None)
        self.note.setText(reason or self._blurb)


class ShippedTile(_Tile):
    """Works at once, and fills in when its scenario has been read and drawn."""

    def __init__(
        self, title: str, on_click: Callable[[], None], on_play: Callable[[], None]
    ) -> None:
        super().__init__(title, _SHIPPED, on_click)
        play = button("Play", theme.icon("play"), on_play, "chip")
        play.setAccessibleName(f"Play {title}")
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setFixedSize(_THUMBNAIL)
        self._title, self._facts = label(title, "name"), label(role="muted")
        self._blurb = label(role="muted", wrap=True)
        heading = row(self._title, play)
        heading.setStretch(0, 1)
        words = column(heading, self._facts, self._blurb)
        words.setSpacing(0)
        self.setLayout(column(self.picture, words, None, margin=8))

    def fill_in(self, preview: Preview) -> None:
        scenario, pixmap = preview.scenario, QPixmap.fromImage(preview.image)
        pixmap.setDevicePixelRatio(_SHARPNESS)
        self.picture.setPixmap(pixmap)
        self._title.setText(scenario.name)
        nouns = ("hex", "hexes") if scenario.grid else ("area",)
        size = counted(len(scenario.playable_areas()), *nouns)
        self._facts.setText(f"{ruleset_of(scenario).title} · {size}")
        self._blurb.setText(textwrap.shorten(scenario.description, _LONGEST_BLURB, placeholder="…"))
        self.setToolTip(as_tooltip(scenario.description))

    def refuse(self, reason: str) -> None:
        self.setEnabled(False)
        self._facts.setText("Cannot be opened")
        self._blurb.setText(textwrap.shorten(reason, _LONGEST_BLURB, placeholder="…"))
        self.setToolTip(as_tooltip(reason))
