"""A field that is marked Tabular as a grid, with the buttons that add, remove and order lines."""

import functools
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout

from editor import theme
from editor.forms.binding import Binding
from editor.tables.cell_model import CellModel, Texts
from editor.tables.cell_view import CellView
from editor.widgets import as_tooltip, button, icon_button, row
from model.cell_text import Cell
from model.edits.values import EditError
from model.schema.scenario import Path, Scenario
from model.tabular import Tabulation


class GridModel(CellModel):
    """Where several items are selected, it shows the first one's table and edits them all."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self.binding = binding
        self.table = self._tabulated(binding.values()[0])
        self.columns, self.is_turned = self.table.columns, self.table.is_turned

    @property
    def scenario(self) -> Scenario:
        return self.binding.scenario

    def line_count(self) -> int:
        return len(self.table.lines)

    def line_heading(self, line: int) -> str:
        return self.table.heading(line)

    def cell(self, line: int, column: int) -> Cell:
        return self.table.cell(line, column)

    def set_cells(self, label: str, texts: Texts) -> bool:
        return self.change(lambda table: table.with_texts(texts))

    def change(self, edit: Callable[[Tabulation], object]) -> bool:
        return self.binding.update(lambda value: edit(self._tabulated(value)))

    def refuse(self, reason: str) -> None:
        def refusal(table: Tabulation) -> None:
            raise EditError(reason)

        self.change(refusal)

    def refresh(self) -> None:
        table = self._tabulated(self.binding.values()[0])
        if len(table.lines) == self.line_count():
            self.table = table
            self.announce_cells()
        else:
            self.beginResetModel()
            self.table = table
            self.endResetModel()

    def _tabulated(self, value: object) -> Tabulation:
        binding = self.binding
        return Tabulation(binding.scenario, binding.holder(), binding.type, binding.title, value)


class Grid(CellView):
    rows: GridModel

    def __init__(self, binding: Binding) -> None:
        super().__init__(GridModel(binding), f"{binding.title} grid")
        table = self.rows.table
        is_named = table.is_keyed or table.columns[0].type.form == "text"
        lines = self.horizontalHeader() if table.is_turned else self.verticalHeader()
        lines.setHidden(is_named and table.can_grow)
        self.verticalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        self._keys: dict[str, Callable[[], None]] = {}
        self.buttons = self._buttons()
        """For its owner to lay out."""
        self.resizeColumnsToContents()

    def refresh(self) -> None:
        self.rows.refresh()
        self.resizeColumnsToContents()

    def go_to(self, within: Path) -> None:
        """The cell that the rest of a path leads to, or the nearest to it."""
        table = self.rows.table
        keys = [line.key for line in table.lines]
        if within and within[0] in keys:
            steps = within[1:]
            found = (
                at for at, each in enumerate(table.columns) if each.steps[1:][: len(steps)] == steps
            )
            self._go_to_cell(keys.index(within[0]), next(found, 0))

    def key_handler(self, event: QKeyEvent) -> Callable[[], object] | None:
        pressed = QKeySequence(event.keyCombination()).toString()
        return self._keys.get(pressed) or super().key_handler(event)

    def _buttons(self) -> QHBoxLayout:
        table, buttons = self.rows.table, row()

        def offer(icon: str, text: str, key: str, act: Callable[[], None]) -> None:
            self._keys[key] = act
            made = icon_button(icon, text, act)
            if icon == "plus":
                made = button(text, theme.icon(icon, theme.current().accent), act, "link")
            made.setToolTip(as_tooltip(f"{text} ({key})"))
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(made)

        if table.can_grow:
            offer("plus", f"Add {table.noun}", "Ins", self._add)
            offer("trash-can-outline", f"Remove {table.noun}", "Ctrl+Del", self._remove)
        if table.can_reorder:
            ways = ("left", "right") if table.is_turned else ("up", "down")
            for way, by in zip(ways, (-1, 1), strict=True):
                move = functools.partial(self._move, by)
                offer(f"arrow-{way}", f"Move {table.noun} {way}", f"Alt+{way.title()}", move)
        return buttons

    def _go_to_cell(self, line: int, column: int) -> None:
        self.setFocus()
        self.setCurrentIndex(self.rows.index_of(line, column))

    def _chosen_lines(self) -> list[int]:
        lines = list(self.selected_cells())
        if not lines:
            self.rows.refuse(f"Click a cell of the {self.rows.table.noun} first.")
        return lines

    def _add(self) -> None:
        at = max(self.selected_cells(), default=self.rows.line_count() - 1) + 1
        if self.rows.change(lambda table: table.with_line(at)):
            self._go_to_cell(at, 0)

    def _remove(self) -> None:
        lines = self._chosen_lines()
        if lines and self.rows.change(lambda table: table.without_lines(lines)):
            self._go_to_cell(min(lines[0], self.rows.line_count() - 1), 0)

    def _move(self, by: int) -> None:
        if not self._chosen_lines():
            return
        line, column = self.rows.place(self.currentIndex())
        is_inside = 0 <= line + by < self.rows.line_count()
        if is_inside and self.rows.change(lambda table: table.with_line_moved(line, line + by)):
            self._go_to_cell(line + by, column)
