"""The markings of a map of areas, laid out so that nothing collides.

A large map is cut into districts. What does not fit inside an area stays in that area's
district, so each district can be laid out by itself, and an edit disturbs no other.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np

from editor.drawing.boxes import Box, box_array, places_meeting
from editor.drawing.contents import Contents, contents_of, name_alone
from editor.drawing.elements import Block, Placed
from editor.drawing.figures import Figure
from editor.drawing.inside import Fitted, fit_inside, pinned
from editor.drawing.links import drawn_links
from editor.drawing.markings import Mark, Markings
from editor.drawing.outside import Group, fit_outside, leader, surroundings_of
from editor.drawing.sizes import Gauge
from editor.drawing.subject import Subject
from editor.drawing.terse import terse_counters, terse_name
from model.geometry.segments import Coordinates

District: TypeAlias = tuple[int, int]

_SPECK = 0.7
"""From afar, an area smaller than this many counters goes unnamed."""
_SPECK_OF_A_LARGE_MAP = 30
"""There, an area that covers less than this many counters is marked tersely."""
_SMALL_LINK = 2.0
"""Other markings keep clear of a link whose box is no larger than this, in counters."""
_FAR_ACROSS_A_SEAM = 14
"""On screen, an area is named again beyond a seam only this many counters from its name."""
_FURTHEST_OFF_SHEET = 12
_MOST_AREAS_UNDIVIDED = 250
_AREAS_TO_A_DISTRICT = 64
_LAND_CELLS = 400_000


class AreaMarkings(Markings):
    def __init__(self, subject: Subject, gauge: Gauge, cards: Sequence[Placed]) -> None:
        super().__init__(subject, gauge.unit, drawn_links(subject).values(), cards)
        self._gauge = gauge
        count = len(subject.survey.shapes)
        halvings = math.ceil(math.log(max(1, count / _AREAS_TO_A_DISTRICT), 4))
        self._across = 2**halvings if count > _MOST_AREAS_UNDIVIDED else 1
        """The number of districts from side to side, and from top to bottom."""
        self._fits: dict[str, Fitted] = {}
        self._under_way: dict[District, Iterator[None]] = {}
        self._laid_out: dict[District, list[Mark]] = {}

    def prepare(self, window: Box) -> Iterator[None]:
        for district in self._districts(window.grown(self.unit)):
            # Not `yield from`, which would close the district's steps if this were abandoned.
            for _ in self._steps(district):
                yield

    def of_area(self, area_id: str) -> list[Placed]:
        if not self._subject.is_drawn(area_id):
            return []
        marks = self._marks_of(self._home(area_id))
        own = (mark.placed for mark in marks if mark.area == area_id)
        return [*self._pinned.get(area_id, ()), *own]

    def _near(self, window: Box) -> Iterable[Mark]:
        districts = self._districts(window) if self._may_reach(window) else []
        marks = [mark for district in districts for mark in self._marks_of(district)]
        # An area that straddles districts is laid out, alike, in each of them.
        unique = dict.fromkeys([*self._pinned_marks, *marks])
        return sorted(unique, key=lambda mark: mark.area is not None)

    def _style(self) -> object:
        return super()._style(), self._across

    def _changed(self, earlier: Self, areas: Collection[str]) -> Iterable[Mark]:
        """Also takes over the districts that have not changed, to compare with the next."""
        survey = self._subject.survey
        moved = set(self._obstacles) ^ set(earlier._obstacles)
        repinned = self._pinned.keys() ^ earlier._pinned.keys()
        affected = {*areas, *repinned, *(key for box in moved for key in survey.within(box))}
        self._fits |= {key: fit for key, fit in earlier._fits.items() if key not in affected}
        boxes = [
            each.figure(key).box
            for each in (survey, earlier._subject.survey)
            for key in affected
            if key in each
        ]
        disturbed = {district for box in (*moved, *boxes) for district in self._districts(box)}
        changed = set(self._pinned_marks) ^ set(earlier._pinned_marks)
        for district, marks in earlier._laid_out.items():
            if district in disturbed:
                changed |= set(marks) ^ set(self._marks_of(district))
            else:
                self._laid_out.setdefault(district, marks)
        return changed

    def _districts(self, box: Box) -> list[District]:
        """Those along the edge of the sheet also hold whatever lies beyond it."""
        sheet, last = self._subject.sheet, self._across - 1
        left, top, right, bottom = (
            min(int(edge / side * self._across), last)
            for edge, side in zip(box.within(sheet), sheet[2:] * 2, strict=True)
        )
        return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]

    def _may_reach(self, window: Box) -> bool:
        """False for a window far beyond a seam, which would cost the layout of the far side."""
        sheet, shapes = self._subject.sheet, self._subject.survey.box
        return window.meets(sheet) or bool(
            shapes and window.meets(shapes.grown(_FURTHEST_OFF_SHEET * self.unit))
        )

    def _home(self, area_id: str) -> District:
        figure = self._subject.survey.figure(area_id)
        spot = figure.middle if self._is_speck(area_id) else figure.anchor
        return self._districts(Box.around(spot, 0, 0))[0]

    def _box(self, district: District) -> Box:
        width, height = (side / self._across for side in self._subject.sheet[2:])
        return Box(0, 0, width, height).moved(district[0] * width, district[1] * height)

    def _with_margins(self, district: District) -> Box:
        """The district, and all beyond the sheet that it holds."""
        outermost = [place == end for end in (0, self._across - 1) for place in district]
        return Box(*np.where(outermost, Box.everywhere(), self._box(district)).tolist())

    def _marks_of(self, district: District) -> list[Mark]:
        for _ in self._steps(district):
            pass
        return self._laid_out[district]

    def _steps(self, district: District) -> Iterator[None]:
        if district in self._laid_out:
            return iter(())
        return self._under_way.setdefault(district, self._lay_out(district))

    def _lay_out(self, district: District) -> Iterator[None]:
        subject, bounds = self._subject, self._with_margins(district)
        survey, areas = subject.survey, subject.scenario.areas
        members = [key for key in survey.within(bounds.grown(self.unit)) if key in areas]
        specks = [key for key in members if self._is_speck(key)]
        marks: list[Mark] = []
        groups: list[tuple[str, Group]] = []
        for area_id in members:
            if area_id not in specks:
                fit = self._fit(area_id)
                marks += [Mark(placed, area_id) for placed in fit.placed]
                groups += [(area_id, group) for group in self._groups(area_id, fit.left_over)]
                yield
        obstacles = [self._obstacles[each] for each in places_meeting(self._obstacle_boxes, bounds)]
        land = tuple(survey.figure(key) for key in members if areas[key].kind != "sea")
        lesser = dict.fromkeys(filter(self._gives_way, marks))
        marks = [mark for mark in marks if mark not in lesser]
        taken = [*obstacles, *(mark.placed.box for mark in marks)]

        def keep(finds: Iterable[list[Mark]]) -> Iterator[None]:
            for found in finds:
                marks.extend(found)
                taken.extend(mark.placed.box for mark in found if mark.area)
                yield

        settled = len(taken)
        needed = [(area_id, group) for area_id, group in groups if group.needed]
        needed.sort(key=lambda entry: not entry[1].parts[-1].counters)
        yield from keep(self._outside(district, needed, land, taken))
        covered = [mark for mark in lesser if any(map(mark.placed.box.meets, taken[settled:]))]
        yield from keep([[mark for mark in lesser if mark not in covered]])
        wanted = [
            (area, Group((placed.block,), self._must_show_holdings(area)))
            for placed, area in covered
            if area
        ]
        wanted.sort(key=lambda entry: not entry[1].needed)
        wanted += [(area_id, group) for area_id, group in groups if not group.needed]
        yield from keep(self._outside(district, wanted, land, taken))
        yield from keep(self._terse(district, specks, taken))
        self._laid_out[district] = marks

    def _gives_way(self, mark: Mark) -> bool:
        """From afar, counters come first at home, then capitals and cubes, then the rest."""
        if not (self._gauge.crowded and mark.area) or mark.placed.block.counters:
            return False
        subject = self._subject
        reach = subject.survey.figure(mark.area).box.grown(self.unit)
        # What two districts both lay out must come out alike in each.
        if len(self._districts(reach)) > 1:
            return False
        own_counters_wait = any(self._fit(mark.area).left_over[2:])
        return own_counters_wait or not self._must_show_holdings(mark.area)

    def _must_show_holdings(self, area_id: str) -> bool:
        subject = self._subject
        is_capital = subject.scenario.areas[area_id].capital_of
        return bool(is_capital or any(token.power for token in subject.views[area_id].tokens))

    def _outside(
        self,
        district: District,
        groups: Iterable[tuple[str, Group]],
        land: tuple[Figure, ...],
        taken: Sequence[Box],
    ) -> Iterator[list[Mark]]:
        for area_id, group in groups:
            if self._home(area_id) == district:
                figure = self._subject.survey.figure(area_id)
                around = surroundings_of(self._box(district), land, _LAND_CELLS // self._across**2)
                placed = fit_outside(figure, group, self._gauge, around, box_array(taken))
                yield self._with_leader(area_id, placed) if placed else []

    def _terse(
        self, district: District, specks: Iterable[str], taken: Sequence[Box]
    ) -> Iterator[list[Mark]]:
        survey, limits = self._subject.survey, self._box(district)
        own = {key: self._contents(key) for key in specks if self._home(key) == district}
        for place in (terse_counters, terse_name):
            for area_id, contents in own.items():
                if placed := place(survey.figure(area_id), contents, self.unit, limits, taken):
                    yield [Mark(placed, area_id)]

    def _is_speck(self, area_id: str) -> bool:
        subject = self._subject
        if self._across == 1 or not self._gauge.crowded:
            return False
        is_small = subject.survey.figure(area_id).size < _SPECK_OF_A_LARGE_MAP * self.unit**2
        return is_small and not subject.scenario.areas[area_id].capital_of

    def _fit(self, area_id: str) -> Fitted:
        if area_id not in self._fits:
            figure, contents = self._subject.survey.figure(area_id), self._contents(area_id)
            near = places_meeting(self._obstacle_boxes, figure.box) if self._obstacles else ()
            taken = tuple(self._obstacles[place] for place in near)
            fit = fit_inside(figure, contents, self._gauge, taken)
            for part in self._named_again(figure, contents):
                taken += tuple(placed.box for placed in fit.placed)
                echo = fit_inside(part, name_alone(contents), self._gauge, taken)
                fit = fit._replace(placed=fit.placed + echo.placed)
            self._fits[area_id] = fit
        return self._fits[area_id]

    def _named_again(self, figure: Figure, contents: Contents) -> Iterator[Figure]:
        """The parts beyond a seam that need the name too. On screen, the seam is not an edge."""
        frame, named_at = self._subject.frame, contents.label_at or figure.anchor
        for part in figure.parts_across_seams(frame, contents.label_at):
            apart = math.dist(frame.nearest_copy(part.anchor, named_at), named_at)
            if self._subject.look.printed or apart > _FAR_ACROSS_A_SEAM * self.unit:
                yield part

    def _contents(self, area_id: str) -> Contents:
        contents = contents_of(self._subject, area_id)
        if area_id in self._pinned or not (contents.label_at or contents.counters_at):
            return contents
        return contents._replace(label_at=None, counters_at=None)

    @cached_property
    def _pinned(self) -> Mapping[str, tuple[Placed, ...]]:
        """A chosen place is given up if it collides with another or, from afar, is scenery's."""
        kept: dict[str, tuple[Placed, ...]] = {}
        chosen: list[Box] = []
        areas = self._subject.scenario.areas
        for area_id in self._subject.pinned:
            marks = pinned(contents_of(self._subject, area_id), self._gauge)
            collides = any(mark.box.meets(box) for mark in marks for box in chosen)
            if not (collides or (self._gauge.crowded and areas[area_id].scenery)):
                chosen += [mark.box for mark in marks]
                kept[area_id] = marks
        return kept

    @cached_property
    def _pinned_marks(self) -> list[Mark]:
        return [
            mark
            for area_id, marks in self._pinned.items()
            for placed in marks
            for mark in self._with_leader(area_id, placed)
        ]

    @cached_property
    def _obstacles(self) -> list[Box]:
        boxes = (link.box for link in self._link_marks)
        return [
            *(box for box in boxes if max(box.width, box.height) < _SMALL_LINK * self.unit),
            *(box for inscription in self._inscriptions for box in inscription.covered),
            *(card.box for card in self._cards),
            *(placed.box for marks in self._pinned.values() for placed in marks),
        ]

    @cached_property
    def _obstacle_boxes(self) -> Coordinates:
        return box_array(self._obstacles)

    def _with_leader(self, area_id: str, placed: Placed) -> list[Mark]:
        lines = leader(self._subject.survey.figure(area_id), placed, self.unit)
        return [*map(Mark, lines), Mark(placed, area_id)]

    def _groups(self, area_id: str, left_over: tuple[Block | None, ...]) -> Iterator[Group]:
        """The left-overs to show. From afar: only counters, land names, capitals and cubes."""
        if not any(left_over):
            return
        area = self._subject.scenario.areas[area_id]
        name, holdings, counters = left_over
        must_show = self._must_show_holdings(area_id)
        if not self._gauge.crowded:
            yield Group(tuple(filter(None, left_over)), bool(counters or must_show))
            return
        if counters:
            yield Group((counters,), needed=True)
        if holdings and must_show:
            yield Group((holdings,), needed=True)
        box = self._subject.survey.figure(area_id).box
        noticeable = max(box.width, box.height) > _SPECK * self.unit
        if name and noticeable and area.kind != "sea" and not area.scenery:
            yield Group((name,), needed=False)
