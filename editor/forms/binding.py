"""Ties a form's widget to one field of one or several selected items."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Protocol

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QWidget

from editor.item_icons import reference_icon
from model.cell_text import holder_at
from model.edits.creating import starting_record, starting_value
from model.edits.values import exists, set_value, value_at
from model.references import picker_values
from model.schema.introspection import FieldType
from model.schema.markers import Blank, Ref
from model.schema.record import Record
from model.schema.scenario import Path, Scenario

RecordClass = type[Record]

MIXED: Final = object()
"""Stands for a value that differs between the selected items."""
MIXED_LABEL = "(several)"


class Store(Protocol):
    """What a form edits: the document, or some settings."""

    @property
    def root(self) -> Record:
        """Where the paths start."""

    @property
    def scenario(self) -> Scenario: ...

    def edit(self, label: str, edit: Callable[[Any], Any], gesture: Hashable = None) -> bool: ...


class AreaPicker(Protocol):
    def pick_areas(
        self, switch: QAbstractButton, on_pick: Callable[[str], None], many: bool
    ) -> None:
        """While `switch` is checked, report the areas clicked on the map."""


@dataclass(frozen=True)
class Binding:
    store: Store
    picker: AreaPicker | None
    first_paths: tuple[Path, ...]
    """As they were when the form was built."""
    type: FieldType
    title: str
    enlarge: Callable[[Path], object] | None = None
    """Opens the table at a path in a large pane."""
    locate: Callable[[Path], Path] | None = None
    """Where a first path leads now, if the item's id can change under the form."""

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(map(self.locate, self.first_paths)) if self.locate else self.first_paths

    @property
    def scenario(self) -> Scenario:
        return self.store.scenario

    def values(self) -> list[Any]:
        return [value_at(self.store.root, path) for path in self.paths]

    def value(self) -> Any:
        first, *others = self.values()
        return first if all(other == first for other in others) else MIXED

    def child(self, step: str | int, field_type: FieldType, title: str = "") -> "Binding":
        paths = tuple((*path, step) for path in self.first_paths)
        return replace(self, first_paths=paths, type=field_type, title=title or self.title)

    def retyped(self, field_type: FieldType) -> "Binding":
        return replace(self, type=field_type)

    def is_live(self) -> bool:
        return all(exists(self.store.root, path) for path in self.paths)

    def set(self, value: object, typed: bool = False) -> None:
        """What is `typed` into one field undoes as one step."""
        self.update(lambda _: value, typed)

    def update(self, change: Callable[[Any], object], typed: bool = False) -> bool:
        def edit(root: Record) -> Record:
            # A widget on its way out can still report a last change.
            for path in (path for path in self.paths if exists(root, path)):
                root = set_value(root, path, change(value_at(root, path)))
            return root

        return self.store.edit(f"Change “{self.title}”", edit, self.first_paths if typed else None)

    def choices(self, field_type: FieldType) -> Mapping[str, str] | None:
        return picker_values(self.scenario, field_type, self.holder())

    def holder(self) -> Record:
        return holder_at(self.store.root, self.paths[0], self.store.root)

    def icon(self, field_type: FieldType, value: str | None) -> QIcon:
        return reference_icon(self.scenario, field_type, value)

    def starting_value(self, field_type: FieldType) -> object:
        """What a newly added member of this type holds."""
        return starting_value(self.scenario, self.holder(), field_type, self.title)

    def starting_record(self, record_class: RecordClass, **values: object) -> Record:
        return starting_record(self.scenario, self.holder(), record_class, **values)


def blank_label(field_type: FieldType) -> str:
    blank = field_type.marker(Blank)
    return blank.label if blank else "None"


def refers_to_areas(field_type: FieldType) -> bool:
    ref = field_type.marker(Ref)
    return ref is not None and "areas" in ref.collections


class FieldEditor(QWidget):
    """Shows a value, and asks the document to change it. It never changes anything itself."""

    wide = False
    """Whether it needs the form's whole width, with its label above."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self.binding = binding

    def refresh(self) -> None:
        """Show the value as it is now."""
