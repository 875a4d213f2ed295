"""A preview that can show a scanned board instead, on which three hex centres are marked."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QTransform

from editor.canvas import overlays
from editor.canvas.map_view import MapView
from editor.drawing.paths import path_of, restoring
from editor.drawing.picture import MapPicture
from editor.wizards.hex_straightening import as_transform
from model.geometry.hexes import Lattice, hexagons
from model.geometry.shapes import Point
from model.schema.board import SMALLEST_SHEET, Sheet
from model.schema.scenario import FORMAT, Scenario
from model.starts.hex_scan import MARKED_HEXES, onto_picture

_GRIP_PIXELS = 14
_DOT_PIXELS = 7
_NUMBER_PIXELS = 20
_GRID_COLOUR = QColor("#e0218a")
"""Unlike anything that a board is printed in."""


class ScanView(MapView):
    marks_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.marks: list[Point] = []
        """In the picture's pixels."""
        self._scan: QImage | None = None
        self._lattice: Lattice | None = None
        self._outlines = QPainterPath()
        self._held: int | None = None

    def show_scan(self, scan: QImage | None) -> None:
        """None makes it an ordinary preview again."""
        self._scan = scan
        self.setCursor(Qt.CursorShape.CrossCursor if scan else Qt.CursorShape.ArrowCursor)
        width, height = (scan.width(), scan.height()) if scan else (Sheet().width, Sheet().height)
        sheet = Sheet(width=max(width, SMALLEST_SHEET), height=max(height, SMALLEST_SHEET))
        blank = Scenario.model_validate({"format": FORMAT, "ruleset": "", "map": sheet})
        self.set_picture(MapPicture(blank))
        self.fit()

    def show_lattice(self, lattice: Lattice | None) -> None:
        if lattice != self._lattice:
            self._lattice = lattice
            self._outlines = path_of(hexagons(lattice) if lattice else ())
        self.update()

    def clear_marks(self) -> None:
        self.marks = []
        self.marks_changed.emit()
        self.update()

    def pressed(self, event: QMouseEvent) -> None:
        point = self.to_map(event.position())
        away = [math.dist(mark, point) * self.scale for mark in self.marks]
        if self._scan and away and min(away) <= _GRIP_PIXELS:
            self._held = away.index(min(away))
        elif self._scan and len(self.marks) < len(MARKED_HEXES):
            self._held = len(self.marks)
            self.marks.append(point)
        else:
            super().pressed(event)
        self.moved(event)

    def moved(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self.marks[self._held] = self.to_map(event.position())
            self.update()

    def released(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._held = None
            self.marks_changed.emit()

    def paint_overlay(self, painter: QPainter) -> None:
        if self._scan is None:
            return
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QPointF(), self._scan)
        if self._lattice and len(self.marks) == len(MARKED_HEXES):
            with restoring(painter):
                matrix = onto_picture(self._lattice, self.marks)
                painter.setTransform(as_transform(matrix), combine=True)
                painter.strokePath(self._outlines, overlays.pen(_GRID_COLOUR, 1))
        overlays.draw_handles(painter, self.marks, _DOT_PIXELS)
        for number, mark in enumerate(self.marks, start=1):
            self._paint_number(painter, number, mark)

    def _paint_number(self, painter: QPainter, number: int, mark: Point) -> None:
        """Above its mark, so that the centre of the hex can be seen."""
        middle = painter.worldTransform().map(QPointF(*mark)) - QPointF(0, _NUMBER_PIXELS)
        place = QRectF(0, 0, _NUMBER_PIXELS, _NUMBER_PIXELS)
        place.moveCenter(middle)
        with restoring(painter):
            painter.setWorldTransform(QTransform())
            overlays.draw_handles(painter, [(middle.x(), middle.y())], _NUMBER_PIXELS)
            painter.setPen(overlays.ACCENT)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(number))
