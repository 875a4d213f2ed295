"""Draws rivers along hexsides, and roads and railways across them."""

import functools
import itertools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QColor, QPainter

from editor.canvas import overlays
from editor.item_icons import item_icon
from editor.tools.tool import Mode, Pointer, Tool
from model.edits.hex_resizing import NO_GRID
from model.edits.hex_sides import draw_on_sides, erase_from_sides
from model.geometry.hexes import Lattice, Node, Side, side_of
from model.geometry.shapes import Point
from model.hexes.index import hex_index
from model.schema.record import name_of
from model.sentences import counted

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_HANDLE_PIXELS = 9
_CORNER_PULL, _CENTRE_PULL = 0.25, 0.42
"""How near a stop the pointer must pass, in hexes. Straying elsewhere leaves no trace."""


class _Way(NamedTuple):
    """How a drag goes over the grid. Its stops are corners, or else cells."""

    lattice: Lattice
    described: str
    pull: float
    stop_at: Callable[[Point], Node]
    position: Callable[[Node], Point]
    stops_between: Callable[[Node, Node], list[Node]]
    side: Callable[[Node, Node], Side]


def _along(lattice: Lattice) -> _Way:
    return _Way(
        lattice,
        "along the sides of hexes",
        _CORNER_PULL,
        lattice.corner_at,
        lattice.position,
        lattice.corners_between,
        lattice.side_between,
    )


def _across(lattice: Lattice) -> _Way:
    return _Way(
        lattice,
        "from hex to hex",
        _CENTRE_PULL,
        lattice.cell_at,
        lattice.centre,
        lattice.cells_between,
        side_of,
    )


class HexsideTool(Tool):
    title = "Hexsides"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._chosen: str | None = None
        self._stops: list[Node] = []
        self._pressed: Pointer | None = None

    def hint(self) -> str:
        way = self._way()
        if self.scenario.grid is None:
            return NO_GRID
        if way is None:
            return "Add a link type, such as a river or a road, to draw it here."
        return f"Drag {way.described}, or click one side. With Shift, the drag erases."

    def modes(self) -> list[Mode]:
        return [
            Mode(
                name_of(self.scenario.link_types, type_id),
                item_icon(self.scenario, "link_types", type_id),
                type_id == self._link_type(),
                functools.partial(self._choose, type_id),
            )
            for type_id in self.scenario.link_types
        ]

    def is_busy(self) -> bool:
        return self._pressed is not None

    def cancel(self) -> None:
        self._pressed, self._stops = None, []

    def press(self, pointer: Pointer) -> None:
        if way := self._way():
            self._pressed, self._stops = pointer, [way.stop_at(pointer.point)]
        else:
            self.document.refused.emit(self.hint())

    def move(self, pointer: Pointer) -> None:
        way = self._way()
        if way and self._stops:
            away = math.dist(way.position(way.stop_at(pointer.point)), pointer.point)
            if away <= way.pull * way.lattice.size:
                self._stops = self._stops_to(way, pointer.point)

    def release(self, pointer: Pointer) -> None:
        way, link_type, pressed = self._way(), self._link_type(), self._pressed
        if way is None or link_type is None or pressed is None:
            return
        sides = [way.side(*ends) for ends in itertools.pairwise(self._stops_to(way, pointer.point))]
        if not sides and not pointer.is_far_from(pressed):
            sides = [way.lattice.side_at(pointer.point)]
        self.cancel()
        verb, edit = ("Erase", erase_from_sides) if pointer.shift else ("Draw", draw_on_sides)
        self.document.edit(
            f"{verb} “{name_of(self.scenario.link_types, link_type)}”",
            lambda scenario: edit(scenario, sides, link_type),
        )
        if not pointer.shift and self.scenario.link_types[link_type].style != "border":
            self._warn_of_sea(sides, link_type)

    def paint(self, painter: QPainter) -> None:
        way, link_type, pointer = self._way(), self._link_type(), self.canvas.pointer
        if way is None or link_type is None or pointer is None:
            return
        stops = self._stops_to(way, pointer.point) if self._stops else [way.stop_at(pointer.point)]
        points = list(map(way.position, stops))
        colour = QColor(self.scenario.link_types[link_type].colour)
        overlays.draw_line(painter, points, overlays.REFUSED if pointer.shift else colour)
        overlays.draw_handles(painter, [points[0], points[-1]], _HANDLE_PIXELS)

    def _warn_of_sea(self, sides: list[Side], link_type: str) -> None:
        """It is drawn all the same, since it may be a ferry or a sea lane."""
        index, areas = hex_index(self.scenario), self.scenario.areas
        ids = index.ids if index else {}
        crossed = {ids[cell] for side in sides for cell in side if cell in ids}
        if at_sea := sum(areas[key].kind == "sea" for key in crossed):
            name = name_of(self.scenario.link_types, link_type)
            self.document.refused.emit(
                f"“{name}” now runs through {counted(at_sea, 'sea area')}. "
                "If that was not meant, undo it, or erase it with Shift."
            )

    def _choose(self, type_id: str) -> None:
        self._chosen = type_id
        self.canvas.use(self)

    def _link_type(self) -> str | None:
        """Until one is chosen, the first that runs along the sides."""
        types = self.scenario.link_types
        if self._chosen in types:
            return self._chosen
        return min(types, key=lambda type_id: types[type_id].style != "border", default=None)

    def _way(self) -> _Way | None:
        grid, link_type = self.scenario.grid, self._link_type()
        if grid is None or link_type is None:
            return None
        is_along = self.scenario.link_types[link_type].style == "border"
        return _along(grid.lattice) if is_along else _across(grid.lattice)

    def _stops_to(self, way: _Way, point: Point) -> list[Node]:
        """Going back the way that one came takes those steps away again."""
        stops = list(self._stops)
        for stop in way.stops_between(stops[-1], way.stop_at(point))[1:]:
            if stops[-2:-1] == [stop]:
                stops.pop()
            else:
                stops.append(stop)
        return stops
