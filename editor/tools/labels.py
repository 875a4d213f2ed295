"""Adds and moves free labels, and moves the name or the counters of an area."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPolygonF

from editor.canvas import overlays
from editor.drawing.boxes import Box
from editor.drawing.elements import Placed
from editor.drawing.labels import inscription_of
from editor.drawing.paths import restoring
from editor.tools.tool import Pointer, Tool
from model.edits.items import add_item, new_item, unused_name
from model.edits.values import set_value
from model.geometry.pieces import on_grid
from model.geometry.shapes import Point
from model.schema.board import Label
from model.schema.introspection import describe_fields
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_NEW_LABEL_PIXELS = 22
_SAME_HEADING = 1.0
"""A name and symbols that are within this many counters of each other move as one."""
_CARRIED_OPACITY = 0.8
_WHAT = {"at": "a label", "label_at": "a name", "counters_at": "counters"}


class _Grip(NamedTuple):
    collection: str
    item_id: str
    field: str
    centre: Point
    outline: QPolygonF
    marks: list[Placed]


class LabelTool(Tool):
    title = "Labels"
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._pressed_at: Pointer | None = None
        self._grip: _Grip | None = None
        self._shift: Point | None = None

    def hint(self) -> str:
        return (
            "Click the map to add a label. Drag a label, an area's name or its counters to move "
            "them; Shift+click a name or counters to have them placed automatically again."
        )

    def is_busy(self) -> bool:
        return self._shift is not None

    def cancel(self) -> None:
        self._pressed_at = self._grip = self._shift = None

    def press(self, pointer: Pointer) -> None:
        self._pressed_at, self._grip = pointer, self._grip_at(pointer.point)

    def move(self, pointer: Pointer) -> None:
        start = self._pressed_at
        if start and (self._shift or pointer.is_far_from(start)):
            x, y = self.continued(pointer, start.point)
            self._shift = x - start.point[0], y - start.point[1]

    def release(self, pointer: Pointer) -> None:
        start, grip, shift = self._pressed_at, self._grip, self._shift
        self.cancel()
        if grip is None:
            if start and not shift and not pointer.shift:
                self._add_label(pointer.point)
                self.canvas.name_wanted.emit()
            return
        if shift:
            place = self._on_sheet((grip.centre[0] + shift[0], grip.centre[1] + shift[1]))
            self._set(f"Move {_WHAT[grip.field]}", grip, place)
        elif pointer.shift and grip.collection == "areas":
            self._set(f"Place {_WHAT[grip.field]} automatically", grip, None)
        self.document.select((grip.collection, grip.item_id))

    def paint(self, painter: QPainter) -> None:
        pointer = None if self.canvas.is_zooming else self.canvas.pointer
        grip = self._grip or (self._grip_at(pointer.point) if pointer else None)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(overlays.pen(overlays.ACCENT, 2))
        for label_id in self.document.selected("labels"):
            painter.drawPolygon(inscription_of(self.scenario.labels[label_id]).outline)
        if grip is None:
            return
        with restoring(painter):
            painter.translate(*self._shift or (0, 0))
            painter.setPen(overlays.pen(overlays.ACCENT, 1, Qt.PenStyle.DashLine))
            painter.drawPolygon(grip.outline)
            painter.setOpacity(_CARRIED_OPACITY)
            painter.setClipRect(grip.outline.boundingRect(), Qt.ClipOperation.IntersectClip)
            for mark in grip.marks if self._shift else ():
                mark.paint(painter)

    def _grip_at(self, point: Point) -> _Grip | None:
        picture, scale = self.canvas.picture, self.canvas.scale
        if counter := picture.piece_at(point, scale):
            area_id = counter[0]
            marks = picture.markings(scale).of_area(area_id)
            box = Box.of_boxes(box for mark in marks for _, box in mark.counters())
            return _Grip("areas", area_id, "counters_at", box.centre, QPolygonF(box.rect), marks)
        if (mark := picture.marking_at(point, scale)) and mark.area:
            return self._name_grip(mark.area, mark.placed)
        if label_id := picture.label_at(point, scale):
            drawn = inscription_of(self.scenario.labels[label_id])
            return _Grip("labels", label_id, "at", drawn.label.at, drawn.outline, [drawn.placed])
        return None

    def _name_grip(self, area_id: str, hit: Placed) -> _Grip | None:
        markings = self.canvas.picture.markings(self.canvas.scale)
        near = hit.box.grown(_SAME_HEADING * markings.unit)
        marks = [mark for mark in markings.of_area(area_id) if mark.box.meets(near)]
        # Beside a small island, the name stands above the counters in one block with them.
        tops = ([box.top for _, box in mark.counters()] or [mark.box.bottom] for mark in marks)
        boxes = [mark.box._replace(bottom=min(top)) for mark, top in zip(marks, tops, strict=True)]
        headings = [box for box in boxes if box.height > markings.unit / 4]
        if not headings:
            return None
        box = Box.of_boxes(headings)
        return _Grip("areas", area_id, "label_at", box.centre, QPolygonF(box.rect), marks)

    def _on_sheet(self, point: Point) -> Point:
        extent = self.canvas.picture.extent
        return on_grid(
            extent.nearest_to(self.scenario.map.frame.nearest_copy(point, extent.centre))
        )

    def _set(self, title: str, grip: _Grip, place: Point | None) -> None:
        path = grip.collection, grip.item_id, grip.field
        self.document.edit(title, lambda scenario: set_value(scenario, path, place))

    def _add_label(self, point: Point) -> None:
        if not self.canvas.picture.look.shows("labels"):
            self.document.refused.emit("Labels are hidden. Show them before you add one.")
            return
        sizes = describe_fields(Label)["size"].type
        wanted = max(_NEW_LABEL_PIXELS / self.canvas.scale, sizes.limit("ge") or 1)
        size = round(min(wanted, sizes.limit("le") or wanted))

        def added(scenario: Scenario) -> tuple[Scenario, str]:
            name = unused_name(scenario, "labels", "Label")
            label = new_item(scenario, "labels", name=name, at=self._on_sheet(point), size=size)
            return add_item(scenario, "labels", label)

        self.document.edit_and_select("Add a label", "labels", added)
