"""Paints land or sea, owners, terrain, bases, resources and a ruleset's own numbers."""

import functools
from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

import shapely
from PySide6.QtGui import QPainter, QPainterPath

from editor import theme
from editor.canvas import overlays
from editor.drawing.paths import path_of
from editor.tools.tool import Mode, Pointer, Tool
from model.edits.painting import Paint, brush_fields, paint_areas
from model.geometry.pieces import polygons_of
from model.geometry.shapes import Point
from model.hexes.brushes import flooded, within_rings

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_FLOOD_ALPHA = 42


class _Tip(NamedTuple):
    text: str
    icon: str
    rings: int | None
    """Of neighbours round the area under the pointer. None fills."""


_TIPS = (
    _Tip("Small", "hexagon-outline", 0),
    _Tip("Medium", "hexagon-multiple-outline", 1),
    _Tip("Large", "hexagon-multiple", 2),
    _Tip("Flood fill", "format-color-fill", None),
)


class _Flood(NamedTuple):
    field: str
    areas: Collection[str]
    outline: QPainterPath


class PaintTool(Tool):
    title = "Paint"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.brush: Paint | None = None
        self._tip = _TIPS[0]
        self._stroke: dict[str, None] | None = None
        self._last: Point = (0, 0)
        self._flood: _Flood | None = None

    def hint(self) -> str:
        if self.brush is None:
            return "Choose what to paint in the Paint palette."
        if self._tip.rings is None:
            return "Click to paint all the like areas that hang together. Shift takes away."
        return "Click an area, or drag across several. With Shift, the brush takes away."

    def modes(self) -> list[Mode]:
        return [
            Mode(
                tip.text, theme.icon(tip.icon), tip == self._tip, functools.partial(self._use, tip)
            )
            for tip in _TIPS
        ]

    def is_busy(self) -> bool:
        return self._stroke is not None

    def cancel(self) -> None:
        self._stroke = None

    def document_changed(self) -> None:
        super().document_changed()
        self._flood = None

    def press(self, pointer: Pointer) -> None:
        if self.brush is None:
            self.document.refused.emit(self.hint())
        else:
            self._stroke, self._last = {}, pointer.point
            self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._stroke is not None and self._tip.rings is not None:
            self._stroke |= dict.fromkeys(self._covered(self._passed(pointer), self._tip.rings))
            self._last = pointer.point

    def release(self, pointer: Pointer) -> None:
        stroke: Collection[str] | None = self._stroke
        brush, self._stroke = self.brush, None
        if stroke is None or brush is None:
            return
        if self._tip.rings is None and pointer.area:
            stroke = self._flood_from(pointer.area, brush).areas
        title = next(each.title for each in brush_fields(self.scenario) if each.name == brush.field)
        self.document.edit(
            f"Paint “{title}”",
            lambda scenario: paint_areas(scenario, stroke, brush, erase=pointer.shift),
        )

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        hovered = self.canvas.pointer.area if self.canvas.pointer else None
        if self._stroke:
            overlays.highlight_areas(painter, self.canvas.picture, self._stroke)
        elif hovered and self._tip.rings:
            under = self._covered([hovered], self._tip.rings)
            overlays.highlight_areas(painter, self.canvas.picture, under, strong=False)
        elif hovered and self.brush and self._tip.rings is None:
            painter.setPen(overlays.pen(overlays.ACCENT, 2))
            painter.setBrush(overlays.faded(overlays.ACCENT, _FLOOD_ALPHA))
            painter.drawPath(self._flood_from(hovered, self.brush).outline)

    def _use(self, tip: _Tip) -> None:
        self._tip = tip
        self.canvas.use(self)

    def _passed(self, pointer: Pointer) -> list[str]:
        """The areas on the way from the last place, which a fast drag would skip."""
        frame, shapes = self.scenario.map.frame, self.scenario.shapes
        ways = {
            (self._last, self.continued(pointer, self._last)),
            (frame.nearest_copy(self._last, pointer.point), pointer.point),
        }
        crossed = [
            area_id
            for start, end in sorted(ways)
            for area_id in self.canvas.index.areas_in((*start, *end))
            if start != end and shapes[area_id].intersects(shapely.LineString([start, end]))
        ]
        return [*crossed, pointer.area] if pointer.area else crossed

    def _covered(self, centres: list[str], rings: int) -> list[str]:
        covered = within_rings(self.scenario, centres, rings)
        if not covered or (self.brush and self.brush.field == "kind"):
            return covered
        # A stroke stays in the element that it began in, so hopping islands spares the sea.
        areas = self.scenario.areas
        at_sea = areas[next(iter(self._stroke or covered))].kind == "sea"
        return [area_id for area_id in covered if (areas[area_id].kind == "sea") == at_sea]

    def _flood_from(self, area_id: str, brush: Paint) -> _Flood:
        """Kept while the pointer stays inside it, since it may hold thousands of hexes."""
        if not (self._flood and self._flood.field == brush.field and area_id in self._flood.areas):
            areas = flooded(self.scenario, area_id, brush.field)
            self._flood = _Flood(brush.field, set(areas), self._outline(areas))
        return self._flood

    def _outline(self, area_ids: list[str]) -> QPainterPath:
        shapes = [self.scenario.shapes[area_id] for area_id in area_ids]
        try:
            return path_of(polygons_of(shapely.coverage_union_all(shapes)))
        except shapely.errors.GEOSException:
            # Areas that overlap are outlined one by one.
            return path_of(part for shape in shapes for part in polygons_of(shape))
