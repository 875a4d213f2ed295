"""The colours that the map is printed in."""

import functools

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from editor.drawing.caching import cached_per_thread
from model.schema.scenario import Scenario

PAPER = "#f6f2e8"
PAPER_GRID = "#e6e0d0"
PARCHMENT = "#ece3c8"
BLANK = "#f3f1ea"
SCENERY = "#d6d4cc"
SEA = "#a7c5d2"
SHALLOWS = "#d3e6e6"
SEA_LINE = "#648da3"
SEA_INK = "#3b647c"
COAST = "#44565c"
FRONTIER = "#453d36"
INK = "#29241f"
FAINT_INK = "#4d4a43"
WHITE = "#fffdf6"
GOLD = "#f4c542"
RED = "#a8271f"
NOBODY = "#b9b4a6"

_LIGHT_ENOUGH_FOR_DARK_INK = 0.62


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


@functools.lru_cache(4096)
def mix(first: str, second: str, share: float) -> str:
    """`first` with this share of `second` stirred in."""
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(own + (other - own) * share) for own, other in pairs).hex()


def ink_on(background: str) -> str:
    red, green, blue = channels(background)
    lightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return INK if lightness > _LIGHT_ENOUGH_FOR_DARK_INK else WHITE


def translucent(colour: str, opacity: float) -> str:
    return f"#{round(opacity * 255):02x}{colour[1:]}"


def power_colour(scenario: Scenario, power_id: str | None) -> str:
    power = scenario.powers.get(power_id or "")
    return power.colour if power else NOBODY


@cached_per_thread(1024)
def round_pen(colour: str, width: float) -> QPen:
    """Shared, so copy it to change it."""
    return QPen(
        QColor(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )
