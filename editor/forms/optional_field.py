"""The editor for a value with parts that may be left out altogether."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox

from editor.forms.binding import MIXED, Binding
from editor.forms.inputs import form_input
from editor.forms.nested_fields import EditorMaker, NestedEditor
from editor.widgets import column, framed, without_mnemonics


class OptionalEditor(NestedEditor):
    """Carries its own label, on the switch that gives it a value."""

    def __init__(self, binding: Binding, make_editor: EditorMaker) -> None:
        super().__init__(binding, make_editor)
        self._present = replace(binding.type, optional=False)

    def structure(self) -> Hashable:
        is_set = self.common(lambda value: value is not None)
        return "some" if is_set is MIXED else "all" if is_set else "none"

    def build(self) -> None:
        title, is_set = self.binding.title, self.structure() == "all"
        note = " (some)" if self.structure() == "some" else ""
        switch = form_input(QCheckBox(without_mnemonics(title + note)), title)
        switch.setChecked(is_set)
        switch.clicked.connect(lambda: self._switch(switch, not is_set))
        self.body.addWidget(switch)
        if is_set:
            editor = self.part(self.binding.retyped(self._present))
            self.body.addWidget(framed(column(editor, margin=5), "card"))

    def _switch(self, switch: QCheckBox, on: bool) -> None:
        def switched(old: object) -> object:
            if not on:
                return None
            return self.binding.starting_value(self._present) if old is None else old

        if not self.binding.update(switched):
            switch.setChecked(not on)
