"""Which part of the map a view shows, and how map and screen positions correspond."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from editor.drawing.boxes import Box
from model.geometry.shapes import Frame, Point


@dataclass(frozen=True)
class Viewpoint:
    """The sheet covers whole device pixels, so that tiles stay sharp and seams never show."""

    frame: Frame
    centre: Point
    scale: float
    size: tuple[int, int]
    """The view's width and height, in screen pixels."""
    ratio: float
    """Device pixels per screen pixel."""

    @cached_property
    def density(self) -> Point:
        """Device pixels per map unit, across and down."""
        width, height = self.frame.width, self.frame.height
        pixels = self.scale * self.ratio
        return max(1, round(width * pixels)) / width, max(1, round(height * pixels)) / height

    @cached_property
    def transform(self) -> QTransform:
        """From the map to the screen, for the copy of the sheet that holds the centre."""
        across, down = self.density
        left = round(self.size[0] * self.ratio / 2 - self.centre[0] * across)
        top = round(self.size[1] * self.ratio / 2 - self.centre[1] * down)
        to_device = QTransform(across, 0, 0, down, left, top)
        return to_device * QTransform.fromScale(1 / self.ratio, 1 / self.ratio)

    @cached_property
    def window(self) -> Box:
        """What is in view, which on a wrapping map may run on past the sheet."""
        return Box(*self.unwrapped(QPointF()), *self.unwrapped(QPointF(*self.size)))

    def unwrapped(self, position: QPointF) -> Point:
        point = self.transform.inverted()[0].map(position)
        return point.x(), point.y()

    def on_sheet(self, point: Point) -> Point:
        frame, (x, y) = self.frame, point
        return x % frame.width if frame.wrap_x else x, y % frame.height if frame.wrap_y else y

    def copies(self) -> list[Point]:
        """The shift of each copy of the sheet that is in view."""
        frame, window = self.frame, self.window
        across = _turns(window.left, window.right, frame.width) if frame.wrap_x else [0.0]
        down = _turns(window.top, window.bottom, frame.height) if frame.wrap_y else [0.0]
        return [(x, y) for x in across for y in down]

    def centred_on(self, point: Point, extent: Box) -> "Viewpoint":
        """The centre stays over the map, so that it cannot be scrolled out of sight."""
        return replace(self, centre=extent.nearest_to(self.on_sheet(point)))


def _turns(low: float, high: float, turn: float) -> list[float]:
    return [count * turn for count in range(math.floor(low / turn), math.ceil(high / turn))]
