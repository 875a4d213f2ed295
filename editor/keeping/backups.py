"""Looking through the backups of the open file, and going back to one."""

import functools
from concurrent.futures import Future
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPlainTextEdit

from editor.background import Background
from editor.document import Document
from editor.keeping.recovery import in_words
from editor.widgets import column, label, named, row
from engine.registry import find_schema
from model.differences import differences
from model.files.copies import Copy, backups_of, read_copy
from model.files.errors import FileError
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow

_MOST_LINES = 300


def open_backups(window: "MainWindow") -> None:
    path = window.document.path
    if backups := backups_of(path) if path else []:
        BackupsDialog(window, window.document, backups).open()
    else:
        window.design.notice.say(
            "There are no backups yet. One is made whenever you save over a file."
        )


def _compared(copy: Copy, now: Scenario) -> tuple[Scenario, list[str]]:
    earlier = read_copy(copy, find_schema)
    if earlier.ruleset != now.ruleset:
        raise FileError(copy.path, "this backup is of another scenario, under other rules")
    return earlier, [each.text for each in differences(now, earlier)]


class BackupsDialog(QDialog):
    def __init__(self, window: "MainWindow", document: Document, backups: list[Copy]) -> None:
        super().__init__(window)
        self.setWindowTitle("Restore a backup")
        self.resize(820, 440)
        self._document, self._backups = document, backups
        self._background = Background(self)
        self._chosen: Scenario | None = None
        self.moments = named(QListWidget(), "Backups")
        self.moments.addItems([f"{in_words(copy.made)}:{copy.made:%S}" for copy in backups])
        self.moments.setSpacing(2)
        self.moments.setFixedWidth(230)
        self.changes = named(QPlainTextEdit(readOnly=True), "What restoring changes")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._restore = buttons.addButton("Restore", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        lists = row(
            column(label("As it was until", "heading"), self.moments),
            column(label("What restoring it changes", "heading"), self.changes),
        )
        lists.setSpacing(12)
        hint = label("Restoring can be undone, and leaves the file alone until you save.", "muted")
        self.setLayout(column(lists, row(hint, None, buttons), margin=12))
        self.moments.currentRowChanged.connect(self._compare)
        self.moments.setCurrentRow(0)
        self.accepted.connect(self._go_back)
        self.finished.connect(self.deleteLater)

    def _compare(self, place: int) -> None:
        self._restore.setEnabled(False)
        self.changes.setPlainText("Comparing…")
        job = functools.partial(_compared, self._backups[place], self._document.scenario)
        self._background.run(job, functools.partial(self._show, place))

    def _show(self, place: int, compared: Future[tuple[Scenario, list[str]]]) -> None:
        if place != self.moments.currentRow():
            return
        try:
            self._chosen, lines = compared.result()
        except FileError as error:
            self.changes.setPlainText(str(error))
            return
        more = [f"… and {len(lines) - _MOST_LINES} more."] if len(lines) > _MOST_LINES else []
        self.changes.setPlainText("\n".join([*lines[:_MOST_LINES], *more]) or "Nothing.")
        self._restore.setEnabled(True)

    def _go_back(self) -> None:
        if chosen := self._chosen:
            self._document.edit("Restore a backup", lambda _: chosen)
