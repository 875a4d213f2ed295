"""The calculator's small inputs. Showing a value in one never reports a change."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from editor.drawing.symbols import counter_icon
from editor.forms.inputs import combo_box, form_input
from editor.item_icons import item_icon
from editor.widgets import as_tooltip, button, row
from engine.oddsmaker import MAX_UNITS
from model.schema.record import name_of
from model.schema.scenario import Scenario

_COUNTER = QSize(24, 24)


class CountBox(QWidget):
    """A counter that adds one when it is clicked, beside a box for the number."""

    def __init__(self, name: str, on_change: Callable[[int], None]) -> None:
        super().__init__()
        self.box = form_input(QSpinBox(maximum=MAX_UNITS), name)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setSpecialValueText("–")
        self.box.valueChanged.connect(on_change)
        self.counter = button(f"Add to {name}", None, self.box.stepUp)
        self.counter.setIconSize(_COUNTER)
        self.counter.setStyleSheet("padding: 0")
        self.counter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.counter.setToolTip(as_tooltip("Add one"))
        self.setLayout(row(self.counter, self.box))

    def show_count(self, scenario: Scenario, power: str | None, unit: str, count: int) -> None:
        self.counter.setIcon(counter_icon(scenario, power, unit))
        # Left alone when it is right already, so that typing is not disturbed.
        if self.box.value() != count:
            with QSignalBlocker(self.box):
                self.box.setValue(count)


def with_count(counts: Mapping[str, int], unit: str, count: int) -> dict[str, int]:
    return {key: number for key, number in {**counts, unit: count}.items() if number}


class ItemBox(QWidget):
    """A choice of one item of a collection, or none."""

    def __init__(
        self,
        name: str,
        scenario: Scenario,
        collection: str,
        blank: str,
        on_change: Callable[[str | None], None],
    ) -> None:
        super().__init__()
        items = scenario.collection(collection)
        self._ids: list[str | None] = [None, *items]
        self._combo = combo_box(name)
        self._combo.addItem(blank)
        for key in items:
            self._combo.addItem(item_icon(scenario, collection, key), name_of(items, key))
        self._combo.activated.connect(lambda index: on_change(self._ids[index]))
        self.setLayout(row(self._combo))

    def show_item(self, key: str | None) -> None:
        self._combo.setCurrentIndex(self._ids.index(key) if key in self._ids else 0)
