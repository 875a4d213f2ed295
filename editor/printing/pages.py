"""The pages of a PDF, painted in millimetres."""

import contextlib

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from editor.drawing import inks
from editor.drawing.elements import Lettering
from editor.drawing.fonts import Face, one_line, text_width
from editor.drawing.paths import painting

SMALL_PRINT = 2.8

_DOTS_PER_INCH = 600
_MM_PER_INCH = 25.4
_HAIRLINE = 0.15


class Pages(contextlib.ExitStack):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._buffer = QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setResolution(_DOTS_PER_INCH)
        self._writer.setTitle(one_line(title))
        self._writer.setCreator("Wartable")
        self._painter: QPainter | None = None
        self.count = 0

    def new(self, size: tuple[float, float]) -> QPainter:
        turns = QPageLayout.Orientation
        upright = QPageSize(
            QSizeF(*sorted(size)),
            QPageSize.Unit.Millimeter,
            "",
            QPageSize.SizeMatchPolicy.FuzzyMatch,
        )
        turn = turns.Landscape if size[0] > size[1] else turns.Portrait
        self._writer.setPageLayout(QPageLayout(upright, turn, QMarginsF()))
        if self._painter is None:
            self._painter = self.enter_context(painting(self._writer))
        else:
            self._writer.newPage()
        self.count += 1
        self._painter.resetTransform()
        self._painter.scale(_DOTS_PER_INCH / _MM_PER_INCH, _DOTS_PER_INCH / _MM_PER_INCH)
        return self._painter

    def content(self) -> bytes:
        """Once it has been closed."""
        return bytes(self._buffer.data().data())


def write(
    painter: QPainter,
    text: str,
    x: float,
    y: float,
    size: float = SMALL_PRINT,
    face: Face = "regular",
    share_before: float = 0,
) -> None:
    """One line, centred on `y`, with this share of its length to the left of `x`."""
    centre = x + (0.5 - share_before) * text_width(text, face) * size
    Lettering(text, (centre, y), size, face, inks.INK).paint(painter)


def rule(painter: QPainter, *ends: float, dashed: bool = False) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(inks.INK), _HAIRLINE, style, Qt.PenCapStyle.FlatCap))
    painter.drawLine(QLineF(*ends))
