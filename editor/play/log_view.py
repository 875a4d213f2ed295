"""The game's log, set so that rounds, turns and captures stand out. A click goes to a line."""

import bisect
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from editor import theme
from editor.play.table import Table
from engine.play.history import Line
from engine.play.log import Weight
from model.schema.record import name_of

_TURN_WASH = 70
_LEAD_IN = 0.3
"""The share of the log's height that stands above a line that is jumped to."""


class _Look(NamedTuple):
    indent: int
    space_above: int
    is_bold: bool
    ink: str


class _Spot(NamedTuple):
    """What one paragraph stands for."""

    line: int
    moment: int
    area: str | None


_LOOKS: dict[Weight, _Look] = {
    "round": _Look(0, 14, True, "text"),
    "turn": _Look(0, 8, True, "text"),
    "major": _Look(10, 3, False, "text"),
    "minor": _Look(10, 2, False, "muted"),
    "detail": _Look(24, 1, False, "muted"),
}
_COMMENT = _Look(10, 3, True, "accent")


class LogView(QTextBrowser):
    place_chosen = Signal(object)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._spots: list[_Spot] = []
        self._edition: object = None
        self._lines_written = self._moments_closed = 0
        self._marked: tuple[int, int] | None = None
        self.setAccessibleName("Log")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.document().setDocumentMargin(10)

    def show_table(self) -> None:
        table, history = self._table, self._table.history
        edition = (history, table.viewer, table.detail, history.result, len(history.pins))
        if edition != self._edition:
            self._edition, self._marked = edition, None
            self._spots, self._lines_written, self._moments_closed = [], 0, 0
            self.clear()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for index in range(self._lines_written, table.lines_reached):
            line = history.lines[index]
            self._write_comments(cursor, before=line.moment)
            if table.is_logged(line):
                spot = _Spot(index + 1, line.moment, line.area)
                self._write(cursor, line.text, _LOOKS[line.phrase.weight], spot, self._wash(line))
        self._lines_written = table.lines_reached
        is_whole = table.lines_reached == len(history.lines)
        self._write_comments(cursor, before=history.last + 1 if is_whole else table.moment + 1)
        cursor.endEditBlock()
        self._mark_current()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ensureCursorVisible()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_click = event.button() == Qt.MouseButton.LeftButton
        if is_click and self._spots and not self.textCursor().hasSelection():
            spot = self._spots[self.cursorForPosition(event.position().toPoint()).blockNumber()]
            self._table.seek(spot.moment, spot.line)
            self.place_chosen.emit(spot.area)

    def _mark_current(self) -> None:
        now = (self._table.line, self._table.moment)
        if now == self._marked:
            return
        self._marked = now
        number = bisect.bisect_right(self._spots, now, key=lambda spot: spot[:2]) - 1
        cursor = QTextCursor(self.document().findBlockByNumber(max(number, 0)))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        is_in_sight = self.viewport().rect().contains(self.cursorRect(cursor))
        self.setTextCursor(cursor)
        self.ensureCursorVisible()
        if not is_in_sight:
            bar, lead_in = self.verticalScrollBar(), round(self.viewport().height() * _LEAD_IN)
            bar.setValue(bar.value() + self.cursorRect().top() - lead_in)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        wash = QTextCharFormat()
        wash.setBackground(QColor(theme.current().accent_wash))
        wash.setProperty(QTextFormat.Property.FullWidthSelection, True)
        current = QTextEdit.ExtraSelection()
        current.cursor, current.format = cursor, wash
        self.setExtraSelections([] if self._table.is_at_present else [current])

    def _wash(self, line: Line) -> QColor | None:
        power = self._table.history.scenario.powers.get(line.entry.details.get("power", ""))
        if not power or line.phrase.weight != "turn":
            return None
        wash = QColor(power.colour)
        wash.setAlpha(_TURN_WASH)
        return wash

    def _write_comments(self, cursor: QTextCursor, before: int) -> None:
        history = self._table.history
        for moment in range(self._moments_closed, before):
            for text, area in history.moments[moment].comments:
                place = f" on {name_of(history.scenario.areas, area)}" if area else ""
                spot = _Spot(history.lines_until(moment), moment, area)
                self._write(cursor, f"Comment{place}: {text}", _COMMENT, spot)
        self._moments_closed = max(self._moments_closed, before)

    def _write(
        self, cursor: QTextCursor, text: str, look: _Look, spot: _Spot, wash: QColor | None = None
    ) -> None:
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setLeftMargin(look.indent)
        block.setTopMargin(look.space_above)
        if wash:
            block.setBackground(wash)
        letters.setFontWeight(QFont.Weight.Bold if look.is_bold else QFont.Weight.Normal)
        letters.setForeground(QColor(getattr(theme.current(), look.ink)))
        if self._spots:
            cursor.insertBlock()
        cursor.setBlockFormat(block)
        # Line separators, so that one spot stays one paragraph.
        cursor.insertText("\u2028".join(text.splitlines()), letters)
        self._spots.append(spot)
