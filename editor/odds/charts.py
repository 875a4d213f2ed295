"""Pictures of the odds: a bar for each outcome, and a chart of the survivors."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from editor import theme
from engine.odds import ending_name, percent
from engine.oddsmaker import Ending, Odds
from model.sentences import counted

_ROW_PIXELS = 19
_BAR_PIXELS = 10
_GAP = 8
_CHART_PIXELS = 100
_RAREST_CHARTED = 0.001
_WIDEST_COLUMN = 34
_COLUMN_FILL = 0.84
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def colour_of(favours: str) -> QColor:
    colours = theme.current()
    return QColor(
        {"attacker": colours.accent, "defender": colours.warning}.get(favours, colours.muted)
    )


class OutcomeBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Chances")
        self.rows: list[Ending] = []
        self._decimals = 1

    def show_odds(self, odds: Odds) -> None:
        self.rows = [ending._replace(name=ending_name(ending)) for ending in odds.endings]
        self._decimals = 1 if odds.exact else 0
        self.setAccessibleDescription(
            ", ".join(f"{row.name} {percent(row.chance)}" for row in self.rows)
        )
        self.setFixedHeight(_ROW_PIXELS * len(self.rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        measure = self.fontMetrics().horizontalAdvance
        left = max((measure(row.name) for row in self.rows), default=0) + _GAP
        length = self.width() - left - measure(">99.9%") - _GAP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, row in enumerate(self.rows):
                line = QRectF(0, index * _ROW_PIXELS, self.width(), _ROW_PIXELS)
                painter.setPen(QColor(theme.current().text))
                painter.drawText(line, _LEFT, row.name)
                painter.drawText(line, _RIGHT, percent(row.chance, self._decimals))
                track = QRectF(left, line.center().y() - _BAR_PIXELS / 2, length, _BAR_PIXELS)
                painter.fillRect(track, QColor(theme.current().line))
                track.setWidth(length * row.chance)
                painter.fillRect(track, colour_of(row.favours))


class Column(NamedTuple):
    survivors: int
    chance: float
    side: str


def survivor_columns(odds: Odds) -> list[Column]:
    """From the attacker's best ending to the defender's, without the far-fetched at either end."""
    if not (odds.attack and odds.defence):
        return []
    attack = [Column(*end, "attacker") for end in enumerate(odds.attack.survivors)]
    defence = [Column(*end, "defender") for end in enumerate(odds.defence.survivors)]
    columns = [*attack[:0:-1], Column(0, odds.neither, "neither"), *defence[1:]]
    seen = [at for at, column in enumerate(columns) if column.chance >= _RAREST_CHARTED]
    return columns[seen[0] : seen[-1] + 1] if seen else columns


class SurvivorChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Survivors")
        self.setFixedHeight(_CHART_PIXELS)
        self.columns: list[Column] = []

    def show_odds(self, odds: Odds) -> None:
        self.columns = survivor_columns(odds)
        self.update()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().event(event)
        under = (column for column, place in self._places() if place.contains(event.pos()))
        QToolTip.showText(event.globalPos(), next(map(_describe, under), ""), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        floor = self.height() - 2 * _ROW_PIXELS
        highest = max((column.chance for column in self.columns), default=1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, floor, self.width(), 1), QColor(theme.current().line))
            painter.setPen(QColor(theme.current().muted))
            for column, place in self._places():
                height, width = floor * column.chance / highest, place.width() * _COLUMN_FILL
                bar = QRectF(place.center().x() - width / 2, floor - height, width, height)
                painter.fillRect(bar, colour_of(column.side))
                self._number(painter, column.survivors, place.adjusted(0, floor, 0, -_ROW_PIXELS))
            self._caption(painter)

    def _caption(self, painter: QPainter) -> None:
        line = QRectF(0, self.height() - _ROW_PIXELS, self.width(), _ROW_PIXELS)
        for side, end in (("attacker", _LEFT), ("defender", _RIGHT)):
            if any(column.side == side for column in self.columns):
                painter.setPen(colour_of(side))
                painter.drawText(line, end, f"{side.title()}s left")

    def _number(self, painter: QPainter, survivors: int, foot: QRectF) -> None:
        """Only every second, fifth or tenth is numbered, if they would run together."""
        most = max(column.survivors for column in self.columns)
        needed = self.fontMetrics().horizontalAdvance(str(most)) + _GAP
        steps = (step for step in (1, 2, 5, 10, 20, 50) if step * foot.width() >= needed)
        room = foot.adjusted(-needed / 2, 0, needed / 2, 0)
        is_inside = needed / 3 <= foot.center().x() <= self.width() - needed / 3
        if survivors % next(steps, 100) == 0 and is_inside:
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, str(survivors))

    def _places(self) -> list[tuple[Column, QRectF]]:
        width = min(_WIDEST_COLUMN, self.width() / max(1, len(self.columns)))
        left = (self.width() - width * len(self.columns)) / 2
        return [
            (column, QRectF(left + index * width, 0, width, self.height()))
            for index, column in enumerate(self.columns)
        ]


def _describe(column: Column) -> str:
    left = counted(column.survivors, column.side) if column.survivors else "Nobody"
    return f"{left} left: {percent(column.chance, 1)}"
