"""Where the shapes of one map lie, so that the painter need visit only those in view."""

from functools import cached_property

import numpy as np

from editor.drawing.boxes import Box, places_meeting
from editor.drawing.caching import Same, cached_per_thread
from editor.drawing.figures import Figure, figure_of
from model.geometry.bounds import boxes_of
from model.geometry.shapes import Shapes


class Survey:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self._ids = np.fromiter(shapes, object)
        self._boxes = np.asfortranarray(boxes_of(shapes))

    def __contains__(self, area_id: object) -> bool:
        return area_id in self.shapes and not self.shapes[str(area_id)].is_empty

    def figure(self, area_id: str) -> Figure:
        return figure_of(self.shapes[area_id])

    def within(self, window: Box) -> list[str]:
        """The areas whose boxes reach into the window, in map order."""
        found: list[str] = self._ids[places_meeting(self._boxes, window)].tolist()
        return found

    def part_boxes(self, area_id: str) -> list[Box]:
        return self.figure(area_id).part_boxes if area_id in self else []

    @cached_property
    def box(self) -> Box | None:
        """Round every shape, if there is one."""
        if np.isnan(self._boxes[:, 0]).all():
            return None
        low, high = np.nanmin(self._boxes[:, :2], axis=0), np.nanmax(self._boxes[:, 2:], axis=0)
        return Box(*low.tolist(), *high.tolist())


def survey_of(shapes: Shapes) -> Survey:
    return _survey_of(Same(shapes))


@cached_per_thread(4)
def _survey_of(shapes: Same[Shapes]) -> Survey:
    return Survey(shapes.value)
