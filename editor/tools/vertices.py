"""Moves, adds and removes the vertices that neighbours share."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.tools.tool import Pointer, Tool
from model.edits.areas import reshaped
from model.geometry.borders import frame_seams
from model.geometry.edits import insert_vertex, move_vertex, remove_vertex
from model.geometry.shapes import Frame, Point, Shapes

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_MOST_HANDLES = 2500


class _Grip(NamedTuple):
    pressed_at: Pointer
    vertex: Point
    is_new: bool


class VertexTool(Tool):
    title = "Vertices"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._grip: _Grip | None = None
        self._target: Point | None = None

    def hint(self) -> str:
        return (
            "Drag a vertex to move it. Click or drag an edge to add one. "
            "Shift+click a vertex, or point at it and press Delete, to remove it."
        )

    def is_busy(self) -> bool:
        return self._grip is not None

    def cancel(self) -> None:
        self._grip = self._target = None

    def _vertex_under(self, pointer: Pointer | None) -> Point | None:
        return self.canvas.index.vertex_near(pointer.point, self.reach) if pointer else None

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        if self._grip or not (vertex := self._vertex_under(self.canvas.pointer)):
            return super().key_handlers()
        return dict.fromkeys(
            (Qt.Key.Key_Delete, Qt.Key.Key_Backspace), lambda: self._remove(vertex)
        )

    def press(self, pointer: Pointer) -> None:
        if vertex := self._vertex_under(pointer):
            if pointer.shift:
                self._remove(vertex)
            else:
                self._grip = _Grip(pointer, vertex, is_new=False)
        elif on_edge := self.canvas.index.edge_near(pointer.point, self.reach):
            self._grip = _Grip(pointer, on_edge, is_new=True)

    def move(self, pointer: Pointer) -> None:
        if self._grip and (self._target or pointer.is_far_from(self._grip.pressed_at)):
            self._target = self._snapped(pointer, self._grip.vertex)

    def _snapped(self, pointer: Pointer, vertex: Point) -> Point:
        """To what lies beyond the vertex's own edges, which would hold it where it is."""
        point = self._kept_on_seam(self.continued(pointer, vertex), vertex)
        own = self.canvas.index.areas_in((*vertex, *vertex))
        snapped = self.canvas.index.snap(pointer.point, self.reach)
        spread = self.reach / 100
        near = (snapped[0] - spread, snapped[1] - spread, snapped[0] + spread, snapped[1] + spread)
        met = self.canvas.index.areas_in(near)
        if pointer.shift or not own or set(met) & set(own):
            return point
        return self.scenario.map.frame.nearest_copy(snapped, point)

    def _kept_on_seam(self, point: Point, vertex: Point) -> Point:
        """A vertex slides along its seam until it is plainly pulled off it."""
        place = list(point)
        for axis, size in frame_seams(self.scenario.map.frame):
            if vertex[axis] in (0, size) and abs(point[axis] - vertex[axis]) <= self.reach:
                place[axis] = vertex[axis]
        return place[0], place[1]

    def release(self, pointer: Pointer) -> None:
        grip, target = self._grip, self._target
        self.cancel()
        if grip is None or not (grip.is_new or target):
            return

        def edited(shapes: Shapes, frame: Frame) -> Shapes:
            vertex = grip.vertex
            if grip.is_new:
                shapes, vertex = insert_vertex(shapes, frame, vertex)
            return move_vertex(shapes, frame, vertex, target) if target else shapes

        label = "Add a vertex" if grip.is_new else "Move a vertex"
        self.document.edit(label, partial(reshaped, edit=edited))

    def _remove(self, vertex: Point) -> None:
        remove = partial(remove_vertex, vertex=vertex)
        self.document.edit("Remove a vertex", partial(reshaped, edit=remove))

    def paint(self, painter: QPainter) -> None:
        self._paint_handles(painter)
        pointer = self.canvas.pointer
        if self._grip and self._target:
            for end in self.canvas.index.joined_to(self._grip.vertex) or [self._grip.vertex]:
                overlays.draw_line(painter, [end, self._target])
            overlays.draw_handles(painter, [self._target], 11, overlays.ACCENT)
        elif vertex := self._vertex_under(pointer):
            overlays.draw_handles(painter, [vertex], 11, overlays.ACCENT)
        elif pointer and (on_edge := self.canvas.index.edge_near(pointer.point, self.reach)):
            overlays.draw_handles(painter, [on_edge], 11)

    def _paint_handles(self, painter: QPainter) -> None:
        """All those in view or, where they are too many to tell apart, those near the pointer."""
        to_map, _ = painter.worldTransform().inverted()
        seen = to_map.mapRect(self.canvas.rect().toRectF())
        index = self.canvas.index
        vertices = index.vertices_in((seen.left(), seen.top(), seen.right(), seen.bottom()))
        if len(vertices) > _MOST_HANDLES:
            if self.canvas.pointer is None:
                return
            (x, y), around = self.canvas.pointer.point, 4 * self.reach
            vertices = index.vertices_in((x - around, y - around, x + around, y + around))
        overlays.draw_handles(painter, vertices.tolist(), 6)
