"""Runs work off the window's thread, and hands the answer back on it."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

Answer = TypeVar("Answer")


class Background(QObject):
    """Jobs run one at a time, in order. Answers for a parent that has gone are dropped."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Callable[[], Answer], then: Callable[[Future[Answer]], None]) -> None:
        def announce(future: Future[Answer]) -> None:
            with contextlib.suppress(RuntimeError):
                self._finished.emit(then, future)

        self._worker.submit(job).add_done_callback(announce)

    def _deliver(self, then: Callable[[Future[Any]], None], future: Future[Any]) -> None:
        then(future)
