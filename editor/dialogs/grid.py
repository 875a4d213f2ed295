"""The dialogs that resize, crop and renumber a hex grid."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from editor import theme
from editor.document import Document
from editor.forms.settings_form import SettingsForm
from editor.jobs import JobBar
from editor.widgets import button, column, label, row
from model.edits.hex_moves import is_hex
from model.edits.hex_resizing import (
    NO_GRID,
    Margins,
    margins_round,
    renumber,
    renumbering_warning,
    resize,
    resized_grid,
)
from model.edits.values import EditError
from model.hexes.numbering import grid_summary
from model.schema.grid import Numbering
from model.schema.record import AnyRecord
from model.schema.scenario import Scenario

_WIDTH = 400


class GridDialog(QDialog, Generic[AnyRecord]):
    """Says what grid the settings will give, and makes the edit without freezing the window."""

    def __init__(
        self,
        document: Document,
        parent: QWidget,
        title: str,
        advice: str,
        settings: AnyRecord,
        outcome: Callable[[AnyRecord], str],
        edit: Callable[[Scenario, AnyRecord], Scenario],
    ) -> None:
        super().__init__(parent)
        self._document, self._outcome, self._edit = document, outcome, edit
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(_WIDTH)
        self.form = SettingsForm(settings, document.scenario)
        self.form.changed.connect(self._show_outcome)
        self.extras = row(None)
        self.summary = label(role="sentence", wrap=True)
        self._jobs = JobBar()
        self._jobs.refused.connect(self.summary.setText)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._ok = buttons.button(standard.Ok)
        buttons.accepted.connect(self._apply)
        buttons.rejected.connect(self.reject)
        self.rejected.connect(self._jobs.cancel)
        heading = label(advice, "muted", wrap=True)
        footer = row(self._jobs, None, buttons)
        layout = column(heading, self.form, self.extras, self.summary, None, footer, margin=14)
        layout.setSpacing(10)
        self.setLayout(layout)
        self._show_outcome()

    def _show_outcome(self) -> None:
        self._jobs.cancel()
        try:
            self.summary.setText(self._outcome(self.form.settings))
        except EditError as refusal:
            self.summary.setText(str(refusal))
            self._ok.setEnabled(False)
        else:
            self._ok.setEnabled(True)
        if self.isVisible():
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _apply(self) -> None:
        scenario, settings, edit = self._document.scenario, self.form.settings, self._edit
        self._jobs.run(lambda _: edit(scenario, settings), self._take)

    def _take(self, after: Scenario) -> None:
        # The selection is kept by id, and an id may now belong to another hex.
        self._document.select()
        self._document.edit(self.windowTitle(), lambda _: after)
        self.accept()


def resize_grid(document: Document, parent: QWidget) -> None:
    grid = document.scenario.grid
    if grid is None:
        document.refused.emit(NO_GRID)
        return

    def outcome(margins: Margins) -> str:
        summary = grid_summary(resized_grid(grid, margins))
        warning = renumbering_warning(grid, margins)
        return f"{summary}\n\n{warning}" if warning else summary

    dialog = GridDialog(
        document,
        parent,
        "Resize the grid",
        "Add hexes on any side, or take them away with a number below 0. "
        "Whatever is on the hexes that go is deleted with them.",
        Margins(),
        outcome,
        resize,
    )
    selected = [key for key in document.selected("areas") if is_hex(document.scenario, key)]

    def crop() -> None:
        margins = margins_round(document.scenario, selected)
        dialog.form.change(**margins.model_dump(exclude={"keep_numbers"}))

    to_selection = button("Crop to the selection", theme.icon("crop"), crop, "chip")
    to_selection.setEnabled(bool(selected))
    dialog.extras.insertWidget(0, to_selection)
    dialog.open()


def renumber_hexes(document: Document, parent: QWidget) -> None:
    grid = document.scenario.grid
    if grid is None:
        document.refused.emit(NO_GRID)
        return

    def outcome(numbering: Numbering) -> str:
        return grid_summary(grid.changed(numbering=numbering))

    advice = "Forces, rivers, regions and victory rules stay with their hexes."
    GridDialog(
        document, parent, "Renumber the hexes", advice, grid.numbering, outcome, renumber
    ).open()
