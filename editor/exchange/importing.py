"""Importing in the window: the choice of game, and the wait."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from editor.jobs import JobBar, job_buttons
from editor.widgets import column, label, named, row
from engine.exchange import Importer
from model.schema.scenario import Scenario

_HEIGHT_WITH_GAMES = 320


class ImportDialog(QDialog):
    """With a single game, it starts at once."""

    imported = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QWidget, importer: Importer[Any], source: Path) -> None:
        super().__init__(parent)
        self._importer, self._source = importer, source
        self._files: list[str] = []
        self.setWindowTitle(f"Import from {importer.title}")
        self._heading = label(f"Reading {source.name}…", wrap=True)
        self._games = named(QListWidget(), "Games")
        self._games.setSpacing(3)
        self._games.itemActivated.connect(self._read)
        self._jobs = JobBar()
        self._jobs.refused.connect(self._fail)
        buttons = job_buttons()
        self._start = buttons.addButton("Import", QDialogButtonBox.ButtonRole.AcceptRole)
        self._start.setDefault(True)
        buttons.accepted.connect(self._read)
        buttons.rejected.connect(self.reject)
        self._jobs.busy_changed.connect(self._follow_jobs)
        self.finished.connect(self._jobs.cancel)
        self.finished.connect(self.deleteLater)
        layout = column(self._heading, self._games, row(self._jobs, None), buttons, margin=14)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.setMinimumWidth(520)
        self._games.hide()
        self._jobs.run(lambda _: importer.games(source), self._offer)

    def _offer(self, games: Mapping[str, str]) -> None:
        self._files = list(games)
        self._games.addItems([f"{title}  ({name})" for name, title in games.items()])
        self._games.setCurrentRow(0)
        self._follow_jobs()
        if len(games) == 1:
            self._read()
            return
        self._heading.setText(f"This map holds {len(games)} games. Choose one.")
        self._games.show()
        self.resize(self.width(), _HEIGHT_WITH_GAMES)
        self._games.setFocus()

    def _read(self) -> None:
        if self._files and not self._jobs.is_busy:
            importer, source = self._importer, self._source
            game = self._files[self._games.currentRow()]
            self._jobs.run(lambda progress: importer.read(source, game, progress), self._deliver)

    def _follow_jobs(self) -> None:
        self._start.setEnabled(bool(self._files) and not self._jobs.is_busy)
        self._games.setEnabled(not self._jobs.is_busy)

    def _deliver(self, scenario: Scenario) -> None:
        self.accept()
        self.imported.emit(scenario)

    def _fail(self, reason: str) -> None:
        self.reject()
        self.failed.emit(reason)
