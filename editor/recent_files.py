"""The files that were last opened or saved."""

import json
from pathlib import Path

from PySide6.QtCore import QSettings

_KEY = "recent_files"
_REMEMBERED = 8


class RecentFiles:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def paths(self) -> list[Path]:
        """Newest first, leaving out those that have gone."""
        # As JSON, because QSettings reads a list of one back as a plain string.
        try:
            paths = [Path(name) for name in json.loads(str(self._settings.value(_KEY, "[]")))]
        except (ValueError, TypeError):
            return []
        return [path for path in paths if path.is_file()]

    def add(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.resolve(), *self.paths()]))[:_REMEMBERED]
        self._settings.setValue(_KEY, json.dumps([str(each) for each in paths]))

    def folder(self) -> Path:
        """Where a file dialog starts."""
        return next((path.parent for path in self.paths()), Path.home())
