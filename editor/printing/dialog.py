"""Asks what to print and how large, and says how much paper that takes."""

import math
from typing import TYPE_CHECKING

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QWidget,
)

from editor.dialogs.waiting import Waiting
from editor.printing import settings as limits
from editor.printing.board import Board
from editor.printing.counters import counter_count, sheet_shape
from editor.printing.kit import counters_refusal, export_pdf
from editor.printing.settings import PARTS, Part, PrintSettings
from editor.widgets import column, framed, label, named
from model.sentences import counted

if TYPE_CHECKING:
    from editor.window import MainWindow

_USUAL = PrintSettings()
_TITLES: dict[Part, str] = {
    "sheet": "Scenario sheet, with options, events and victory rules",
    "cards": "Set-up cards",
    "counters": "Counters, with backs",
    "board": "Board",
}
_INDENT = 24


def _number(value: float, bounds: tuple[int, int], unit: str, decimals: int = 0) -> QDoubleSpinBox:
    box = QDoubleSpinBox()
    box.setDecimals(decimals)
    box.setRange(*bounds)
    box.setValue(value)
    box.setSuffix(unit)
    box.setKeyboardTracking(False)
    return box


def _form(fields: dict[str, QWidget], *below: QWidget) -> QWidget:
    form = QFormLayout()
    form.setContentsMargins(_INDENT, 0, 0, 6)
    for title, field in fields.items():
        caption = label(title)
        caption.setMinimumWidth(140)
        form.addRow(caption, named(field, title))
    for widget in below:
        form.addRow(widget)
    return framed(form)


class PrintDialog(QDialog):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._scenario = window, window.document.scenario
        self._look = window.design.canvas.look
        self.setWindowTitle("Print and play")
        self._parts = {part: QCheckBox(_TITLES[part]) for part in PARTS}
        self._paper, self._layout = named(QComboBox(), "Paper"), QComboBox()
        self._paper.addItems(["A4 paper", "Letter paper"])
        self._layout.addItems(["Pages to cut and join", "One poster"])
        self._hex = _number(_USUAL.hex_size, limits.HEX_SIZES, " mm", 1)
        self._width = _number(Board(self._scenario, _USUAL).map_width, limits.BOARD_WIDTHS, " mm")
        self._width.setSingleStep(50)
        self._counter = _number(_USUAL.counter_size, limits.COUNTER_SIZES, " mm", 1)
        self._spares = _number(_USUAL.spares, limits.SPARES, "")
        self._set_up = QCheckBox("Print the starting forces on it")
        self._counters_need = named(label(role="muted", wrap=True), "Counters need")
        self._board_needs = named(label(role="muted", wrap=True), "Board needs")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._save = buttons.addButton("Save PDF…", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._export)
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        for switch in self._parts.values():
            switch.setChecked(True)
            switch.toggled.connect(self._refresh)
        for picker in (self._paper, self._layout):
            picker.currentIndexChanged.connect(self._refresh)
        for box in (self._hex, self._width, self._counter, self._spares):
            box.valueChanged.connect(self._refresh)
        self.finished.connect(self.deleteLater)
        self._refresh()

    def _lay_out(self, buttons: QWidget) -> None:
        size: dict[str, QWidget] = (
            {"Hex, side to side": self._hex}
            if self._scenario.grid
            else {"Width of the map": self._width}
        )
        self._forms: dict[Part, QWidget] = {
            "counters": _form(
                {"Size": self._counter, "Spares of each type": self._spares}, self._counters_need
            ),
            "board": _form({"As": self._layout, **size}, self._set_up, self._board_needs),
        }
        members = [
            each for part in PARTS for each in (self._parts[part], self._forms.get(part)) if each
        ]
        layout = column(self._paper, *members, buttons, margin=14)
        layout.setSpacing(8)
        self.setLayout(layout)
        self.setMinimumWidth(460)

    def settings(self) -> PrintSettings:
        return PrintSettings(
            parts=tuple(part for part, switch in self._parts.items() if switch.isChecked()),
            paper=list(limits.PAPERS)[self._paper.currentIndex()],
            is_poster=bool(self._layout.currentIndex()),
            hex_size=self._hex.value(),
            board_width=self._width.value(),
            counter_size=self._counter.value(),
            spares=int(self._spares.value()),
            shows_set_up=self._set_up.isChecked(),
        )

    def _refresh(self) -> None:
        settings = self.settings()
        board, count = (
            Board(self._scenario, settings, self._look),
            counter_count(self._scenario, settings.spares),
        )
        refusals = {"board": board.refusal(), "counters": counters_refusal(count)}
        tiling, size = board.tiling, "{:,.0f} × {:,.0f} mm".format(*board.size)
        pages = f", on {counted(tiling.page_count, 'page')} ({tiling.columns} × {tiling.rows})"
        needs = f"{size} with its title and legend{'' if settings.is_poster else pages}."
        self._board_needs.setText(refusals["board"] or needs)
        sheets = counted(math.ceil(count / math.prod(sheet_shape(settings))), "two-sided sheet")
        self._counters_need.setText(
            refusals["counters"] or f"{counted(count, 'counter')} on {sheets}."
        )
        for part, form in self._forms.items():
            form.setEnabled(part in settings.parts)
        self._save.setEnabled(bool(settings.parts) and not any(map(refusals.get, settings.parts)))

    def _export(self) -> None:
        window, scenario, settings, look = self._window, self._scenario, self.settings(), self._look
        path = window.files.choose_target("Save the PDF", {"PDF (*.pdf)": "pdf"}, over=self)
        if path is None:
            return
        self.accept()
        Waiting(
            window,
            f"Writing {path.name}",
            lambda progress: export_pdf(scenario, path, settings, look, progress),
            lambda pages: window.design.notice.say(
                f"Wrote {path.name}, {counted(pages, 'page')}. Print it at 100%."
            ),
        )
