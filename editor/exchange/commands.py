"""What the window's menus, and files dropped on it, do with other programs' files."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from editor.exchange.exporting import ExchangeDialog
from editor.exchange.importing import ImportDialog
from editor.exchange.report import ImportReport
from editor.keeping.questions import ask
from editor.spreadsheets.commands import is_geojson, is_table
from editor.widgets import message_box
from engine.exchange import Importer
from engine.importing import findings_of, importer_for
from engine.play.replay_file import is_replay
from engine.registry import ruleset_of
from model.files.scenario_file import PACK_SUFFIX
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow

_DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)
_SCENARIO_SUFFIXES = (".yaml", ".yml", f".{PACK_SUFFIX}")


def import_from(window: "MainWindow", importer: Importer[Any], source: Path) -> None:
    def show(scenario: Scenario) -> None:
        window.files.show_new(scenario)
        show_report(window)

    def refuse(reason: str) -> None:
        message_box(window, QMessageBox.Icon.Warning, "The map was not imported", reason).open()

    dialog = ImportDialog(window, importer, source)
    dialog.imported.connect(show)
    dialog.failed.connect(refuse)
    dialog.open()


def show_report(window: "MainWindow") -> None:
    scenario = window.document.scenario
    ImportReport(window, scenario.name, findings_of(scenario)).open()


def report_refusal(scenario: Scenario) -> str | None:
    return None if findings_of(scenario) else "This scenario was not imported."


def export(window: "MainWindow") -> None:
    scenario = window.document.scenario
    exporters = {each.title: each for each in ruleset_of(scenario).exporters.values()}
    title = next(iter(exporters))
    if len(exporters) > 1:
        title = ask(window, "Export", "Which program is it for?", *exporters)
    if title in exporters:
        dialog = ExchangeDialog(window, window.files, exporters[title], scenario)
        advice = exporters[title].advice
        dialog.exported.connect(
            lambda path: window.design.notice.say(f"Exported {path.name}. {advice}".rstrip())
        )
        dialog.open()


def export_refusal(scenario: Scenario) -> str | None:
    ruleset = ruleset_of(scenario)
    return None if ruleset.exporters else f"No other program plays the {ruleset.title} rules."


class DropOpener(QObject):
    """Opens a scenario, a game or another program's map that is dropped on the window."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGGING or not isinstance(event, QDropEvent):
            return False
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(files) != 1 or not _can_be_opened(files[0]):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # Later, so that a question does not hold up the program that it was dragged from.
            QTimer.singleShot(0, self, lambda: self._window.files.open_instead(files[0]))
        return True


def _can_be_opened(path: Path) -> bool:
    is_ours = path.suffix.lower() in _SCENARIO_SUFFIXES or is_table(path) or is_geojson(path)
    return is_ours or bool(importer_for(path)) or is_replay(path)
