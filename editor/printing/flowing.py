"""Sets pieces of rich text one below another, starting a new page for any that does not fit."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPainter,
    QPalette,
    QTextDocument,
)

from editor.drawing import inks
from editor.drawing.fonts import font_of
from editor.drawing.paths import restoring
from editor.printing.pages import Pages, rule
from editor.printing.rich_text import STYLE

_MARGIN = 15
_MM_PER_PIXEL = 0.26
_TYPE_PIXELS = 13
_INDENT_PIXELS = 22
_SECTION_GAP, _CARD_GAP = 4, 10


def print_flowing(
    pages: Pages, paper: tuple[float, float], pieces: Iterable[str], are_cards: bool = False
) -> None:
    width, height = ((side - 2 * _MARGIN) / _MM_PER_PIXEL for side in paper)
    gap = (_CARD_GAP if are_cards else _SECTION_GAP) / _MM_PER_PIXEL
    painter, used = None, 0.0
    for piece in pieces:
        document = _document(piece, width)
        length = document.size().height()
        if painter and used + length <= height:
            if are_cards:
                y = _MARGIN + (used - gap / 2) * _MM_PER_PIXEL
                rule(painter, _MARGIN / 2, y, paper[0] - _MARGIN / 2, y, dashed=True)
            _paint(painter, document, QRectF(0, 0, width, length), used)
            used += length + gap
            continue
        document.setPageSize(QSizeF(width, height))
        for number in range(document.pageCount()):
            painter = pages.new(paper)
            _paint(painter, document, QRectF(0, number * height, width, height), 0)
        end = document.documentLayout().frameBoundingRect(document.rootFrame()).bottom()
        used = (length if document.pageCount() == 1 else end % height or height) + gap


def _document(piece: str, width: float) -> QTextDocument:
    document, font = QTextDocument(), QFont(font_of("regular"))
    font.setPixelSize(_TYPE_PIXELS)
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(1)
    document.setIndentWidth(_INDENT_PIXELS)
    document.setDefaultStyleSheet(STYLE)
    document.setHtml(piece)
    document.setTextWidth(width)
    return document


def _paint(painter: QPainter, document: QTextDocument, part: QRectF, top: float) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    # Not the theme's, whose ink may be white.
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, QColor(inks.INK))
    context.palette, context.clip = palette, part
    with restoring(painter):
        painter.translate(_MARGIN, _MARGIN)
        painter.scale(_MM_PER_PIXEL, _MM_PER_PIXEL)
        painter.translate(0, top - part.top())
        painter.setClipRect(part)
        document.documentLayout().draw(painter, context)
