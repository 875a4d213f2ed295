"""Opening, saving and exporting from the window, without ever dropping work unasked."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from editor.background import Background
from editor.dialogs.export import ask_how_to_export
from editor.exchange.commands import import_from
from editor.keeping.questions import ask
from editor.play.opening import choose_seats, open_game
from editor.play.testers import GAMES
from editor.preferences import Preferences
from editor.spreadsheets.commands import import_into, is_geojson, is_table, open_geojson
from editor.variants.carrying import agree_on_carries, back_up_all, write_all
from editor.widgets import message_box
from engine import library
from engine.importing import importer_for, importers
from engine.play.replay_file import SUFFIX, is_replay, read_replay
from model.edits.items import unused_id
from model.files.errors import FileError
from model.files.packs import is_pack
from model.files.scenario_file import PACK_SUFFIX
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow

_SCENARIOS = "Wartable scenarios (*.yaml *.yml)"
_OWN_PATTERNS = ("*.yaml", "*.yml", f"*.{PACK_SUFFIX}", f"*.{SUFFIX}", "*.geojson")
_PICTURES = {"PNG picture (*.png)": "png", "SVG drawing (*.svg)": "svg"}
_ELSEWHERE, _AGAIN = "Save elsewhere…", "Try again"
_REPLACE, _LOAD = "Replace it", "Load it"


class FileCommands:
    def __init__(self, window: "MainWindow", preferences: Preferences) -> None:
        self._window = window
        self._preferences = preferences
        self._background = Background(window)

    def may_drop_work(self) -> bool:
        """Ask about unsaved changes. False if the designer cancels, or saving fails."""
        if not self._may_drop_game() or (
            self._window.wizard and not self._window.wizard.may_leave()
        ):
            return False
        if self._window.workspace is None or not self._window.document.is_modified:
            return True
        question = f"Save the changes to “{self._window.document.scenario.name}”?"
        return self.settle_unsaved("Unsaved changes", question, self.save)

    def _may_drop_game(self) -> bool:
        screen = self._window.play_screen
        return screen is None or screen.commands.may_drop_game()

    def settle_unsaved(self, title: str, question: str, save_it: Callable[[], bool]) -> bool:
        box = message_box(self._window, QMessageBox.Icon.Question, title, question)
        answers = QMessageBox.StandardButton
        box.setStandardButtons(answers.Save | answers.Discard | answers.Cancel)
        box.setDefaultButton(answers.Save)
        answer = box.exec()
        return save_it() if answer == answers.Save else answer == answers.Discard

    def close_document(self) -> None:
        if self.may_drop_work():
            self._window.show_start_screen()

    def choose_and_open(self) -> None:
        foreign = {each.title: " ".join(each.patterns) for each in importers()}
        everything = f"Scenarios, games and maps ({' '.join([*_OWN_PATTERNS, *foreign.values()])})"
        maps = [f"{title} maps ({patterns})" for title, patterns in foreign.items()]
        dialog = self._dialog(
            "Open a scenario or a game", [everything, _SCENARIOS, GAMES, *maps, "All files (*)"]
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if path := _chosen(dialog):
            self.open_instead(path)

    def open_instead(self, path: Path) -> None:
        """In place of what is on show, asking first about unsaved work."""
        if is_table(path) and self._window.is_designing:
            import_into(self._window, path)
        elif self._may_drop_game() if is_replay(path) else self.may_drop_work():
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            if importer := importer_for(path):
                import_from(self._window, importer, path)
            elif is_replay(path):
                open_game(self._window, read_replay(path))
            elif is_geojson(path):
                open_geojson(self._window, path)
            elif is_table(path):
                raise FileError(path, "is a table. Open the scenario that it is for, and import it")
            else:
                self.show(library.load(path), path)
        except FileError as error:
            self.report("The file was not opened", error)

    def play_shipped(self, path: Path) -> None:
        try:
            choose_seats(self._window, library.load(path))
        except FileError as error:
            self.report("The file was not opened", error)

    def show(self, scenario: Scenario, path: Path | None = None) -> None:
        """A shipped scenario, a template or a pack opens as a copy, so saving asks where."""
        is_shipped = path and path.resolve().is_relative_to(library.SHIPPED_FOLDER.resolve())
        is_template = path in library.templates().values()
        shipped = path if is_shipped and not is_template else None
        if is_shipped or is_template:
            path = None
        if path:
            self._preferences.add_recent_file(path)
        self._window.show_document(scenario, None if path and is_pack(path) else path)
        self._window.document.shipped = shipped
        if path and scenario.opens_to_play:
            self._window.start_play(choose_seats)

    def show_new(self, scenario: Scenario) -> None:
        """What a wizard made is unsaved work from the start."""
        self.show(scenario)
        self._window.document.history.resetClean()

    def save(self) -> bool:
        path = self._window.document.path
        if path and self._window.design.home_file.was_changed_outside():
            return self._settle_outside_change(path)
        return self.save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        path = self.choose_target("Save the scenario", {_SCENARIOS: "yaml"})
        return path is not None and self.save_to(path)

    def save_to(self, path: Path, with_comments: bool = True) -> bool:
        variants = agree_on_carries(self._window, path, self._window.document.scenario)
        if variants is None:
            return False
        back_up_all(variants)
        try:
            self._window.design.home_file.save_to(path, with_comments)
        except FileError as error:
            return self._save_otherwise(path, error)
        for failure in write_all(variants):
            self.report("A variant was not updated", failure)
        self._preferences.add_recent_file(path)
        self._window.update_actions()
        return True

    def _save_otherwise(self, path: Path, error: FileError) -> bool:
        kept = " and in a recovery copy" if self._window.recovery.keep_now() else ""
        text = f"{error}\n\nThe file is as it was. Your work is still in the editor{kept}."
        answer = ask(self._window, "The scenario was not saved", text, _ELSEWHERE, _AGAIN)
        return self.save_as() if answer == _ELSEWHERE else answer == _AGAIN and self.save_to(path)

    def _settle_outside_change(self, path: Path) -> bool:
        text = (
            f"{path.name} has been changed outside Wartable.\n\n"
            "If you replace it, that version goes to the backups. If you load it, Undo brings "
            "yours back."
        )
        answer = ask(self._window, "The file has changed", text, _ELSEWHERE, _REPLACE, _LOAD)
        if answer == _LOAD:
            try:
                self._window.design.home_file.reload()
            except FileError as error:
                self.report("The file was not loaded", error)
        return self.save_as() if answer == _ELSEWHERE else answer == _REPLACE and self.save_to(path)

    def export_picture(self) -> None:
        path = self.choose_target("Export a picture of the map", _PICTURES)
        if path is None:
            return
        scenario = self._window.document.scenario
        export = ask_how_to_export(self._window, scenario, path, self._window.design.canvas.look)
        if export is None:
            return

        def finished(job: Future[None]) -> None:
            try:
                job.result()
            except FileError as error:
                self.report("The picture was not exported", error)
            else:
                if self._window.workspace:
                    self._window.design.notice.say(f"Exported {path.name}.")

        self._window.design.notice.say(f"Exporting {path.name}…")
        self._background.run(export, finished)

    def _dialog(self, title: str, filters: list[str], over: QWidget | None = None) -> QFileDialog:
        dialog = QFileDialog(over or self._window, title, str(self._preferences.folder()))
        dialog.setNameFilters(filters)
        return dialog

    def choose_scenario(self, title: str, over: QWidget | None = None) -> Path | None:
        packs = f"Wartable packs (*.{PACK_SUFFIX})"
        return self.choose_source(title, [_SCENARIOS, packs, "All files (*)"], over)

    def choose_source(
        self, title: str, kinds: list[str], over: QWidget | None = None
    ) -> Path | None:
        dialog = self._dialog(title, kinds, over)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        return _chosen(dialog)

    def choose_folder(self, title: str, over: QWidget | None = None) -> Path | None:
        dialog = self._dialog(title, [], over)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        return _chosen(dialog)

    def choose_target(
        self, title: str, suffixes: dict[str, str], stem: str = "", over: QWidget | None = None
    ) -> Path | None:
        """Without a stem, the file is named after the scenario."""
        dialog = self._dialog(title, list(suffixes), over)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(suffixes.values())))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
        dialog.selectFile(f"{stem or self.stem()}.{dialog.defaultSuffix()}")
        return _chosen(dialog)

    def stem(self) -> str:
        document = self._window.document
        return document.path.stem if document.path else unused_id((), document.scenario.name)

    def report(self, title: str, error: FileError) -> None:
        message_box(self._window, QMessageBox.Icon.Warning, title, str(error)).open()


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
