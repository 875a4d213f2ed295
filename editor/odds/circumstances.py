"""The calculator's switches and numbers, which are whatever the ruleset offers."""

import functools
from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from editor.forms.inputs import form_input
from editor.widgets import FlowLayout, as_tooltip, column, label, row, without_mnemonics
from engine.oddsmaker import Circumstance

_GAP = 6
_BOX_WIDTH = 64


class CircumstanceInputs(QWidget):
    def __init__(
        self, offered: Mapping[str, Circumstance], on_change: Callable[[dict[str, int]], None]
    ) -> None:
        super().__init__()
        self._offered, self._on_change = offered, on_change
        self._values: Mapping[str, int] = {}
        self._inputs: dict[str, QCheckBox | QSpinBox] = {}
        switches = FlowLayout(_GAP)
        lines = column(switches)
        for key, each in offered.items():
            report = functools.partial(self._report, key)
            if each.is_switch:
                self._inputs[key] = switch = QCheckBox(without_mnemonics(each.title))
                switch.toggled.connect(report)
                switches.addWidget(switch)
            else:
                self._inputs[key] = box = QSpinBox(minimum=each.least, maximum=each.most)
                form_input(box, each.title).setFixedWidth(_BOX_WIDTH)
                box.valueChanged.connect(report)
                lines.addLayout(row(label(each.title, wrap=True), box))
            self._inputs[key].setToolTip(as_tooltip(each.tip))
        self.setLayout(lines)

    def show_values(self, values: Mapping[str, int]) -> None:
        self._values = values
        for key, widget in self._inputs.items():
            value = values.get(key, self._offered[key].usual)
            with QSignalBlocker(widget):
                if isinstance(widget, QCheckBox):
                    widget.setChecked(bool(value))
                elif widget.value() != value:
                    widget.setValue(value)

    def _report(self, key: str, value: int) -> None:
        self._on_change({**self._values, key: int(value)})
