"""The picture under the map, painted from a copy no larger than the view needs."""

import math
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from editor.drawing.boxes import Box
from editor.drawing.paths import restoring
from editor.drawing.subject import Subject
from editor.image_files import decode_image
from model.caching import remember_by_identity
from model.files.errors import FileError
from model.files.images import underlay_content
from model.schema.board import Underlay

_SPARE_PIXELS = 2
"""Cut out beyond what is seen, for smoothing to draw on."""


class _Pyramid:
    """A picture and its ever smaller halves, each made when it is first wanted."""

    def __init__(self, image: QImage) -> None:
        self._images = {0: image}

    def at_least(self, width: float, height: float) -> QImage:
        whole = self._images[0]
        surplus = min(whole.width() / max(width, 1), whole.height() / max(height, 1))
        halvings = max(0, math.floor(math.log2(surplus)))
        if halvings not in self._images:
            source = self._images[max(done for done in tuple(self._images) if done < halvings)]
            self._images[halvings] = source.scaled(
                whole.size() / 2**halvings, mode=Qt.TransformationMode.SmoothTransformation
            )
        return self._images[halvings]


@dataclass(frozen=True)
class Backdrop:
    settings: Underlay
    pyramid: _Pyramid

    @property
    def is_final_art(self) -> bool:
        return self.settings.use == "final_art"

    @property
    def box(self) -> Box:
        settings = self.settings
        return Box(0, 0, settings.width, settings.height).moved(settings.left, settings.top)

    def paint(self, painter: QPainter, window: Box) -> None:
        box = self.box
        if not box.meets(window):
            return
        on_device = painter.deviceTransform().mapRect(box.rect)
        image = self.pyramid.at_least(on_device.width(), on_device.height())
        to_map = QTransform(
            box.width / image.width(), 0, 0, box.height / image.height(), box.left, box.top
        )
        seen = Box.of_rect(to_map.inverted()[0].mapRect(window.within(box).rect))
        part = seen.grown(_SPARE_PIXELS).rect.toAlignedRect() & image.rect()
        with restoring(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(self.settings.opacity / 100)
            painter.drawImage(to_map.mapRect(part.toRectF()), image, part.toRectF())


def backdrop_of(subject: Subject) -> Backdrop | None:
    """None unless there is a readable picture, and it is meant to show."""
    settings, content = subject.scenario.underlay, underlay_content(subject.scenario)
    if not (settings and content and settings.opacity and subject.look.shows("underlay")):
        return None
    if settings.use == "tracing" and not subject.look.designing:
        return None
    pyramid = _pyramid_of(content)
    return Backdrop(settings, pyramid) if pyramid else None


@remember_by_identity
def _pyramid_of(content: bytes) -> _Pyramid | None:
    try:
        return _Pyramid(decode_image(content, "The picture under the map"))
    except FileError:
        return None
