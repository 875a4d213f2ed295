"""Free text on the map, at any size and angle."""

import math
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF, QTransform

from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, Same, cached_per_thread
from editor.drawing.elements import Block, Placed, column, in_place, text_block
from editor.drawing.fonts import Face, one_line
from editor.drawing.paths import restoring
from model.geometry.shapes import Point
from model.schema.board import Label

_FACES: dict[str, Face] = {"italic": "italic", "bold": "bold"}
_LINE_GAP = 0.15
_MOST_LINES = 40
_OVERHANG = 0.2
"""How far accents and tails reach beyond a line, in lines."""


@dataclass(frozen=True, eq=False)
class Inscription:
    label: Label
    block: Block

    def paint(self, painter: QPainter) -> None:
        with restoring(painter):
            painter.setTransform(self._to_map, combine=True)
            self.block.at((0, 0)).paint(painter)

    @cached_property
    def placed(self) -> Placed:
        box = Box.of_rect(self.outline.boundingRect())
        return in_place([self], box.grown(_OVERHANG * self.label.size))

    @cached_property
    def outline(self) -> QPolygonF:
        return self._to_map.map(QPolygonF(self._box.rect))

    @cached_property
    def covered(self) -> list[Box]:
        """Boxes along the text, which for a slanting one cover much less than one box would."""
        left, top, _, _ = box = self._box
        count = math.ceil(box.width / box.height) if self.label.angle % 90 else 1
        step = box.width / count
        slices = (QRectF(left + place * step, top, step, box.height) for place in range(count))
        return [Box.of_rect(self._to_map.mapRect(part)) for part in slices]

    def is_at(self, point: Point, reach: float) -> bool:
        on_block = self._to_map.inverted()[0].map(QPointF(*point))
        return self._box.grown(reach / self.label.size).rect.contains(on_block)

    @property
    def _box(self) -> Box:
        return Box.around((0, 0), max(self.block.width, 1), self.block.height)

    @cached_property
    def _to_map(self) -> QTransform:
        label = self.label
        return QTransform.fromTranslate(*label.at).rotate(label.angle).scale(label.size, label.size)


def inscription_of(label: Label) -> Inscription:
    return _inscription_of(Same(label))


@cached_per_thread(PER_AREA)
def _inscription_of(same: Same[Label]) -> Inscription:
    label = same.value
    lines = [one_line(line) for line in label.name.strip().split("\n")[:_MOST_LINES]]
    if label.style == "spaced_capitals":
        lines = [" ".join(line.upper()) for line in lines]
    face = _FACES.get(label.style, "regular")
    blocks = [text_block(line, 1, face, label.colour) for line in lines]
    return Inscription(label, column(blocks, _LINE_GAP))
