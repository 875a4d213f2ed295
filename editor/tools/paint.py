"""Paints land or sea, owners, terrain, bases, resources and a ruleset's own numbers."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.tools.tool import Pointer, Tool
from model.edits.painting import Paint, brush_fields, paint_areas

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas


class PaintTool(Tool):
    title = "Paint"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.brush: Paint | None = None
        self._stroke: list[str] | None = None

    def hint(self) -> str:
        if self.brush is None:
            return "Choose what to paint in the Paint palette."
        return "Click an area, or drag across several. With Shift, the brush takes away."

    def is_busy(self) -> bool:
        return self._stroke is not None

    def cancel(self) -> None:
        self._stroke = None

    def press(self, pointer: Pointer) -> None:
        if self.brush is None:
            self.document.refused.emit(self.hint())
        else:
            self._stroke = []
            self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._stroke is None or pointer.area is None or pointer.area in self._stroke:
            return
        # A stroke stays in the element that it began in, so hopping islands spares the sea.
        elements = {self.scenario.areas[key].kind == "sea" for key in (*self._stroke, pointer.area)}
        if len(elements) == 1:
            self._stroke.append(pointer.area)

    def release(self, pointer: Pointer) -> None:
        stroke, brush, self._stroke = self._stroke, self.brush, None
        if stroke and brush:
            title = next(
                each.title for each in brush_fields(self.scenario) if each.name == brush.field
            )
            self.document.edit(
                f"Paint “{title}”",
                lambda scenario: paint_areas(scenario, stroke, brush, erase=pointer.shift),
            )

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        overlays.highlight_areas(painter, self.canvas.picture, self._stroke or ())
