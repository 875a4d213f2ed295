"""The marks for added links, blocked borders and typed links."""

import functools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import shapely
from shapely.affinity import translate

from editor.drawing import inks
from editor.drawing.boxes import Box, turns
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.elements import Element, Placed, Plate, Solid, Stroke, in_place
from editor.drawing.figures import Figure
from editor.drawing.subject import Subject
from model.caching import remember_by_identity
from model.geometry.borders import Borders
from model.geometry.segments import as_point
from model.geometry.shapes import GRID, Frame, Pair, Point
from model.schema.board import Link
from model.schema.catalogues import LinkType

Line = tuple[Point, ...]

_OVERSHOOT = 0.4
"""How far a link reaches into each of its areas, in counters."""
_WIDTH = 0.09
_SIDE_BY_SIDE = 0.6
_TICK_SPACING = 0.4
_MOST_TICKS = 400
_CASING = inks.translucent(inks.WHITE, 0.55)


class LinkLook(NamedTuple):
    style: str
    """A link type's style, or that of one of the two looks below."""
    colour: str


ADDED = LinkLook("dashes", inks.FRONTIER)
BLOCKED = LinkLook("blocked", inks.RED)


class Course(NamedTuple):
    """From inside one area to inside the other, and the border that they share, if any."""

    start: Point
    end: Point
    border: tuple[Line, ...] = ()


class Drawn(NamedTuple):
    between: Pair
    looks: tuple[LinkLook, ...]
    on_border: bool


_NO_LINKS: Mapping[str, Drawn] = {}


def drawn_links(subject: Subject) -> Mapping[str, Drawn]:
    """The same object for as long as the links and their types are."""
    scenario = subject.scenario
    if not subject.look.shows("links"):
        return _NO_LINKS
    return _drawn_links(scenario.links, scenario.link_types)


@remember_by_identity
def _drawn_links(links: Mapping[str, Link], types: Mapping[str, LinkType]) -> Mapping[str, Drawn]:
    @functools.cache
    def looks(kind: str, type_ids: tuple[str, ...]) -> tuple[LinkLook, ...]:
        known = (types[key] for key in type_ids if key in types)
        typed = tuple(LinkLook(link_type.style, link_type.colour) for link_type in known)
        if kind == "blocked":
            barred = (
                each if each.style == "border" else each._replace(style=BLOCKED.style)
                for each in typed
            )
            return tuple(barred)[:1] or (BLOCKED,)
        return typed or ((ADDED,) if kind == "added" else ())

    return {
        key: Drawn(link.between, looks(link.kind, link.types), link.kind != "added")
        for key, link in links.items()
    }


def link_marks(subject: Subject, links: Iterable[Drawn], unit: float) -> list[Placed]:
    survey = subject.survey
    return [
        _mark(survey.figure(first), survey.figure(second), subject.frame, looks, unit)
        for (first, second), looks, _ in links
        if looks and first != second and first in survey and second in survey
    ]


def link_elements(look: LinkLook, course: Course, unit: float) -> Iterator[Element]:
    width = _WIDTH * unit
    if look.style == BLOCKED.style:
        yield from _barrier(course, look.colour, unit)
    elif look.style == "border" and course.border:
        for colour, boldness in ((_CASING, 3), (look.colour, 1.9)):
            yield from (Stroke(line, colour, boldness * width) for line in course.border)
    elif look.style == "arrow":
        yield from _arrow(course, look.colour, unit)
    elif look.style == "gate":
        yield from _gate(course, look.colour, unit)
    else:
        ends = course.start, course.end
        yield Stroke(ends, _CASING, 2 * width)
        yield Stroke(ends, look.colour, width, dashed=look.style == "dashes")
        for tip in ends:
            dot = Box.around(tip, 2.6 * width, 2.6 * width)
            yield Plate(dot, dot.width / 2, look.colour, inks.WHITE, width / 3)


@cached_per_thread(PER_AREA)
def _mark(
    first: Figure,
    second: Figure,
    frame: Frame,
    looks: tuple[LinkLook, ...],
    unit: float,
) -> Placed:
    lines = _border(first, second, frame)
    course = _across_border(lines, unit) if lines else _across_gap(first, second, frame, unit)
    elements: list[Element] = []
    points = [point for line in lines for point in line] if _follows_border(looks) else []
    for place, look in enumerate(looks):
        aside = (place - (len(looks) - 1) / 2) * _SIDE_BY_SIDE
        length = math.dist(course.start, course.end) / unit
        start, end = _turned(((0, aside), (length, aside)), course.start, course.end, unit)
        elements.extend(link_elements(look, Course(start, end, lines), unit))
        points += [start, end]
    return in_place(elements, Box.of_points(points).grown(0.3 * unit))


