"""Drawing the land areas on the sheet, and the water that they leave."""

from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from model.geometry.faces import cut_faces, find_holders, join_faces
from model.geometry.pieces import sheet_of, united
from model.geometry.shapes import GRID, Shapes
from model.geometry.sharing import share_out
from model.starts.real_world.corners import without_short_borders
from model.starts.real_world.grouping import Grouping
from model.starts.real_world.survey import Survey

# All in map units.
_BORDER_SPACING = 7.0
_BORDER_BLUR = 4.0
_SMALLEST_SCRAP = 400.0
_CRACK = 0.8
"""Plots were simplified one by one, so they may part or overlap by this much."""


class Outlines(NamedTuple):
    shapes: Shapes
    """They cover the sheet."""
    plots: dict[str, tuple[int, ...]]
    """Those of each land area. The other shapes are bodies of water."""


@lru_cache(maxsize=4)
def draw_outlines(survey: Survey, grouping: Grouping) -> Outlines:
    frame = survey.chart.frame
    plots = {f"land-{at}": numbers for at, numbers in enumerate(grouping)}
    rough = {key: _rough(survey, numbers) for key, numbers in plots.items()}
    land = share_out(survey.land, rough, _BORDER_SPACING, _BORDER_BLUR, _SMALLEST_SCRAP)
    faces = cut_faces([each.boundary for each in (sheet_of(frame), *land.values())], GRID)
    keys, holders = list(land), find_holders(faces, list(land.values()))
    joined = join_faces(
        (keys[holders[at]] if at in holders else f"water-{at}", face)
        for at, face in enumerate(faces)
    )
    shapes = {key: united([shape]) for key, shape in joined.items()}
    return Outlines(
        without_short_borders(shapes, frame, lambda pair: True),
        {key: numbers for key, numbers in plots.items() if key in shapes},
    )


def _rough(survey: Survey, numbers: tuple[int, ...]) -> BaseGeometry:
    plots = shapely.GeometryCollection([survey.plots[number].shape for number in numbers])
    return plots.buffer(_CRACK, 1).buffer(-2 * _CRACK, 1)
