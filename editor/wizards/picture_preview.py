"""The preview of a tracing: the picture itself, with the borders that were found drawn on it."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPolygonF,
)
from PySide6.QtWidgets import QApplication

from editor.canvas import overlays
from editor.canvas.map_view import MapView
from editor.drawing.paths import painting, path_of, polygon_of
from editor.drawing.picture import MapPicture
from model.geometry.borders import borders
from model.geometry.pieces import polygons_of
from model.schema.board import SMALLEST_SHEET
from model.schema.scenario import Scenario

LAND = QColor("#f2d88a")
SEA = QColor("#4f9fe0")
MARGIN = QColor("#8d8d8d")
BORDER = QColor("#e8002a")

_TINT_ALPHA = 140
_VEIL = QColor(255, 255, 255, 110)
"""Pales the picture's own lines, so that the traced ones stand out."""
_SMALLEST_COPY = 512
_INVITATION = "Drop a picture of a board here"
_INVITATION_PIXELS = 22


class TracingPreview(MapView):
    clicked = Signal(object)
    """With the point on the map."""

    def __init__(self) -> None:
        super().__init__()
        self._copies: list[QImage] = []
        self._tints: list[tuple[QPainterPath, QColor]] = []
        self._borders: list[QPolygonF] = []
        self._pressed_at: QPointF | None = None

    def show_image(self, copies: list[QImage], blank: Scenario) -> None:
        """`copies` come from `halvings`."""
        self._copies, self._tints, self._borders = copies, [], []
        sheet = blank.map.changed(
            width=max(copies[0].width(), SMALLEST_SHEET),
            height=max(copies[0].height(), SMALLEST_SHEET),
        )
        self.set_picture(MapPicture(blank.changed(map=sheet)))
        self.fit()

    def show_areas(self, scenario: Scenario, left: int) -> None:
        """`left` is where the map begins in the picture."""
        self._tints, self._borders = [], []
        self.update()
        for area_id, area in scenario.areas.items():
            colour = MARGIN if area.scenery else SEA if area.kind == "sea" else LAND
            outline = path_of(polygons_of(scenario.shapes[area_id])).translated(left, 0)
            self._tints.append((outline, overlays.faded(colour, _TINT_ALPHA)))
        for lines in borders(scenario.shapes, scenario.map.frame).lines.values():
            self._borders += (polygon_of(line).translated(left, 0) for line in lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._copies:
            super().paintEvent(event)
            return
        with painting(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            font = painter.font()
            font.setPixelSize(_INVITATION_PIXELS)
            painter.setFont(font)
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, _INVITATION)

    def paint_overlay(self, painter: QPainter) -> None:
        whole = self._copies[0]
        shown_width = whole.width() * self.scale * self.devicePixelRatioF()
        sharp_enough = [copy for copy in self._copies if copy.width() >= shown_width] or [whole]
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(whole.rect()), sharp_enough[-1])
        if self._tints:
            painter.fillRect(whole.rect(), _VEIL)
        for outline, colour in self._tints:
            painter.fillPath(outline, colour)
        painter.setPen(overlays.pen(BORDER, 1))
        for line in self._borders:
            painter.drawPolyline(line)

    def pressed(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().pressed(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        start, self._pressed_at = self._pressed_at, None
        if start is None:
            return
        if (event.position() - start).manhattanLength() < QApplication.startDragDistance():
            self.clicked.emit(self.to_map(start))


def halvings(image: QImage) -> list[QImage]:
    """The image, then ever smaller copies: Qt loses thin lines when it shrinks one much."""
    copies = [image]
    while min(copies[-1].width(), copies[-1].height()) > _SMALLEST_COPY:
        smooth = Qt.TransformationMode.SmoothTransformation
        copies.append(copies[-1].scaledToWidth(copies[-1].width() // 2, smooth))
    return copies
