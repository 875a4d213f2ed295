"""Everything that is printed over the ground, laid out so that nothing collides."""

from collections.abc import Iterator, Mapping

import numpy as np
from PySide6.QtGui import QPainter

from editor.drawing.boxes import Box, box_array, meeting, places_meeting, turns
from editor.drawing.contents import Contents
from editor.drawing.elements import Block, Placed
from editor.drawing.figures import Figure
from editor.drawing.inside import Fitted, fit_inside, pinned
from editor.drawing.links import link_marks
from editor.drawing.outside import fit_outside, surroundings_of
from editor.drawing.paths import restoring
from editor.drawing.sizes import Gauge
from model.schema.scenario import Scenario

_BLEED = 0.2
"""How far shadows, halos and accents may stray from a marking's box, in counters."""
_SMALL_LINK = 2.0
"""Other markings keep clear of a link whose box is no larger than this, in counters."""


class Markings:
    """The layout at one gauge. It is worked out in small steps, which a view can spread out."""

    def __init__(
        self,
        scenario: Scenario,
        figures: Mapping[str, Figure],
        contents: Mapping[str, Contents],
        gauge: Gauge,
    ) -> None:
        self._scenario = scenario
        self._figures = figures
        self._contents = contents
        self._gauge = gauge
        self._by_area: dict[str, list[Placed]] = {area_id: [] for area_id in contents}
        self._marks: list[Placed] = []
        self._boxes = box_array([])
        self.steps = self._lay_out()
        """What remains to be done. The methods below finish it first."""

    def by_area(self) -> Mapping[str, list[Placed]]:
        self._finish()
        return self._by_area

    def paint(self, painter: QPainter, window: Box) -> None:
        self._finish()
        for across, down in turns(self._scenario.map.frame):
            with restoring(painter):
                painter.translate(across, down)
                for place in places_meeting(self._boxes, window.moved(-across, -down)):
                    self._marks[place].paint(painter)

    def changes_since(self, earlier: "Markings") -> list[Box]:
        self._finish()
        earlier._finish()
        changed = set(self._marks).symmetric_difference(earlier._marks)
        bleed = _BLEED * max(self._gauge.unit, earlier._gauge.unit)
        return [mark.box.grown(bleed) for mark in changed]

    def _finish(self) -> None:
        for _ in self.steps:
            pass

    def _lay_out(self) -> Iterator[None]:
        unit = self._gauge.unit
        links = link_marks(self._scenario, self._figures, unit)
        taken = [
            link.box for link in links if max(link.box.width, link.box.height) < _SMALL_LINK * unit
        ]
        for area_id, contents in self._contents.items():
            if contents.label_at or contents.counters_at:
                self._by_area[area_id] += pinned(contents, self._gauge)
                taken += [mark.box for mark in self._by_area[area_id]]
        fitted: dict[str, Fitted] = {}
        yield from self._fill_areas(taken, fitted)
        taken += [mark.box for fit in fitted.values() for mark in fit.placed if mark.size == unit]
        yield from self._place_left_overs(taken, fitted)
        marks = [mark for marks in self._by_area.values() for mark in marks]
        self._marks = links + sorted(marks, key=lambda mark: (bool(mark.block.counters), mark.size))
        self._boxes = (
            box_array(mark.box for mark in self._marks) + np.array([-1, -1, 1, 1]) * _BLEED * unit
        )

    def _fill_areas(self, taken: list[Box], fitted: dict[str, Fitted]) -> Iterator[None]:
        boxes = box_array(self._figures[area_id].box for area_id in self._contents)
        in_the_way = meeting(boxes, box_array(taken))
        for (area_id, contents), hits in zip(self._contents.items(), in_the_way, strict=True):
            obstacles = tuple(taken[hit] for hit in hits.nonzero()[0])
            fitted[area_id] = fit_inside(self._figures[area_id], contents, self._gauge, obstacles)
            self._by_area[area_id] += fitted[area_id].placed
            yield

    def _place_left_overs(self, taken: list[Box], fitted: Mapping[str, Fitted]) -> Iterator[None]:
        areas, sheet = self._scenario.areas, self._scenario.map
        land = tuple(self._figures[key] for key in fitted if areas[key].kind != "sea")
        around = surroundings_of(Box(0, 0, sheet.width, sheet.height), land)
        boxes = box_array(taken)
        for area_id, parts, needed in self._left_overs(fitted):
            marks = fit_outside(
                self._figures[area_id], parts, self._gauge, around, boxes, needed=needed
            )
            self._by_area[area_id] += marks
            boxes = np.vstack([boxes, box_array(mark.box for mark in marks[-1:])])
            yield

    def _left_overs(
        self, fitted: Mapping[str, Fitted]
    ) -> list[tuple[str, tuple[Block, ...], bool]]:
        """Each group of markings without room, and whether it must be shown; those first."""
        groups = []
        for area_id, fit in fitted.items():
            area = self._scenario.areas[area_id]
            name, _, counters = fit.left_over
            if not self._gauge.crowded or area.capital_of:
                parts = tuple(filter(None, fit.left_over))
                groups.append((area_id, parts, bool(counters)))
                continue
            groups.append((area_id, (counters,) if counters else (), True))
            if area.kind != "sea" and not area.scenery:
                groups.append((area_id, (name,) if name else (), False))
        return sorted((group for group in groups if group[1]), key=lambda group: not group[2])
