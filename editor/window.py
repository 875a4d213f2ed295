"""The one window. It shows the start screen, a wizard, the workspace or a game in play."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QStackedWidget

from editor import menus, theme
from editor.canvas.map_view import MapView
from editor.commands import COMMANDS
from editor.document import Document
from editor.drawing.look import OWNER
from editor.exchange.commands import DropOpener
from editor.file_commands import FileCommands
from editor.keeping.recovery import Recovery
from editor.play.opening import watch_bots
from editor.play.screen import PlayScreen
from editor.play.table import Table
from editor.playtest.window import LabWindow
from editor.preferences import Preferences
from editor.start_screen import StartScreen
from editor.widgets import label
from editor.wizards.wizard import Wizard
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
        self.wizard: Wizard | None = None
        self.lab: LabWindow | None = None
        self.preferences: Preferences = Preferences(settings)
        self.files: FileCommands = FileCommands(self, self.preferences)
        self.recovery: Recovery = Recovery(self)
        self.recovery.failed.connect(self.statusBar().showMessage)
        self.start_screen = StartScreen(self.files, self.preferences)
        self.start_screen.wizard_chosen.connect(self._show_wizard)
        DropOpener(self)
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
        if not self.preferences.restore_geometry(self):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self._show_page()

    def show_fitted(self) -> None:
        """Maximised on a small screen, where its frame would push its foot out of sight."""
        is_tight = self.height() >= self.screen().availableSize().height()
        self.setWindowState(Qt.WindowState.WindowMaximized if is_tight else self.windowState())
        self.show()

    @property
    def is_designing(self) -> bool:
        return self.workspace is not None and self.play_screen is None

    @property
    def has_map(self) -> bool:
        return self.workspace is not None or self.play_screen is not None

    @property
    def has_unsaved_work(self) -> bool:
        if self.play_screen and self.play_screen.table.has_unsaved_work:
            return True
        return self.workspace is not None and self.document.is_modified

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
        document.history.cleanChanged.connect(self.recovery.keep)
        workspace.hint_changed.connect(self.update_actions)
        workspace.canvas.look_changed.connect(self._show_legend)
        workspace.canvas.hovered.connect(self._describe_area)
        workspace.canvas.context_requested.connect(self._show_context_menu)
        self.preferences.keep_panes_of(workspace)
        self._pages.addWidget(workspace)
        self._show_page()

    def show_start_screen(self) -> None:
        self._discard_workspace()
        self.start_screen.list_recent_files()
        self._show_page()

    def _show_wizard(self, kind: Callable[[], Wizard]) -> None:
        self.wizard = kind()
        self.wizard.choose_rules(self.start_screen.rules.chosen)
        self.wizard.left.connect(self.show_start_screen)
        self.wizard.created.connect(self.files.show_new)
        self._pages.addWidget(self.wizard)
        self._show_page()

    def _discard_workspace(self) -> None:
        self.stop_play()
        if self.lab:
            self.lab.shut()
            self.lab = None
        if self.wizard:
            self.wizard.stop()
            self._pages.removeWidget(self.wizard)
            self.wizard.deleteLater()
            self.wizard = None
        if self.workspace:
            self.workspace.document.history.blockSignals(True)
            self._pages.removeWidget(self.workspace)
            self.workspace.deleteLater()
            self.workspace = None
        self.recovery.keep()

    def start_play(self, begin: Callable[["MainWindow", Scenario], None] = watch_bots) -> None:
        try:
            require_playable(self.document.scenario)
        except UnplayableError as error:
            errors = counted(len(error.problems), "error")
            self.design.notice.say(f"Mend {errors} before you play. {error.problems[0].message}")
            return
        begin(self, self.document.scenario)

    def open_lab(self) -> None:
        if self.lab is None:
            self.lab = LabWindow(self)
            self.statusBar().insertPermanentWidget(1, self.lab.ticker)
        self.lab.bring_up()

    def show_game(self, table: Table) -> None:
        """Replace whatever game is on the table, without asking."""
        self.stop_play()
        self.play_screen = PlayScreen(self, table)
        self._pages.addWidget(self.play_screen)
        self._show_page()

    def stop_play(self) -> None:
        if self.play_screen:
            self.play_screen.table.stop()
            self._pages.removeWidget(self.play_screen)
            self.play_screen.deleteLater()
            self.play_screen = None
            self.start_screen.list_recent_files()
            self._show_page()

    def step_back(self) -> None:
        if self.play_screen:
            self.play_screen.step_back()
        else:
            self.design.step_back()

    def toggle(self, preference: str) -> None:
        self.preferences.set(preference, not self.preferences.switch(preference))
        self._show_page()

    def use_theme(self, choice: str) -> None:
        self.preferences.set("theme", choice)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        theme.apply_theme(application, choice)
        if self.workspace:
            self.workspace.redraw_panels()
        if self.lab:
            self.lab.redraw()

    def _show_page(self) -> None:
        self._pages.setCurrentWidget(
            self.play_screen or self.workspace or self.wizard or self.start_screen
        )
        self.toolbar.setVisible(self.is_designing)
        self.statusBar().setVisible(self.has_map)
        self._hovered.clear()
        if self.workspace:
            self.workspace.minimap.setVisible(self.preferences.switch("minimap"))
            self.workspace.show_panels(not self.preferences.switch("map_alone"))
        if self.has_map:
            self._show_legend()
            self.map_view.setFocus()
        self.update_actions()

    def _show_legend(self) -> None:
        """Any colouring but the usual one means nothing without it."""
        is_needed = self.is_designing and self.design.canvas.look.colouring != OWNER
        self.map_view.set_legend_visible(is_needed or self.preferences.switch("legend"))

    def refusal_of(self, name: str) -> str | None:
        """Why the scenario on show has no use for a command that would otherwise be at hand."""
        command = COMMANDS[name]
        if command.refusal is None or not command.enabled(self):
            return None
        screen = self.play_screen
        return command.refusal(screen.table.history.scenario if screen else self.document.scenario)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key of a refused command says why it does nothing."""
        pressed = QKeySequence(event.keyCombination())
        for name, action in self.commands.items():
            if (
                self.is_designing
                and pressed in action.shortcuts()
                and (why := self.refusal_of(name))
            ):
                self.design.notice.say(why)
        super().keyPressEvent(event)

    def update_actions(self) -> None:
        for name, command in COMMANDS.items():
            action = self.commands[name]
            refusal = self.refusal_of(name)
            action.setEnabled(command.enabled(self) and not refusal)
            if command.refusal:
                menus.explain(action, refusal or command.tip)
            if command.checked:
                action.setChecked(action.isEnabled() and command.checked(self))
        if self.play_screen:
            table = self.play_screen.table
            self._show_title(table.history.scenario, table.path)
            self.hint.setText(PlayScreen.HINT)
            return
        if self.workspace is None:
            self.setWindowModified(False)
            self.setWindowTitle("Wartable")
            return
        document = self.document
        self.commands["undo"].setText(f"&Undo {document.history.undoText().replace('&', '&&')}")
        self.commands["redo"].setText(f"&Redo {document.history.redoText().replace('&', '&&')}")
        self._show_title(document.scenario, document.path)
        self.hint.setText(self.design.canvas.tool.hint())

    def _show_title(self, scenario: Scenario, path: Path | None) -> None:
        file_name = f" ({path.name})" if path else ""
        title = f"{scenario.name}{file_name}".replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title}[*] – Wartable")
        self.setWindowModified(self.has_unsaved_work)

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
            self.preferences.set("geometry", self.saveGeometry())
            self._discard_workspace()
            self._show_page()
            self.recovery.close()
        else:
            event.ignore()
