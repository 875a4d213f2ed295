"""Guesses from their colours which areas are sea, and which are only the margin of the board."""

import numpy as np
from numpy.typing import NDArray

from model.geometry.tracing.pixels import Mask

Numbers = NDArray[np.float64]

_BLUER_THAN_RED = 1.08
_GREEN_TO_RED = 0.97
_BLUE_TO_GREEN = 0.92
_PALEST_TINT = 0.55
"""Paper has at least this much of its strongest colour in its weakest."""
_MANY_HUES = 0.025
_SAME_HUE = 0.035
_BLACK = 45
_LARGEST_MARGIN = 0.3


def seas(colours: Numbers, sizes: Numbers) -> Mask:
    """`colours` has a row of red, green and blue for each area."""
    colours = colours + 1
    is_blue = _is_blue(colours)
    if not is_blue.any():
        is_blue = _is_blue(colours / _paper(colours))
    if is_blue.all() or not is_blue.any():
        # A board in one tint, such as a blueprint, says nothing about its seas.
        return np.zeros_like(is_blue)
    hues = colours / colours.sum(axis=1, keepdims=True)
    if np.median(_unlikeness(hues, ~is_blue, sizes)[~is_blue]) < _MANY_HUES:
        return is_blue
    # Where countries have colours of their own, some are blue too.
    return is_blue & (_unlikeness(hues, is_blue, sizes) < _SAME_HUE)


def margins(colours: Numbers, sizes: Numbers, rim_shares: Numbers) -> Mask:
    """Black at the picture's edge, or paper all round it. Each area has a share of that edge."""
    is_black = colours.max(axis=1) < _BLACK
    is_surround = np.isclose(rim_shares, 1) & ~_is_blue(colours)
    could_be = is_black | is_surround
    is_minor = sizes[could_be].sum() < _LARGEST_MARGIN * sizes.sum()
    is_margin: Mask = could_be & (rim_shares > 0) & is_minor
    return is_margin


def _is_blue(colours: Numbers) -> Mask:
    red, green, blue = colours.T
    is_blue: Mask = (
        (blue > red * _BLUER_THAN_RED)
        & (green > red * _GREEN_TO_RED)
        & (blue > green * _BLUE_TO_GREEN)
    )
    return is_blue


def _paper(colours: Numbers) -> Numbers:
    """The colour that white has on yellowed paper or under a lamp."""
    lightest: Numbers = colours[colours.sum(axis=1).argmax()]
    return lightest if lightest.min() > lightest.max() * _PALEST_TINT else np.ones(3)


def _unlikeness(hues: Numbers, among: Mask, sizes: Numbers) -> Numbers:
    """How far each hue is from the one that covers most ground among some of the areas."""
    usual = np.quantile(hues[among], 0.5, axis=0, weights=sizes[among], method="inverted_cdf")
    distance: Numbers = np.abs(hues - usual).max(axis=1)
    return distance
