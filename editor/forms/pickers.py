"""Editors that choose from what the scenario offers: one value, or a list of them."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu, QToolButton

from editor import theme
from editor.forms.binding import (
    MIXED,
    MIXED_LABEL,
    Binding,
    FieldEditor,
    blank_label,
    refers_to_areas,
)
from editor.forms.inputs import combo_box, widen_list
from editor.widgets import (
    FlowLayout,
    as_tooltip,
    button,
    empty_layout,
    icon_button,
    menu_button,
    row,
    without_mnemonics,
)
from model.schema.introspection import FieldType

_SORTED_FROM = 16
_MOST_CHIPS = 200


def in_menu_order(choices: Mapping[str, str]) -> list[tuple[str, str]]:
    """A short list keeps the designer's order; a long one is alphabetical."""
    entries = list(choices.items())
    if len(entries) >= _SORTED_FROM:
        entries.sort(key=lambda entry: entry[1].casefold())
    return entries


def add_button(binding: Binding, fill: Callable[[QMenu], None]) -> QToolButton:
    made = menu_button("Add", theme.icon("plus", theme.current().accent), fill, "link")
    made.setAccessibleName(f"Add to {binding.title}")
    return made


def offer_unused(
    menu: QMenu, binding: Binding, field_type: FieldType, add: Callable[[str], None]
) -> None:
    """List the choices that some selected item does not have yet."""
    held = binding.values()
    for value, text in in_menu_order(binding.choices(field_type) or {}):
        if not all(value in members for members in held):
            action = menu.addAction(binding.icon(field_type, value), without_mnemonics(text))
            action.triggered.connect(lambda _=False, value=value: add(value))


def _map_switch(binding: Binding, on_pick: Callable[[str], None], many: bool) -> QToolButton:
    if many:
        icon = theme.icon("crosshairs-gps", theme.current().accent)
        switch = button("Pick on the map", icon, role="link")
    else:
        switch = icon_button("crosshairs-gps", "Pick on the map")
    switch.setCheckable(True)
    if binding.picker:
        binding.picker.pick_areas(switch, on_pick, many)
    else:
        switch.hide()
    return switch


class PickerEditor(FieldEditor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._entries: list[tuple[str | None, str]] = []
        self._combo = combo_box(binding.title)
        self._combo.setPlaceholderText(MIXED_LABEL)
        self._combo.activated.connect(lambda index: binding.set(self._entries[index][0]))
        layout = row(self._combo)
        if refers_to_areas(binding.type):
            layout.addWidget(_map_switch(binding, binding.set, many=False))
        self.setLayout(layout)

    def choices(self) -> Mapping[str, str]:
        return self.binding.choices(self.binding.type) or {}

    def icon(self, value: str | None) -> QIcon:
        return self.binding.icon(self.binding.type, value)

    def refresh(self) -> None:
        value, choices = self.binding.value(), self.choices()
        entries: list[tuple[str | None, str]] = [*in_menu_order(choices)]
        if self.binding.type.optional:
            entries.insert(0, (None, blank_label(self.binding.type)))
        if isinstance(value, str) and value not in choices:
            entries.append((value, f"{value} (unknown)"))
        if entries != self._entries:
            self._entries = entries
            self._combo.clear()
            for key, text in entries:
                self._combo.addItem(self.icon(key), text)
            widen_list(self._combo)
        keys = [key for key, _ in entries]
        self._combo.setCurrentIndex(-1 if value is MIXED else keys.index(value))


class ChipsEditor(FieldEditor):
    """A list of picked values, each a chip that a click removes."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._member_type = binding.type.parts[0]
        self.wide = refers_to_areas(self._member_type)
        self._shown: list[tuple[str, str]] | None = None
        self._flow = FlowLayout()
        self._buttons = [
            add_button(
                binding, lambda menu: offer_unused(menu, binding, self._member_type, self._add)
            )
        ]
        if self.wide:
            self._buttons.append(_map_switch(binding, self._toggle, many=True))
        self.setLayout(self._flow)

    def _add(self, value: str) -> None:
        self.binding.update(lambda members: members if value in members else (*members, value))

    def _remove(self, value: str) -> None:
        self.binding.update(lambda members: tuple(each for each in members if each != value))

    def _toggle(self, value: str) -> None:
        held_by_all = all(value in members for members in self.binding.values())
        (self._remove if held_by_all else self._add)(value)

    def refresh(self) -> None:
        lists, choices = self.binding.values(), self.binding.choices(self._member_type) or {}
        shown = []
        for value in dict.fromkeys(value for members in lists for value in members):
            note = "" if all(value in members for members in lists) else " (some)"
            shown.append((value, choices.get(value, f"{value} (unknown)") + note))
        if shown != self._shown:
            self._shown = shown
            self._lay_out(shown)

    def _lay_out(self, shown: list[tuple[str, str]]) -> None:
        for kept in self._buttons:
            self._flow.removeWidget(kept)
        empty_layout(self._flow)
        for value, text in shown[:_MOST_CHIPS]:
            chip = button(f"{text}  ×", self.binding.icon(self._member_type, value), role="chip")
            chip.setToolTip(as_tooltip(f"Remove {text}"))
            chip.clicked.connect(lambda _=False, value=value: self._remove(value))
            self._flow.addWidget(chip)
        if len(shown) > _MOST_CHIPS:
            self._flow.addWidget(button(f"and {len(shown) - _MOST_CHIPS:,} more"))
        for kept in self._buttons:
            self._flow.addWidget(kept)
