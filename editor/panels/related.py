"""The inspector's lists of related things, each entry of which leads to the thing."""

import functools
from collections.abc import Callable, Hashable, Iterable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QToolButton, QWidget

from editor import theme
from editor.document import Document
from editor.force_moves import force_name
from editor.forms.binding import AreaPicker, Binding, FieldEditor
from editor.forms.plain_fields import NumberEditor
from editor.item_icons import item_icon
from editor.widgets import (
    FlowLayout,
    as_tooltip,
    button,
    column,
    empty_layout,
    icon_button,
    label,
    row,
)
from engine.play.view import set_up_pieces
from model.adjacency import neighbours_of
from model.edits.items import delete_items
from model.references import usages
from model.schema.board import Force
from model.schema.introspection import describe_fields
from model.schema.record import name_of
from model.schema.scenario import item_classes
from model.sentences import item_label, item_sentence

_MOST_LISTED = 40
_COUNT_WIDTH = 64
_COUNTER = QSize(28, 28)


class _Section(QWidget):
    """Rebuilds itself only when what it lists changes."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.body = column()
        self.setLayout(self.body)
        self._listed: Hashable = None

    def listed(self) -> Hashable: ...

    def build(self) -> None: ...

    def refresh(self) -> None:
        if (listed := self.listed()) != self._listed:
            self._listed = listed
            empty_layout(self.body)
            self.build()

    def labelled(self, items: Iterable[tuple[str, str]]) -> tuple[tuple[str, str, str], ...]:
        return tuple((*item, item_label(self.document.scenario, *item)) for item in items)

    def way_to(self, collection: str, item_id: str, text: str, role: str = "chip") -> QToolButton:
        select = functools.partial(self.document.select, (collection, item_id))
        return button(text, item_icon(self.document.scenario, collection, item_id), select, role)

    def add_chips(self, heading: str, items: list[tuple[str, str]]) -> None:
        flow = FlowLayout()
        for entry in self.labelled(items[:_MOST_LISTED]):
            flow.addWidget(self.way_to(*entry))
        if len(items) > _MOST_LISTED:
            flow.addWidget(label(f"and {len(items) - _MOST_LISTED:,} more", "muted"))
        if heading:
            self.body.addWidget(label(heading, "heading"))
        self.body.addLayout(flow)


class Neighbours(_Section):
    def __init__(self, document: Document, area_id: str) -> None:
        super().__init__(document)
        self._area_id = area_id

    def _areas(self) -> list[tuple[str, str]]:
        return [("areas", area) for area in neighbours_of(self.document.scenario, self._area_id)]

    def listed(self) -> Hashable:
        return self.labelled(self._areas())

    def build(self) -> None:
        self.add_chips("Adjacent to" if self._areas() else "Adjacent to nothing", self._areas())


class Usages(_Section):
    def __init__(self, document: Document, collection: str, item_id: Callable[[], str]) -> None:
        super().__init__(document)
        self._collection, self._item_id = collection, item_id

    def _users(self) -> list[tuple[str, str]]:
        scenario = self.document.scenario
        collections = set(item_classes(type(scenario)))
        if self._collection == "areas":
            collections.remove("forces")  # They have a list of their own.
        paths = (usage.path for usage in usages(scenario, self._collection, self._item_id()))
        users = ((str(path[0]), str(path[1])) for path in paths if path[0] in collections)
        return list(dict.fromkeys(users))

    def listed(self) -> Hashable:
        return self.labelled(self._users()[: _MOST_LISTED + 1])

    def build(self) -> None:
        if users := self._users():
            self.add_chips("Used by", users)


class AreaForces(_Section):
    def __init__(self, document: Document, picker: AreaPicker, area_id: str) -> None:
        super().__init__(document)
        self._picker, self._area_id = picker, area_id
        self._counts: list[FieldEditor] = []

    def _forces(self) -> list[tuple[str, str, bool, int]]:
        """Each with its name, whether it is a single counter, and its icon's key."""
        scenario, found = self.document.scenario, []
        for piece in set_up_pieces(scenario.forces).get(self._area_id, ()):
            force, icon = scenario.forces[piece.force], item_icon(scenario, "forces", piece.force)
            owner = name_of(scenario.powers, force.power) if force.power else ""
            text = force_name(scenario, force, owner, "aboard" if piece.aboard else "")
            found.append((piece.force, text, force.is_single, icon.cacheKey()))
        return found

    def listed(self) -> Hashable:
        return tuple(self._forces())

    def build(self) -> None:
        self._counts = []
        if forces := self._forces():
            self.body.addWidget(label("Forces", "heading"))
        for force_id, text, is_single, _ in forces:
            way = self.way_to("forces", force_id, text, "")
            way.setIconSize(_COUNTER)
            way.setMinimumWidth(_COUNT_WIDTH)
            way.setToolTip(as_tooltip(f"{text}. Click to edit it."))
            remove = functools.partial(self._remove, force_id)
            count = [] if is_single else [self._count_editor(force_id, text)]
            self.body.addLayout(
                row(way, None, *count, icon_button("close", f"Remove {text}", remove))
            )

    def _count_editor(self, force_id: str, name: str) -> FieldEditor:
        paths, kind = (("forces", force_id, "count"),), describe_fields(Force)["count"].type
        self._counts.append(NumberEditor(Binding(self.document, self._picker, paths, kind, name)))
        self._counts[-1].setFixedWidth(_COUNT_WIDTH)
        return self._counts[-1]

    def _remove(self, force_id: str) -> None:
        self.document.edit("Delete", lambda scenario: delete_items(scenario, "forces", {force_id}))

    def refresh(self) -> None:
        super().refresh()
        for count in self._counts:
            count.refresh()


class ItemList(_Section):
    """A whole collection. Victory rules and events are listed with their sentences."""

    def __init__(self, document: Document, collection: str, add: Callable[[str], None]) -> None:
        super().__init__(document)
        self._collection, self._add = collection, add

    def _sentences(self) -> dict[str, str]:
        scenario = self.document.scenario
        items = scenario.collection(self._collection)
        return {item_id: item_sentence(scenario, item) for item_id, item in items.items()}

    def listed(self) -> Hashable:
        sentences = self._sentences()
        return self.labelled((self._collection, key) for key in sentences), *sentences.values()

    def build(self) -> None:
        sentences = self._sentences()
        items = [(self._collection, item_id) for item_id in sentences]
        if any(sentences.values()):
            for collection, item_id, text in self.labelled(items):
                self.body.addLayout(row(self.way_to(collection, item_id, text, "link"), None))
                self.body.addWidget(label(sentences[item_id], "sentence", wrap=True))
        else:
            self.add_chips("", items)
        noun = item_classes(type(self.document.scenario))[self._collection].noun
        icon = theme.icon("plus", theme.current().accent)
        add = functools.partial(self._add, self._collection)
        self.body.addLayout(row(button(f"New {noun}", icon, add, "link"), None))
