"""The map as a finished sheet: a title above it, a frame round it and the legend below."""

from dataclasses import replace

from PySide6.QtGui import QColor, QPainter

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.elements import Block, Placed, Plate, text_block
from editor.drawing.fonts import one_line
from editor.drawing.legend import legend_block, legend_entries
from editor.drawing.look import Look
from editor.drawing.paths import restoring
from editor.drawing.picture import MapPicture
from editor.drawing.sizes import natural_unit
from model.schema.scenario import Scenario

_PRINTED_COUNTER_PX = 30
_MARGIN = 0.8
_SKETCH_PIXELS_PER_MM = 4
_TITLE_SIZE = 1.1
_MOST_UNITS_ACROSS = 70
"""The title and legend grow with a large sheet, so as to be read when all of it is in view."""


class Poster:
    def __init__(self, scenario: Scenario, look: Look) -> None:
        self._picture = MapPicture(scenario, look=replace(look, designing=False, printed=True))
        self.title = one_line(scenario.name)
        extent, natural = self._picture.extent, natural_unit(scenario.map.frame)
        self.natural_scale = _PRINTED_COUNTER_PX / natural
        """Pixels per map unit at which every marking is shown and easily read."""
        self._unit = unit = max(natural, extent.width / _MOST_UNITS_ACROSS)
        margin = _MARGIN * unit
        title = self._placed(text_block(self.title, _TITLE_SIZE, "bold", inks.INK), 0)
        self._blocks = [self._placed(title.block, extent.top - title.box.height - margin / 2)]
        legend = legend_block(legend_entries(self._picture), extent.width / unit)
        if legend:
            self._blocks.append(self._placed(legend, extent.bottom + margin / 2))
        self.box = Box.of_boxes([extent, *(placed.box for placed in self._blocks)]).grown(margin)

    def paint(
        self, painter: QPainter, scale: float, detail: float | None = None, part: Box | None = None
    ) -> None:
        """Paint from the device's corner, at `scale` of its units per map unit.

        `detail` is the zoom whose markings are shown. Only `part`, in device units, is needed.
        """
        extent = window = self._picture.extent
        if part:
            window = Box(*(edge / scale for edge in part)).moved(self.box.left, self.box.top)
        with restoring(painter):
            painter.scale(scale, scale)
            painter.translate(-self.box.left, -self.box.top)
            painter.fillRect(self.box.grown(self._unit).rect, QColor(inks.PAPER))
            Plate(extent.grown(0.05 * self._unit), 0, inks.FRONTIER).paint(painter)
            painter.fillRect(extent.rect, QColor(inks.PAPER))
            # A larger picture is the same print enlarged, not a closer look with smaller markings.
            if window.meets(extent):
                zoom = detail or min(scale, self.natural_scale)
                self._picture.paint(painter, window.rect & extent.rect, zoom)
            for placed in self._blocks:
                if part is None or placed.box.meets(window):
                    placed.paint(painter)

    def paint_ground(self, painter: QPainter, scale: float) -> None:
        """As `paint`, but a sketch, without markings or legend. The device measures millimetres."""
        extent = self._picture.extent
        with restoring(painter):
            painter.scale(scale, scale)
            painter.translate(-self.box.left, -self.box.top)
            painter.fillRect(self.box.rect, QColor(inks.PAPER))
            painter.setClipRect(extent.rect)
            self._picture.ground.paint(painter, extent, scale * _SKETCH_PIXELS_PER_MM)

    def _placed(self, block: Block, top: float) -> Placed:
        """The block at the map's left edge, shrunk if it is wider than the map."""
        extent = self._picture.extent
        size = min(self._unit, extent.width / max(block.width, 1))
        return block.at((extent.left + block.width * size / 2, top + block.height * size / 2), size)
