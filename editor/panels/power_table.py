"""A row of figures for each power: the designer's totals."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from editor.item_icons import item_icon
from editor.widgets import as_tooltip
from engine.play.view import Table
from model.schema.record import name_of
from model.schema.scenario import Scenario

_FIGURE = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LONGEST_NAME = 14


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


class PowerTable(QTreeWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setAccessibleName(name)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setMinimumSectionSize(30)
        self.header().setStretchLastSection(False)

    def full_width(self) -> int:
        header = self.header()
        columns = range(self.columnCount())
        widths = (max(self.sizeHintForColumn(at), header.sectionSizeHint(at)) for at in columns)
        return sum(widths) + self.verticalScrollBar().sizeHint().width()

    def show_table(self, scenario: Scenario, table: Table) -> None:
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self.setColumnCount(len(table.columns) + 1)
        self.setHeaderLabels(["Power", *table.columns])
        for power, figures in table.rows.items():
            line = QTreeWidgetItem(
                self, [_short(name_of(scenario.powers, power)), *map(str, figures)]
            )
            line.setIcon(0, item_icon(scenario, "powers", power))
            line.setToolTip(0, as_tooltip(name_of(scenario.powers, power)))
            for column, figure in enumerate(figures, start=1):
                line.setTextAlignment(column, _FIGURE)
                self.headerItem().setTextAlignment(column, _FIGURE)
                if isinstance(figure, str):
                    line.setToolTip(column, as_tooltip(figure))
        self.verticalScrollBar().setValue(scrolled)
