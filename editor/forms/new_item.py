"""Lets a new item's id follow the name that is typed for it, under the form that is open."""

import re
from collections.abc import Hashable

from editor.document import Document, Edit, Selection
from model.edits.items import change_id, taken_ids, unused_id
from model.schema.scenario import Path, Scenario

_MADE_ON_THE_MAP = ("areas", "forces", "links", "labels")


def awaits_a_name(document: Document, collection: str, item_id: str) -> bool:
    """Whether it was added since the file was opened, and is still “Resource 1” by name and id."""
    if collection in _MADE_ON_THE_MAP or item_id in document.as_opened.collection(collection):
        return False
    name = document.scenario.collection(collection)[item_id].name
    return bool(re.search(r" \d+$", name)) and item_id.startswith(unused_id((), name))


class NewItem:
    """The document as the form of one such item sees it."""

    def __init__(self, document: Document, collection: str, item_id: str) -> None:
        self._document, self._collection = document, collection
        self.id = item_id
        self.is_editing = False

    @property
    def root(self) -> Scenario:
        return self._document.scenario

    @property
    def scenario(self) -> Scenario:
        return self._document.scenario

    def locate(self, path: Path) -> Path:
        return self._collection, self.id, *path[2:]

    def edit(self, label: str, edit: Edit, gesture: Hashable = None) -> bool:
        def with_its_id(before: Scenario) -> tuple[Scenario, Selection]:
            after, collection = edit(before), self._collection
            was, now = (each.collection(collection).get(self.id) for each in (before, after))
            if not (was and now and now.name.strip()) or was.name == now.name:
                return after, self._document.selection
            new_id = unused_id(taken_ids(after, collection) - {self.id}, now.name)
            after, self.id = change_id(after, collection, self.id, new_id), new_id
            return after, ((collection, new_id),)

        self.is_editing = True
        try:
            return self._document.edit_ids(label, with_its_id, gesture)
        finally:
            self.is_editing = False
