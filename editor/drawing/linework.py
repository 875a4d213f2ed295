"""The borders of a map, cut into short runs so that a tile strokes only those that it shows."""

import numpy as np
import shapely
from PySide6.QtGui import QPolygonF

from editor.drawing.boxes import Box, box_array, places_meeting
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.paths import polygon_of
from model.geometry.borders import Borders

_RUN_LENGTH = 48

Between = tuple[str, str | None]
"""The areas on the two sides of a line; the second is None where nothing is drawn."""


class Run:
    def __init__(self, line: shapely.LineString) -> None:
        self._line = line
        self.box = Box(*line.bounds)
        self._polygons: dict[float, QPolygonF] = {}

    def polygon(self, tolerance: float) -> QPolygonF:
        if tolerance not in self._polygons:
            simpler = shapely.simplify(self._line, tolerance)
            self._polygons[tolerance] = polygon_of(shapely.get_coordinates(simpler))
        return self._polygons[tolerance]


class Linework:
    def __init__(self, borders: Borders) -> None:
        lines: list[tuple[Between, bytes]] = [
            (between, line.tobytes())
            for between, shared in borders.lines.items()
            for line in shared
        ]
        lines += [
            ((area, None), line.tobytes())
            for area, outer in borders.outer.items()
            for line in outer
        ]
        self.runs = [(between, run) for between, line in lines for run in _runs(line)]
        self._boxes = box_array(run.box for _, run in self.runs)

    def within(self, window: Box) -> list[tuple[Between, Run]]:
        return [self.runs[place] for place in places_meeting(self._boxes, window)]


@cached_per_thread(4)
def linework_of(borders: Borders) -> Linework:
    return Linework(borders)


@cached_per_thread(PER_AREA)
def _runs(line: bytes) -> list[Run]:
    points = np.frombuffer(line).reshape(-1, 2)
    starts = range(0, len(points) - 1, _RUN_LENGTH)
    return [Run(shapely.LineString(points[start : start + _RUN_LENGTH + 1])) for start in starts]
