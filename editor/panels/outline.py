"""Everything in the scenario, as a searchable tree."""

import functools

from PySide6.QtCore import QPoint, QSignalBlocker, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from editor import theme
from editor.document import Document
from editor.item_icons import item_icon
from editor.own_art import accept_pictures
from editor.widgets import as_tooltip, column, icon_button, label, row
from model.finding_tables import own_parts
from model.schema.introspection import FieldDescription, describe_fields
from model.schema.record import name_of
from model.schema.scenario import Path, item_classes
from model.searching import matches, natural_order
from model.sentences import item_label
from model.tabular import fills_a_grid

# What a designer reaches for most comes first; a ruleset's own collections follow.
_ORDER = ("areas", "regions", "links", "labels", "forces", "victory", "events", "powers", "sides")
_BUTTON_WIDTH = 26


def _icon_of(part: FieldDescription) -> str:
    return "table" if fills_a_grid(part.type) else "tune-variant"


class _Entry(QTreeWidgetItem):
    def __init__(self, parent: QTreeWidget | QTreeWidgetItem, path: Path) -> None:
        super().__init__(parent)
        self.path = path


class Outline(QWidget):
    add_requested = Signal(str)
    """With the name of a collection."""
    chosen = Signal()
    activated = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the outline")
        self.search.addAction(theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._go_to_first_match)
        self.tree = self._make_tree()
        self._parts = [
            self._add_heading((), "Scenario", "book-open-variant"),
            self._add_heading(("options",), "Rule options", "tune-variant"),
            *(
                self._add_heading((name,), field.title, _icon_of(field))
                for name, field in own_parts(type(document.scenario)).items()
            ),
        ]
        collections = item_classes(type(document.scenario))
        self._sections = {
            name: self._add_section(name) for name in {**dict.fromkeys(_ORDER), **collections}
        }
        self._entries: dict[str, dict[str, _Entry]] = {name: {} for name in self._sections}
        self._no_match = label("Nothing has that name.", "muted")
        self._no_match.setIndent(10)
        self.setLayout(column(row(self.search, margin=6), self._no_match, self.tree))
        self._no_match.hide()
        document.changed.connect(self._refresh)
        document.selection_changed.connect(self._follow_selection)
        self._refresh()

    def _make_tree(self) -> QTreeWidget:
        tree = QTreeWidget(columnCount=2)
        tree.setHeaderHidden(True)
        tree.setIndentation(14)
        # Qt leaves the buttons where they were when a row above them grows to fit its icon.
        tree.setUniformRowHeights(True)
        tree.setAccessibleName("Outline")
        tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        header = tree.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(_BUTTON_WIDTH)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, _BUTTON_WIDTH)
        tree.itemSelectionChanged.connect(self._select)
        accept_pictures(tree.viewport(), self._document, self._paths_at)
        tree.itemExpanded.connect(self._refresh)
        tree.itemDoubleClicked.connect(lambda: self.activated.emit())
        return tree

    def _paths_at(self, point: QPoint) -> list[Path]:
        entry = self.tree.itemAt(point)
        return [entry.path] if isinstance(entry, _Entry) else []

    def _add_heading(self, path: Path, text: str, icon: str = "") -> _Entry:
        entry = _Entry(self.tree, path)
        entry.setText(0, text)
        entry.setFirstColumnSpanned(bool(icon))
        font = QFont(self.font())
        font.setBold(True)
        entry.setFont(0, font)
        if icon:
            entry.setIcon(0, theme.icon(icon, theme.current().muted))
        return entry

    def _add_section(self, collection: str) -> _Entry:
        section = self._add_heading((collection,), "")
        noun = item_classes(type(self._document.scenario))[collection].noun
        add = functools.partial(self.add_requested.emit, collection)
        adder = icon_button("plus", f"New {noun}", add)
        adder.setStyleSheet("QToolButton { padding: 0; }")
        self.tree.setItemWidget(section, 1, adder)
        return section

    def _matches(self, collection: str) -> dict[str, str]:
        scenario, query = self._document.scenario, self.search.text()
        found = {
            item_id: text
            for item_id in scenario.collection(collection)
            if matches(query, f"{(text := item_label(scenario, collection, item_id))} {item_id}")
        }
        if collection == "forces":
            places = {key: name_of(scenario.areas, scenario.area_of(key) or "") for key in found}
            order = sorted(found, key=lambda key: (scenario.forces[key].box or "", places[key]))
            return {key: found[key] for key in order}
        if collection in ("areas", "links"):
            return dict(sorted(found.items(), key=lambda entry: natural_order(entry[1])))
        return found

    def _search(self, text: str) -> None:
        with QSignalBlocker(self.tree):
            for part in self._parts:
                part.setHidden(not matches(text, part.text(0)))
            for collection, section in self._sections.items():
                section.setExpanded(bool(text.strip() and self._matches(collection)))
                section.setHidden(bool(text.strip()) and not section.isExpanded())
        headings = (*self._parts, *self._sections.values())
        self._no_match.setVisible(all(heading.isHidden() for heading in headings))
        self._refresh()
        self._follow_selection()

    def _go_to_first_match(self) -> None:
        for collection, section in self._sections.items():
            if section.isExpanded() and self._entries[collection]:
                self._document.select_items(collection, list(self._entries[collection])[:1])
                self.activated.emit()
                return

    def _refresh(self) -> None:
        scenario = self._document.scenario
        with QSignalBlocker(self.tree):
            for collection, section in self._sections.items():
                count = len(scenario.collection(collection))
                title = describe_fields(type(scenario))[collection].title
                section.setText(0, f"{title} ({count:,})" if count else title)
                policy = QTreeWidgetItem.ChildIndicatorPolicy
                section.setChildIndicatorPolicy(
                    policy.ShowIndicator if count else policy.DontShowIndicatorWhenChildless
                )
                # A closed section is filled when it opens, so a big map pays nothing for it.
                self._fill(collection, self._matches(collection) if section.isExpanded() else {})
            self._mark_selection()

    def _fill(self, collection: str, labels: dict[str, str]) -> None:
        section = self._sections[collection]
        if list(labels) != list(self._entries[collection]):
            entries = list(self._entries[collection].values())
            # Rows are used again if they can be, since taking them out scrolls the tree.
            if len(entries) != len(labels):
                section.takeChildren()
                entries = [_Entry(section, ()) for _ in labels]
            self._entries[collection] = dict(zip(labels, entries, strict=True))
            for key, entry in self._entries[collection].items():
                entry.path = (collection, key)
        for item_id, entry in self._entries[collection].items():
            if entry.text(0) != labels[item_id]:
                entry.setText(0, labels[item_id])
                entry.setToolTip(0, as_tooltip(labels[item_id]))
                entry.setFirstColumnSpanned(True)
            entry.setIcon(0, item_icon(self._document.scenario, collection, item_id))

    def _mark_selection(self) -> list[_Entry]:
        selected = set(self._document.selection)
        entries = [*self._parts, *self._sections.values()]
        entries += [entry for section in self._entries.values() for entry in section.values()]
        for entry in entries:
            if entry.isSelected() != (entry.path in selected):
                entry.setSelected(entry.path in selected)
        return [entry for entry in entries if entry.path in selected]

    def _follow_selection(self) -> None:
        with QSignalBlocker(self.tree):
            marked = self._mark_selection()
        if len(marked) == 1:
            self.tree.scrollToItem(marked[0])

    def open_section(self, collection: str) -> None:
        self.search.clear()
        self._sections[collection].setExpanded(True)
        self._follow_selection()

    def _select(self) -> None:
        paths = [item.path for item in self.tree.selectedItems() if isinstance(item, _Entry)]
        last = paths[-1] if paths else ()
        if len(last) == 2:
            paths = [path for path in paths if len(path) == 2 and path[0] == last[0]]
        else:
            paths = paths[-1:]
        self._document.select(*paths)
        self.chosen.emit()
