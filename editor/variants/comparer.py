"""Keeps a list of the open scenario's differences from another one, in the background."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from editor.background import Background
from editor.document import Document
from model.differences import Difference, differences
from model.schema.scenario import Scenario
from model.variants.editing import is_map_edit, reverted


def base_of(scenario: Scenario) -> Scenario | None:
    return scenario.extends.scenario if scenario.extends else None


class Comparer(QObject):
    compared = Signal()

    def __init__(
        self, document: Document, earlier: Callable[[Scenario], Scenario | None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.document = document
        self.earlier = earlier
        self.found: list[Difference] = []
        self._done: Scenario | None = None
        self._is_busy = False
        self._background = Background(self)
        document.changed.connect(self._start)
        self._start()

    @property
    def is_current(self) -> bool:
        return self._done is self.document.scenario

    def revert(self, difference: Difference) -> None:
        if self.is_current:
            what = "Revert the map" if is_map_edit(difference) else "Revert to the base"
            self.document.edit(what, lambda variant: reverted(variant, difference))

    def _start(self) -> None:
        scenario = self.document.scenario
        earlier = self.earlier(scenario)
        if self._is_busy or self.is_current:
            return
        if earlier is None:
            self._show(scenario, [])
            return

        def finished(job: Future[list[Difference]]) -> None:
            self._is_busy = False
            if scenario is self.document.scenario:
                self._show(scenario, job.result())
            self._start()

        self._is_busy = True
        self._background.run(lambda: differences(earlier, scenario), finished)

    def _show(self, scenario: Scenario, found: list[Difference]) -> None:
        self._done, self.found = scenario, found
        self.compared.emit()
