"""Taking the fine wiggles out of lines."""

import numpy as np
import shapely
from shapely import LineString, Polygon

_SAMPLE_STEP = 1.0
_TOLERANCE = 0.28
"""Map units that a smoothed line may stray, to save vertices."""


def smooth_polygon(polygon: Polygon, blur: float) -> Polygon:
    holes = [smooth_line(hole, blur).coords for hole in polygon.interiors]
    return Polygon(smooth_line(polygon.exterior, blur).coords, holes)


def smooth_line(line: LineString, blur: float) -> LineString:
    """The line under a Gaussian blur. An open line keeps its ends, where others meet it."""
    steps = max(4, round(line.length / _SAMPLE_STEP))
    shares = np.linspace(0, 1, steps + 1)
    corners = shapely.get_coordinates(line)
    along = np.append(0, np.cumsum(np.hypot(*np.diff(corners, axis=0).T)))
    points = np.column_stack([np.interp(shares * along[-1], along, axis) for axis in corners.T])
    reach = round(3 * blur / _SAMPLE_STEP)
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) * _SAMPLE_STEP / blur) ** 2)
    if line.is_closed:
        padded = np.pad(points[:-1], ((reach, reach + 1), (0, 0)), mode="wrap")
    else:
        padded = np.pad(points, ((reach, reach), (0, 0)), mode="reflect", reflect_type="odd")
    blurred = np.column_stack([np.convolve(axis, bell / bell.sum(), "valid") for axis in padded.T])
    blurred[[0, -1]] = blurred[0] if line.is_closed else corners[[0, -1]]
    return LineString(shapely.get_coordinates(LineString(blurred).simplify(_TOLERANCE)))
