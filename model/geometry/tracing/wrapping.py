"""Crops the side margins off a tracing, so that its left and right edges meet."""

import math

import numpy as np
import shapely
from shapely.affinity import translate

from model.geometry.edits import GeometryError
from model.geometry.pieces import polygons_of
from model.geometry.segments import Coordinates
from model.geometry.shapes import GRID
from model.geometry.tracing.tracer import Tracing
from model.schema.board import SMALLEST_SHEET

_SOUNDED_ROWS = 60
_RAGGEDNESS = 0.02
"""An edge that strays further than this share of the width is a notch, such as a key."""


def side_edges(tracing: Tracing) -> tuple[int, int]:
    """Where the board begins and ends, from west to east. Raises GeometryError if it is tiny."""
    width, height = tracing.frame.width, tracing.frame.height
    board = shapely.union_all([area.shape for area in tracing.areas if area.kind != "margin"])
    rows = [
        shapely.LineString([(0, down), (width, down)])
        for down in np.linspace(0, height, _SOUNDED_ROWS)
    ]
    crossings = shapely.intersection(rows, board)
    spans = shapely.bounds(crossings[~shapely.is_empty(crossings)])
    if len(spans):
        slack = _RAGGEDNESS * width
        left, right = _innermost(spans[:, 0], slack), -_innermost(-spans[:, 2], slack)
        if right - left >= SMALLEST_SHEET:
            return left, right
    raise GeometryError(
        "Too little lies between the margins to wrap. Click some of them to make them land or sea."
    )


def wrapped(tracing: Tracing, left: int, right: int) -> Tracing:
    """What lies between the two edges, moved to begin at 0."""
    kept = shapely.box(left, 0, right, tracing.frame.height)
    areas = []
    for area in tracing.areas:
        cropped = shapely.intersection(area.shape, kept, grid_size=GRID)
        if parts := polygons_of(shapely.set_precision(translate(cropped, -left), GRID)):
            shape = parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)
            areas.append(area._replace(shape=shape))
    return Tracing(tracing.frame._replace(width=right - left, wrap_x=True), tuple(areas))


def _innermost(starts: Coordinates, slack: float) -> int:
    """Far enough in to clear an edge that is crooked."""
    return math.ceil(float(starts[starts <= np.median(starts) + slack].max()))
