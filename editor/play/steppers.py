"""A row on which a count is chosen: of pieces to move, or on a sheet."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QSizePolicy, QSpinBox, QWidget

from editor.drawing.symbols import counter_icon
from editor.item_icons import item_icon
from editor.widgets import as_tooltip, column, icon_button, label, row
from model.schema.scenario import Scenario

_ICON_PIXELS = 22
_BOX_WIDTH = 38
_ASIDE_WIDTH = 52
_HIGHEST = 999


def type_icon(scenario: Scenario, power: str | None, item: str) -> QIcon:
    if item in scenario.units:
        return counter_icon(scenario, power, item)
    return item_icon(scenario, "bases" if item in scenario.bases else "resources", item)


def pictured(icon: QIcon) -> QLabel:
    picture = QLabel()
    picture.setPixmap(icon.pixmap(_ICON_PIXELS))
    return picture


class Stepper(QWidget):
    def __init__(
        self,
        name: str,
        icon: QIcon,
        aside: str,
        most: int,
        count: int,
        figures: str = "",
        footnote: str = "",
    ) -> None:
        super().__init__()
        self.box = QSpinBox(maximum=min(most, _HIGHEST), value=count)
        self.box.setAccessibleName(name)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setFixedWidth(_BOX_WIDTH)
        self._fewer = icon_button("minus", f"Fewer {name}", self.box.stepDown)
        self._more = icon_button("plus", f"More {name}", self.box.stepUp)
        title = label(name)
        title.setToolTip(as_tooltip(name))
        words = column(title, *([label(footnote, "muted", wrap=True)] if footnote else []))
        words.setSpacing(0)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        note = label(aside, "muted")
        note.setMinimumWidth(_ASIDE_WIDTH if aside else 0)
        note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row(pictured(icon), words, label(figures), note, self._fewer, self.box, self._more)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.box.valueChanged.connect(self._show_limits)
        self._show_limits()

    def limit(self, most: int) -> None:
        self.box.setMaximum(min(most, _HIGHEST))
        self._show_limits()

    def _show_limits(self) -> None:
        self._fewer.setEnabled(self.box.value() > 0)
        self._more.setEnabled(self.box.value() < self.box.maximum())
