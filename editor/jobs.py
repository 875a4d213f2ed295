"""Long work with a progress bar and a button that cancels it. Only the newest job counts."""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QWidget

from editor.background import Background
from editor.widgets import icon_button, label, row
from engine.exchange import ExchangeError
from model.edits.values import EditError
from model.files.errors import FileError
from model.geometry.edits import GeometryError
from model.progress import Cancelled, Progress

Answer = TypeVar("Answer")

_STEPS = 100
_BAR_WIDTH = 140


class JobBar(QWidget):
    """Hidden while there is nothing to do."""

    refused = Signal(str)
    """The job said why it cannot be done."""
    busy_changed = Signal()
    _advanced = Signal(float, str)

    def __init__(self) -> None:
        super().__init__()
        self._background = Background(self)
        self._stop: threading.Event | None = None
        self._doing = label(role="muted")
        self._bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self._bar.setFixedWidth(_BAR_WIDTH)
        self.setLayout(row(self._doing, self._bar, icon_button("close", "Stop", self.cancel)))
        self._advanced.connect(self._show_progress)
        self.hide()

    @property
    def is_busy(self) -> bool:
        return self._stop is not None

    def run(self, job: Callable[[Progress], Answer], then: Callable[[Answer], object]) -> None:
        """`job` runs on another thread, so it must touch no widget."""
        if self._stop:
            self._stop.set()
        self._stop = stop = threading.Event()

        def progress(share: float, doing: str) -> None:
            if stop.is_set():
                raise Cancelled
            with contextlib.suppress(RuntimeError):
                self._advanced.emit(share, doing)

        def work() -> Answer:
            progress(0, "Working")
            return job(progress)

        self._background.run(work, lambda future: self._finish(stop, future, then))
        self.show()
        self.busy_changed.emit()

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
        self._stop = None
        self.hide()
        self.busy_changed.emit()

    def _show_progress(self, share: float, doing: str) -> None:
        self._bar.setValue(round(share * _STEPS))
        self._doing.setText(f"{doing}…")

    def _finish(
        self, stop: threading.Event, future: Future[Answer], then: Callable[[Answer], object]
    ) -> None:
        if stop.is_set():
            return
        self.cancel()
        try:
            answer = future.result()
        except (EditError, ExchangeError, FileError, GeometryError) as refusal:
            self.refused.emit(str(refusal))
        else:
            then(answer)


def job_buttons() -> QDialogButtonBox:
    """With a Cancel that Enter never presses, though a job may leave it holding the focus."""
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
    return buttons
