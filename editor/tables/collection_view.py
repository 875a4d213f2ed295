"""A collection as a spreadsheet, whose selection follows the document's."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QShowEvent

from editor.document import Document
from editor.tables.cell_view import CellView
from editor.tables.collection_model import CollectionModel


class CollectionView(CellView):
    rows: CollectionModel

    def __init__(self, document: Document, collection: str) -> None:
        super().__init__(CollectionModel(document, collection), f"Table of {collection}")
        self._document = document
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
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
            self._document.select_items(self.rows.collection, (self.rows.ids[row] for row in rows))

    def _follow_selection(self) -> None:
        if self.hasFocus() or not self.isVisible():
            return
        wanted, selection = set(self._document.selected(self.rows.collection)), QItemSelection()
        for row, item_id in enumerate(self.rows.ids):
            if item_id in wanted:
                selection.select(self.rows.index(row, 0), self.rows.index(row, 0))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if len(wanted) == 1 and not selection.isEmpty():
            self.scrollTo(selection.indexes()[0])
