"""Moving, scaling, mirroring and turning, as one value."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from model.geometry.segments import Coordinates, as_point
from model.geometry.shapes import Point, Shape


class Motion(NamedTuple):
    """Stretch about `pivot`, then turn about it, then shift."""

    pivot: Point = (0, 0)
    shift: Point = (0, 0)
    degrees: float = 0
    """Clockwise."""
    stretch: Point = (1, 1)
    """Across and down. Below zero, it mirrors."""

    @property
    def matrix(self) -> Coordinates:
        """Rows of x and y are multiplied by it."""
        cosine, sine = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        # Rounded, so that a quarter turn is exact.
        turn = np.round([[cosine, sine], [-sine, cosine]], 12)
        return np.asarray(np.diag(self.stretch) @ turn)

    @property
    def is_still(self) -> bool:
        return not any(self.shift) and np.array_equal(self.matrix, np.eye(2))

    def then(self, turn: "Motion") -> "Motion":
        """This, and after it a mirroring and a turn about the same pivot."""
        across, down = turn.stretch
        return self._replace(
            degrees=self.degrees * across * down + turn.degrees,
            stretch=(self.stretch[0] * across, self.stretch[1] * down),
        )

    def of_point(self, point: Point) -> Point:
        return as_point(self._applied(np.array(point)))

    def of_shape(self, shape: Shape) -> Shape:
        return shapely.transform(shape, self._applied)

    def _applied(self, points: Coordinates) -> Coordinates:
        return np.asarray((points - self.pivot) @ self.matrix + self.pivot + self.shift)
