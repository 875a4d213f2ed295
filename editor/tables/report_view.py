"""A ruleset's report as a table that sorts and copies, worked out again after each edit."""

import functools
import re
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFont, QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from editor import theme
from editor.document import Document
from editor.item_icons import item_icon
from editor.jobs import JobBar
from editor.panel_view import picture_icon, picture_name
from editor.tables.cell_view import ROW_HEIGHT, copy_rows
from editor.widgets import as_tooltip, button, column, label, row
from engine.play.view import Panel, PanelRow, Piece
from engine.report import Report
from model.schema.faces import Token
from model.schema.scenario import Scenario
from model.searching import natural_order

_SETTLE_MS = 250
_FIGURE = re.compile(r"[-+]?\d+(\.\d+)?(?= ?[%×]?$)")
_STOPPED = "Stopped. The figures may be out of date."


def _figure(text: str) -> float | None:
    found = _FIGURE.match(text.replace(",", "").replace("−", "-"))
    return float(found[0]) if found else None


class _Entry(QTableWidgetItem):
    def _order(self) -> tuple[bool, float, str]:
        figure = _figure(self.text())
        return figure is not None, figure or 0, natural_order(self.text())

    def __lt__(self, other: QTableWidgetItem) -> bool:
        return isinstance(other, _Entry) and self._order() < other._order()


class _Figures(QTableWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def show_panel(self, scenario: Scenario, panel: Panel) -> None:
        self.setSortingEnabled(False)
        self.clearContents()
        self.setRowCount(len(panel.rows))
        cells = max([len(panel.columns), *(len(line.cells) for line in panel.rows)])
        self.setColumnCount(cells + 1)
        self.setHorizontalHeaderLabels(["", *panel.columns, *[""] * (cells - len(panel.columns))])
        for at, line in enumerate(panel.rows):
            for place, entry in enumerate(self._entries(scenario, line)):
                self.setItem(at, place, entry)
        self.setSortingEnabled(True)
        self.resizeColumnsToContents()

    def _entries(self, scenario: Scenario, line: PanelRow) -> list[_Entry]:
        pictures: list[Piece | Token] = [*line.pieces, *line.tokens]
        name = line.label or ", ".join(picture_name(scenario, each) for each in pictures)
        entries = [_Entry(text) for text in (name, *line.cells)]
        entries[0].setIcon(
            picture_icon(scenario, pictures[0])
            if pictures
            else item_icon(scenario, "powers", line.power)
        )
        font = QFont(self.font())
        font.setBold(line.is_bold)
        for entry in entries:
            entry.setFont(font)
            entry.setToolTip(as_tooltip(line.tip))
        for entry in entries[1:]:
            entry.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return entries

    def copy(self, is_whole: bool) -> None:
        """The whole of it goes with its headings."""
        model, chosen = self.model(), self.selectedIndexes()
        lines = range(self.rowCount()) if is_whole else sorted({each.row() for each in chosen})
        places = sorted({each.column() for each in chosen})
        places = list(range(self.columnCount())) if is_whole else places
        headings = [model.headerData(place, Qt.Orientation.Horizontal) for place in places]
        texts = [[model.index(line, place).data() or "" for place in places] for line in lines]
        copy_rows([headings, *texts] if is_whole else texts)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (event.matches(keys.Copy) or event.matches(keys.SelectAll))
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy(is_whole=not self.selectedIndexes())
        else:
            super().keyPressEvent(event)


class ReportView(QWidget):
    """It works only while it is in sight."""

    def __init__(self, document: Document, report: Report[Any]) -> None:
        super().__init__()
        self._document, self._report = document, report
        self.shown: Scenario | None = None
        """The snapshot that the figures are of."""
        self.figures = _Figures(report.title)
        self.status = label(report.explanation, "muted", wrap=True)
        self.jobs = JobBar()
        self.jobs.refused.connect(self._show_refusal)
        self.jobs.busy_changed.connect(self._follow_job)
        self._again = button("Work it out", theme.icon("refresh"), self._start, "chip")
        copy = functools.partial(self.figures.copy, is_whole=True)
        self.buttons = row(self.jobs, self._again, button("Copy all", None, copy, "chip"))
        """For its owner to lay out."""
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._start)
        document.changed.connect(self._follow_document)
        self.setLayout(column(row(self.status, margin=6), self.figures))

    def showEvent(self, event: QShowEvent) -> None:
        if self.shown is not self._document.scenario:
            self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._settle.stop()
        self.jobs.cancel()

    def _follow_document(self) -> None:
        if self.isVisible():
            self._settle.start()

    def _start(self) -> None:
        scenario = self._document.scenario
        work = functools.partial(self._report.work_out, scenario)
        self.jobs.run(work, functools.partial(self._take, scenario))

    def _follow_job(self) -> None:
        is_stale = not self.jobs.is_busy and self.shown is not self._document.scenario
        self._again.setVisible(is_stale)
        self.status.setText(_STOPPED if is_stale else self._report.explanation)

    def _take(self, scenario: Scenario, panel: Panel) -> None:
        self.shown = scenario
        self.figures.show_panel(scenario, panel)
        self._again.hide()
        self.status.setText(self._report.explanation)

    def _show_refusal(self, reason: str) -> None:
        self._take(self._document.scenario, Panel(""))
        self.status.setText(reason)
