"""Finds what is drawn on a board: changes of colour, and the ink of lines and letters."""

from typing import NamedTuple

import numpy as np

from model.geometry.edits import GeometryError
from model.geometry.tracing.pixels import (
    Mask,
    Pixels,
    blurred,
    brightness,
    highest_near,
    lowest_near,
)

EDGE_SIDE = 3
"""An edge is a change of colour within a square of this many pixels."""

_SAMPLE = np.s_[::3, ::3]
_CALM_PERCENTILE = 25
_CALM_TO_USUAL = 1.2
_GRAINY = 5
_TOO_GRAINY = 35
_SOFT_SIDE = 7
_BROADEST_LINE = 11
_BROADEST_LINE_SHARE = 1 / 200
_LINED_SHARE = 0.25
"""With less of its drawing in strokes a board has no lines, only narrow places."""
_INK_CONTRAST = 40
_INK_PERCENTILE = 20
_INK_SPREAD = 30


class Marks(NamedTuple):
    pixels: Pixels
    """The picture, with its grain smoothed if it had any."""
    tolerance: int
    """Colours that differ by no more than this are the same."""
    edges: Mask
    ink: Mask


def find_marks(pixels: Pixels, threshold: int) -> Marks:
    contrast = _contrast(pixels)
    if _grain(contrast) > _GRAINY:
        pixels = blurred(pixels)
        contrast = _contrast(pixels)
    grain = _grain(contrast)
    if grain > _TOO_GRAINY:
        raise GeometryError(
            "No borders were found: the picture is grainy or busy all over. "
            "Use a cleaner scan, or lay the picture under a map and draw the areas by hand."
        )
    tolerance = threshold + grain
    # Scanners and JPEG smear a change of colour over several pixels, each changing a little.
    is_slope = contrast > min(tolerance, threshold // 2 + 2 * grain)
    edges = is_slope & (_contrast(pixels, _SOFT_SIDE) > tolerance)
    return Marks(pixels, tolerance, edges, _ink(brightness(pixels)))


def _contrast(pixels: Pixels, side: int = EDGE_SIDE) -> Pixels:
    """Judged on the spot, so that uneven light and tinted paper do not count."""
    spread = highest_near(pixels, side) - lowest_near(pixels, side)
    plane: Pixels = spread.max(axis=0)
    return plane


def _grain(contrast: Pixels) -> int:
    """How much the colour varies where nothing is drawn."""
    return round(np.percentile(contrast[_SAMPLE], _CALM_PERCENTILE) * _CALM_TO_USUAL)


def _ink(shade: Pixels) -> Mask:
    """Strokes in the colour of the lines. A broad one would otherwise pass for an area."""
    broadest = max(_BROADEST_LINE, round(max(shade.shape) * _BROADEST_LINE_SHARE)) | 1
    steps = _contrast(shade[np.newaxis]) > _INK_CONTRAST

    def steps_beside(strokes: Mask) -> int:
        return int(np.count_nonzero(highest_near(strokes, EDGE_SIDE) & steps))

    # Whichever accounts for more of the drawing: dark strokes, or light ones.
    strokes, light_strokes = _strokes(shade, broadest), _strokes(~shade, broadest)
    if steps_beside(light_strokes) > steps_beside(strokes):
        strokes, shade = light_strokes, ~shade
    if steps_beside(strokes) <= _LINED_SHARE * np.count_nonzero(steps):
        return np.zeros_like(strokes)
    ink: Mask = strokes & (shade <= np.percentile(shade[strokes], _INK_PERCENTILE) + _INK_SPREAD)
    return ink


def _strokes(shade: Pixels, side: int) -> Mask:
    """What is darker than its surroundings, and narrower than `side`, which must be odd."""
    paper = lowest_near(highest_near(shade, side), side)
    return paper - shade > _INK_CONTRAST
