"""One state of the map, ready to be painted and pointed at."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from editor.drawing.boxes import Box, turns
from editor.drawing.caching import Same
from editor.drawing.contents import Contents, contents_of
from editor.drawing.figures import Figure, figure_of
from editor.drawing.ground import Ground
from editor.drawing.look import USUAL_LOOK, Look
from editor.drawing.markings import Markings
from editor.drawing.paths import restoring
from editor.drawing.sizes import Gauge, gauge_at
from engine.play.view import AreaView, Piece, set_up_view
from model.geometry.shapes import Point
from model.schema.scenario import Scenario


class MapPicture:
    """Immutable and cheap to make. It belongs to the thread that first uses it.

    Everything is in map coordinates, and `scale` is screen pixels per map unit.
    """

    def __init__(
        self,
        scenario: Scenario,
        areas: Mapping[str, AreaView] | None = None,
        look: Look = USUAL_LOOK,
    ) -> None:
        self.scenario = scenario
        self.look = look
        shown = set_up_view(scenario) if areas is None else areas
        # A game's view may leave out scenery.
        self.areas: Mapping[str, AreaView] = {
            key: shown.get(key) or AreaView(area.owner, area.bases)
            for key, area in scenario.areas.items()
        }
        self.sheet = Box(0, 0, scenario.map.width, scenario.map.height)
        self._markings: dict[Gauge, Markings] = {}

    def paint(self, painter: QPainter, rect: QRectF, scale: float) -> None:
        """Paint what lies in `rect`. A wrapping map is painted once, from seam to seam."""
        with restoring(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(rect & self.extent.rect, Qt.ClipOperation.IntersectClip)
            self.ground.paint(painter, Box.of_rect(rect), scale)
            self.paint_markings(painter, Box.of_rect(rect), scale)

    def paint_markings(self, painter: QPainter, window: Box, scale: float) -> None:
        self.markings(scale).paint(painter, window)

    def outline(self, area_id: str) -> QPainterPath:
        """Empty for an area that has no shape."""
        figure = self._figures.get(area_id)
        return QPainterPath(figure.path()) if figure else QPainterPath()

    def anchor(self, area_id: str) -> Point:
        """A point well inside the area, or the middle of the sheet if it has no shape."""
        figure = self._figures.get(area_id)
        return figure.anchor if figure else self.sheet.centre

    def bounds(self, area_ids: Iterable[str]) -> QRectF:
        """The tightest box, which may run on past a seam. Null if none of them has a shape."""
        figures = [self._figures[key] for key in area_ids if key in self._figures]
        boxes = [box for figure in figures for box in figure.part_boxes]
        if not boxes:
            return QRectF()
        sheet = self.scenario.map
        left, right = _span([box[::2] for box in boxes], sheet.width if sheet.wrap_x else 0)
        top, bottom = _span([box[1::2] for box in boxes], sheet.height if sheet.wrap_y else 0)
        return Box(left, top, right, bottom).rect

    def counters(self, area_id: str, scale: float) -> list[tuple[Piece, QRectF]]:
        """The counters as drawn. From afar, a stack is drawn and hit as its top piece."""
        marks = self.markings(scale).by_area().get(area_id, [])
        return [(piece, box.rect) for mark in marks for piece, box in mark.counters()]

    def piece_at(self, point: Point, scale: float) -> tuple[str, Piece] | None:
        spots = [Box.around(point, 0, 0).moved(*shift) for shift in turns(self.scenario.map.frame)]
        hits = [
            (area_id, piece)
            for area_id, marks in self.markings(scale).by_area().items()
            for mark in marks
            if mark.block.counters
            for spot in spots
            if mark.box.meets(spot)
            for piece, box in mark.counters()
            if box.meets(spot)
        ]
        return hits[-1] if hits else None

    @cached_property
    def extent(self) -> Box:
        """The sheet, and any shape that strays over an edge that does not wrap."""
        sheet = self.scenario.map
        whole = Box.of_boxes([self.sheet, *(figure.box for figure in self._figures.values())])
        across, down = (self.sheet if wraps else whole for wraps in (sheet.wrap_x, sheet.wrap_y))
        return Box(across.left, down.top, across.right, down.bottom)

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.scenario, self._figures, self.areas)

    def markings(self, scale: float) -> Markings:
        gauge = gauge_at(self.scenario.map.frame, scale)
        if gauge not in self._markings:
            self._markings[gauge] = Markings(self.scenario, self._figures, self._contents, gauge)
        return self._markings[gauge]

    @cached_property
    def _figures(self) -> dict[str, Figure]:
        shapes = self.scenario.shapes
        return {key: figure_of(shape) for key, shape in shapes.items() if not shape.is_empty}

    @cached_property
    def _contents(self) -> dict[str, Contents]:
        snapshot = Same(self.scenario)
        return {
            key: contents_of(snapshot, key, self.areas[key])
            for key in self.scenario.areas
            if key in self._figures
        }


def _span(spans: Iterable[tuple[float, ...]], turn: float) -> tuple[float, float]:
    """The shortest stretch that holds all spans, on an axis that repeats every `turn` unless 0."""
    ordered = sorted(spans)
    reached, end = ordered[0][1], max(high for _, high in ordered)
    stretches = [(ordered[0][0], end)]
    for low, high in ordered[1:] if turn else ():
        stretches.append((low, max(end, reached + turn)))
        reached = max(reached, high)
    return min(stretches, key=lambda stretch: stretch[1] - stretch[0])
