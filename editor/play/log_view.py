"""The game's log, set so that rounds, turns and captures stand out."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from editor import theme
from editor.play.runner import Line
from engine.play.log import Weight
from model.schema.scenario import Scenario

_TURN_WASH = 70


class _Look(NamedTuple):
    indent: int
    space_above: int
    is_bold: bool
    is_muted: bool


_LOOKS: dict[Weight, _Look] = {
    "round": _Look(0, 14, True, False),
    "turn": _Look(0, 8, True, False),
    "major": _Look(10, 3, False, False),
    "minor": _Look(10, 2, False, True),
    "detail": _Look(24, 1, False, True),
}
DETAIL_LEVELS: dict[str, set[Weight]] = {
    "Battles and captures": {"round", "turn", "major"},
    "Moves too": {"round", "turn", "major", "minor"},
    "Every die": set(_LOOKS),
}


class LogView(QTextBrowser):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self._lines: list[Line] = []
        self.weights = DETAIL_LEVELS["Moves too"]
        self.setAccessibleName("Log")
        self.document().setDocumentMargin(10)

    def reset(self) -> None:
        self._lines = []
        self.clear()

    def set_detail(self, level: str) -> None:
        lines = self._lines
        self.weights = DETAIL_LEVELS[level]
        self.reset()
        self.add(lines)

    def add(self, lines: Iterable[Line]) -> None:
        bar = self.verticalScrollBar()
        is_following = bar.value() >= bar.maximum() - bar.singleStep()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines:
            self._lines.append(line)
            if line.phrase.weight in self.weights:
                self._write(cursor, line)
        cursor.endEditBlock()
        if is_following:
            bar.setValue(bar.maximum())

    def _write(self, cursor: QTextCursor, line: Line) -> None:
        look, colours = _LOOKS[line.phrase.weight], theme.current()
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setLeftMargin(look.indent)
        block.setTopMargin(look.space_above)
        letters.setFontWeight(QFont.Weight.Bold if look.is_bold else QFont.Weight.Normal)
        letters.setForeground(QColor(colours.muted if look.is_muted else colours.text))
        power = self._scenario.powers.get(line.entry.details.get("power", ""))
        if power and line.phrase.weight == "turn":
            wash = QColor(power.colour)
            wash.setAlpha(_TURN_WASH)
            block.setBackground(wash)
        if cursor.position():
            cursor.insertBlock()
        cursor.setBlockFormat(block)
        cursor.insertText(line.text, letters)
