"""Where each word and picture of a panel goes, at a given width."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics

from engine.play.view import Panel, PanelRow, Piece
from model.schema.faces import Token

Weight = Literal["plain", "bold", "muted"]

_GAP = 8
_PADDING = 1
_GUTTER = 9
_PICTURE_GAP = 2
_PLAIN_PIXELS = 22
_FACED_PIXELS = 36
_TALL = 10_000
_FIGURE = re.compile(r"[-+−–<>×\d\s.,:/%½¼¾]*[LR]?")


class Words(NamedTuple):
    box: QRect
    text: str
    weight: Weight
    flags: int
    in_full: str


class Picture(NamedTuple):
    box: QRect
    shown: Piece | Token


class Band(NamedTuple):
    """The strip that one row takes."""

    box: QRect
    row: PanelRow


def bold(font: QFont) -> QFont:
    heavy = QFont(font)
    heavy.setBold(True)
    return heavy


def picture_pixels(picture: Piece | Token) -> int:
    has_figures = isinstance(picture, Piece) and picture.face and picture.face.figures
    return _FACED_PIXELS if has_figures else _PLAIN_PIXELS


class PanelLayout:
    """Where room is short, the widest columns give way and their contents wrap."""

    def __init__(self, panel: Panel, font: QFont, width: int) -> None:
        self.panel, self.width, self.height = panel, width, 0
        self.words: list[Words] = []
        self.pictures: list[Picture] = []
        self.bands: list[Band] = []
        self._plain, self._bold = QFontMetrics(font), QFontMetrics(bold(font))
        self._left = _GUTTER if any(row.power for row in panel.rows) else 0
        self._cell_count = max([len(panel.columns), *(len(row.cells) for row in panel.rows)])
        self._is_figures = [
            all(map(_FIGURE.fullmatch, self._cells(index))) for index in range(self._cell_count)
        ]
        wanted = self._wanted_widths()
        self.wanted_width = self._left + sum(each + _GAP for each in wanted if each) - _GAP
        self._columns = self._share_out(wanted)
        if panel.title:
            self.height += self._add_words(panel.title, (0, width), "bold") + 2 * _PADDING
        if panel.columns:
            self.height += self._add_cells(panel.columns, "muted") + _PADDING
        for row in panel.rows:
            self._add_row(row)

    def _cells(self, index: int) -> Iterator[str]:
        return (row.cells[index] for row in self.panel.rows if index < len(row.cells))

    def _wanted_widths(self) -> list[int]:
        """Of the labels, of each column of cells, and of the pictures."""
        panel = self.panel
        widths = [0] * (self._cell_count + 2)
        for index, heading in enumerate(panel.columns, start=1):
            widths[index] = self._plain.horizontalAdvance(heading) + 1
        for row in filter(_has_columns, panel.rows):
            measure = (self._bold if row.is_bold else self._plain).horizontalAdvance
            for index, text in enumerate((row.label, *row.cells)):
                widths[index] = max(widths[index], measure(text) + bool(text))
            pictures = sum(picture_pixels(each) + _PICTURE_GAP for each in _pictures(row))
            widths[-1] = max(widths[-1], pictures)
        return widths

    def _share_out(self, wanted: list[int]) -> list[tuple[int, int]]:
        """The left edge and the width of each column."""
        room = self.width - self._left - _GAP * (sum(map(bool, wanted)) - 1)
        widths = list(wanted)
        for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
            widths[index] = min(wanted[index], max(0, room) // (len(wanted) - done))
            room -= widths[index]
        if not wanted[-1] and self._is_figures and self._is_figures[-1]:
            widths[0] += room if wanted[0] else 0
        columns, left = [], self._left
        for width in widths:
            columns.append((left, width))
            left += width + _GAP * bool(width)
        return columns

    def _add_row(self, row: PanelRow) -> None:
        weight: Weight = "bold" if row.is_bold else "plain"
        top, first_word = self.height, len(self.words)
        self.height += _PADDING
        span = self._columns[0] if _has_columns(row) else (self._left, self.width - self._left)
        height = max(
            self._add_words(row.label, span, weight),
            self._add_cells(row.cells, weight),
            self._add_pictures(_pictures(row)),
        )
        first_line = min(height, max(map(picture_pixels, _pictures(row)), default=0))
        for words in self.words[first_word:]:
            words.box.translate(0, max(0, first_line - words.box.height()) // 2)
        self.height += height + _PADDING
        self.bands.append(Band(QRect(0, top, self.width, self.height - top), row))

    def _add_cells(self, cells: Sequence[str], weight: Weight) -> int:
        heights = (
            self._add_words(text, self._columns[index + 1], weight, self._is_figures[index])
            for index, text in enumerate(cells)
        )
        return max(heights, default=0)

    def _add_words(
        self, text: str, span: tuple[int, int], weight: Weight, is_figure: bool = False
    ) -> int:
        (left, width), metrics = span, self._bold if weight == "bold" else self._plain
        side = Qt.AlignmentFlag.AlignRight if is_figure else Qt.AlignmentFlag.AlignLeft
        flags = side.value | Qt.TextFlag.TextWordWrap.value
        fitted, height = text, metrics.height()
        if metrics.horizontalAdvance(text) > width or "\n" in text:
            fitted = re.sub(
                r"\S+",
                lambda word: metrics.elidedText(word[0], Qt.TextElideMode.ElideRight, width),
                text,
            )
            height = metrics.boundingRect(QRect(0, 0, width, _TALL), flags, fitted).height()
        if text:
            box = QRect(left, self.height, width, height)
            self.words.append(Words(box, fitted, weight, flags, text))
        return height

    def _add_pictures(self, pictures: Sequence[Piece | Token]) -> int:
        start = left = self._columns[-1][0]
        top = bottom = self.height
        for picture in pictures:
            side = picture_pixels(picture)
            if left > start and left + side > self.width:
                left, top = start, bottom + _PICTURE_GAP
            self.pictures.append(Picture(QRect(left, top, side, side), picture))
            left, bottom = left + side + _PICTURE_GAP, max(bottom, top + side)
        return bottom - self.height


def _pictures(row: PanelRow) -> tuple[Piece | Token, ...]:
    return (*row.tokens, *row.pieces)


def _has_columns(row: PanelRow) -> bool:
    """A label that is alone in its row may use the whole width."""
    return bool(row.cells or row.tokens or row.pieces)
