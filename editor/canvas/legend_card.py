"""The legend as a small card in the corner of a view."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from editor.canvas.viewpoint import Viewpoint
from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.elements import Plate
from editor.drawing.legend import Entry, legend_block
from editor.drawing.paths import painting

_COUNTER_PX = 24
_PADDING = 5
_MARGIN = 8


class LegendCard:
    """Keeps its image until the entries or the width of the view changes."""

    def __init__(self) -> None:
        self._drawn_for: tuple[list[Entry], int, float] | None = None
        self._image = QImage()

    def draw(
        self, painter: QPainter, entries: list[Entry], view: Viewpoint, above: float = 0
    ) -> float:
        """Draw it this far above its usual place, and say how much height it takes."""
        wanted = entries, view.size[0] - 2 * _MARGIN, view.ratio
        if wanted != self._drawn_for:
            self._drawn_for, self._image = wanted, _card(*wanted)
        top = round((view.size[1] - _MARGIN - above) * view.ratio) - self._image.height()
        painter.drawImage(QPointF(_MARGIN, top / view.ratio), self._image)
        return self._image.height() / view.ratio + _PADDING if entries else 0


def _card(entries: list[Entry], widest: int, ratio: float) -> QImage:
    legend = legend_block(entries, (widest - 2 * _PADDING) / _COUNTER_PX)
    if legend is None:
        return QImage()
    width, height = (side * _COUNTER_PX + 2 * _PADDING for side in (legend.width, legend.height))
    image = QImage(
        math.ceil(width * ratio),
        math.ceil(height * ratio),
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    box = Box(0, 0, width, height)
    with painting(image) as painter:
        Plate(box.grown(-0.5), 5, inks.translucent(inks.PAPER, 0.94), inks.NOBODY, 1).paint(painter)
        legend.at(box.centre, _COUNTER_PX).paint(painter)
    return image
