"""How large the markings are on a given sheet at a given zoom."""

import math
from typing import NamedTuple

from model.geometry.shapes import Frame

_USUAL_COUNTER = 30.0
_FEWEST_COUNTERS_ACROSS = 24
_MOST_COUNTERS_ACROSS = 120
_SMALLEST_COUNTER_PX = 16.0
_LARGEST_COUNTER_PX = 46.0
_ZOOM_STEP = 2 ** (1 / 4)
_UNSEEN_DETAIL_PX = 0.4


class Gauge(NamedTuple):
    """It changes in steps as the map zooms, so that one layout serves a range of scales."""

    unit: float
    """The side of a counter in map units. Every other marking is measured in counters."""
    crowded: bool
    """Markings are larger than the sheet was drawn for, so the lesser ones give way."""


def natural_unit(frame: Frame) -> float:
    """The side of a counter as the sheet would be printed."""
    longest = max(frame.width, frame.height)
    least, most = longest / _MOST_COUNTERS_ACROSS, longest / _FEWEST_COUNTERS_ACROSS
    return min(max(_USUAL_COUNTER, least), most)


def gauge_at(frame: Frame, scale: float) -> Gauge:
    natural = natural_unit(frame)
    pixels = natural * scale
    if pixels < _SMALLEST_COUNTER_PX:
        steps = math.ceil(math.log(_SMALLEST_COUNTER_PX / pixels, _ZOOM_STEP))
    else:
        steps = min(0, math.floor(math.log(_LARGEST_COUNTER_PX / pixels, _ZOOM_STEP)))
    return Gauge(natural * _ZOOM_STEP**steps, crowded=steps > 0)


def tolerance_at(scale: float) -> float:
    """How far an outline may be simplified without anyone seeing, in steps of two."""
    return 2.0 ** math.floor(math.log2(_UNSEEN_DETAIL_PX / scale))
