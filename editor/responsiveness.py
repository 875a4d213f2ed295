"""Keeps the window quick while a large map is checked behind it."""

import gc
import sys

from PySide6.QtCore import QTimer

from editor.checker import Checker

_SWITCH_SECONDS = 0.000_2
"""The window waits this long for the background after each call into numpy, GEOS or Qt."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""A large map is made of so many lasting objects that the usual 700 sweeps it again and again."""
_PAUSE_MS = 300
_CHECKED_AT_ONCE = 250
"""The most areas of a map whose check is over before it could be in the way."""


class PatientChecker(Checker):
    """Checks a large map once the edits pause, as a check takes turns with drawing them."""

    _pause: QTimer | None = None

    def _start(self) -> None:
        if len(self._document.scenario.areas) <= _CHECKED_AT_ONCE:
            super()._start()
            return
        if self._pause is None:
            self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
            self._pause.timeout.connect(self._start_now)
        # The pause begins after whatever the window is doing, however long that takes.
        self._pause.stop()
        QTimer.singleShot(0, self._pause, self._pause.start)

    def _start_now(self) -> None:
        super()._start()


def favour_the_window() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
