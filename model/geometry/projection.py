"""The Miller projection, which flattens longitude and latitude for a wall map."""

import numpy as np

from model.geometry.segments import Coordinates

_LATITUDE_FACTOR = 0.8


def miller(degrees: Coordinates) -> Coordinates:
    """Rows of (longitude, latitude) as (x, y): y points down, a unit is a degree of equator."""
    latitude = np.radians(degrees[:, 1])
    north = np.arcsinh(np.tan(_LATITUDE_FACTOR * latitude)) / _LATITUDE_FACTOR
    return np.column_stack([degrees[:, 0], -np.degrees(north)])
