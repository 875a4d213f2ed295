"""The form for a record: a labelled editor for each field, under the schema's headings."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from editor.forms.art_fields import PictureEditor, SymbolEditor
from editor.forms.binding import Binding, FieldEditor
from editor.forms.grid_field import GridEditor
from editor.forms.nested_fields import FixedEditor, ListEditor, MappingEditor, UnionEditor
from editor.forms.optional_field import OptionalEditor
from editor.forms.pickers import ChipsEditor, PickerEditor
from editor.forms.plain_fields import (
    ColourEditor,
    NumberEditor,
    ParagraphEditor,
    SliderEditor,
    SwitchEditor,
    TextEditor,
)
from editor.widgets import as_tooltip, column, label
from model.columns import is_last_group, shown_fields
from model.schema.introspection import FieldDescription
from model.schema.markers import Colour, LongText, Picture, Slider, Symbol
from model.tabular import fills_a_grid

_LABEL_SHARE, _EDITOR_SHARE = 2, 3
_LABEL_HEIGHT = 24


def make_editor(binding: Binding) -> FieldEditor:
    field_type = binding.type
    if field_type.optional and field_type.form in ("record", "fixed", "list", "mapping"):
        return OptionalEditor(binding, make_editor)
    if fills_a_grid(field_type):
        return GridEditor(binding)
    match field_type.form:
        case "switch":
            return SwitchEditor(binding)
        case "integer" | "number":
            return (SliderEditor if field_type.marker(Slider) else NumberEditor)(binding)
        case "record" if len(field_type.classes) == 1:
            return RecordForm(binding)
        case "record":
            return UnionEditor(binding, make_editor)
        case "list" if binding.choices(field_type.parts[0]) is not None:
            return ChipsEditor(binding)
        case "list":
            return ListEditor(binding, make_editor)
        case "mapping":
            return MappingEditor(binding, make_editor)
        case "fixed":
            return FixedEditor(binding, make_editor)
    if binding.choices(field_type) is not None:
        return PickerEditor(binding)
    by_marker = {
        Symbol: SymbolEditor,
        Picture: PictureEditor,
        Colour: ColourEditor,
        LongText: ParagraphEditor,
    }
    marked = (editor for marker, editor in by_marker.items() if field_type.marker(marker))
    return next(marked, TextEditor)(binding)


class RecordForm(FieldEditor):
    wide = True

    def __init__(self, binding: Binding, omit: Collection[str] = ()) -> None:
        super().__init__(binding)
        self.editors: dict[str, FieldEditor] = {}
        self._captions: dict[str, QWidget] = {}
        self._headings: dict[QWidget, list[str]] = {}
        self._idle: set[str] = set()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        self._grid.setColumnStretch(0, _LABEL_SHARE)
        self._grid.setColumnStretch(1, _EDITOR_SHARE)
        self._extras = column()
        group = ""
        under_heading: list[str] = []
        for field in shown_fields(binding.type.classes[0]):
            if field.name in omit:
                continue
            if field.group != group:
                if is_last_group(field.group) and not is_last_group(group):
                    self._grid.addLayout(self._extras, self._grid.rowCount(), 0, 1, 2)
                group = field.group
                heading = label(group, "heading")
                self._headings[heading] = under_heading = []
                self._grid.addWidget(heading, self._grid.rowCount(), 0, 1, 2)
            under_heading.append(field.name)
            self._add(field)

    def insert_before_last_groups(self, widget: QWidget) -> None:
        self._extras.addWidget(widget)

    def hide_fields(self, names: Collection[str]) -> None:
        for name, widget in (*self.editors.items(), *self._captions.items()):
            widget.setHidden(name in names)
        for heading, members in self._headings.items():
            heading.setHidden(all(name in names for name in members))

    def _add(self, field: FieldDescription) -> None:
        editor = make_editor(self.binding.child(field.name, field.type, field.title))
        self.editors[field.name] = editor
        editor.setToolTip(as_tooltip(field.tip))
        line = self._grid.rowCount()
        if isinstance(editor, SwitchEditor | OptionalEditor) or (
            editor.wide and field.title == field.group
        ):
            self._grid.addWidget(editor, line, 0, 1, 2)
            return
        caption = label(field.title, "heading" if isinstance(editor, RecordForm) else "", True)
        self._captions[field.name] = caption
        caption.setToolTip(as_tooltip(field.tip))
        if editor.wide:
            self._grid.addWidget(caption, line, 0, 1, 2)
            self._grid.addWidget(editor, line + 1, 0, 1, 2)
        else:
            caption.setMinimumHeight(_LABEL_HEIGHT)
            self._grid.addWidget(caption, line, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(editor, line, 1)

    def refresh(self) -> None:
        idle_in = self.binding.scenario.idle_fields_of
        first, *others = (set(idle_in(record)) for record in self.binding.values())
        if (idle := first.intersection(*others)) != self._idle:
            self._idle = idle
            self.hide_fields(idle)
        for editor in self.editors.values():
            editor.refresh()
