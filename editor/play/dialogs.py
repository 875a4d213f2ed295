"""The small forms for a comment and for a correction."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from editor.widgets import label
from engine.play.history import Comment
from engine.play.rulings import MAX_AMOUNT, NEEDS, Ruling, RulingKind
from engine.registry import ruleset_of
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario

_WIDTH = 440
_CORRECTIONS: dict[RulingKind, str] = {
    "add_units": "Add units",
    "remove_units": "Remove units",
    "set_owner": "Change an area’s owner",
    "give_money": "Give money",
    "take_money": "Take money",
}


def _item_picker(items: Mapping[str, Item], current: str | None, blank: str = "") -> QComboBox:
    picker = QComboBox()
    for item_id in sorted(items, key=lambda key: name_of(items, key).casefold()):
        picker.addItem(name_of(items, item_id), item_id)
    if blank:
        picker.insertItem(0, blank, "")
    picker.setCurrentIndex(max(0, picker.findData(current or "")))
    return picker


class _Form(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str, fields: dict[str, QWidget]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(_WIDTH)
        self.form = QFormLayout(self)
        for name, widget in fields.items():
            widget.setAccessibleName(name)
            self.form.addRow(label(name), widget)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.form.addRow(buttons)


class CommentDialog(_Form):
    def __init__(self, parent: QWidget, scenario: Scenario, area: str | None) -> None:
        text, place = QLineEdit(), _item_picker(scenario.playable_areas(), area, "Nowhere")
        super().__init__(parent, "Comment on this moment", "Pin", {"Text": text, "Place": place})
        self._text, self._place = text, place
        self.ok.setEnabled(False)
        text.textChanged.connect(lambda words: self.ok.setEnabled(bool(words.strip())))

    @property
    def comment(self) -> Comment:
        return Comment(self._text.text().strip(), self._place.currentData() or None)


class CorrectionDialog(_Form):
    def __init__(self, parent: QWidget, scenario: Scenario, power: str, area: str | None) -> None:
        kind, amount = QComboBox(), QSpinBox(minimum=1, maximum=MAX_AMOUNT)
        kinds = ruleset_of(scenario).host.corrections
        kind.addItems([_CORRECTIONS[each] for each in kinds])
        pickers = {
            "power": _item_picker(scenario.powers, power, "Nobody"),
            "area": _item_picker(scenario.playable_areas(), area),
            "unit": _item_picker(scenario.units, None),
        }
        fields: dict[str, QWidget] = {**pickers, "amount": amount}
        titled = {"Correction": kind} | {name.title(): widget for name, widget in fields.items()}
        super().__init__(parent, "Correct the position", "Correct", titled)
        self._kind, self._amount, self._pickers, self._fields = kind, amount, pickers, fields
        self._kinds = kinds
        kind.currentIndexChanged.connect(self._show_needs)
        self._show_needs()

    @property
    def ruling(self) -> Ruling:
        power, area, unit = (picker.currentData() or "" for picker in self._pickers.values())
        kind = self._kinds[self._kind.currentIndex()]
        return Ruling(kind, power or None, area, unit, self._amount.value())

    def _show_needs(self) -> None:
        for name, widget in self._fields.items():
            self.form.setRowVisible(widget, name in NEEDS[self.ruling.kind])
