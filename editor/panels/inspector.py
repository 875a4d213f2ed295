"""Shows the form for whatever is selected."""

import functools
from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QToolButton, QVBoxLayout

from editor import theme
from editor.document import Document, Edit
from editor.forms.binding import AreaPicker, Binding, FieldEditor
from editor.forms.new_item import NewItem, awaits_a_name
from editor.forms.plain_fields import ParagraphEditor, TextEditor
from editor.forms.record_form import RecordForm, make_editor
from editor.own_art import accept_pictures
from editor.panels.force_place import ForcePlace
from editor.panels.related import AreaForces, ItemList, Neighbours, Usages
from editor.tables.pane import TablePane
from editor.widgets import FlowLayout, Scroller, as_tooltip, button, column, framed, label, row
from engine.registry import ruleset_of
from model.columns import columns_of
from model.edits.items import change_id
from model.edits.values import value_at
from model.finding_tables import own_parts
from model.schema.introspection import FieldDescription, FieldType, describe_fields
from model.schema.scenario import Path, item_classes
from model.sentences import capitalised, item_label, item_sentence
from model.tabular import fills_a_grid, member_type

_PRESETS_TIP = "Each sets many options at once, and the unit types that go with them."
_ID_TIP = "What the scenario file calls it. Changing it updates every reference."


def _table_button(text: str, show: Callable[[], object]) -> QHBoxLayout:
    return row(button(text, theme.icon("table", theme.current().accent), show, "link"), None)


