"""Everything that is printed over the ground, laid out so that nothing collides."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from PySide6.QtGui import QPainter

from editor.drawing.boxes import Box, box_array, meeting, places_meeting, turns
from editor.drawing.contents import Contents
from editor.drawing.elements import Block, Placed
from editor.drawing.figures import Figure
from editor.drawing.inside import fit_inside, pinned
from editor.drawing.links import link_marks
from editor.drawing.outside import Group, fit_outside, leader, surroundings_of
from editor.drawing.paths import restoring
from editor.drawing.sizes import Gauge
from model.schema.scenario import Scenario

_BLEED = 0.2
"""How far shadows, halos and accents may stray from a marking's box, in counters."""
_SPECK = 0.7
"""From afar, an area smaller than this many counters goes unnamed."""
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
        self._contents = dict(contents)
        self._gauge = gauge
        self._by_area: dict[str, list[Placed]] = {area_id: [] for area_id in contents}
        self._taken: list[Box] = []
        self._left_over: dict[str, tuple[Block | None, ...]] = {}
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
        self._taken += [
            link.box for link in links if max(link.box.width, link.box.height) < _SMALL_LINK * unit
        ]
        yield
        self._place_pinned()
        yield from self._fill_areas()
        yield from self._place_left_overs()
        leaders = [
            line
            for area_id, marks in self._by_area.items()
            for mark in marks
            for line in leader(self._figures[area_id], mark, unit)
        ]
        self._marks = links + leaders + [mark for marks in self._by_area.values() for mark in marks]
        bleed = np.array([-1, -1, 1, 1]) * _BLEED * unit
        self._boxes = box_array(mark.box for mark in self._marks) + bleed

    def _add(self, area_id: str, marks: Sequence[Placed]) -> None:
        self._by_area[area_id] += marks
        self._taken += [mark.box for mark in marks]

    def _place_pinned(self) -> None:
        """A chosen place is given up if it collides with another or, from afar, is scenery's."""
        chosen: list[Box] = []
        for area_id, contents in self._contents.items():
            marks = (
                pinned(contents, self._gauge) if contents.label_at or contents.counters_at else ()
            )
            yields = self._gauge.crowded and self._scenario.areas[area_id].scenery
            if marks and (yields or any(mark.box.meets(box) for mark in marks for box in chosen)):
                self._contents[area_id] = contents._replace(label_at=None, counters_at=None)
            elif marks:
                chosen += [mark.box for mark in marks]
                self._add(area_id, marks)

    def _fill_areas(self) -> Iterator[None]:
        boxes = box_array(self._figures[area_id].box for area_id in self._contents)
        obstacles: list[list[Box]] = [[] for _ in self._contents]
        for place, hit in np.argwhere(meeting(boxes, box_array(self._taken))).tolist():
            obstacles[place].append(self._taken[hit])
        for (area_id, contents), taken in zip(self._contents.items(), obstacles, strict=True):
            fit = fit_inside(self._figures[area_id], contents, self._gauge, tuple(taken))
            self._add(area_id, fit.placed)
            if any(fit.left_over):
                self._left_over[area_id] = fit.left_over
            yield

    def _place_left_overs(self) -> Iterator[None]:
        areas, sheet = self._scenario.areas, self._scenario.map
        land = tuple(self._figures[key] for key in self._contents if areas[key].kind != "sea")
        boxes = box_array(self._taken)
        for area_id, group in sorted(self._groups(), key=lambda entry: not entry[1].needed):
            around = surroundings_of(Box(0, 0, sheet.width, sheet.height), land)
            mark = fit_outside(self._figures[area_id], group, self._gauge, around, boxes)
            if mark:
                self._add(area_id, [mark])
                boxes = np.vstack([boxes, mark.box])
            yield

    def _groups(self) -> Iterator[tuple[str, Group]]:
        """The left-overs to show. From afar: only counters, land names and capitals."""
        for area_id, left_over in self._left_over.items():
            area = self._scenario.areas[area_id]
            name, _, counters = left_over
            if area.capital_of or not self._gauge.crowded:
                needed = bool(counters or area.capital_of)
                yield area_id, Group(tuple(filter(None, left_over)), needed)
                continue
            if counters:
                yield area_id, Group((counters,), needed=True)
            box = self._figures[area_id].box
            noticeable = max(box.width, box.height) > _SPECK * self._gauge.unit
            if name and noticeable and area.kind != "sea" and not area.scenery:
                yield area_id, Group((name,), needed=False)
