"""The gesture shared by drawing and splitting: a line made of clicks, freehand drags or both."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.tools.tool import Pointer, Tool
from model.geometry.shapes import Point

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_FREEHAND_STEP_PIXELS = 3
_SAME_POINT_PIXELS = 2
# Further than a shaky click travels.
_FREEHAND_FROM_PIXELS = 12


class StrokeTool(Tool):
    fewest_points = 2

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.points: list[Point] = []
        self.has_freehand = False
        self._pressed_at: Pointer | None = None
        self._is_dragging = False
        self._is_one_stroke = False

    def commit(self, points: list[Point]) -> None:
        """Make the edit. If it is refused the line stays, so that it can be mended."""

    def is_busy(self) -> bool:
        return bool(self.points)

    def cancel(self) -> None:
        self.points = []
        self.has_freehand = self._is_dragging = False
        self._pressed_at = None

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        if not self.points:
            return {}
        return super().key_handlers() | {
            Qt.Key.Key_Return: self.finish,
            Qt.Key.Key_Enter: self.finish,
            Qt.Key.Key_Backspace: self.points.pop,
            Qt.Key.Key_Delete: self.points.pop,
        }

    def finish(self) -> None:
        self._pressed_at = None
        if len(self.points) >= self.fewest_points:
            self.commit(self.points)
        else:
            self.document.refused.emit(f"Click at least {self.fewest_points} points first.")

    def snapped(self, pointer: Pointer) -> Point:
        """Shift turns snapping off."""
        point = (
            pointer.point if pointer.shift else self.canvas.index.snap(pointer.point, self.reach)
        )
        return (
            self.scenario.map.frame.nearest_copy(point, self.points[-1]) if self.points else point
        )

    def press(self, pointer: Pointer) -> None:
        self._is_one_stroke = not self.points
        self._pressed_at = pointer
        self._add(self.snapped(pointer), _SAME_POINT_PIXELS)

    def move(self, pointer: Pointer) -> None:
        if self._pressed_at is None or not self.points:
            return
        travelled = (pointer.position - self._pressed_at.position).manhattanLength()
        if self._is_dragging or travelled > _FREEHAND_FROM_PIXELS:
            self._is_dragging = self.has_freehand = True
            self._add(self.continued(pointer, self.points[-1]), _FREEHAND_STEP_PIXELS)

    def release(self, pointer: Pointer) -> None:
        was_dragging, self._is_dragging, self._pressed_at = self._is_dragging, False, None
        if was_dragging:
            self._add(self.snapped(pointer), _SAME_POINT_PIXELS)
            if self._is_one_stroke:
                self.finish()
                self.cancel()

    def double_click(self, pointer: Pointer) -> bool:
        if self.points:
            self.finish()
        return True

    def _add(self, point: Point, spacing_pixels: float) -> None:
        if (
            not self.points
            or math.dist(point, self.points[-1]) * self.canvas.scale > spacing_pixels
        ):
            self.points.append(point)

    def preview(self) -> list[Point]:
        pointer = self.canvas.pointer
        return self.points + ([self.snapped(pointer)] if pointer and not self._is_dragging else [])

    def paint(self, painter: QPainter) -> None:
        line = self.preview()
        overlays.draw_line(painter, line)
        overlays.draw_handles(painter, line[:1] if self.has_freehand else line, 8)
