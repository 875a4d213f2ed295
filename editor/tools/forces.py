"""Puts units from the palette on the map."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.drawing.symbols import counter_icon
from editor.tools.tool import Pointer, Tool
from engine.placing import place_for
from model.edits.forces import Place, add_units, change_count
from model.edits.values import EditError
from model.schema.board import Force
from model.schema.record import name_of
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_CARRIED_PIXELS = 30


def _area_under(scenario: Scenario, pointer: Pointer) -> str:
    # A small island's counters stand out at sea, and still mean the island.
    area = scenario.area_of(pointer.force) if pointer.force else pointer.area
    if area is None:
        raise EditError("Units go in an area. Draw one here first.")
    return area


def place_under(scenario: Scenario, pointer: Pointer, power: str | None, unit: str) -> Place:
    return place_for(scenario, power, unit, _area_under(scenario, pointer), pointer.force)


def under(pointer: Pointer) -> Callable[[Scenario, Force], Place]:
    return lambda scenario, force: place_under(scenario, pointer, force.power, force.unit)


def paint_carried_counter(
    painter: QPainter, canvas: "Canvas", power: str | None, unit: str
) -> None:
    """The counter under the pointer, and where it would land."""
    pointer, scenario = canvas.pointer, canvas.document.scenario
    if pointer is None:
        return
    try:
        place = place_under(scenario, pointer, power, unit)
    except EditError:
        overlays.highlight_areas(painter, canvas.picture, [pointer.area or ""], overlays.REFUSED)
    else:
        overlays.highlight_areas(painter, canvas.picture, [place.area or ""])
        if place.aboard:
            canvas.highlight_force(painter, place.aboard)
    painter.setOpacity(0.85)
    overlays.draw_icon(painter, counter_icon(scenario, power, unit), pointer.point, _CARRIED_PIXELS)
    painter.setOpacity(1)


class ForceTool(Tool):
    title = "Forces"

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.power: str | None = next(iter(self.scenario.powers), None)
        self.unit = next(iter(self.scenario.units), "")

    def hint(self) -> str:
        if self.unit not in self.scenario.units:
            return "Choose a unit type in the Forces palette."
        unit = name_of(self.scenario.units, self.unit)
        return (
            f"Click an area to add one {unit}, or a ship to load it; Shift+click takes one away. "
            "To move counters, use Select."
        )

    def release(self, pointer: Pointer) -> None:
        power, unit = self.power, self.unit
        if unit not in self.scenario.units:
            self.document.refused.emit(self.hint())
        elif pointer.shift:
            self.document.edit("Remove a unit", lambda scenario: self._one_fewer(scenario, pointer))
        else:
            self.document.edit_and_select(
                "Place a unit",
                "forces",
                lambda scenario: add_units(
                    scenario, power, unit, place_under(scenario, pointer, power, unit)
                ),
            )

    def _one_fewer(self, scenario: Scenario, pointer: Pointer) -> Scenario:
        area = _area_under(scenario, pointer)
        alike = (
            force_id
            for force_id, force in reversed(list(scenario.forces.items()))
            if (force.power, force.unit) == (self.power, self.unit)
            and scenario.area_of(force_id) == area
        )
        force_id = pointer.force or next(alike, None)
        if force_id is None:
            raise EditError("There is no such unit here. Shift+click a counter to take one away.")
        return change_count(scenario, force_id, -1)

    def paint(self, painter: QPainter) -> None:
        if self.unit in self.scenario.units:
            paint_carried_counter(painter, self.canvas, self.power, self.unit)
