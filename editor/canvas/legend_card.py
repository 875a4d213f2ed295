"""The legend as a small card in the corner of a view."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from editor.canvas.viewpoint import Viewpoint
from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.elements import Plate
from editor.drawing.legend import ROW_HEIGHT, legend_columns
from editor.drawing.paths import painting
from editor.drawing.picture import MapPicture

_COUNTER_PX = 24
_PADDING = 8
_MARGIN = 10
_SHARE_OF_HEIGHT = 0.25


class LegendCard:
    """Keeps its image until the scenario or the size of the view changes."""

    def __init__(self) -> None:
        self._picture: MapPicture | None = None
        self._rows_and_ratio = (0, 0.0)
        self._image = QImage()

    def draw(self, painter: QPainter, picture: MapPicture, view: Viewpoint) -> None:
        rows = max(1, int(view.size[1] * _SHARE_OF_HEIGHT / (ROW_HEIGHT * _COUNTER_PX)))
        if picture is not self._picture or (rows, view.ratio) != self._rows_and_ratio:
            self._picture, self._rows_and_ratio = picture, (rows, view.ratio)
            self._image = _card(picture, rows, view.ratio)
        top = round((view.size[1] - _MARGIN) * view.ratio) - self._image.height()
        painter.drawImage(QPointF(_MARGIN, top / view.ratio), self._image)


def _card(picture: MapPicture, rows: int, ratio: float) -> QImage:
    legend = legend_columns(picture, rows)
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
