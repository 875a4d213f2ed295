"""Replacing some of a map's seas by newly cut zones."""

from collections.abc import Collection, Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from model.geometry.borders import Borders
from model.geometry.patch import Patch
from model.geometry.pieces import healthy, united
from model.geometry.segments import Coordinates
from model.geometry.shapes import Frame, Shape, Shapes
from model.starts.real_world.corners import without_short_borders
from model.starts.real_world.zoning import cut_zones

_WATER = "the water"
"""No id has a space, so this key and those of the zones are free."""


def rezoned(
    shapes: Shapes,
    frame: Frame,
    sea_keys: Collection[str],
    count: int,
    seed: int,
    waters: Mapping[str, BaseGeometry],
) -> tuple[dict[str, Shape], list[Shape]]:
    """The other shapes, which may gain vertices, and the zones that replace these seas."""
    water = united(healthy(shapes[key]) for key in sea_keys)
    others = {key: shape for key, shape in shapes.items() if key not in sea_keys}
    zones = cut_zones(water, frame, count, seed, _landfalls(others, frame), waters)
    rough = {f"zone {index}": zone for index, zone in enumerate(zones)}
    lines = [line for each in Borders(rough, frame).lines.values() for line in each]
    patch = Patch({**others, _WATER: water}, [_WATER], shapely.MultiLineString(lines))
    keys = list(rough)
    for face in np.flatnonzero(patch.held_by([_WATER])):
        overlaps = shapely.area(shapely.intersection(zones, patch.faces[face]))
        patch.give(np.arange(len(patch.faces)) == face, keys[overlaps.argmax()])
    result = without_short_borders(
        patch.finish(leaving=[_WATER]), frame, lambda pair: (pair[0] in rough) != (pair[1] in rough)
    )
    return {key: result[key] for key in others}, [result[key] for key in rough if key in result]


def _landfalls(shapes: Shapes, frame: Frame) -> Coordinates:
    """The ends of the borders between these areas."""
    lines = [line for each in Borders(shapes, frame).lines.values() for line in each]
    return np.concatenate([np.empty((0, 2)), *(line[[0, -1]] for line in lines)])
