"""A small card in the corner of a view, with the whole map and the part of it that is shown."""

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from editor.canvas import overlays
from editor.canvas.map_view import MapView
from editor.drawing import inks
from editor.drawing.boxes import Box, turns
from editor.drawing.elements import Plate
from editor.drawing.paths import painting

_LARGEST = QSizeF(200, 150)
_SMALLEST_SIDE = 24
_RIM = 4
_MARGIN = 8
_REST_MS = 200
"""A change to the map shows after this long, so that a run of edits does not wait for the card."""
_VEIL = QColor(inks.translucent(inks.INK, 0.25))


class Minimap(QWidget):
    """It keeps itself in the top right corner, and does no work while it is hidden."""

    def __init__(self, view: MapView) -> None:
        super().__init__(view)
        self._view = view
        self._image = QImage()
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._redraw)
        self.setAccessibleName("Minimap")
        self.setToolTip("Click or drag to go there")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        view.picture_changed.connect(self._follow_picture)
        view.view_changed.connect(self._place)
        self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self._rest.start()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            point = self._from_map.inverted()[0].map(event.position())
            self._view.centre_on(self._view.picture.extent.nearest_to((point.x(), point.y())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Kept from the view, whose tool would take it for a click on the map."""

    def paintEvent(self, event: QPaintEvent) -> None:
        card = Box.of_rect(self.rect().toRectF()).grown(-0.5)
        with painting(self) as painter:
            Plate(card, _RIM, inks.PAPER, inks.NOBODY, 1).paint(painter)
            painter.drawImage(self._map_rect, self._image)
            seen, whole = self._seen(), QPainterPath()
            whole.addRect(self._map_rect)
            painter.fillPath(whole.subtracted(seen), _VEIL)
            painter.strokePath(seen, overlays.pen(overlays.ACCENT, 1.5))

    def _seen(self) -> QPainterPath:
        """What the view shows, which is in two pieces when it looks across a seam."""
        picture, seen = self._view.picture, QPainterPath()
        seen.setFillRule(Qt.FillRule.WindingFill)
        for shift in turns(picture.scenario.map.frame):
            part = self._view.visible_rect().translated(*shift) & picture.extent.rect
            seen.addRect(self._from_map.mapRect(part))
        return seen.simplified()

    @property
    def _map_rect(self) -> QRectF:
        return self.rect().toRectF().adjusted(_RIM, _RIM, -_RIM, -_RIM)

    @property
    def _from_map(self) -> QTransform:
        extent, rect = self._view.picture.extent, self._map_rect
        scaled = QTransform.fromTranslate(_RIM, _RIM).scale(
            rect.width() / extent.width, rect.height() / extent.height
        )
        return scaled.translate(-extent.left, -extent.top)

    def _place(self) -> None:
        extent = self._view.picture.extent.rect.size()
        fitted = extent.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        width, height = (
            max(side, _SMALLEST_SIDE) + 2 * _RIM for side in (fitted.width(), fitted.height())
        )
        self.setGeometry(self._view.width() - _MARGIN - width, _MARGIN, width, height)
        self.update()

    def _follow_picture(self) -> None:
        if not self._rest.isActive():
            self._rest.start()

    def _redraw(self) -> None:
        if self.isVisible():
            size = (self._map_rect.size() * self.devicePixelRatioF()).toSize()
            smooth = Qt.TransformationMode.SmoothTransformation
            self._image = self._view.overview().scaled(size, mode=smooth)
            self.update()
