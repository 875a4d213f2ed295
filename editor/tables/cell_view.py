"""A table whose cells are typed or picked, and copied to and from any spreadsheet."""

import csv
import functools
import io
from collections import defaultdict
from collections.abc import Callable, Iterable

from PySide6.QtCore import QAbstractItemModel, QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.forms.binding import blank_label
from editor.forms.inputs import widen_list
from editor.forms.pickers import in_menu_order
from editor.tables.cell_model import CellModel, Index
from model.references import picker_values
from model.searching import folded

ROW_HEIGHT = 24

_ROWS_MEASURED = 60
_NARROWEST_COLUMN = 44
_Keys = QKeySequence.StandardKey


def copy_rows(rows: Iterable[Iterable[str]]) -> None:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(rows)
    QGuiApplication.clipboard().setText(text.getvalue())


class _Delegate(QStyledItemDelegate):
    """A cell with choices gets a list of them, which typing completes."""

    def __init__(self, view: "CellView") -> None:
        super().__init__(view)
        self._rows = view.rows

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self._rows.cell(*self._rows.place(index))
        choices = picker_values(self._rows.scenario, cell.type, cell.holder) if cell else None
        if cell is None or not choices:
            return QLineEdit(parent)
        combo = QComboBox(parent, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        combo.addItems([blank_label(cell.type)] * cell.type.optional)
        combo.addItems([text for _, text in in_menu_order(choices)])
        combo.setMinimumWidth(2 * _NARROWEST_COLUMN)
        widen_list(combo)
        combo.view().pressed.connect(lambda picked: self._take(combo, picked.data()))
        return combo

    def _take(self, combo: QComboBox, text: str) -> None:
        combo.hidePopup()
        combo.setEditText(text)
        self.commitData.emit(combo)
        self.closeEditor.emit(combo)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox) and (line := editor.lineEdit()):
            editor.setCurrentIndex(editor.findText(index.data()))
            line.setText(index.data())
            line.selectAll()
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentText())
        else:
            super().setModelData(editor, model, index)


class CellView(QTableView):
    def __init__(self, rows: CellModel, name: str) -> None:
        super().__init__()
        self.rows = rows
        rows.setParent(self)
        self.setModel(rows)
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setResizeContentsPrecision(_ROWS_MEASURED)
        self.horizontalHeader().setMinimumSectionSize(_NARROWEST_COLUMN)

    def selected_cells(self) -> dict[int, list[int]]:
        """The columns of each line."""
        cells = defaultdict(list)
        for line, column in sorted(map(self.rows.place, self.selectedIndexes())):
            cells[line].append(column)
        return cells

    def key_handler(self, event: QKeyEvent) -> Callable[[], object] | None:
        handlers: dict[QKeySequence.StandardKey, Callable[[], None]] = {
            _Keys.Copy: self._copy,
            _Keys.Paste: self._paste,
            _Keys.Delete: functools.partial(self._fill, "Clear cells", ""),
            _Keys.SelectAll: self.selectAll,
        }
        return next((handler for key, handler in handlers.items() if event.matches(key)), None)

    def event(self, event: QEvent) -> bool:
        # Typing goes into the cell, rather than to the window's one-letter shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_typing = event.text().strip().isprintable() and event.text().strip()
            is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if (
                self.key_handler(event)
                or event.key() == Qt.Key.Key_F2
                or (is_typing and not is_command)
            ):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if handler := self.key_handler(event):
            handler()
        else:
            super().keyPressEvent(event)

    def _turned(self, block: list[list[str]]) -> list[list[str]]:
        """From rows to lines, or back."""
        if not self.rows.is_turned:
            return block
        widest = max(map(len, block), default=0)
        return [[cells[at] if at < len(cells) else "" for cells in block] for at in range(widest)]

    def _copy(self) -> None:
        lines = self.selected_cells().items()
        copy_rows(
            self._turned([[self.rows.text_at(at, each) for each in its] for at, its in lines])
        )

    def _fill(self, what: str, text: str) -> None:
        cells = self.selected_cells().items()
        self.rows.set_cells(what, [(line, dict.fromkeys(columns, text)) for line, columns in cells])

    def _paste(self) -> None:
        """One value fills the selected cells; a block goes in from the first of them."""
        text = QGuiApplication.clipboard().text().removeprefix("\ufeff")
        try:
            block = list(csv.reader(io.StringIO(text, newline=None), csv.excel_tab))
        except csv.Error:
            self.rows.refuse("The clipboard does not hold cells of a spreadsheet.")
            return
        if len(block) == 1 and len(block[0]) == 1:
            self._fill("Paste cells", block[0][0])
        elif any(block):
            self._paste_lines(self._turned(block))

    def _paste_lines(self, block: list[list[str]]) -> None:
        count, columns = self.rows.line_count(), len(self.rows.columns)
        top, (left, *_) = next(iter(self.selected_cells().items()), (count, [0]))
        places = list(range(left, columns))
        if headed := self._headed_columns(block[0]):
            places, block = headed, block[1:]
        if any(any(map(str.strip, cells[len(places) :])) for cells in block):
            self.rows.refuse(
                f"The pasted cells run past the last {'row' if self.rows.is_turned else 'column'}."
            )
            return
        texts = [
            (line, dict(zip(places, cells or [""], strict=False)))
            for line, cells in enumerate(block, start=top)
            if line < count or any(map(str.strip, cells))
        ]
        self.rows.set_cells("Paste cells", texts)

    def _headed_columns(self, first: list[str]) -> list[int]:
        """The columns that a first line of titles names. A printed table's corner may differ."""
        titles = [folded(column.title) for column in self.rows.columns]
        headings = [folded(text.strip()) for text in first]
        if all(heading.isdigit() for heading in headings):
            return []
        is_figures = any(column.type.form == "integer" for column in self.rows.columns[1:])
        if len(headings) == len(titles) > 2 and headings[1:] == titles[1:] and not is_figures:
            return list(range(len(titles)))
        return [titles.index(each) for each in headings] if set(headings) <= set(titles) else []
