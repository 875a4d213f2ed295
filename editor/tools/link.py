"""Adds, blocks, types and removes links between two areas."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon, QPainter

from editor import theme
from editor.canvas import overlays
from editor.item_icons import item_icon
from editor.tools.tool import Mode, Pointer, Tool
from model.adjacency import link_between, neighbours
from model.edits import links
from model.schema.record import name_of
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

LinkEdit = Callable[[Scenario, str, str], Scenario]


class LinkTool(Tool):
    title = "Link"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._mode = 0
        self._origin: str | None = None

    def hint(self) -> str:
        return (
            "Drag from one area to another, or click both. Areas that share a border are "
            "adjacent already: point at one to see its neighbours."
        )

    def _edits(self) -> list[tuple[str, QIcon, LinkEdit]]:
        typed: list[tuple[str, QIcon, LinkEdit]] = [
            (
                name_of(self.scenario.link_types, type_id),
                item_icon(self.scenario, "link_types", type_id),
                functools.partial(links.give_type, link_type=type_id),
            )
            for type_id in self.scenario.link_types
        ]
        return [
            ("Join", theme.icon("link-variant"), links.join),
            ("Block", theme.icon("cancel"), links.block),
            ("Remove", theme.icon("link-variant-off"), links.unlink),
            *typed,
        ]

    def modes(self) -> list[Mode]:
        return [
            Mode(text, icon, index == self._mode, functools.partial(self._choose, index))
            for index, (text, icon, _) in enumerate(self._edits())
        ]

    def _choose(self, index: int) -> None:
        self._mode = index

    def is_busy(self) -> bool:
        return self._origin is not None

    def cancel(self) -> None:
        self._origin = None

    def document_changed(self) -> None:
        super().document_changed()
        if self._mode >= len(self._edits()):
            self._mode = 0

    def press(self, pointer: Pointer) -> None:
        self._origin = self._origin or pointer.area

    def release(self, pointer: Pointer) -> None:
        first, second = self._origin, pointer.area
        if first is None or first == second:
            return
        self.cancel()
        if second is None:
            return
        _, _, edit = self._edits()[self._mode]
        if self.document.edit("Change a link", lambda scenario: edit(scenario, first, second)):
            link_id = link_between(self.scenario, first, second)
            self.document.select_items("links", [link_id] if link_id else [])

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        pointer, picture = self.canvas.pointer, self.canvas.picture
        origin = self._origin or (pointer.area if pointer else None)
        if pointer is None or origin is None:
            return
        start, frame = picture.anchor(origin), self.scenario.map.frame
        if self._origin:
            overlays.highlight_areas(painter, picture, [origin])
            ends = [pointer.point]
        else:
            adjacent = neighbours(self.scenario).get(origin, ())
            ends = [picture.anchor(area) for area in adjacent if area in self.scenario.shapes]
        for end in ends:
            overlays.draw_line(painter, [start, frame.nearest_copy(end, start)])
        overlays.draw_handles(painter, [start, *ends], 9)
