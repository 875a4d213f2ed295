"""One state of the map, ready to be painted and pointed at."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from editor.drawing.area_markings import AreaMarkings
from editor.drawing.boxes import Box, turns
from editor.drawing.cards import Card, cards_of
from editor.drawing.ground import Ground
from editor.drawing.hex_markings import HexMarkings
from editor.drawing.labels import inscription_of
from editor.drawing.look import USUAL_LOOK, Look
from editor.drawing.markings import Mark, Markings
from editor.drawing.paths import restoring
from editor.drawing.sizes import Gauge, HexGauge, gauge_at, hex_gauge_at
from editor.drawing.subject import Subject
from editor.drawing.tips import holdings_tips, piece_tip, row_tips
from engine.overlay import Shading
from engine.play.view import AreaView, Panel, Piece
from model.geometry.shapes import Point
from model.schema.scenario import Scenario

_LABEL_REACH_PX = 4


class MapPicture:
    """Immutable and cheap to make. It belongs to the thread that first uses it.

    Everything is in map coordinates, and `scale` is screen pixels per map unit.
    """

    def __init__(
        self,
        scenario: Scenario,
        areas: Mapping[str, AreaView] | None = None,
        look: Look = USUAL_LOOK,
        cards: Mapping[str, Panel] | None = None,
        shading: Shading | None = None,
    ) -> None:
        """Without `areas` and `cards`, it shows those of the set-up."""
        self._played = areas
        self.scenario = scenario
        self.look = look
        self.subject = Subject(scenario, areas, look, cards, shading or {})
        self.areas: Mapping[str, AreaView] = self.subject.views
        self.sheet = self.subject.sheet
        self._survey = self.subject.survey
        self._markings: dict[Gauge | HexGauge, Markings] = {}

    def shaded(self, shading: Shading) -> "MapPicture":
        if shading == self.subject.shading:
            return self
        return MapPicture(self.scenario, self._played, self.look, self.subject.cards, shading)

    def paint(self, painter: QPainter, rect: QRectF, scale: float) -> None:
        """Paint what lies in `rect`. A wrapping map is painted once, from seam to seam."""
        with restoring(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(rect & self.extent.rect, Qt.ClipOperation.IntersectClip)
            self.ground.paint(painter, Box.of_rect(rect), scale)
            self.paint_markings(painter, Box.of_rect(rect), scale)

    def paint_markings(self, painter: QPainter, window: Box, scale: float) -> None:
        for across, down in turns(self.subject.frame):
            with restoring(painter):
                painter.translate(across, down)
                for mark in self.markings(scale).within(window.moved(-across, -down)):
                    mark.placed.paint(painter)

    def outline(self, area_id: str) -> QPainterPath:
        """Empty for an area that has no shape."""
        if area_id not in self._survey:
            return QPainterPath()
        return QPainterPath(self._survey.figure(area_id).path())

    def anchor(self, area_id: str) -> Point:
        """A point well inside the area, or the middle of the sheet if it has no shape."""
        return self._survey.figure(area_id).anchor if area_id in self._survey else self.sheet.centre

    def bounds(self, area_ids: Iterable[str]) -> QRectF:
        """The tightest box, which may run on past a seam. Null if none of them has a shape."""
        boxes = [box for key in area_ids for box in self._survey.part_boxes(key)]
        if not boxes:
            return QRectF()
        sheet = self.scenario.map
        left, right = _span([box[::2] for box in boxes], sheet.width if sheet.wrap_x else 0)
        top, bottom = _span([box[1::2] for box in boxes], sheet.height if sheet.wrap_y else 0)
        return Box(left, top, right, bottom).rect

    def counters(self, area_id: str, scale: float) -> list[tuple[Piece, QRectF]]:
        """The counters as drawn. From afar, a stack is drawn and hit as its top piece."""
        marks = self.markings(scale).of_area(area_id)
        return [(piece, box.rect) for mark in marks for piece, box in mark.counters()]

    def piece_at(self, point: Point, scale: float) -> tuple[str, Piece] | None:
        hits = [
            (mark.area, piece)
            for mark, spot in self._marks_at(point, scale)
            for piece, box in mark.placed.counters()
            if mark.area and box.meets(spot)
        ]
        return hits[-1] if hits else None

    def marking_at(self, point: Point, scale: float) -> Mark | None:
        """The name, symbols or counters of an area, as they are drawn at this point."""
        hits = [mark for mark, _ in self._marks_at(point, scale) if mark.area]
        return hits[-1] if hits else None

    def card_at(self, point: Point) -> str | None:
        """The region whose card lies here."""
        hits = [key for key, card in self.cards.items() if card.placed.box.holds(point)]
        return hits[-1] if hits else None

    def tips_at(self, point: Point, scale: float) -> list[str]:
        """What the counter, the symbols or the row of a card at this point are."""
        if hit := self.piece_at(point, scale):
            return [piece_tip(self.scenario, hit[1])]
        if region := self.card_at(point):
            row = self.cards[region].row_at(point)
            return row_tips(self.scenario, row) if row else []
        mark = self.marking_at(point, scale)
        return holdings_tips(self.subject, mark.area) if mark and mark.area else []

    def label_at(self, point: Point, scale: float) -> str | None:
        """The id of the topmost free label that is drawn at this point."""
        labels = self.scenario.labels if self.look.shows("labels") else {}
        hits = [
            label_id
            for label_id, label in labels.items()
            if inscription_of(label).is_at(
                self.subject.frame.nearest_copy(point, label.at), _LABEL_REACH_PX / scale
            )
        ]
        return hits[-1] if hits else None

    @cached_property
    def extent(self) -> Box:
        """The sheet, and any shape that strays over an edge that does not wrap."""
        sheet = self.scenario.map
        whole = Box.of_boxes([self.sheet, self._survey.box or self.sheet])
        across, down = (self.sheet if wraps else whole for wraps in (sheet.wrap_x, sheet.wrap_y))
        return Box(across.left, down.top, across.right, down.bottom)

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return cards_of(self.subject)

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.subject)

    def markings(self, scale: float) -> Markings:
        grid = self.scenario.grid
        gauge = hex_gauge_at(grid.size, scale) if grid else gauge_at(self.subject.frame, scale)
        if gauge not in self._markings:
            cards = [card.placed for card in self.cards.values()]
            self._markings[gauge] = (
                HexMarkings(self.subject, gauge, cards)
                if isinstance(gauge, HexGauge)
                else AreaMarkings(self.subject, gauge, cards)
            )
        return self._markings[gauge]

    def _marks_at(self, point: Point, scale: float) -> list[tuple[Mark, Box]]:
        """Each with the point as a box, on the mark's own side of a seam."""
        spots = [Box.around(point, 0, 0).moved(*shift) for shift in turns(self.subject.frame)]
        return [
            (mark, spot)
            for spot in spots
            for mark in self.markings(scale).within(spot)
            if mark.placed.box.meets(spot)
        ]


def _span(spans: Iterable[tuple[float, ...]], turn: float) -> tuple[float, float]:
    """The shortest stretch that holds all spans, on an axis that repeats every `turn` unless 0."""
    ordered = sorted(spans)
    reached, end = ordered[0][1], max(high for _, high in ordered)
    stretches = [(ordered[0][0], end)]
    for low, high in ordered[1:] if turn else ():
        stretches.append((low, max(end, reached + turn)))
        reached = max(reached, high)
    return min(stretches, key=lambda stretch: stretch[1] - stretch[0])
