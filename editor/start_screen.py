"""The first screen: templates, the shipped scenarios and recent files."""

import functools
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout

from editor import theme
from editor.background import Background
from editor.export.pictures import thumbnail
from editor.file_commands import FileCommands
from editor.recent_files import RecentFiles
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
from engine import library
from model.edits.areas import blank_map
from model.schema.introspection import humanise
from model.schema.scenario import Scenario
from model.sentences import counted

_THUMBNAIL = QSize(268, 150)
_TILE = QSize(288, 252)
_TILE_GAP = 14
_SHARPNESS = 2
_LONGEST_BLURB = 125


class _Tile(QPushButton):
    """Works at once, and fills in when its scenario has been read and drawn."""

    def __init__(self, title: str, blurb: str = "") -> None:
        super().__init__()
        styled(self, "tile")
        self.setFixedSize(_TILE)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(title)
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setFixedSize(_THUMBNAIL)
        self._title, self._size = label(title, "name"), label(role="muted")
        self._blurb = label(blurb, "muted", wrap=True)
        self._is_described = bool(blurb)
        heading = row(self._title, None, self._size)
        self.setLayout(column(self.picture, heading, self._blurb, None, margin=10))

    def fill_in(self, preview: Future[tuple[Scenario, QImage]]) -> None:
        scenario, image = preview.result()
        image.setDevicePixelRatio(_SHARPNESS)
        self.picture.setPixmap(QPixmap.fromImage(image))
        if scenario.areas:
            self._size.setText(counted(len(scenario.playable_areas()), "area"))
        if not self._is_described:
            words = " ".join(scenario.description.split())
            is_long = len(words) > _LONGEST_BLURB
            self._title.setText(scenario.name)
            self._blurb.setText(
                f"{words[:_LONGEST_BLURB].rpartition(' ')[0]}…" if is_long else words
            )
            self.setToolTip(as_tooltip(words))


class StartScreen(Scroller):
    def __init__(self, files: FileCommands, recent: RecentFiles) -> None:
        super().__init__()
        self._files, self._recent = files, recent
        self._background = Background(self)
        self._recent_list = column()
        side = column(
            label("Wartable", "banner"),
            label("Draw a map, set up the forces, and watch it play out.", "muted", wrap=True),
            self._opener(),
            label("Recent files", "heading"),
            self._recent_list,
            None,
        )
        side.setSpacing(10)
        side_panel = framed(side)
        side_panel.setFixedWidth(_TILE.width())
        page = row(side_panel, margin=32)
        page.setSpacing(36)
        page.addLayout(self._tiles(), 1)
        self.show_page(framed(page))
        self.list_recent_files()

    def _opener(self) -> QVBoxLayout:
        icon = theme.icon("folder-open-outline")
        return column(row(button("Open a file…", icon, self._files.choose_and_open, "chip"), None))

    def _tiles(self) -> QVBoxLayout:
        shipped, new = FlowLayout(_TILE_GAP), FlowLayout(_TILE_GAP)
        for scenario_id, path in library.shipped().items():
            shipped.addWidget(self._opening(_Tile(humanise(scenario_id)), _loader(path)))
        for template_id, path in library.templates().items():
            name = humanise(template_id)
            blank = _Tile("Blank map", f"An empty sheet, with the {name} rules and unit types.")
            new.addWidget(self._opening(blank, functools.partial(_blank, path)))
            starter = _Tile(f"{name} template", "A small scenario that plays as it stands.")
            new.addWidget(self._opening(starter, _loader(path)))
        tiles = column(label("New scenario", "title"), new, label("Shipped scenarios", "title"))
        tiles.insertSpacing(2, _TILE_GAP)
        tiles.setSpacing(10)
        tiles.addLayout(shipped)
        tiles.addStretch()
        return tiles

    def _opening(self, tile: _Tile, load: Callable[[], Scenario]) -> _Tile:
        def preview() -> tuple[Scenario, QImage]:
            scenario = load()
            return scenario, thumbnail(scenario, _THUMBNAIL * _SHARPNESS)

        tile.clicked.connect(lambda: self._files.show(load()))
        self._background.run(preview, tile.fill_in)
        return tile

    def list_recent_files(self) -> None:
        empty_layout(self._recent_list)
        for path in self._recent.paths():
            icon = theme.icon("file-outline", theme.current().accent)
            entry = button(path.name, icon, functools.partial(self._files.open, path), "link")
            entry.setToolTip(as_tooltip(str(path)))
            self._recent_list.addLayout(row(entry, None))
        if self._recent_list.isEmpty():
            self._recent_list.addWidget(label("None yet.", "muted"))


def _loader(path: Path) -> Callable[[], Scenario]:
    return functools.partial(library.load, path)


def _blank(template: Path) -> Scenario:
    return blank_map(library.load(template))
