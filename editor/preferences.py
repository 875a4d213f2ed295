"""What the window remembers from one run to the next. Anything unreadable is forgotten."""

import json
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter, QWidget

_REMEMBERED_FILES = 8


class Preferences:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def text(self, key: str, default: str = "") -> str:
        return str(self._settings.value(key, default))

    def switch(self, key: str, default: bool = False) -> bool:
        return self.text(key, str(default)).lower() == "true"

    def set(self, key: str, value: str | bool | QByteArray) -> None:
        self._settings.setValue(key, value)

    def recent_files(self) -> list[Path]:
        """Newest first, leaving out those that have gone."""
        # As JSON, because QSettings reads a list of one back as a plain string.
        try:
            paths = [Path(name) for name in json.loads(self.text("recent_files", "[]"))]
        except (ValueError, TypeError):
            return []
        return [path for path in paths if path.is_file()]

    def add_recent_file(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.resolve(), *self.recent_files()]))[:_REMEMBERED_FILES]
        self.set("recent_files", json.dumps([str(each) for each in paths]))

    def folder(self) -> Path:
        """Where a file dialog starts."""
        return next((path.parent for path in self.recent_files()), Path.home())

    def restore_geometry(self, window: QWidget) -> bool:
        saved = self._settings.value("geometry")
        return isinstance(saved, QByteArray) and window.restoreGeometry(saved)

    def keep_panes_of(self, page: QWidget) -> None:
        """Give the page's splitters the sizes that they were last dragged to."""
        for number, splitter in enumerate(page.findChildren(QSplitter)):
            self._keep_panes(splitter, f"panes/{type(page).__name__}-{number}")

    def _keep_panes(self, splitter: QSplitter, key: str) -> None:
        if isinstance(saved := self._settings.value(key), QByteArray):
            splitter.restoreState(saved)
        splitter.splitterMoved.connect(lambda: self.set(key, splitter.saveState()))
