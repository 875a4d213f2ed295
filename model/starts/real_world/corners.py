"""Drawing borders too short to see together into corners, so that every link can be seen."""

from collections.abc import Callable

import numpy as np
import shapely

from model.geometry.borders import Borders
from model.geometry.pieces import areas_near, on_grid, sheet_of
from model.geometry.segments import Coordinates
from model.geometry.shapes import Frame, Pair, Shape, Shapes

_SHORTEST_BORDER = 7.0


def without_short_borders(
    shapes: Shapes, frame: Frame, may_close: Callable[[Pair], bool]
) -> dict[str, Shape]:
    mended = dict(shapes)
    found = Borders(shapes, frame)
    for pair, length in found.lengths.items():
        if length < _SHORTEST_BORDER and may_close(pair):
            for line in found.lines.get(pair, []):
                mended |= _collapsed(mended, line, frame)
    return mended


def _collapsed(shapes: Shapes, line: Coordinates, frame: Frame) -> Shapes:
    """The shapes that change when the line becomes a point, or none if that would tangle them."""
    on_edge = line[shapely.intersects_xy(sheet_of(frame).exterior, *line.T)]
    corner = on_grid(on_edge[0] if len(on_edge) else line.mean(axis=0))

    def pulled(points: Coordinates) -> Coordinates:
        return np.where(np.isin(points @ (1, 1j), line @ (1, 1j))[:, np.newaxis], corner, points)

    near = areas_near(shapes, shapely.LineString(line), _SHORTEST_BORDER)
    moved = {key: shapely.transform(shape, pulled) for key, shape in near.items()}
    outlines = list(moved.values())
    if not (shapely.is_valid(outlines).all() and shapely.coverage_is_valid(outlines)):
        return {}
    return {key: shapely.remove_repeated_points(shape) for key, shape in moved.items()}
