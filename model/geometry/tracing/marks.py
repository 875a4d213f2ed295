"""Finds what is drawn on a board: changes of colour, and the ink of lines and letters."""

from typing import NamedTuple

import numpy as np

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
_GRAINY = 5
_GRAIN_ALLOWANCE = 1.0
_FINE_LINE = 5
_BROADEST_LINE = 11
_BROADEST_LINE_SHARE = 1 / 200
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
    if np.median(contrast[_SAMPLE]) > _GRAINY:
        pixels = blurred(pixels)
        contrast = _contrast(pixels)
    tolerance = threshold + round(_GRAIN_ALLOWANCE * float(np.median(contrast[_SAMPLE])))
    return Marks(pixels, tolerance, contrast > tolerance, _ink(brightness(pixels)))


def _contrast(pixels: Pixels) -> Pixels:
    """Judged on the spot, so that uneven light and tinted paper do not count."""
    spread = highest_near(pixels, EDGE_SIDE) - lowest_near(pixels, EDGE_SIDE)
    plane: Pixels = spread.max(axis=0)
    return plane


def _ink(shade: Pixels) -> Mask:
    """Strokes in the colour of the lines. A broad one would otherwise pass for an area."""
    if _strokes(~shade, _FINE_LINE).sum() > _strokes(shade, _FINE_LINE).sum():
        shade = ~shade
    broadest = max(_BROADEST_LINE, round(max(shade.shape) * _BROADEST_LINE_SHARE)) | 1
    strokes = _strokes(shade, broadest)
    if not strokes.any():
        return strokes
    ink: Mask = strokes & (shade <= np.percentile(shade[strokes], _INK_PERCENTILE) + _INK_SPREAD)
    return ink


def _strokes(shade: Pixels, side: int) -> Mask:
    """What is darker than its surroundings, and narrower than `side`, which must be odd."""
    paper = lowest_near(highest_near(shade, side), side)
    return paper - shade > _INK_CONTRAST
