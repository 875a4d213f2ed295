"""Upright rectangles as plain values, singly and by the thousand."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import Frame, Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Self:
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def of_points(cls, points: Iterable[Point]) -> Self:
        across, down = zip(*points, strict=True)
        return cls(min(across), min(down), max(across), max(down))

    @classmethod
    def of_boxes(cls, boxes: Iterable["Box"]) -> Self:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def of_rect(cls, rect: QRectF) -> Self:
        return cls(rect.left(), rect.top(), rect.right(), rect.bottom())

    @classmethod
    def everywhere(cls) -> Self:
        return cls(-math.inf, -math.inf, math.inf, math.inf)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def share_under(self, others: Iterable["Box"]) -> float:
        """How much of it is covered by the others, which lie apart."""
        overlaps = [self.within(other) for other in others if self.meets(other)]
        return sum(each.width * each.height for each in overlaps) / (self.width * self.height)

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def within(self, limits: "Box") -> "Box":
        """The part inside `limits`, which is a line or a point on their edge if there is none."""
        return Box(*limits.nearest_to(self[:2]), *limits.nearest_to(self[2:]))

    def nearest_to(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


def box_array(boxes: Iterable[Box]) -> Coordinates:
    return np.array([edge for box in boxes for edge in box], dtype=float).reshape(-1, 4)


def meeting(boxes: Coordinates, others: Coordinates) -> NDArray[np.bool_]:
    """Which boxes overlap which others: a row for each box and a column for each other."""
    left, top, right, bottom = boxes.T[..., np.newaxis]
    across = (left < others[:, 2]) & (others[:, 0] < right)
    overlaps: NDArray[np.bool_] = across & (top < others[:, 3]) & (others[:, 1] < bottom)
    return overlaps


def places_meeting(boxes: Coordinates, window: Box) -> Indices:
    across = (boxes[:, 0] < window.right) & (window.left < boxes[:, 2])
    return (across & (boxes[:, 1] < window.bottom) & (window.top < boxes[:, 3])).nonzero()[0]


def turns(frame: Frame) -> list[Point]:
    """The shifts that lead to the sheet itself and to its copies just beyond each seam."""
    across = (0, -frame.width, frame.width) if frame.wrap_x else (0,)
    down = (0, -frame.height, frame.height) if frame.wrap_y else (0,)
    return [(x, y) for x in across for y in down]
