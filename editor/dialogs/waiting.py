"""A small window that stands in for long work, and goes when that is done or cancelled."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from editor.jobs import JobBar
from editor.widgets import column, label, message_box
from model.progress import Progress

Answer = TypeVar("Answer")


class Waiting(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        job: Callable[[Progress], Answer],
        then: Callable[[Answer], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        jobs = JobBar()
        self.setLayout(column(label(title, "name"), jobs, margin=14))
        jobs.run(job, then)
        jobs.refused.connect(
            lambda reason: message_box(parent, QMessageBox.Icon.Warning, title, reason).open()
        )
        jobs.busy_changed.connect(lambda: self.accept() if self.isVisible() else None)
        self.rejected.connect(jobs.cancel)
        self.finished.connect(self.deleteLater)
        self.open()
