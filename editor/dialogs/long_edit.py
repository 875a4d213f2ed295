"""Edits that take a moment on a large map, made without freezing the window."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QTimer

from editor.canvas.canvas import Canvas
from editor.dialogs.card import Card
from editor.jobs import JobBar
from editor.widgets import row
from model.schema.scenario import Scenario

Outcome: TypeAlias = tuple[Scenario, list[str]]
"""The scenario after an edit, and the ids of the items to select."""

_UNNOTICED_MS = 250


class LongEdit(Card):
    """Shows itself, with a button to stop, only if the edit is slow enough to notice."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._document = canvas.document
        self._jobs = JobBar()
        self._jobs.refused.connect(self._document.refused)
        self._jobs.busy_changed.connect(self._follow_jobs)
        self._jobs.busy_changed.connect(canvas.update)
        self._delay = QTimer(self, singleShot=True, interval=_UNNOTICED_MS)
        self._delay.timeout.connect(self.show)
        self.setLayout(row(self._jobs, margin=6))
        self.hide()

    @classmethod
    def of(cls, canvas: Canvas) -> "LongEdit":
        return canvas.findChild(cls) or cls(canvas)

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy

    def run(
        self,
        label: str,
        collection: str,
        edit: Callable[[Scenario], Outcome],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """One undo step. `then` is called once it is made, and not if it is refused."""
        before = self._document.scenario

        def commit(outcome: Outcome) -> None:
            if self._document.scenario is not before:
                self._document.refused.emit(f"{label}: the map changed meanwhile. Try again.")
                return
            self._document.edit_and_select(label, collection, lambda _: outcome)
            then()

        self._jobs.run(lambda _: edit(before), commit)

    def _follow_jobs(self) -> None:
        if self.is_busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()
