"""Asking how a picture of the map is to be exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QSpinBox, QWidget

from editor.drawing.look import Look
from editor.export.pictures import WIDEST_SVG, export_png, export_svg, png_widths
from editor.widgets import column, label, row
from model.schema.scenario import Scenario

_WIDTH_STEP = 500


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, scenario: Scenario, path: Path, look: Look) -> None:
        super().__init__(parent)
        self._scenario, self._path, self._look = scenario, path, look
        self.setWindowTitle(f"Export {path.name}")
        self._is_svg = path.suffix.lower() == ".svg"
        self._width = self._width_box()
        self._counters = QCheckBox("Show the counters")
        self._counters.setChecked(look.shows("counters"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton("Export", QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        size = row(label("Width"), self._width, None)
        advice = label("Leave them off for a board to print and play on.", "muted")
        layout = column(size, self._counters, advice, buttons, margin=14)
        layout.setSpacing(10)
        self.setLayout(layout)

    def job(self) -> Callable[[], None]:
        """The export as it is now set, which any thread may run."""
        look = self._look.with_layer("counters", self._counters.isChecked())
        export = export_svg if self._is_svg else export_png
        return partial(export, self._scenario, self._path, width=self._width.value(), look=look)

    def _width_box(self) -> QSpinBox:
        widths, box = png_widths(self._scenario, self._look), QSpinBox()
        box.setRange(widths.least, WIDEST_SVG if self._is_svg else widths.most)
        box.setValue(widths.usual)
        box.setSingleStep(_WIDTH_STEP)
        box.setSuffix(" pixels")
        box.setAccessibleName("Width")
        return box


def ask_how_to_export(
    parent: QWidget, scenario: Scenario, path: Path, look: Look
) -> Callable[[], None] | None:
    """The export to run, or None if the designer cancels."""
    dialog = ExportDialog(parent, scenario, path, look)
    job = dialog.job() if dialog.exec() else None
    dialog.deleteLater()
    return job
