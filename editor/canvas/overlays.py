"""What the editor draws over the map. The painter is in map coordinates; widths are in pixels."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPolygonF

from editor.drawing.picture import MapPicture
from model.geometry.shapes import Point

# The map is paper in both themes, so these do not follow the theme.
ACCENT = QColor("#1565d8")
REFUSED = QColor("#d02f2f")
DIFFERENT = QColor("#b5179e")
_HALO = QColor(255, 255, 255, 210)


def pen(colour: QColor, pixels: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    made = QPen(colour, pixels, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    made.setCosmetic(True)
    return made


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def polyline(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def highlight_areas(
    painter: QPainter,
    picture: MapPicture,
    area_ids: Iterable[str],
    colour: QColor = ACCENT,
    strong: bool = True,
) -> None:
    painter.setPen(pen(colour, 2.0) if strong else pen(faded(colour, 200), 1.5))
    painter.setBrush(faded(colour, 30 if strong else 0))
    for area_id in area_ids:
        if area_id in picture.scenario.shapes and area_id in picture.scenario.areas:
            painter.drawPath(picture.outline(area_id))


def mark_areas(painter: QPainter, picture: MapPicture, area_ids: Iterable[str]) -> None:
    """As differing from a variant's base."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for outline in map(picture.outline, area_ids):
        for stroke in (pen(_HALO, 3.5), pen(DIFFERENT, 2)):
            painter.setPen(stroke)
            painter.drawPath(outline)


def highlight_counter(painter: QPainter, rect: QRectF, scale: float) -> None:
    gap = 2 / scale
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for outline in (pen(_HALO, 5), pen(ACCENT, 2.5)):
        painter.setPen(outline)
        painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), 2 * gap, 2 * gap)


def draw_line(painter: QPainter, points: Sequence[Point], colour: QColor = ACCENT) -> None:
    for stroke in (pen(_HALO, 4), pen(colour, 2)):
        painter.setPen(stroke)
        painter.drawPolyline(polyline(points))


def draw_handles(
    painter: QPainter, points: Iterable[Point], pixels: float, fill: QColor = _HALO
) -> None:
    dots = polyline(points)
    for dot in (pen(ACCENT, pixels), pen(faded(fill, 255), pixels - 3)):
        painter.setPen(dot)
        painter.drawPoints(dots)


def draw_icon(painter: QPainter, icon: QIcon, centre: Point, pixels: int) -> None:
    """The same size at any zoom."""
    on_screen = painter.worldTransform().map(QPointF(*centre)).toPoint()
    painter.save()
    painter.resetTransform()
    icon.paint(painter, on_screen.x() - pixels // 2, on_screen.y() - pixels // 2, pixels, pixels)
    painter.restore()
