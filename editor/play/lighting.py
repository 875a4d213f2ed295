"""Outlines the areas that can be clicked, and dims the rest of the map."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from editor.canvas.overlays import ACCENT, pen
from editor.drawing.paths import restoring
from editor.drawing.picture import MapPicture
from editor.play.hand import Hand

_TARGET = QColor("#12a150")
_VEIL = QColor(24, 30, 42, 75)
_LIT_PIXELS = 1.6


class Lighting:
    """Made once for each handful, as hundreds of hexes may be lit."""

    def __init__(self, picture: MapPicture, hand: Hand) -> None:
        def outlines(areas: Iterable[str]) -> list[QPainterPath]:
            return [picture.outline(area) for area in sorted(areas)]

        self._origins = outlines(() if hand.origin else hand.origins)
        self._targets = outlines(hand.targets)
        self._between_cards = QPainterPath()
        """Cards are read while choosing, so they are neither dimmed nor drawn over."""
        if picture.cards:
            for box in (picture.extent, *(card.placed.box for card in picture.cards.values())):
                self._between_cards.addRect(box.rect)
        self._veil = QPainterPath()
        if hand.origin or hand.targets:
            self._veil.addRect(picture.extent.rect)
            for outline in outlines(hand.targets | (hand.held_areas or hand.origins)):
                self._veil.addPath(outline)

    def paint(self, painter: QPainter) -> None:
        with restoring(painter):
            if not self._between_cards.isEmpty():
                painter.setClipPath(self._between_cards, Qt.ClipOperation.IntersectClip)
            with restoring(painter):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.fillPath(self._veil, _VEIL)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for outlines, colour in ((self._origins, ACCENT), (self._targets, _TARGET)):
                painter.setPen(pen(colour, _LIT_PIXELS))
                for outline in outlines:
                    painter.drawPath(outline)
