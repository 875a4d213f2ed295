"""Ties a form's widget to one field of one or several selected items."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Protocol

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QWidget

from editor.item_icons import reference_icon
from model.edits.values import EditError, exists, set_value, value_at
from model.references import picker_values
from model.schema.introspection import FieldType, describe_fields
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
    paths: tuple[Path, ...]
    type: FieldType
    title: str

    @property
    def scenario(self) -> Scenario:
        return self.store.scenario

    def values(self) -> list[Any]:
        return [value_at(self.store.root, path) for path in self.paths]

    def value(self) -> Any:
        first, *others = self.values()
        return first if all(other == first for other in others) else MIXED

    def child(self, step: str | int, field_type: FieldType, title: str = "") -> "Binding":
        paths = tuple((*path, step) for path in self.paths)
        return replace(self, paths=paths, type=field_type, title=title or self.title)

    def retyped(self, field_type: FieldType) -> "Binding":
        return replace(self, type=field_type)

    def is_live(self) -> bool:
        return all(exists(self.store.root, path) for path in self.paths)

    def set(self, value: object, typed: bool = False) -> None:
        """What is `typed` into one field undoes as one step."""
        self.update(lambda _: value, typed)

    def update(self, change: Callable[[Any], object], typed: bool = False) -> None:
        def edit(root: Record) -> Record:
            # A widget on its way out can still report a last change.
            for path in (path for path in self.paths if exists(root, path)):
                root = set_value(root, path, change(value_at(root, path)))
            return root

        self.store.edit(f"Change “{self.title}”", edit, self.paths if typed else None)

    def choices(self, field_type: FieldType) -> Mapping[str, str] | None:
        path = self.paths[0]
        enclosing = (value_at(self.store.root, path[:end]) for end in reversed(range(len(path))))
        holder = next(value for value in enclosing if isinstance(value, Record))
        return picker_values(self.scenario, field_type, holder)

    def icon(self, field_type: FieldType, value: str | None) -> QIcon:
        return reference_icon(self.scenario, field_type, value)

    def starting_value(self, field_type: FieldType) -> object:
        """What a newly added member of this type holds."""
        if field_type.form == "record":
            return self.starting_record(field_type.classes[0])
        if (choices := self.choices(field_type)) is not None:
            if not choices and not field_type.optional:
                raise EditError(f"There is nothing to choose for “{self.title}” yet.")
            return next(iter(choices), None)
        if field_type.form in ("integer", "number"):
            return max(field_type.limit("ge") or 1, 1)
        if field_type.form == "fixed":
            return tuple(map(self.starting_value, field_type.parts))
        return {"switch": False, "list": (), "mapping": {}}.get(field_type.form, "")

    def starting_record(self, record_class: RecordClass, **values: object) -> Record:
        for name, field in describe_fields(record_class).items():
            if name not in values and record_class.model_fields[name].is_required():
                values[name] = self.starting_value(field.type)
        return record_class.model_validate(values)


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