@cached_per_thread(PER_AREA)
def _border(first: Figure, second: Figure, frame: Frame) -> tuple[Line, ...]:
    if not first.box.grown(GRID).meets(second.box):
        return ()
    shared = Borders({"first": first.shape, "second": second.shape}, frame).lines.values()
    return tuple(tuple(map(as_point, line)) for lines in shared for line in lines)


def _follows_border(looks: Sequence[LinkLook]) -> bool:
    return any(look.style in ("border", BLOCKED.style) for look in looks)


def _across_border(lines: tuple[Line, ...], unit: float) -> Course:
    longest = max(map(shapely.LineString, lines), key=lambda line: line.length)
    reach = min(_OVERSHOOT * unit, longest.length / 4)
    middle, ahead = (longest.interpolate(longest.length / 2 + step) for step in (0, reach))
    across = ((0, -_OVERSHOOT), (0, _OVERSHOOT))
    start, end = _turned(across, (middle.x, middle.y), (ahead.x, ahead.y), unit)
    return Course(start, end, lines)


def _across_gap(first: Figure, second: Figure, frame: Frame, unit: float) -> Course:
    """The shortest way between two areas, which on a wrapping map may cross a seam."""
    ways = (
        (shapely.shortest_line(first.solid, translate(second.solid, *shift)), shift)
        for shift in turns(frame)
    )
    gap, (across, down) = min(ways, key=lambda way: way[0].length)
    start, end = map(as_point, shapely.get_coordinates(gap))
    far_anchor = second.anchor[0] + across, second.anchor[1] + down
    return Course(_towards(start, first.anchor, unit), _towards(end, far_anchor, unit))


def _towards(point: Point, anchor: Point, unit: float) -> Point:
    step = min(_OVERSHOOT, math.dist(point, anchor) / unit)
    return _turned(((step, 0),), point, anchor, unit)[0]


def _turned(points: Sequence[Point], origin: Point, towards: Point, unit: float) -> Line:
    """Points given in counters, along and across the way from `origin` to `towards`."""
    angle = math.atan2(towards[1] - origin[1], towards[0] - origin[0])
    cosine, sine = math.cos(angle) * unit, math.sin(angle) * unit
    return tuple(
        (origin[0] + along * cosine - aside * sine, origin[1] + along * sine + aside * cosine)
        for along, aside in points
    )


def _arrow(course: Course, colour: str, unit: float) -> Iterator[Element]:
    """With a head at each end, as one shape."""
    length = math.dist(course.start, course.end) / unit
    head = [(0.24, 0.07), (0.24, 0.22), (-0.14, 0), (0.24, -0.22), (0.24, -0.07)]
    both = [*head, *((length - along, -aside) for along, aside in head)]
    outline = _turned(both, course.start, course.end, unit)
    yield Stroke((*outline, outline[0]), inks.translucent(inks.WHITE, 0.85), _WIDTH * unit)
    yield Solid(outline, colour)


def _gate(course: Course, colour: str, unit: float) -> Iterator[Element]:
    middle = Box.of_points([course.start, course.end]).centre
    yield Stroke((course.start, course.end), colour, 1.3 * _WIDTH * unit)
    disc = Box.around(middle, 0.5 * unit, 0.5 * unit)
    yield Plate(disc, disc.width / 2, inks.WHITE, colour, 0.06 * unit)
    for along in (-0.065, 0.065):
        bar = _turned(((along, -0.12), (along, 0.12)), middle, course.end, unit)
        yield Stroke(bar, colour, 0.06 * unit)


def _barrier(course: Course, colour: str, unit: float) -> Iterator[Element]:
    """A barred line along the border or, where none is drawn, a cross between the areas."""
    width = _WIDTH * unit
    if not course.border:
        middle = Box.of_points([course.start, course.end]).centre
        yield Stroke((course.start, course.end), colour, width / 2, dashed=True)
        for aside in (-0.18, 0.18):
            yield Stroke(
                _turned(((-0.18, aside), (0.18, -aside)), middle, course.end, unit), colour, width
            )
    for points in course.border:
        yield Stroke(points, colour, 1.3 * width)
        line = shapely.LineString(points)
        count = min(math.ceil(line.length / (_TICK_SPACING * unit)), _MOST_TICKS)
        for tick in range(count):
            here, ahead = (
                line.interpolate((tick + step) / count, normalized=True) for step in (0.5, 0.9)
            )
            bar = _turned(((0, -0.14), (0, 0.14)), (here.x, here.y), (ahead.x, ahead.y), unit)
            yield Stroke(bar, colour, 0.7 * width)
