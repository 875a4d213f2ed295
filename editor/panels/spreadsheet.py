"""Areas and forces as a spreadsheet, with sort, filter, copy and paste."""

import csv
import functools
import io
from collections import defaultdict
from collections.abc import Callable

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCompleter,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.document import Document
from editor.panels.spreadsheet_model import Index, SpreadsheetModel
from editor.widgets import button, icon_button, label, panel_heading, stacked_tightly
from model.references import picker_values
from model.searching import folded

_COLLECTIONS = ("areas", "forces")
_ROW_HEIGHT = 24
_ROWS_MEASURED = 60
_FILTER_WIDTH = 220


class _CompletingDelegate(QStyledItemDelegate):
    def __init__(self, table: "_Table") -> None:
        super().__init__(table)
        self._table = table

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = QLineEdit(parent)
        scenario, rows = self._table.document.scenario, self._table.rows
        item = scenario.collection(rows.collection)[rows.ids[index.row()]]
        if choices := picker_values(scenario, rows.columns[index.column()].type, item):
            completer = QCompleter(list(choices.values()), line)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            line.setCompleter(completer)
        return line


class _Table(QTableView):
    def __init__(self, document: Document, collection: str) -> None:
        super().__init__()
        self.document = document
        self.rows = SpreadsheetModel(document, collection)
        self.setModel(self.rows)
        self.setAccessibleName(f"Table of {collection}")
        self.setItemDelegate(_CompletingDelegate(self))
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self.rows.sort)
        self.selectionModel().selectionChanged.connect(self._select_items)
        document.changed.connect(self._follow_document)
        document.selection_changed.connect(self._follow_selection)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.rows.follow_document()
        self.resizeColumnsToContents()
        self._follow_selection()

    def _follow_document(self) -> None:
        if self.isVisible():
            self.rows.follow_document()

    def _selected_rows(self) -> list[int]:
        ranges = self.selectionModel().selection().toList()
        return sorted({row for each in ranges for row in range(each.top(), each.bottom() + 1)})

    def _select_items(self) -> None:
        if self.hasFocus() and (rows := self._selected_rows()):
            self.document.select_items(self.rows.collection, (self.rows.ids[row] for row in rows))

    def _follow_selection(self) -> None:
        if self.hasFocus() or not self.isVisible():
            return
        wanted, selection = set(self.document.selected(self.rows.collection)), QItemSelection()
        for row, item_id in enumerate(self.rows.ids):
            if item_id in wanted:
                selection.select(self.rows.index(row, 0), self.rows.index(row, 0))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if len(wanted) == 1 and not selection.isEmpty():
            self.scrollTo(selection.indexes()[0])

    def _handler(self, event: QKeyEvent) -> Callable[[], None] | None:
        keys = QKeySequence.StandardKey
        handlers: dict[QKeySequence.StandardKey, Callable[[], None]] = {
            keys.Copy: self._copy,
            keys.Paste: self._paste,
            keys.Delete: functools.partial(self._fill, "Clear cells", ""),
            keys.SelectAll: self.selectAll,
        }
        return next((handler for key, handler in handlers.items() if event.matches(key)), None)

    def event(self, event: QEvent) -> bool:
        # Typing goes into the cell, rather than to the window's one-letter shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_typing = event.text().strip().isprintable() and event.text().strip()
            is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if (
                self._handler(event)
                or event.key() == Qt.Key.Key_F2
                or (is_typing and not is_command)
            ):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if handler := self._handler(event):
            handler()
        else:
            super().keyPressEvent(event)

    def _selected_cells(self) -> dict[int, list[int]]:
        cells = defaultdict(list)
        for index in sorted(self.selectedIndexes(), key=lambda each: (each.row(), each.column())):
            cells[index.row()].append(index.column())
        return cells

    def _copy(self) -> None:
        text = io.StringIO()
        csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(
            [self.rows.text(self.rows.ids[row], column) for column in columns]
            for row, columns in self._selected_cells().items()
        )
        QGuiApplication.clipboard().setText(text.getvalue())

    def _fill(self, what: str, text: str) -> None:
        cells = self._selected_cells().items()
        self.rows.set_cells(what, [(row, dict.fromkeys(columns, text)) for row, columns in cells])

    def _paste(self) -> None:
        """One value fills the selected cells; a block goes in from the first of them."""
        text = QGuiApplication.clipboard().text().removeprefix("\ufeff")
        try:
            block = list(csv.reader(io.StringIO(text, newline=None), csv.excel_tab))
        except csv.Error:
            self.document.refused.emit("The clipboard does not hold cells of a spreadsheet.")
            return
        if len(block) == 1 and len(block[0]) == 1:
            self._fill("Paste cells", block[0][0])
        elif block:
            self._paste_block(block)

    def _paste_block(self, block: list[list[str]]) -> None:
        top, (left, *_) = next(iter(self._selected_cells().items()), (len(self.rows.ids), [0]))
        titles = [folded(field.title) for field in self.rows.columns]
        headings = [folded(text.strip()) for text in block[0]]
        places = list(range(left, len(titles)))
        if headings and set(headings) <= set(titles):
            places, block = [titles.index(heading) for heading in headings], block[1:]
        rows = [
            (row, dict(zip(places, cells or [""], strict=False)))
            for row, cells in enumerate(block, start=top)
            if row < len(self.rows.ids) or any(map(str.strip, cells))
        ]
        if any(any(map(str.strip, cells[len(places) :])) for cells in block):
            self.document.refused.emit("The pasted cells run past the last column.")
        elif self.rows.collection == "areas" and rows and rows[-1][0] >= len(self.rows.ids):
            self.document.refused.emit("The pasted cells run past the last area.")
        else:
            self.rows.set_cells("Paste cells", rows)


class Spreadsheet(QWidget):
    closed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.tables = {collection: _Table(document, collection) for collection in _COLLECTIONS}
        self._filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self._filter.setAccessibleName("Filter the table")
        self._filter.setFixedWidth(_FILTER_WIDTH)
        self._filter.textChanged.connect(self._apply_filter)
        self._chips = QButtonGroup(self)
        for collection in _COLLECTIONS:
            show = functools.partial(self._show_table, collection)
            chip = button(collection.title(), on_click=show, role="chip")
            chip.setCheckable(True)
            self._chips.addButton(chip)
        advice = label(
            "Click a heading to sort. Copy and paste work with any spreadsheet.", "muted"
        )
        advice.setMinimumWidth(1)
        close = icon_button("close", "Close the table", self.closed.emit)
        heading = panel_heading("Table", *self._chips.buttons(), self._filter, advice, None, close)
        self.setLayout(stacked_tightly(heading, *self.tables.values()))
        self._chips.buttons()[0].click()

    def _show_table(self, collection: str) -> None:
        self._filter.clear()
        for name, table in self.tables.items():
            table.setHidden(name != collection)

    def _apply_filter(self, query: str) -> None:
        for table in self.tables.values():
            if not table.isHidden():
                table.rows.filter(query)
