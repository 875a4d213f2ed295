"""One collection of the document as a table, sorted and filtered."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from editor.document import Document
from editor.item_icons import reference_icon
from model.cells import cell_text, columns, with_cells
from model.searching import matches, natural_order

Index: TypeAlias = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()


class SpreadsheetModel(QAbstractTableModel):
    """Rows keep their places through an edit, so that the one being edited never jumps away."""

    def __init__(self, document: Document, collection: str) -> None:
        super().__init__(document)
        self.collection = collection
        self.columns = columns(document.scenario, collection)
        self.ids: list[str] = []
        self._document = document
        self._known: set[str] = set()
        self._query = ""
        self._order = (-1, Qt.SortOrder.AscendingOrder)

    def text(self, item_id: str, column: int) -> str:
        return cell_text(self._document.scenario, self.collection, item_id, self.columns[column])

    def follow_document(self) -> None:
        if self._document.scenario.collection(self.collection).keys() != self._known:
            self._list_rows()
        elif self.ids:
            last = self.index(len(self.ids) - 1, len(self.columns) - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def filter(self, query: str) -> None:
        self._query = query
        self._list_rows()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self._list_rows()

    def _list_rows(self) -> None:
        self.beginResetModel()
        self.ids = list(self._document.scenario.collection(self.collection))
        self._known = set(self.ids)
        if self._query.strip():
            self.ids = [key for key in self.ids if matches(self._query, self._row_text(key))]
        column, order = self._order
        if column >= 0:
            self.ids.sort(
                key=lambda item_id: natural_order(self.text(item_id, column)),
                reverse=order == Qt.SortOrder.DescendingOrder,
            )
        self.endResetModel()

    def _row_text(self, item_id: str) -> str:
        return " ".join(self.text(item_id, column) for column in range(len(self.columns)))

    def set_cells(self, label: str, rows: Sequence[tuple[int, Mapping[int, str]]]) -> bool:
        """Texts by row and column, as one edit. A row past the last is a new item."""
        named = [
            (
                self.ids[row] if row < len(self.ids) else None,
                {self.columns[column].name: text for column, text in cells.items()},
            )
            for row, cells in rows
        ]
        return self._document.edit(
            label, lambda scenario: with_cells(scenario, self.collection, named)
        )

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        scenario, item_id = self._document.scenario, self.ids[index.row()]
        item, field = (
            scenario.collection(self.collection).get(item_id),
            self.columns[index.column()],
        )
        if item is None:
            return None
        if role in (Role.DisplayRole, Role.EditRole):
            return self.text(item_id, index.column())
        if role == Role.DecorationRole and field.type.form == "text":
            icon = reference_icon(scenario, field.type, getattr(item, field.name))
            return None if icon.isNull() else icon
        if role == Role.TextAlignmentRole and field.type.form in ("integer", "number"):
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        return self.set_cells("Change a cell", [(index.row(), {index.column(): str(value)})])
