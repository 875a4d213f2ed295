"""The picture as cached tiles, with coarser ones standing in while sharp ones are painted."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from editor.canvas.tile_layer import TileLayer
from editor.canvas.viewpoint import Viewpoint
from editor.drawing.paths import painting, restoring
from editor.drawing.picture import MapPicture

_OVERVIEW_PX = 768
_AHEAD_PX = 128
"""Tiles this near to the view are painted too, ready for panning."""


class Tiles:
    """The sharp layer, the last complete one of another zoom, and a rough one of the whole map."""

    def __init__(self, picture: MapPicture, view: Viewpoint) -> None:
        self.picture = picture
        self._sharp = TileLayer(picture, view)
        self._previous: TileLayer | None = None
        extent = picture.extent
        scale = _OVERVIEW_PX / max(extent.width, extent.height)
        size = math.ceil(extent.width * scale), math.ceil(extent.height * scale)
        self._whole = Viewpoint(view.frame, extent.centre, scale, size, 1)
        self._overview = TileLayer(picture, self._whole, marked=False)
        self._started = False

    def refill(self, view: Viewpoint, seconds: float = math.inf) -> bool:
        """Paint missing tiles for about this long, those in view first; say if all are done."""
        if not self._sharp.suits(view):
            if self._started:
                self._previous, self._started = self._sharp, False
            self._sharp = TileLayer(self.picture, view)
        self._sharp.show(self.picture)
        deadline = time.perf_counter() + seconds
        # With nothing yet to stand in for them, the first tiles cannot wait.
        if not (self._started or self._previous):
            _work(self._sharp.fill(view), math.inf)
        if not _work(self._sharp.fill(view), deadline):
            return False
        self._previous, self._started = None, True
        wider = replace(view, size=(view.size[0] + 2 * _AHEAD_PX, view.size[1] + 2 * _AHEAD_PX))
        return _work(chain(self._sharp.fill(wider), self._overview.fill(self._whole)), deadline)

    def draw(self, painter: QPainter, view: Viewpoint) -> None:
        gaps = self._sharp.gaps(view)
        if not gaps.isEmpty():
            with restoring(painter):
                painter.setClipRegion(gaps)
                self._draw_stand_ins(painter, view)
        self._sharp.draw(painter, view)

    def overview(self) -> QImage:
        self._overview.show(self.picture)
        _work(self._overview.fill(self._whole), math.inf)
        image = QImage(*self._whole.size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with painting(image) as painter:
            self._overview.draw(painter, self._whole)
        return image

    def _draw_stand_ins(self, painter: QPainter, view: Viewpoint) -> None:
        if not (self._previous and self._previous.gaps(view).isEmpty()):
            self._overview.show(self.picture)
            _work(self._overview.fill(view), math.inf)
            self._overview.draw(painter, view)
        if self._previous:
            self._previous.show(self.picture)
            self._previous.draw(painter, view)


def _work(steps: Iterator[None], deadline: float) -> bool:
    """Take steps until the deadline, and say whether they were finished."""
    return all(time.perf_counter() < deadline for _ in steps)
