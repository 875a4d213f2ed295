"""Editors whose value has parts, each with an editor of its own: lists, mappings and unions."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from editor import theme
from editor.forms.binding import MIXED, Binding, FieldEditor
from editor.forms.inputs import combo_box, widen_list
from editor.forms.pickers import add_button, offer_unused
from editor.widgets import button, column, empty_layout, framed, icon_button, label, row
from model.schema.introspection import FieldType, describe_fields
from model.schema.record import Record, Tagged

EditorMaker = Callable[[Binding], FieldEditor]


class NestedEditor(FieldEditor):
    """Rebuilds only when its structure changes, so that typing keeps the focus."""

    wide = True

    def __init__(self, binding: Binding, make_editor: EditorMaker) -> None:
        super().__init__(binding)
        self.body = column()
        self.setLayout(self.body)
        self._make_editor = make_editor
        self._parts: list[FieldEditor] = []
        self._structure: Hashable = None

    def structure(self) -> Hashable:
        """Something that changes whenever the parts must be made again; MIXED if they cannot."""
        return ()

    def build(self) -> None:
        """Fill `body`, making each part with `part`."""

    def part(self, binding: Binding) -> FieldEditor:
        self._parts.append(self._make_editor(binding))
        return self._parts[-1]

    def refresh(self) -> None:
        structure = self.structure()
        if structure != self._structure:
            self._structure = structure
            self._parts = []
            # Or the focus would jump to some other field, and take the next keys there.
            if self.isAncestorOf(self.window().focusWidget() or self.window()):
                self.setFocus()
            empty_layout(self.body)
            if structure is MIXED:
                self.body.addWidget(label("Differs between the selected items.", "muted", True))
            else:
                self.build()
        for part in self._parts:
            part.refresh()

    def common(self, describe: Callable[[Any], Hashable]) -> Hashable:
        descriptions = set(map(describe, self.binding.values()))
        return descriptions.pop() if len(descriptions) == 1 else MIXED


class FixedEditor(NestedEditor):
    def __init__(self, binding: Binding, make_editor: EditorMaker) -> None:
        super().__init__(binding, make_editor)
        self.wide = any(part.form == "record" for part in binding.type.parts)

    def build(self) -> None:
        parts = self.binding.type.parts
        for index, part_type in enumerate(parts):
            editor = self.part(self.binding.child(index, part_type))
            number = [label(f"{index + 1}", "muted")] if len(parts) > 2 else []
            self.body.addLayout(row(*number, editor))


class ListEditor(NestedEditor):
    def __init__(self, binding: Binding, make_editor: EditorMaker) -> None:
        super().__init__(binding, make_editor)
        self._member_type = binding.type.parts[0]
        self.wide = self._member_type.form == "record"

    def structure(self) -> Hashable:
        return self.common(len)

    def build(self) -> None:
        length = len(self.binding.values()[0])
        for index in range(length):
            self.body.addWidget(self._entry(index))
        if len(self._member_type.classes) > 1:
            adder = add_button(self.binding, self._offer_kinds)
        else:
            adder = button("Add", theme.icon("plus", theme.current().accent), self._add, "link")
            adder.setAccessibleName(f"Add to {self.binding.title}")
        self.body.addLayout(row(adder, None))

    def _entry(self, index: int) -> QWidget:
        editor = self.part(self.binding.child(index, self._member_type))
        remove = icon_button("close", "Remove", lambda: self._remove(index))
        if not self.wide:
            return framed(row(editor, remove))
        earlier = icon_button("arrow-up", "Move up", lambda: self._swap_with_previous(index))
        earlier.setEnabled(index > 0)
        if isinstance(editor, UnionEditor):
            editor.take_buttons(earlier, remove)
            return framed(column(editor, margin=5), "card")
        heading = row(label(f"{index + 1}", "muted"), None, earlier, remove)
        return framed(column(heading, editor, margin=5), "card")

    def _offer_kinds(self, menu: QMenu) -> None:
        for kind in self._member_type.classes:
            action = menu.addAction(_kind_label(kind))
            action.triggered.connect(lambda _=False, kind=kind: self._add_record(kind))

    def _add(self) -> None:
        self.binding.update(lambda old: (*old, self.binding.starting_value(self._member_type)))

    def _add_record(self, kind: type[Record]) -> None:
        self.binding.update(lambda old: (*old, self.binding.starting_record(kind)))

    def _remove(self, index: int) -> None:
        self.binding.update(lambda old: old[:index] + old[index + 1 :])

    def _swap_with_previous(self, index: int) -> None:
        self.binding.update(
            lambda old: (*old[: index - 1], old[index], old[index - 1], *old[index + 1 :])
        )


class MappingEditor(NestedEditor):
    """A value for each of some picked keys, such as an amount for each resource."""

    def __init__(self, binding: Binding, make_editor: EditorMaker) -> None:
        super().__init__(binding, make_editor)
        self._key_type, self._value_type = binding.type.parts
        self.wide = self._value_type.form in ("record", "mapping")

    def _shared_keys(self) -> list[tuple[str, str]]:
        first, *others = self.binding.values()
        names = self.binding.choices(self._key_type) or {}
        shared = (key for key in first if all(key in other for other in others))
        return [(key, names.get(key, f"{key} (unknown)")) for key in shared]

    def structure(self) -> Hashable:
        return tuple(self._shared_keys())

    def build(self) -> None:
        for key, name in self._shared_keys():
            self.body.addWidget(self._entry(key, name))
        adder = add_button(
            self.binding, lambda menu: offer_unused(menu, self.binding, self._key_type, self._add)
        )
        self.body.addLayout(row(adder, None))

    def _entry(self, key: str, name: str) -> QWidget:
        editor = self.part(self.binding.child(key, self._value_type, name))
        remove = icon_button("close", f"Remove {name}", lambda: self._remove(key))
        if self.wide:
            return framed(column(row(label(name, "name"), None, remove), editor, margin=5), "card")
        line = row(label(name, wrap=True), editor, remove)
        # So that the values stand in a column, whatever the names.
        line.setStretch(0, 1)
        return framed(line)

    def _add(self, key: str) -> None:
        def with_key(old: Mapping[str, object]) -> Mapping[str, object]:
            return (
                old if key in old else {**old, key: self.binding.starting_value(self._value_type)}
            )

        self.binding.update(with_key)

    def _remove(self, key: str) -> None:
        self.binding.update(lambda old: {each: old[each] for each in old if each != key})


class UnionEditor(NestedEditor):
    """Picks one kind of record, such as a kind of condition, and edits it."""

    def __init__(self, binding: Binding, make_editor: EditorMaker) -> None:
        super().__init__(binding, make_editor)
        self._kinds = binding.type.classes
        self._buttons: tuple[QWidget, ...] = ()

    def take_buttons(self, *buttons: QWidget) -> None:
        """Show a list's buttons for this entry beside its kind."""
        self._buttons = buttons

    def structure(self) -> Hashable:
        return self.common(type)

    def refresh(self) -> None:
        if self.structure() != self._structure:
            # They outlive the rebuilding of the row that they stand in.
            for kept in self._buttons:
                kept.setParent(None)
        super().refresh()

    def build(self) -> None:
        kind = type(self.binding.values()[0])
        combo = combo_box(f"Kind of {self.binding.title}")
        combo.addItems([_kind_label(each) for each in self._kinds])
        combo.setCurrentIndex(self._kinds.index(kind))
        combo.activated.connect(lambda index: self._become(self._kinds[index]))
        widen_list(combo)
        self.body.addLayout(row(combo, *self._buttons))
        record_type = FieldType("record", classes=(kind,))
        self.body.addWidget(self.part(self.binding.retyped(record_type)))
        can_be_grouped = any(map(self._members_field, self._kinds))
        if can_be_grouped and not self._buttons and not self._members_field(kind):
            icon = theme.icon("plus", theme.current().accent)
            self.body.addLayout(row(button("Add another", icon, self._add_another, "link"), None))

    def _members_field(self, kind: type[Record]) -> str | None:
        """The field in which this kind lists others of the union, if it is a group."""
        lists = (field for field in describe_fields(kind).values() if field.type.form == "list")
        members = (field.name for field in lists if field.type.parts[0].classes == self._kinds)
        return next(members, None)

    def _converted(self, old: Record, kind: type[Record]) -> Record:
        """The new kind keeps what it can: a group takes the old record in as its member."""
        members = self._members_field(kind)
        if members and not self._members_field(type(old)):
            return kind.model_validate({members: (old,)})
        before, after = describe_fields(type(old)), describe_fields(kind)
        shared = (name for name in old.model_fields_set if name in after and name != "kind")
        alike = [name for name in shared if before[name].type == after[name].type]
        return self.binding.starting_record(kind, **{name: getattr(old, name) for name in alike})

    def _become(self, kind: type[Record]) -> None:
        self.binding.update(lambda old: old if type(old) is kind else self._converted(old, kind))

    def _add_another(self) -> None:
        group = next(kind for kind in self._kinds if self._members_field(kind))
        members = str(self._members_field(group))
        second = self.binding.starting_record(self._kinds[0])
        self.binding.update(lambda old: group.model_validate({members: (old, second)}))


def _kind_label(kind: type[Record]) -> str:
    return kind.label if issubclass(kind, Tagged) else kind.__name__
