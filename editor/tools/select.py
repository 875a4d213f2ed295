"""Selects areas by click or box, and selects, moves and loads forces."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.force_moves import change_counts, into_box, send_forces
from editor.tools.forces import paint_carried_counter, under
from editor.tools.tool import Pointer, Tool
from model.geometry.shapes import Point

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas


class SelectTool(Tool):
    title = "Select"
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._pressed_at: Pointer | None = None
        self._dragged_to: Point | None = None
        self.box_at: Callable[[QPoint], str | None] = lambda _: None
        """The box off the map that is shown at a point of the screen."""

    def hint(self) -> str:
        if self.document.selected("forces"):
            return (
                "Drag a counter to move it, or onto a ship to load it; with Shift, just one unit. "
                "+ and − change the count."
            )
        return (
            "Click an area or a counter, or drag a box; Shift adds to the selection. "
            "Right-drag pans and the wheel zooms."
        )

    def is_busy(self) -> bool:
        # Over a box, or the map would scroll away under a counter that is leaving it.
        pointer = self.canvas.pointer
        return self._dragged_to is not None and not (pointer and self._box_under(pointer))

    def cancel(self) -> None:
        self._pressed_at = self._dragged_to = None

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        if self.is_busy() or not self.document.selected("forces"):
            return super().key_handlers()
        more, fewer = (functools.partial(change_counts, self.document, by) for by in (1, -1))
        return {Qt.Key.Key_Plus: more, Qt.Key.Key_Equal: more, Qt.Key.Key_Minus: fewer}

    def press(self, pointer: Pointer) -> None:
        self._pressed_at = pointer

    def move(self, pointer: Pointer) -> None:
        start = self._pressed_at
        if start and (self._dragged_to or pointer.is_far_from(start)):
            self._dragged_to = self.continued(pointer, self._dragged_to or start.point)

    def release(self, pointer: Pointer) -> None:
        start, box = self._pressed_at, self._box()
        self.cancel()
        if start is None:
            return
        if box is None:
            self._click(pointer)
        elif start.force:
            self._drop(start.force, pointer)
        else:
            kept = self.document.selected("areas") if pointer.shift or pointer.control else []
            self.document.select_items("areas", kept + self._boxed(box))

    def _click(self, pointer: Pointer) -> None:
        collection, item_id = (
            ("forces", pointer.force) if pointer.force else ("areas", pointer.area)
        )
        ids = [item_id] if item_id else []
        if pointer.shift or pointer.control:
            selected = self.document.selected(collection)
            ids = [each for each in selected if each != item_id] + [
                each for each in ids if each not in selected
            ]
        self.document.select_items(collection, ids)

    def _drop(self, force_id: str, pointer: Pointer) -> None:
        if box := self._box_under(pointer):
            send_forces(self.document, [force_id], into_box(box), pointer.shift)
        elif pointer.force != force_id:
            send_forces(self.document, [force_id], under(pointer), pointer.shift)

    def _box_under(self, pointer: Pointer) -> str | None:
        return self.box_at(self.canvas.mapToGlobal(pointer.position.toPoint()))

    def _box(self) -> QRectF | None:
        if self._pressed_at is None or self._dragged_to is None:
            return None
        return QRectF(QPointF(*self._pressed_at.point), QPointF(*self._dragged_to)).normalized()

    def _boxed(self, box: QRectF) -> list[str]:
        """The areas whose middle is in the box, so that a grazed sea stays out."""
        frame, centre = self.scenario.map.frame, (box.center().x(), box.center().y())
        return [
            area_id
            for area_id in self.scenario.areas
            if area_id in self.scenario.shapes
            and box.contains(*frame.nearest_copy(self.canvas.picture.anchor(area_id), centre))
        ]

    def paint(self, painter: QPainter) -> None:
        box, start = self._box(), self._pressed_at
        if box is None or start is None:
            super().paint(painter)
        elif start.force:
            force = self.scenario.forces[start.force]
            paint_carried_counter(painter, self.canvas, force.power, force.unit)
        else:
            overlays.highlight_areas(painter, self.canvas.picture, self._boxed(box))
            painter.setPen(overlays.pen(overlays.ACCENT, 1, Qt.PenStyle.DashLine))
            painter.setBrush(overlays.faded(overlays.ACCENT, 20))
            painter.drawRect(box)
