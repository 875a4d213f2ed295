"""The one window. It shows the start screen, the designer's workspace or a game in play."""

from pathlib import Path

from PySide6.QtCore import QPointF, QSettings, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QStackedWidget

from editor import menus
from editor.canvas.map_view import MapView
from editor.commands import COMMANDS
from editor.document import Document
from editor.file_commands import FileCommands
from editor.play.screen import PlayScreen
from editor.recent_files import RecentFiles
from editor.start_screen import StartScreen
from editor.widgets import label
from editor.workspace import Workspace
from engine.validation.playable import UnplayableError, require_playable
from model.schema.scenario import Scenario
from model.sentences import area_summary, counted

_FIRST_SIZE = QSize(1600, 1000)


class MainWindow(QMainWindow):
    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self.workspace: Workspace | None = None
        self.play_screen: PlayScreen | None = None
        self.shows_legend: bool = False
        recent = RecentFiles(settings)
        self.files: FileCommands = FileCommands(self, recent)
        self.start_screen = StartScreen(self.files, recent)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_screen)
        self.setCentralWidget(self._pages)
        self.commands = menus.make_actions(self)
        menus.build_menus(self)
        self.toolbar = menus.build_toolbar(self)
        self.hint, self._hovered = label(), label(role="muted")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hint.setIndent(8)
        self.statusBar().addWidget(self.hint, 1)
        self.statusBar().addPermanentWidget(self._hovered)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self._show_page()

    @property
    def design(self) -> Workspace:
        """For commands, which are enabled only while there is one."""
        assert self.workspace is not None
        return self.workspace

    @property
    def document(self) -> Document:
        return self.design.document

    @property
    def map_view(self) -> MapView:
        return self.play_screen.map_view if self.play_screen else self.design.canvas

    def show_document(self, scenario: Scenario, path: Path | None) -> None:
        """Replace whatever is open, without asking."""
        self._discard_workspace()
        document = Document(scenario, path, self)
        # Before the inspector connects, as it offers the commands that are enabled.
        document.selection_changed.connect(self.update_actions)
        self.workspace = workspace = Workspace(document, self.commands)
        document.changed.connect(self.update_actions)
        document.history.indexChanged.connect(self.update_actions)
        document.history.cleanChanged.connect(self.update_actions)
        workspace.hint_changed.connect(self.update_actions)
        workspace.canvas.hovered.connect(self._describe_area)
        workspace.canvas.context_requested.connect(self._show_context_menu)
        self._pages.addWidget(workspace)
        self._show_page()

    def show_start_screen(self) -> None:
        self._discard_workspace()
        self.start_screen.list_recent_files()
        self._show_page()

    def _discard_workspace(self) -> None:
        self.stop_play()
        if self.workspace:
            self.workspace.document.history.blockSignals(True)
            self._pages.removeWidget(self.workspace)
            self.workspace.deleteLater()
            self.workspace = None

    def start_play(self) -> None:
        try:
            require_playable(self.document.scenario)
        except UnplayableError as error:
            errors = counted(len(error.problems), "error")
            self.design.notice.say(f"Mend {errors} before you play. {error.problems[0].message}")
            return
        self.play_screen = PlayScreen(self.document.scenario)
        self.play_screen.left.connect(self.stop_play)
        self._pages.addWidget(self.play_screen)
        self._show_page()

    def stop_play(self) -> None:
        if self.play_screen:
            self.play_screen.stop()
            self._pages.removeWidget(self.play_screen)
            self.play_screen.deleteLater()
            self.play_screen = None
            self._show_page()

    def step_back(self) -> None:
        if self.play_screen:
            self.stop_play()
        else:
            self.design.step_back()

    def toggle_legend(self) -> None:
        self.shows_legend = not self.shows_legend
        self.map_view.set_legend_visible(self.shows_legend)

    def _show_page(self) -> None:
        self._pages.setCurrentWidget(self.play_screen or self.workspace or self.start_screen)
        self.toolbar.setVisible(self.workspace is not None and self.play_screen is None)
        self.statusBar().setVisible(self.workspace is not None)
        self._hovered.clear()
        if self.workspace:
            self.map_view.set_legend_visible(self.shows_legend)
            self.map_view.setFocus()
        self.update_actions()

    def update_actions(self) -> None:
        for name, command in COMMANDS.items():
            action = self.commands[name]
            action.setEnabled(command.enabled(self))
            if command.checked:
                action.setChecked(action.isEnabled() and command.checked(self))
        if self.workspace is None:
            self.setWindowModified(False)
            self.setWindowTitle("Wartable")
            return
        document = self.document
        self.commands["undo"].setText(f"&Undo {document.history.undoText().replace('&', '&&')}")
        self.commands["redo"].setText(f"&Redo {document.history.redoText().replace('&', '&&')}")
        file_name = f" ({document.path.name})" if document.path else ""
        title = f"{document.scenario.name}{file_name}".replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title}[*] – Wartable")
        self.setWindowModified(document.is_modified)
        self.hint.setText(PlayScreen.HINT if self.play_screen else self.design.canvas.tool.hint())

    def _describe_area(self, area_id: str | None) -> None:
        self._hovered.setText(area_summary(self.document.scenario, area_id) if area_id else "")

    def _show_context_menu(self, position: QPointF) -> None:
        canvas = self.design.canvas
        pointer = canvas.pointer_at(position)
        clicked = ("forces", pointer.force) if pointer.force else ("areas", pointer.area)
        if clicked[1] and clicked not in self.document.selection:
            self.document.select_items(clicked[0], [clicked[1]])
        menus.context_menu(self, pointer.area).popup(canvas.mapToGlobal(position.toPoint()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.files.may_drop_work():
            self._discard_workspace()
            self._show_page()
        else:
            event.ignore()
