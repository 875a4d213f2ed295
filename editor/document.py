"""The open scenario: the one route for every edit, with its undo history and selection."""

import pathlib
from collections.abc import Callable, Hashable, Iterable
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from model.edits.values import EditError, exists, value_at
from model.geometry.edits import GeometryError
from model.schema.scenario import Path, Scenario

Edit: TypeAlias = Callable[[Scenario], Scenario]
Selection: TypeAlias = tuple[Path, ...]
"""Items of one collection, or else one whole collection or part of the scenario."""


class Document(QObject):
    changed = Signal()
    selection_changed = Signal()
    refused = Signal(str)

    def __init__(self, scenario: Scenario, path: pathlib.Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.scenario = scenario
        self.as_opened = scenario
        self.path = path
        self.shipped: pathlib.Path | None = None
        """The shipped scenario of which it was opened as a copy."""
        self.selection: Selection = ()
        self.history = QUndoStack(self)
        self._selections_made = 0

    @property
    def root(self) -> Scenario:
        return self.scenario

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    def edit(self, label: str, edit: Edit, gesture: Hashable = None) -> bool:
        """Make one undoable edit, or say why not. Edits in a row by one `gesture` undo as one."""
        return self.edit_ids(label, lambda scenario: (edit(scenario), self.selection), gesture)

    def edit_ids(
        self,
        label: str,
        edit: Callable[[Scenario], tuple[Scenario, Selection]],
        gesture: Hashable = None,
    ) -> bool:
        """For an edit that may change the ids of what is selected, and returns its new paths."""
        try:
            after, selection = edit(self.scenario)
        except (EditError, GeometryError) as refusal:
            self.refused.emit(str(refusal))
            return False
        if after is not self.scenario:
            merge_key = (gesture, self._selections_made) if gesture else None
            moved = None if selection == self.selection else selection
            self.history.push(_Change(self, label, after, merge_key, moved))
        return True

    def edit_and_select(
        self,
        label: str,
        collection: str,
        edit: Callable[[Scenario], tuple[Scenario, str | list[str]]],
    ) -> bool:
        """For an edit that also returns the id or ids of what it made."""
        made: list[str] = []

        def noting_ids(scenario: Scenario) -> Scenario:
            after, ids = edit(scenario)
            made.extend([ids] if isinstance(ids, str) else ids)
            return after

        if done := self.edit(label, noting_ids):
            self.select_items(collection, made)
        return done

    def select(self, *paths: Path) -> None:
        if paths != self.selection:
            self.selection = paths
            self._selections_made += 1
            self.selection_changed.emit()

    def select_items(self, collection: str, ids: Iterable[str]) -> None:
        self.select(*((collection, item_id) for item_id in dict.fromkeys(ids)))

    @property
    def selected_collection(self) -> str | None:
        """The collection that the selected items are from, if items are selected."""
        return str(self.selection[0][0]) if self.selection and len(self.selection[0]) == 2 else None

    def selected(self, collection: str | None) -> list[str]:
        if collection is None or collection != self.selected_collection:
            return []
        return [str(path[1]) for path in self.selection]

    def show_moved(self, scenario: Scenario, selection: Selection) -> None:
        """The same things under other ids are no new selection, so a gesture goes on."""
        made = self._selections_made
        self.show(scenario, selection)
        self._selections_made = made

    def show(self, scenario: Scenario, selection: Selection) -> None:
        """For the undo history alone: make this snapshot the current one."""
        self.scenario = scenario
        # First, so that nobody is told to redraw something that has gone.
        still_there = (path for path in selection if exists(scenario, path))
        self.select(*(path for path in still_there if value_at(scenario, path) is not None))
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(
        self,
        document: Document,
        label: str,
        after: Scenario,
        merge_key: Hashable,
        moved: Selection | None,
    ) -> None:
        super().__init__(label)
        self.document = document
        self.before = document.scenario
        self.after = after
        self.selection = document.selection
        self.merge_key = merge_key
        self.moved = moved

    def redo(self) -> None:
        if self.moved:
            self.document.show_moved(self.after, self.moved)
        else:
            self.document.show(self.after, self.document.selection)

    def undo(self) -> None:
        self.document.show(self.before, self.selection)

    def id(self) -> int:
        return 1 if self.merge_key else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other.merge_key != self.merge_key:
            return False
        self.after, self.moved = other.after, other.moved or self.moved
        if self.after == self.before:
            self.setObsolete(True)
            self.document.show(self.before, self.document.selection)
        return True
