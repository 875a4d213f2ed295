"""Starts the editor."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from editor import theme
from editor.help.about import ICON
from editor.play.opening import open_game
from editor.preferences import Preferences
from editor.widgets import message_box
from editor.window import MainWindow
from engine.play.replay_file import Replay
from model.schema.scenario import Scenario


def run_editor(opened: tuple[Scenario, Path] | Replay | None) -> int:
    application = QApplication(sys.argv[:1])
    application.setOrganizationName("Wartable")
    application.setApplicationName("Wartable")
    application.setWindowIcon(QIcon(str(ICON)))
    settings = QSettings()
    theme.apply_theme(application, Preferences(settings).text("theme"))
    window = MainWindow(settings)
    window.show_fitted()
    if isinstance(opened, Replay):
        open_game(window, opened)
    elif opened:
        window.files.show(*opened)
    sys.excepthook = FaultReporter(window).report
    QTimer.singleShot(0, window.recovery.offer)
    # Python would not notice Ctrl+C in the terminal while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application.exec()


class FaultReporter:
    """Shows an unexpected exception, one at a time, and leaves the editor running."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._is_showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        if self._is_showing:
            return
        self._is_showing = True
        text = f"Wartable has a fault: {kind.__name__}: {error}\n\nYou can still save your work."
        if self._window.recovery.keep_now():
            text += " A recovery copy of it has been kept."
        box = message_box(self._window, QMessageBox.Icon.Critical, "Wartable", text)
        box.setDetailedText(details)
        box.finished.connect(self._closed)
        box.open()

    def _closed(self) -> None:
        self._is_showing = False
