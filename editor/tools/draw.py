"""The tools that make areas: drawing an outline, filling empty space, and splitting."""

import functools
import math
from typing import TYPE_CHECKING

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.item_icons import kind_icon
from editor.tools.stroke import StrokeTool
from editor.tools.tool import Mode, Pointer, Tool
from model.edits.areas import draw_area, fill_area, sea_ids, split_areas
from model.edits.values import EditError
from model.geometry.edits import crossed_by, tidy_stroke
from model.geometry.pieces import healthy
from model.geometry.shapes import Point
from model.schema.board import AreaKind
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_SMOOTHING_PIXELS = 1.2
_KINDS: tuple[AreaKind, ...] = ("land", "sea")


class MakesAreas(Tool):
    kind: AreaKind = "land"

    def modes(self) -> list[Mode]:
        return [
            Mode(
                kind.title(),
                kind_icon(kind),
                kind == self.kind,
                functools.partial(self._make, kind),
            )
            for kind in _KINDS
        ]

    def _make(self, kind: AreaKind) -> None:
        self.kind = kind


class DrawTool(MakesAreas, StrokeTool):
    title = "Draw"
    fewest_points = 3

    def hint(self) -> str:
        return (
            "Click the corners and end on the first, or drag freehand. "
            "Draw over a neighbour to share its border. Backspace takes a corner back."
        )

    def _closes(self, pointer: Pointer) -> bool:
        if len(self.points) < self.fewest_points:
            return False
        return math.dist(self.continued(pointer, self.points[0]), self.points[0]) <= self.reach

    def press(self, pointer: Pointer) -> None:
        if self._closes(pointer):
            self.finish()
        else:
            super().press(pointer)

    def commit(self, points: list[Point]) -> None:
        def drawn(scenario: Scenario) -> tuple[Scenario, str]:
            smoothing = _SMOOTHING_PIXELS / self.canvas.scale
            outline = tidy_stroke(points, smoothing) if self.has_freehand else points
            return draw_area(scenario, outline, self.kind, self.reach)

        self.document.edit_and_select("Draw an area", "areas", drawn)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(overlays.faded(overlays.ACCENT, 40))
        painter.drawPolygon(overlays.polyline(self.preview()))
        super().paint(painter)
        if self.canvas.pointer and self._closes(self.canvas.pointer):
            overlays.draw_handles(painter, self.points[:1], 14, overlays.ACCENT)


class FillTool(MakesAreas):
    title = "Fill"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.kind = "sea"

    def hint(self) -> str:
        return (
            "Click empty space to make all of it one area, then Split it. "
            "To flood areas with a terrain, use Paint."
        )

    def press(self, pointer: Pointer) -> None:
        self.document.edit_and_select(
            "Fill empty space",
            "areas",
            lambda scenario: fill_area(scenario, pointer.point, self.kind),
        )

    def double_click(self, pointer: Pointer) -> bool:
        return True

    def paint(self, painter: QPainter) -> None:
        """Existing areas are no target, so none lights up."""


class SplitTool(StrokeTool):
    title = "Split"

    def hint(self) -> str:
        return (
            "Drag a line right across an area, or click its points and press Enter. "
            "Start beside the area, or on its border."
        )

    def commit(self, points: list[Point]) -> None:
        def cut(scenario: Scenario) -> tuple[Scenario, list[str]]:
            drawn = crossed_by(scenario.shapes, scenario.map.frame, points)
            crossed = [area_id for area_id in drawn if area_id in scenario.areas]
            if not crossed:
                raise EditError(
                    "That line cuts no area in two. Draw it from border to border; "
                    "a sea that surrounds land needs a line right across it."
                )
            return split_areas(scenario, self._meant(crossed, points), points)

        self.document.edit_and_select("Split an area", "areas", cut)

    def _meant(self, crossed: list[str], points: list[Point]) -> list[str]:
        """The selected ones if it cuts any; else the sea or land, whichever it cuts more of."""
        selected = self.document.selected("areas")
        if chosen := [area_id for area_id in crossed if area_id in selected]:
            return chosen
        line, all_seas = shapely.LineString(points), sea_ids(self.scenario)
        seas = [area_id for area_id in crossed if area_id in all_seas]
        land = [area_id for area_id in crossed if area_id not in all_seas]

        def length_within(area_ids: list[str]) -> float:
            shapes = (healthy(self.scenario.shapes[area_id]) for area_id in area_ids)
            return sum(line.intersection(shape).length for shape in shapes)

        return max(land, seas, key=length_within) if land and seas else crossed
