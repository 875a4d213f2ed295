"""Selects a region by its card, and drags the card to another place."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.drawing.paths import restoring
from editor.tools.tool import Pointer, Tool
from model.edits.values import set_value
from model.geometry.pieces import on_grid
from model.geometry.shapes import Point

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_CARRIED_OPACITY = 0.85


class CardDrag(Tool):
    """It stands in for the active tool from a press on a card until the release."""

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._held: tuple[str, Pointer] | None = None
        self._shift: Point | None = None

    def is_busy(self) -> bool:
        return self._held is not None

    def cancel(self) -> None:
        self._held = self._shift = None

    def press(self, pointer: Pointer) -> None:
        region = self.canvas.picture.card_at(pointer.point)
        self._held = (region, pointer) if region and not pointer.force else None

    def move(self, pointer: Pointer) -> None:
        if self._held and (self._shift or pointer.is_far_from(self._held[1])):
            start = self._held[1].point
            x, y = self.continued(pointer, start)
            self._shift = x - start[0], y - start[1]

    def release(self, pointer: Pointer) -> None:
        held, shift = self._held, self._shift
        self.cancel()
        if held is None:
            return
        region, picture = held[0], self.canvas.picture
        if shift:
            centre = picture.cards[region].placed.box.moved(*shift).centre
            centre = self.scenario.map.frame.nearest_copy(centre, picture.sheet.centre)
            self._place("Move a card", region, on_grid(picture.sheet.nearest_to(centre)))
        elif pointer.shift:
            self._place("Place a card automatically", region, None)
        self.document.select(("regions", region))

    def paint(self, painter: QPainter) -> None:
        card = self.canvas.picture.cards.get(self._held[0]) if self._held else None
        if card and self._shift:
            with restoring(painter):
                painter.translate(*self._shift)
                painter.setOpacity(_CARRIED_OPACITY)
                card.placed.paint(painter)
                overlays.highlight_counter(painter, card.placed.box.rect, self.canvas.scale)

    def _place(self, title: str, region: str, place: Point | None) -> None:
        path = "regions", region, "card_at"
        self.document.edit(title, lambda scenario: set_value(scenario, path, place))
