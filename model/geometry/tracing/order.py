"""An order in which to go through a map's areas without long jumps."""

import math
from collections.abc import Sequence

import shapely

from model.geometry.shapes import Shape


def winding_order(shapes: Sequence[Shape]) -> list[int]:
    """Their positions in rows from the top, each row running back the way the last one came."""
    if not shapes:
        return []
    bounds = shapely.bounds(shapes)
    across, down = ((bounds[:, :2] + bounds[:, 2:]) / 2).T
    width, height = bounds[:, 2:].max(axis=0) - bounds[:, :2].min(axis=0)
    row_height = math.sqrt(width * height / len(shapes)) or 1
    rows = (down - down.min() + row_height / 2) // row_height
    return sorted(
        range(len(shapes)),
        key=lambda place: (rows[place], -across[place] if rows[place] % 2 else across[place]),
    )
