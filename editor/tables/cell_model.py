"""What every editable table has: typed cells in lines, which are rows unless it is turned."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from editor.item_icons import reference_icon, swatch
from editor.widgets import as_tooltip
from model.cell_text import Cell, cell_text, limits_text
from model.columns import Column
from model.schema.markers import Colour
from model.schema.scenario import Scenario

Index: TypeAlias = QModelIndex | QPersistentModelIndex
Texts: TypeAlias = Sequence[tuple[int, Mapping[int, str]]]
"""By line and column. A line past the last is a new one."""
Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()


class CellModel(QAbstractTableModel):
    is_turned = False
    columns: list[Column]

    @property
    def scenario(self) -> Scenario:
        raise NotImplementedError

    def line_count(self) -> int:
        raise NotImplementedError

    def cell(self, line: int, column: int) -> Cell | None:
        """None for a line that has gone since the table was last listed."""
        raise NotImplementedError

    def set_cells(self, label: str, texts: Texts) -> bool:
        """As one edit."""
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        raise NotImplementedError

    def line_heading(self, line: int) -> str:
        return ""

    def place(self, index: Index) -> tuple[int, int]:
        """The line and the column."""
        return (index.column(), index.row()) if self.is_turned else (index.row(), index.column())

    def index_of(self, line: int, column: int) -> QModelIndex:
        return self.index(column, line) if self.is_turned else self.index(line, column)

    def text_at(self, line: int, column: int) -> str:
        cell = self.cell(line, column)
        return cell_text(self.scenario, cell) if cell else ""

    def announce_cells(self) -> None:
        if self.line_count():
            last = self.index_of(self.line_count() - 1, len(self.columns) - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns) if self.is_turned else self.line_count()

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else self.line_count() if self.is_turned else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if (orientation == Qt.Orientation.Horizontal) == self.is_turned:
            return self.line_heading(section) if role == Role.DisplayRole else None
        column = self.columns[section]
        if role == Role.ToolTipRole:
            limits = limits_text(column.type)
            return as_tooltip(f"{column.tip or column.title} ({limits})" if limits else column.tip)
        return column.title if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_switch = index.isValid() and self.columns[self.place(index)[1]].type.form == "switch"
        own = Qt.ItemFlag.ItemIsUserCheckable if is_switch else Qt.ItemFlag.ItemIsEditable
        return super().flags(index) | own

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        cell = self.cell(*self.place(index))
        if cell is None:
            return None
        if cell.type.form == "switch":
            state = Qt.CheckState.Checked if cell.value else Qt.CheckState.Unchecked
            return state if role == Role.CheckStateRole else None
        if role in (Role.DisplayRole, Role.EditRole):
            return cell_text(self.scenario, cell)
        if role == Role.DecorationRole and cell.type.form == "text" and cell.value:
            icon = self._icon(cell)
            return None if icon.isNull() else icon
        is_figure = cell.type.form in ("integer", "number")
        if role == Role.TextAlignmentRole and (is_figure or self.is_turned):
            return Qt.AlignmentFlag.AlignCenter
        return None

    def _icon(self, cell: Cell) -> QIcon:
        if cell.type.marker(Colour):
            return swatch(cell.value)
        return reference_icon(self.scenario, cell.type, cell.value)

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        line, column = self.place(index)
        if role == Role.CheckStateRole:
            value = "Yes" if Qt.CheckState(value) == Qt.CheckState.Checked else "No"
        return self.set_cells("Change a cell", [(line, {column: str(value)})])
