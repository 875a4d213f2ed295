"""Shows the form for whatever is selected."""

import functools
from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QToolButton, QVBoxLayout

from editor.document import Document, Edit
from editor.forms.binding import AreaPicker, Binding
from editor.forms.plain_fields import ParagraphEditor, TextEditor
from editor.forms.record_form import RecordForm
from editor.own_art import accept_pictures
from editor.panels.related import AreaForces, ItemList, Neighbours, Usages
from editor.widgets import FlowLayout, Scroller, as_tooltip, button, column, framed, label, row
from engine.registry import ruleset_of
from model.edits.items import change_id
from model.edits.values import value_at
from model.schema.introspection import FieldType, describe_fields
from model.schema.scenario import Path, item_classes
from model.sentences import capitalised, item_label, item_sentence

_PRESETS_TIP = "Each sets many options at once, and the unit types that go with them."
_ID_TIP = "What the scenario file calls it. Changing it updates every reference."


class Inspector(Scroller):
    def __init__(
        self,
        document: Document,
        picker: AreaPicker,
        actions: Mapping[str, QAction],
        add_item: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._document = document
        self._picker = picker
        self._actions = actions
        self._add_item = add_item
        self._refreshers: list[Callable[[], None]] = []
        self.form: RecordForm | None = None
        self.setAccessibleName("Inspector")
        document.selection_changed.connect(self._rebuild)
        document.changed.connect(self._refresh)
        self._rebuild()

    def edit_name(self) -> None:
        editor = self.form.editors.get("name") if self.form else None
        if isinstance(editor, TextEditor | ParagraphEditor):
            editor.start_typing()

    def _refresh(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def _rebuild(self) -> None:
        self._refreshers, self.form = [], None
        page = column(margin=10)
        scenario, selection = self._document.scenario, self._document.selection or ((),)
        fields, collections = describe_fields(type(scenario)), item_classes(type(scenario))
        match selection[0]:
            case (str(collection), str()):
                self._build_items(page, collection)
            case (str(collection),) if collection in collections:
                page.addWidget(label(fields[collection].title, "title"))
                page.addWidget(label(fields[collection].tip, "muted", wrap=True))
                self._add_section(page, ItemList(self._document, collection, self._add_item))
            case (str(part),):
                page.addWidget(label(fields[part].title, "title"))
                if part == "options":
                    self._add_presets(page)
                self._add_form(page, selection)
            case _:
                page.addWidget(label("Scenario", "title"))
                self._add_form(page, selection, omit=(*collections, "options"))
        page.addStretch()
        self._refresh()
        frame = framed(page)
        accept_pictures(frame, self._document, lambda _: selection)
        self.show_page(frame)

    def _add_presets(self, page: QVBoxLayout) -> None:
        presets = ruleset_of(self._document.scenario).presets()
        buttons = FlowLayout()
        for title, preset in presets.items():
            apply = functools.partial(self._apply_preset, title, preset)
            buttons.addWidget(button(title, on_click=apply, role="chip"))
        if presets:
            page.addWidget(label("Presets", "heading"))
            page.addWidget(label(_PRESETS_TIP, "muted", wrap=True))
            page.addLayout(buttons)

    def _apply_preset(self, title: str, preset: Edit) -> None:
        self._document.edit(f"Apply “{title}”", preset)

    def _add_form(
        self, page: QVBoxLayout, paths: tuple[Path, ...], omit: tuple[str, ...] = ()
    ) -> None:
        record = value_at(self._document.scenario, paths[0])
        record_type = FieldType("record", classes=(type(record),))
        self.form = RecordForm(Binding(self._document, self._picker, paths, record_type, ""), omit)
        self._add_section(page, self.form)

    def _add_section(
        self, page: QVBoxLayout, section: RecordForm | AreaForces | ItemList | Neighbours | Usages
    ) -> None:
        page.addWidget(section)
        self._refreshers.append(section.refresh)

    def _build_items(self, page: QVBoxLayout, collection: str) -> None:
        document, ids = self._document, self._document.selected(collection)
        noun = item_classes(type(document.scenario))[collection].noun
        page.addLayout(row(label(capitalised(noun), "muted"), None, *self._buttons()))
        if len(ids) > 1:
            page.addWidget(label(f"{len(ids):,} selected", "title"))
            self._add_form(page, document.selection, omit=("name",))
            return
        item_id = ids[0]
        self._add_heading(page, collection, item_id)
        self._add_form(page, document.selection)
        if collection == "areas" and self.form:
            for section in (
                AreaForces(document, self._picker, item_id),
                Neighbours(document, item_id),
            ):
                self.form.insert_before_last_groups(section)
                self._refreshers.append(section.refresh)
        self._add_section(page, Usages(document, collection, item_id))
        self._add_id(page, collection, item_id)

    def _buttons(self) -> list[QToolButton]:
        buttons = []
        for name in ("move_up", "move_down", "duplicate", "merge", "delete"):
            if self._actions[name].isEnabled():
                buttons.append(QToolButton())
                buttons[-1].setDefaultAction(self._actions[name])
        return buttons

    def _add_heading(self, page: QVBoxLayout, collection: str, item_id: str) -> None:
        title, sentence = label(role="title", wrap=True), label(role="sentence", wrap=True)
        sentence.setAccessibleName("In words")
        page.addWidget(title)
        page.addWidget(sentence)

        def refresh() -> None:
            scenario = self._document.scenario
            title.setText(item_label(scenario, collection, item_id))
            sentence.setText(item_sentence(scenario, scenario.collection(collection)[item_id]))
            if not sentence.text():
                sentence.hide()

        self._refreshers.append(refresh)

    def _add_id(self, page: QVBoxLayout, collection: str, item_id: str) -> None:
        line = QLineEdit(item_id)
        line.setAccessibleName("Id")
        line.setToolTip(as_tooltip(_ID_TIP))

        def commit() -> None:
            new_id = line.text().strip()
            line.setText(item_id)
            if new_id != item_id and item_id in self._document.scenario.collection(collection):
                self._document.edit_and_select(
                    "Change an id",
                    collection,
                    lambda scenario: (change_id(scenario, collection, item_id, new_id), new_id),
                )

        line.editingFinished.connect(commit)
        page.addLayout(row(label("Id", "muted"), line))
