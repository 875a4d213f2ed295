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
_HEADING_SHARE, _SMALLEST_HEADING_PX = 0.42, 21.0
_LINE_SHARE, _FINEST_LINES_PX, _BOLDEST_LINES_PX = 0.55, 14.0, 60.0


class Gauge(NamedTuple):
    """It changes in steps as the map zooms, so that one layout serves a range of scales."""

    unit: float
    """The side of a counter in map units. Every other marking is measured in counters."""
    crowded: bool
    """Markings are larger than the sheet was drawn for, so the lesser ones give way."""


class HexGauge(NamedTuple):
    size: float
    """Of a hex, in map units."""
    pixels: float
    """About how large a hex is on the screen, in the same steps as a `Gauge`."""

    @property
    def unit(self) -> float:
        """What names and symbols are measured in, which keeps them legible at any zoom."""
        wanted = min(max(_HEADING_SHARE * self.pixels, _SMALLEST_HEADING_PX), _LARGEST_COUNTER_PX)
        return wanted * self.size / self.pixels


def hex_gauge_at(size: float, scale: float) -> HexGauge:
    return HexGauge(size, _ZOOM_STEP ** round(math.log(size * scale, _ZOOM_STEP)))


def hex_line_unit(size: float, scale: float) -> float:
    """What the lines of a hex map are measured in: they grow with the hexes, within limits."""
    pixels = min(max(_LINE_SHARE * size * scale, _FINEST_LINES_PX), _BOLDEST_LINES_PX)
    return min(pixels / scale, size)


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
