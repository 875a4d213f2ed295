"""The wide pane under the map, which shows one table at a time."""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QMenu, QWidget

from editor import theme
from editor.document import Document
from editor.forms.binding import Binding
from editor.tables.collection_view import CollectionView
from editor.tables.grid import Grid
from editor.tables.report_view import ReportView
from editor.tools.catalogue import MADE_WITH_A_TOOL
from editor.widgets import (
    button,
    empty_layout,
    framed,
    icon_button,
    label,
    menu_button,
    row,
    stacked_tightly,
    without_mnemonics,
)
from engine.registry import ruleset_of
from model.finding_tables import own_parts, table_at
from model.schema.introspection import describe_fields
from model.schema.scenario import Path, item_classes

_ALWAYS_OFFERED = ("areas", "forces")
_READ_AS_SENTENCES = ("victory", "events")
_FILTER_WIDTH = 180


class Page(NamedTuple):
    title: str
    show: Callable[[], object]


class TablePane(QWidget):
    opened = Signal()
    closed = Signal()

    def __init__(self, document: Document, add_item: Callable[[str], None]) -> None:
        super().__init__()
        self._document, self._add_item = document, add_item
        self.page: QWidget | None = None
        self._grid_path: Path = ()
        self._title = label(role="name")
        self._chips = {
            name: button(name.title(), None, functools.partial(self.show_collection, name), "chip")
            for name in _ALWAYS_OFFERED
        }
        for chip in self._chips.values():
            chip.setCheckable(True)
        more = menu_button("Other tables", theme.icon("chevron-down"), self._offer_all, "chip")
        self._own_buttons = row()
        close = icon_button("close", "Close the table", self.closed.emit)
        heading = row(self._title, self._own_buttons, None, *self._chips.values(), more, close)
        heading.setContentsMargins(10, 5, 10, 5)
        heading.insertSpacing(1, 10)
        self._body = stacked_tightly(framed(heading, "bar"))
        self.setLayout(self._body)
        document.changed.connect(self._follow_document)

    def tables(self) -> Iterator[Page]:
        """The scenario's own, then its collections."""
        scenario = self._document.scenario
        for name, field in own_parts(type(scenario)).items():
            if table_at(scenario, (name,)):
                yield Page(field.title, functools.partial(self.show_grid, (name,)))
        for name in item_classes(type(scenario)):
            if self.can_list(name):
                title = describe_fields(type(scenario))[name].title
                yield Page(title, functools.partial(self.show_collection, name))

    def reports(self) -> Iterator[Page]:
        for key, report in ruleset_of(self._document.scenario).reports.items():
            yield Page(report.title, functools.partial(self.show_report, key))

    @staticmethod
    def can_list(collection: str) -> bool:
        return collection not in _READ_AS_SENTENCES

    def show_collection(self, collection: str) -> None:
        schema, view = type(self._document.scenario), CollectionView(self._document, collection)
        query = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        query.setAccessibleName("Filter the table")
        query.setFixedWidth(_FILTER_WIDTH)
        query.textChanged.connect(view.rows.filter)
        buttons = row(query)
        if collection not in MADE_WITH_A_TOOL:
            add = functools.partial(self._add_item, collection)
            icon = theme.icon("plus", theme.current().accent)
            buttons.addWidget(
                button(f"New {item_classes(schema)[collection].noun}", icon, add, "link")
            )
        self._show(describe_fields(schema)[collection].title, view, buttons)

    def show_grid(self, path: Path) -> bool:
        """Whether the path leads into a table, which is then shown at that cell."""
        found = table_at(self._document.scenario, path)
        if found is None:
            return False
        grid = Grid(Binding(self._document, None, (found.path,), found.type, found.title))
        self._grid_path = found.path
        self._show(found.title, grid, grid.buttons)
        grid.go_to(path[len(found.path) :])
        return True

    def show_report(self, key: str) -> None:
        report = ruleset_of(self._document.scenario).reports[key]
        view = ReportView(self._document, report)
        self._show(report.title, view, view.buttons)

    def reopen(self) -> None:
        if self.page is None:
            self.show_collection(_ALWAYS_OFFERED[0])
        else:
            self.opened.emit()

    def _show(self, title: str, page: QWidget, buttons: QLayout) -> None:
        self._drop_page()
        self.page = page
        self._title.setText(title)
        self._own_buttons.addLayout(buttons)
        self._body.addWidget(page, 1)
        for name, chip in self._chips.items():
            chip.setChecked(isinstance(page, CollectionView) and page.rows.collection == name)
        self.opened.emit()

    def _drop_page(self) -> None:
        if self.page:
            self.page.hide()
            self.page.deleteLater()
        self.page = None
        empty_layout(self._own_buttons)

    def _follow_document(self) -> None:
        if not isinstance(self.page, Grid):
            return
        if found := table_at(self._document.scenario, self._grid_path):
            self._title.setText(found.title)
            self.page.refresh()
        else:
            self._drop_page()
            self.closed.emit()

    def _offer_all(self, menu: QMenu) -> None:
        offer_pages(menu, self.tables())
        menu.addSeparator()
        offer_pages(menu, self.reports())


def offer_pages(menu: QMenu, pages: Iterator[Page]) -> None:
    for title, show in pages:
        action = menu.addAction(without_mnemonics(title))
        action.triggered.connect(lambda _=False, show=show: show())
