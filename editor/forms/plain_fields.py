"""Editors for single values: switches, numbers, text and colours."""

import re

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
)

from editor.forms.binding import MIXED, MIXED_LABEL, Binding, FieldEditor, blank_label
from editor.forms.inputs import form_input
from editor.item_icons import swatch
from editor.widgets import icon_button, row, without_mnemonics

_UNBOUNDED = 1_000_000
_PARAGRAPH_HEIGHT = 84
_SLIDER_NUMBER_WIDTH = 60


class SwitchEditor(FieldEditor):
    """Carries its own label."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._box = form_input(QCheckBox(without_mnemonics(binding.title)), binding.title)
        self._box.clicked.connect(lambda: binding.set(binding.value() is not True))
        self.setLayout(row(self._box))

    def refresh(self) -> None:
        value = self.binding.value()
        self._box.setTristate(value is MIXED)
        if value is MIXED:
            self._box.setCheckState(Qt.CheckState.PartiallyChecked)
        else:
            self._box.setCheckState(Qt.CheckState.Checked if value else Qt.CheckState.Unchecked)


class NumberEditor(FieldEditor):
    """One step below the lowest number stands for “none”, or for “several”."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        least, most = binding.type.limit("ge"), binding.type.limit("le")
        self._least = -_UNBOUNDED if least is None else least
        self._is_whole = binding.type.form == "integer"
        self._box = form_input(QDoubleSpinBox(), binding.title)
        self._box.setDecimals(0 if self._is_whole else 2)
        self._box.setMaximum(_UNBOUNDED if most is None else most)
        self._box.valueChanged.connect(self._commit)
        self._box.lineEdit().textEdited.connect(self._blank_if_cleared)
        self._row = row(self._box)
        self.setLayout(self._row)

    def _commit(self, number: float) -> None:
        if number >= self._least:
            self.binding.set(round(number) if self._is_whole else number, typed=True)
        elif self.binding.type.optional:
            self.binding.set(None, typed=True)

    def _blank_if_cleared(self, text: str) -> None:
        if not text and self.binding.type.optional:
            self._box.setValue(self._box.minimum())
            self._box.selectAll()

    def refresh(self) -> None:
        value = self.binding.value()
        has_blank = value is MIXED or self.binding.type.optional
        blank = MIXED_LABEL if value is MIXED else blank_label(self.binding.type)
        minimum = self._least - 1 if has_blank else self._least
        with QSignalBlocker(self._box):
            # Each of these rewrites the text, so only when needed: someone may be typing.
            if self._box.specialValueText() != (blank if has_blank else ""):
                self._box.setSpecialValueText(blank if has_blank else "")
            if self._box.minimum() != minimum:
                self._box.setMinimum(minimum)
            shown = minimum if value is MIXED or value is None else value
            if self._box.value() != shown:
                self._box.setValue(shown)


class SliderEditor(NumberEditor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._slider = form_input(QSlider(Qt.Orientation.Horizontal), f"{binding.title} slider")
        self._slider.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._slider.setRange(int(self._least), int(self._box.maximum()))
        self._slider.valueChanged.connect(self._commit)
        self._box.setFixedWidth(_SLIDER_NUMBER_WIDTH)
        self._row.insertWidget(0, self._slider)

    def refresh(self) -> None:
        super().refresh()
        with QSignalBlocker(self._slider):
            self._slider.setValue(round(self._box.value()))


class TextEditor(FieldEditor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self.line = form_input(QLineEdit(), binding.title)
        self.line.textEdited.connect(self._commit)
        self.setLayout(row(self.line))

    def start_typing(self) -> None:
        self.line.setFocus()
        self.line.selectAll()

    def _commit(self, text: str) -> None:
        self.binding.set(text, typed=True)

    def refresh(self) -> None:
        value = self.binding.value()
        self.line.setPlaceholderText(MIXED_LABEL if value is MIXED else "")
        text = value if isinstance(value, str) else ""
        if self.line.text() != text:
            self.line.setText(text)
            self.line.setCursorPosition(0)


class ColourEditor(TextEditor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._swatch = icon_button("palette", "Choose a colour…", self._choose)
        self.line.editingFinished.connect(self.refresh)
        if layout := self.layout():
            layout.addWidget(self._swatch)

    def _commit(self, text: str) -> None:
        if re.fullmatch("#[0-9a-fA-F]{6}", text):
            super()._commit(text)

    def _choose(self) -> None:
        dialog = QColorDialog(QColor(self.line.text()), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self.binding.set(colour.name()))
        dialog.open()

    def refresh(self) -> None:
        if self.binding.is_live():
            super().refresh()
            self._swatch.setIcon(swatch(self.line.text() or "#00000000"))


class ParagraphEditor(FieldEditor):
    wide = True

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._text = form_input(QPlainTextEdit(), binding.title)
        self._text.setTabChangesFocus(True)
        self._text.setFixedHeight(_PARAGRAPH_HEIGHT)
        self._text.textChanged.connect(lambda: binding.set(self._text.toPlainText(), typed=True))
        self.setLayout(row(self._text))

    def start_typing(self) -> None:
        self._text.setFocus()
        self._text.selectAll()

    def refresh(self) -> None:
        value = self.binding.value()
        self._text.setPlaceholderText(MIXED_LABEL if value is MIXED else "")
        text = "" if value is MIXED else value
        if self._text.toPlainText() != text:
            with QSignalBlocker(self._text):
                self._text.setPlainText(text)
