"""One collection of the document as a table, sorted and filtered."""

from PySide6.QtCore import Qt

from editor.document import Document
from editor.tables.cell_model import CellModel, Texts
from editor.tools.catalogue import MADE_WITH_A_TOOL
from model.cell_text import Cell, cell_text
from model.cells import columns, item_cell, with_cells
from model.schema.scenario import Scenario, item_classes
from model.searching import matches, natural_order


class CollectionModel(CellModel):
    """Rows keep their places through an edit, so that the one being edited never jumps away."""

    def __init__(self, document: Document, collection: str) -> None:
        super().__init__()
        self.collection = collection
        self.columns = columns(document.scenario, collection)
        self.ids: list[str] = []
        self._document = document
        self._known: list[str] = []
        self._query = ""
        self._order = (-1, Qt.SortOrder.AscendingOrder)

    @property
    def scenario(self) -> Scenario:
        return self._document.scenario

    def line_count(self) -> int:
        return len(self.ids)

    def cell(self, line: int, column: int) -> Cell | None:
        if self.ids[line] not in self.scenario.collection(self.collection):
            return None
        return item_cell(self.scenario, self.collection, self.ids[line], self.columns[column])

    def text(self, item_id: str, column: int) -> str:
        cell = item_cell(self.scenario, self.collection, item_id, self.columns[column])
        return cell_text(self.scenario, cell)

    def refuse(self, reason: str) -> None:
        self._document.refused.emit(reason)

    def follow_document(self) -> None:
        listed = columns(self.scenario, self.collection)
        if list(self.scenario.collection(self.collection)) != self._known or listed != self.columns:
            self._list_rows()
        else:
            self.announce_cells()

    def filter(self, query: str) -> None:
        self._query = query
        self._list_rows()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self._list_rows()

    def _list_rows(self) -> None:
        self.beginResetModel()
        self.columns = columns(self.scenario, self.collection)
        self._known = list(self.scenario.collection(self.collection))
        self.ids = list(self._known)
        if self._query.strip():
            self.ids = [key for key in self.ids if matches(self._query, self._row_text(key))]
        column, order = self._order
        if 0 <= column < len(self.columns):
            self.ids.sort(
                key=lambda item_id: natural_order(self.text(item_id, column)),
                reverse=order == Qt.SortOrder.DescendingOrder,
            )
        self.endResetModel()

    def _row_text(self, item_id: str) -> str:
        return " ".join(self.text(item_id, column) for column in range(len(self.columns)))

    def set_cells(self, label: str, texts: Texts) -> bool:
        rows = [(self.ids[row] if row < len(self.ids) else None, cells) for row, cells in texts]
        is_drawn = self.collection in MADE_WITH_A_TOOL and self.collection != "forces"
        if is_drawn and any(item_id is None for item_id, _ in rows):
            noun = item_classes(type(self.scenario))[self.collection].noun
            self.refuse(f"The pasted cells run past the last {noun}.")
            return False
        return self._document.edit(
            label, lambda scenario: with_cells(scenario, self.collection, rows)
        )
