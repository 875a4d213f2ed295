"""The first screen: ways to start a map, the shipped scenarios and recent files."""

import functools
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from editor import theme
from editor.background import Background
from editor.file_commands import FileCommands
from editor.preferences import Preferences
from editor.rules_choice import RulesChoice
from editor.start_tiles import Preview, ShippedTile, WayTile, preview_of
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
)
from editor.wizards.catalogue import WIZARDS
from editor.wizards.wizard import Wizard
from engine import library
from model.edits.areas import blank_map
from model.files.errors import FileError
from model.schema.introspection import humanise

_SIDE_WIDTH = 240
_TILE_GAP = 12
_FIRST_READ_MS = 100
_BLANK = "An empty sheet to draw on, with these rules’ units and tables."
_TEMPLATE = "A small scenario that plays as it stands, to change as you like."


class StartScreen(Scroller):
    wizard_chosen = Signal(object)
    """With the wizard's class."""

    def __init__(self, files: FileCommands, preferences: Preferences) -> None:
        super().__init__()
        self._files, self._preferences = files, preferences
        self._background = Background(self)
        self._recent_list = column()
        self.rules = RulesChoice(preferences)
        self.rules.changed.connect(self._suit_the_rules)
        self._wizard_tiles: dict[type[Wizard], WayTile] = {}
        self._unread: list[tuple[Path, ShippedTile]] = []
        self._is_reading = False
        page = row(self._side(), margin=24)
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
            label("A scenario, a saved game, a TripleA map or GeoJSON.", "muted", wrap=True),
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
            self.rules,
            self._ways_to_start(),
            label("Shipped scenarios", "title"),
            self._shipped(),
            None,
        )
        tiles.insertSpacing(3, 4)
        tiles.setSpacing(10)
        return tiles

    def _ways_to_start(self) -> FlowLayout:
        ways = FlowLayout(_TILE_GAP)
        for wizard, icon in WIZARDS.items():
            choose = functools.partial(self._start_wizard, wizard)
            self._wizard_tiles[wizard] = WayTile(wizard.title, wizard.blurb, icon, choose)
            ways.addWidget(self._wizard_tiles[wizard])
        ways.addWidget(WayTile("Blank map", _BLANK, "vector-polygon", self._start_blank))
        ways.addWidget(WayTile("Template", _TEMPLATE, "map-outline", self._open_template))
        return ways

    def _suit_the_rules(self) -> None:
        refusal = self.rules.ruleset().grid_refusal()
        for wizard, tile in self._wizard_tiles.items():
            tile.refuse(None if wizard.makes_hexes else refusal)

    def _start_wizard(self, wizard: type[Wizard]) -> None:
        # The tiles learn of the rules a moment after they appear.
        self._suit_the_rules()
        if self._wizard_tiles[wizard].isEnabled():
            self.wizard_chosen.emit(wizard)

    def _start_blank(self) -> None:
        if self.rules.ruleset().needs_hexes:
            self.wizard_chosen.emit(next(each for each in WIZARDS if each.makes_hexes))
        else:
            self._files.show(blank_map(library.load(self.rules.chosen.path)))

    def _open_template(self) -> None:
        self._files.open(self.rules.chosen.path)

    def _shipped(self) -> FlowLayout:
        shipped = FlowLayout(_TILE_GAP)
        for scenario_id, path in library.shipped_in_order():
            tile = ShippedTile(
                humanise(scenario_id),
                functools.partial(self._files.open, path),
                functools.partial(self._files.play_shipped, path),
            )
            self._unread.append((path, tile))
            shipped.addWidget(tile)
        return shipped

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(_FIRST_READ_MS, self, self._read_next)

    def _read_next(self) -> None:
        """One at a time and only while in sight, so that it never slows what is opened."""
        if self._is_reading or not self._unread or not self.isVisible():
            return
        self._is_reading = True
        path, tile = self._unread.pop(0)

        def show(found: Future[Preview]) -> None:
            self._is_reading = False
            self._read_next()
            try:
                tile.fill_in(found.result())
            except FileError as error:
                tile.refuse(error.cause)

        self._background.run(functools.partial(preview_of, path), show)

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
