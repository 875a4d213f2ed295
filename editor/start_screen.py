"""The first screen: ways to start a map, the shipped scenarios and recent files."""

import functools
import textwrap
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout

from editor import theme
from editor.background import Background
from editor.export.pictures import thumbnail
from editor.file_commands import FileCommands
from editor.preferences import Preferences
from editor.widgets import (
    FlowLayout,
    Scroller,
    as_tooltip,
    button,
    column,
    empty_layout,
    framed,
    label,
    row,
    styled,
)
from editor.wizards.catalogue import WIZARDS
from engine import library
from model.edits.areas import blank_map
from model.schema.introspection import humanise
from model.schema.scenario import Scenario
from model.sentences import counted

_TILE_WIDTH, _WAY_HEIGHT, _SHIPPED_HEIGHT = 320, 92, 272
_THUMBNAIL = QSize(300, 160)
_WAY_ICON = QSize(36, 36)
_SIDE_WIDTH = 240
_TILE_GAP = 14
_SHARPNESS = 2
_LONGEST_BLURB = 135


class _Tile(QPushButton):
    def __init__(self, title: str, height: int, on_click: Callable[[], None]) -> None:
        super().__init__()
        styled(self, "tile")
        self.setFixedSize(_TILE_WIDTH, height)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(title)
        self.clicked.connect(lambda: on_click())


def _way_to_start(title: str, blurb: str, icon: str, on_click: Callable[[], None]) -> _Tile:
    tile = _Tile(title, _WAY_HEIGHT, on_click)
    picture = button("", theme.icon(icon, theme.current().accent))
    picture.setIconSize(_WAY_ICON)
    picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    words = column(None, label(title, "name"), label(blurb, "muted", wrap=True), None)
    layout = row(picture, words, margin=8)
    layout.setStretch(1, 1)
    tile.setLayout(layout)
    return tile


class _ShippedTile(_Tile):
    """Works at once, and fills in when its scenario has been read and drawn."""

    def __init__(
        self, title: str, on_click: Callable[[], None], on_play: Callable[[], None]
    ) -> None:
        super().__init__(title, _SHIPPED_HEIGHT, on_click)
        play = button("Play", theme.icon("play"), on_play, "chip")
        play.setAccessibleName(f"Play {title}")
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setFixedSize(_THUMBNAIL)
        self._title, self._size = label(title, "name"), label(role="muted")
        self._blurb = label(role="muted", wrap=True)
        heading = row(self._title, None, self._size, play)
        self.setLayout(column(self.picture, heading, self._blurb, None, margin=10))

    def fill_in(self, preview: Future[tuple[Scenario, QImage]]) -> None:
        scenario, image = preview.result()
        pixmap = QPixmap.fromImage(image)
        pixmap.setDevicePixelRatio(_SHARPNESS)
        self.picture.setPixmap(pixmap)
        self._title.setText(scenario.name)
        self._size.setText(counted(len(scenario.playable_areas()), "area"))
        self._blurb.setText(textwrap.shorten(scenario.description, _LONGEST_BLURB, placeholder="…"))
        self.setToolTip(as_tooltip(scenario.description))


@functools.cache
def _preview(path: Path) -> tuple[Scenario, QImage]:
    scenario = library.load(path)
    return scenario, thumbnail(scenario, _THUMBNAIL * _SHARPNESS)


class StartScreen(Scroller):
    wizard_chosen = Signal(object)
    """With the wizard's class."""

    def __init__(self, files: FileCommands, preferences: Preferences) -> None:
        super().__init__()
        self._files, self._preferences = files, preferences
        self._background = Background(self)
        self._recent_list = column()
        page = row(self._side(), margin=32)
        page.setSpacing(32)
        page.addLayout(self._tiles(), 1)
        self.show_page(framed(page))
        self.list_recent_files()

    def _side(self) -> QFrame:
        icon = theme.icon("folder-open-outline")
        side = column(
            label("Wartable", "banner"),
            label("Draw a map, set up the forces, and watch it play out.", "muted", wrap=True),
            row(button("Open a file…", icon, self._files.choose_and_open, "chip"), None),
            label("Recent files", "heading"),
            self._recent_list,
            None,
        )
        side.setSpacing(10)
        panel = framed(side)
        panel.setFixedWidth(_SIDE_WIDTH)
        return panel

    def _tiles(self) -> QVBoxLayout:
        tiles = column(
            label("New scenario", "title"),
            self._ways_to_start(),
            label("Shipped scenarios", "title"),
            self._shipped(),
            None,
        )
        tiles.insertSpacing(2, _TILE_GAP)
        tiles.setSpacing(10)
        return tiles

    def _ways_to_start(self) -> FlowLayout:
        ways = FlowLayout(_TILE_GAP)
        for wizard, icon in WIZARDS.items():
            choose = functools.partial(self.wizard_chosen.emit, wizard)
            ways.addWidget(_way_to_start(wizard.title, wizard.blurb, icon, choose))
        templates = library.templates()
        first_id, first_path = next(iter(templates.items()))
        blurb = f"An empty sheet to draw on, with the {humanise(first_id)} rules and unit types."
        start_blank = functools.partial(self._start_blank, first_path)
        ways.addWidget(_way_to_start("Blank map", blurb, "vector-polygon", start_blank))
        for template_id, path in templates.items():
            title = f"{humanise(template_id)} template"
            blurb = "A small scenario that plays as it stands, to change as you like."
            start = functools.partial(self._files.open, path)
            ways.addWidget(_way_to_start(title, blurb, "map-outline", start))
        return ways

    def _start_blank(self, template: Path) -> None:
        self._files.show(blank_map(library.load(template)))

    def _shipped(self) -> FlowLayout:
        shipped = FlowLayout(_TILE_GAP)
        for scenario_id, path in library.shipped().items():
            tile = _ShippedTile(
                humanise(scenario_id),
                functools.partial(self._files.open, path),
                functools.partial(self._files.play_shipped, path),
            )
            self._background.run(functools.partial(_preview, path), tile.fill_in)
            shipped.addWidget(tile)
        return shipped

    def list_recent_files(self) -> None:
        empty_layout(self._recent_list)
        paths = self._preferences.recent_files()
        for path in paths:
            icon = theme.icon("file-outline", theme.current().accent)
            entry = button(path.name, icon, functools.partial(self._files.open, path), "link")
            entry.setToolTip(as_tooltip(str(path)))
            self._recent_list.addLayout(row(entry, None))
        if not paths:
            self._recent_list.addWidget(label("None yet.", "muted"))
