"""The real-world wizard's preview, in which provinces are brushed and regions magnified."""

from enum import Enum

import shapely
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath

from editor.canvas.map_view import MapView
from editor.canvas.overlays import ACCENT, faded, pen
from editor.drawing import inks
from editor.drawing.paths import clipped, path_of
from model.geometry.pieces import polygons_of, sheet_of
from model.geometry.shapes import Point
from model.starts.real_world.settings import Lens, Stroke
from model.starts.real_world.survey import Survey

_BRUSH_PX = 3
_PROVINCE_LINE = faded(QColor(inks.FRONTIER), 32)
_COAST_CLEARANCE = 4
"""Map units. Province lines stop short of the coast, which is calmer than their own."""


class Mode(Enum):
    LOOK = Qt.CursorShape.OpenHandCursor
    BRUSH = Qt.CursorShape.CrossCursor
    MAGNIFY = Qt.CursorShape.PointingHandCursor


class _Provinces:
    """The plots of a survey, to draw and to pick."""

    def __init__(self, survey: Survey) -> None:
        self._numbers = list(survey.plots)
        self._tree = shapely.STRtree([plot.shape for plot in survey.plots.values()])
        self.outlines = path_of(shapely.get_parts(self._tree.geometries))
        self.inland = path_of(polygons_of(survey.land.buffer(-_COAST_CLEARANCE, 1)))

    def along(self, start: Point, end: Point, reach: float) -> set[int]:
        line = shapely.MultiPoint([start, end]).convex_hull
        return {self._numbers[at] for at in self._tree.query(line, "dwithin", reach)}

    def at(self, point: Point, reach: float) -> int | None:
        nearest = self._tree.query_nearest(shapely.Point(point), max_distance=reach)
        return self._numbers[nearest[0]] if len(nearest) else None


class RealWorldPreview(MapView):
    brushed = Signal(object)
    """With the `Stroke`."""
    magnified = Signal(object)
    """With the point, in shares of the sheet's width and height."""

    def __init__(self) -> None:
        super().__init__()
        self.lens_radius = 0.0
        """As a share of the sheet's longer side."""
        self.lenses: tuple[Lens, ...] = ()
        """Those that the picture was made with."""
        self._mode = Mode.LOOK
        self._survey: Survey | None = None
        self._provinces: _Provinces | None = None
        self._stroke: Stroke | None = None
        self._wet_paint = QPainterPath()
        """What has been brushed, until the map shows it."""
        self._pointer: Point | None = None

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        self.setCursor(mode.value)
        self.set_survey(self._survey)

    def set_survey(self, survey: Survey | None) -> None:
        """None while the picture is not of the land that a click would change."""
        self._survey = survey
        self._provinces = _Provinces(survey) if survey and self._mode is Mode.BRUSH else None
        self._set_stroke(self._stroke if self._provinces else None)

    def pressed(self, event: QMouseEvent) -> None:
        self._pointer = point = self.to_map(event.position())
        if self._provinces and (plot := self._provinces.at(point, self._reach)) is not None:
            is_new_area = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._set_stroke(Stroke(None if is_new_area else plot, frozenset({plot})))
        elif self._mode is Mode.MAGNIFY and self._survey and self._is_on_sheet(point):
            frame = self._survey.chart.frame
            self.magnified.emit((point[0] / frame.width, point[1] / frame.height))
        else:
            super().pressed(event)

    def moved(self, event: QMouseEvent) -> None:
        before, self._pointer = self._pointer, self.to_map(event.position())
        if self._stroke and self._provinces:
            start = self.picture.scenario.map.frame.nearest_copy(
                before or self._pointer, self._pointer
            )
            plots = self._stroke.plots | self._provinces.along(start, self._pointer, self._reach)
            if plots != self._stroke.plots:
                self._set_stroke(self._stroke._replace(plots=plots))
        elif self._mode is Mode.MAGNIFY:
            self.update()

    def released(self, event: QMouseEvent) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and stroke.plots != {stroke.start}:
            self.brushed.emit(stroke)
        else:
            self._set_stroke(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._stroke and event.key() == Qt.Key.Key_Escape:
            self._set_stroke(None)
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        if self._provinces:
            with clipped(painter, self._provinces.inland):
                painter.strokePath(self._provinces.outlines, pen(_PROVINCE_LINE, 0))
            painter.fillPath(self._wet_paint, faded(ACCENT, 110))
        sheet = self.picture.scenario.map
        painter.setPen(pen(ACCENT, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for (across, down), share, _ in self.lenses:
            radius = share * max(sheet.width, sheet.height)
            painter.drawEllipse(QPointF(across * sheet.width, down * sheet.height), radius, radius)
        if self._mode is Mode.MAGNIFY and self._pointer:
            radius = self.lens_radius * max(sheet.width, sheet.height)
            painter.setPen(pen(ACCENT, 1.5))
            painter.setBrush(faded(ACCENT, 30))
            painter.drawEllipse(QPointF(*self._pointer), radius, radius)

    @property
    def _reach(self) -> float:
        return _BRUSH_PX / self.scale

    def _is_on_sheet(self, point: Point) -> bool:
        return sheet_of(self.picture.scenario.map.frame).intersects(shapely.Point(point))

    def _set_stroke(self, stroke: Stroke | None) -> None:
        self._stroke = stroke
        plots = self._survey.plots if self._survey else {}
        shapes = [plots[each].shape for each in stroke.plots & plots.keys()] if stroke else []
        self._wet_paint = path_of(part for shape in shapes for part in polygons_of(shape))
        self.update()
