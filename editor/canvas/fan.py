"""A stack of counters spread out on a tray above itself, so that each can be read and clicked."""

import math
from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtGui import QPainter

from editor.canvas.overlays import highlight_counter
from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.counters import counter_of, is_single, tile
from editor.drawing.elements import Placed, Plate, Solid, column, wrapped
from editor.drawing.picture import MapPicture
from engine.play.view import Piece
from model.geometry.shapes import Point

_SMALLEST_PX, _LARGEST_PX = 54, 84
_MOST_IN_A_ROW = 6
_GAP, _PADDING, _NOTCH = 0.14, 0.18, 0.2
_TRAY = inks.translucent(inks.INK, 0.86)


class Fan(NamedTuple):
    """In map coordinates, on the stack's own side of a seam."""

    area: str
    stack: Box
    spread: Placed

    @property
    def tray(self) -> Box:
        return self.spread.box.grown(_PADDING * self.spread.size)

    @property
    def cover(self) -> Box:
        """The tray, and the gap that the pointer crosses to reach it."""
        tray, stack = self.tray, self.stack
        return tray._replace(top=min(tray.top, stack.bottom), bottom=max(tray.bottom, stack.top))

    def piece_at(self, point: Point) -> Piece | None:
        hits = (piece for piece, box in self.spread.counters() if box.holds(point))
        return next(hits, None)

    def paint(self, painter: QPainter, picked: Collection[str], scale: float) -> None:
        tray, notch, (x, y) = self.tray, _NOTCH * self.spread.size, self.stack.centre
        edge, tip = (tray.bottom, notch) if tray.bottom < y else (tray.top, -notch)
        Plate(tray, notch * 0.7, _TRAY).paint(painter)
        Solid(((x - notch, edge), (x + notch, edge), (x, edge + tip)), _TRAY).paint(painter)
        self.spread.paint(painter)
        for piece, box in self.spread.counters():
            if piece.force in picked:
                highlight_counter(painter, box.rect, scale)


def fan_of(picture: MapPicture, area_id: str, scale: float, window: Box) -> Fan | None:
    """None unless the area has single counters that hide one another."""
    scenario = picture.scenario
    if not (picture.subject.is_drawn(area_id) and is_single(scenario)):
        return None
    pieces, drawn = picture.areas[area_id].pieces, picture.counters(area_id, scale)
    is_in_view = len(drawn) == len(pieces) and not scenario.grid
    if len(pieces) < 2 or not drawn or is_in_view:
        return None
    stack = Box.of_boxes(Box.of_rect(rect) for _, rect in drawn)
    across = max(_MOST_IN_A_ROW, math.ceil(math.sqrt(2 * len(pieces))))
    tiles = [tile(counter_of(scenario, piece), piece.number) for piece in pieces]
    block = column(wrapped(tiles, across * (1 + _GAP), _GAP), _GAP)
    size = min(max(drawn[-1][1].width() * scale, _SMALLEST_PX), _LARGEST_PX) / scale
    x, _ = middle = scenario.map.frame.nearest_copy(window.centre, stack.centre)
    window = Box.around(middle, window.width, window.height)
    slack = max(0, window.width / 2 - (block.width / 2 + _PADDING) * size)
    rise = (block.height / 2 + _PADDING + _NOTCH / 2) * size
    y = stack.top - rise if stack.top - 2 * rise >= window.top else stack.bottom + rise
    return Fan(area_id, stack, block.at((min(max(stack.centre[0], x - slack), x + slack), y), size))
