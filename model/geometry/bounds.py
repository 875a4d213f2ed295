"""The bounding boxes of a map's shapes: a spatial index that an edit need not rebuild."""

from itertools import compress, count
from operator import is_not

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from model.geometry.segments import Coordinates
from model.geometry.shapes import Shape, Shapes

_WORTH_REMEMBERING = 500


class _Measurer:
    """Measures only the shapes that the last large map did not have in the same place."""

    def __init__(self) -> None:
        self._last: tuple[list[Shape], Coordinates] = [], np.empty((0, 4))

    def __call__(self, shapes: Shapes) -> Coordinates:
        """The left, top, right and bottom of each shape."""
        listed, (known, known_boxes) = list(shapes.values()), self._last
        shared = min(len(listed), len(known))
        stale = [*compress(count(), map(is_not, listed, known)), *range(shared, len(listed))]
        boxes = np.empty((len(listed), 4))
        boxes[:shared] = known_boxes[:shared]
        if stale:
            boxes[stale] = shapely.bounds(np.fromiter(map(listed.__getitem__, stale), object))
        if len(listed) >= _WORTH_REMEMBERING:
            self._last = listed, boxes
        return boxes


boxes_of = _Measurer()


def boxes_near(boxes: Coordinates, place: BaseGeometry, reach: float = 0) -> list[int]:
    """The places of the boxes that come within reach of the box round `place`, in order."""
    left, top, right, bottom = place.bounds
    across = (boxes[:, 0] <= right + reach) & (boxes[:, 2] >= left - reach)
    down = (boxes[:, 1] <= bottom + reach) & (boxes[:, 3] >= top - reach)
    return list(np.flatnonzero(across & down).tolist())