class Inspector(Scroller):
    def __init__(
        self,
        document: Document,
        picker: AreaPicker,
        actions: Mapping[str, QAction],
        add_item: Callable[[str], None],
        tables: TablePane,
    ) -> None:
        super().__init__()
        self._document = document
        self._picker = picker
        self._actions = actions
        self._add_item = add_item
        self._tables = tables
        self._refreshers: list[Callable[[], None]] = []
        self.form: RecordForm | None = None
        self._new_item: NewItem | None = None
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
        if self._new_item and self._new_item.is_editing:
            return
        self._refreshers, self.form, self._new_item = [], None, None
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
                if self._tables.can_list(collection):
                    show = functools.partial(self._tables.show_collection, collection)
                    page.addLayout(_table_button("Edit them as a table", show))
            case (str(part),) if part in own_parts(type(scenario)):
                self._build_own_part(page, fields[part])
            case (str(part),):
                page.addWidget(label(fields[part].title, "title"))
                if part == "options":
                    self._add_presets(page)
                self._add_form(page, selection)
            case _:
                page.addWidget(label("Scenario", "title"))
                pages = (*collections, *own_parts(type(scenario)), "options")
                self._add_form(page, selection, omit=pages)
                self._refreshers.append(self._hide_wrapping)
        page.addStretch()
        self._refresh()
        frame = framed(page)
        accept_pictures(frame, self._document, lambda _: self._document.selection or ((),))
        self.show_page(frame)

    def _hide_wrapping(self) -> None:
        """A hex map does not wrap. A switch that is on stays, so that it can be turned off."""
        scenario, sheet = self._document.scenario, self.form.editors["map"] if self.form else None
        if isinstance(sheet, RecordForm):
            off = [name for name in ("wrap_x", "wrap_y") if not getattr(scenario.map, name)]
            sheet.hide_fields(off if scenario.grid else ())

    def _build_own_part(self, page: QVBoxLayout, field: FieldDescription) -> None:
        page.addWidget(label(field.title, "title", wrap=True))
        if field.tip:
            page.addWidget(label(field.tip, "muted", wrap=True))
        if not fills_a_grid(field.type) or field.type.optional:
            self._add_section(
                page, make_editor(self._binding(((field.name,),), field.type, field.title))
            )
            return
        page.addLayout(
            _table_button("Show the table", lambda: self._tables.show_grid((field.name,)))
        )
        tips = {each.tip: each.title for each in reversed(columns_of(member_type(field.type)))}
        for tip, title in reversed(tips.items()):
            if tip and not title.isdigit():
                page.addWidget(label(title, "heading"))
                page.addWidget(label(tip, wrap=True))

    def _binding(self, paths: tuple[Path, ...], kind: FieldType, title: str = "") -> Binding:
        new = self._new_item
        store, locate = (new, new.locate) if new else (self._document, None)
        return Binding(store, self._picker, paths, kind, title, self._tables.show_grid, locate)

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
        self.form = RecordForm(self._binding(paths, record_type), omit)
        self._add_section(page, self.form)

    def _add_section(
        self, page: QVBoxLayout, section: FieldEditor | AreaForces | ItemList | Neighbours | Usages
    ) -> None:
        page.addWidget(section)
        self._refreshers.append(section.refresh)

    def _build_items(self, page: QVBoxLayout, collection: str) -> None:
        document, ids = self._document, self._document.selected(collection)
        noun = item_classes(type(document.scenario))[collection].noun
        page.addLayout(row(label(capitalised(noun), "muted"), None, *self._buttons()))
        if len(ids) > 1:
            page.addWidget(label(f"{len(ids):,} selected", "title"))
            self._add_place(page, collection)
            self._add_form(page, document.selection, omit=("name",))
            return
        item_id = ids[0]
        new = (
            NewItem(document, collection, item_id)
            if awaits_a_name(document, collection, item_id)
            else None
        )
        self._new_item = new

        def id_now() -> str:
            return new.id if new else item_id

        self._add_heading(page, collection, id_now)
        self._add_place(page, collection)
        self._add_form(page, document.selection)
        if collection == "areas" and self.form:
            for section in (
                AreaForces(document, self._picker, item_id),
                Neighbours(document, item_id),
            ):
                self.form.insert_before_last_groups(section)
                self._refreshers.append(section.refresh)
        self._add_section(page, Usages(document, collection, id_now))
        self._add_id(page, collection, id_now)

    def _add_place(self, page: QVBoxLayout, collection: str) -> None:
        if collection == "forces":
            page.addWidget(ForcePlace(self._document, self._picker))

    def _buttons(self) -> list[QToolButton]:
        buttons = []
        for name in ("move_up", "move_down", "duplicate", "merge", "delete"):
            if self._actions[name].isEnabled():
                buttons.append(QToolButton())
                buttons[-1].setDefaultAction(self._actions[name])
        return buttons

    def _add_heading(self, page: QVBoxLayout, collection: str, id_now: Callable[[], str]) -> None:
        title, sentence = label(role="title", wrap=True), label(role="sentence", wrap=True)
        sentence.setAccessibleName("In words")
        page.addWidget(title)
        page.addWidget(sentence)

        def refresh() -> None:
            scenario, item_id = self._document.scenario, id_now()
            title.setText(item_label(scenario, collection, item_id))
            sentence.setText(item_sentence(scenario, scenario.collection(collection)[item_id]))
            if not sentence.text():
                sentence.hide()

        self._refreshers.append(refresh)

    def _add_id(self, page: QVBoxLayout, collection: str, id_now: Callable[[], str]) -> None:
        line = QLineEdit(id_now())
        line.setAccessibleName("Id")
        line.setToolTip(as_tooltip(_ID_TIP))

        def commit() -> None:
            item_id, new_id = id_now(), line.text().strip()
            line.setText(item_id)
            if new_id != item_id and item_id in self._document.scenario.collection(collection):
                self._document.edit_and_select(
                    "Change an id",
                    collection,
                    lambda scenario: (change_id(scenario, collection, item_id, new_id), new_id),
                )

        line.editingFinished.connect(commit)
        if self._new_item:
            self._refreshers.append(lambda: line.setText(id_now()))
        page.addLayout(row(label("Id", "muted"), line))
