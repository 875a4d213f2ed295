"""A hex map's rivers, roads and rails, which run on from hex to hex as unbroken lines."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from editor.drawing import inks
from editor.drawing.hex_curves import Curves
from editor.drawing.linework import Linework
from editor.drawing.links import Drawn, LinkLook, drawn_links
from editor.drawing.paths import path_through
from editor.drawing.subject import Subject
from model.caching import remember_by_identity
from model.geometry.segments import Coordinates
from model.geometry.shapes import Pair, Point, pair

_ALONG, _ACROSS = ("border",), ("line", "dashes")
_RIVER_WIDTH, _ROAD_WIDTH, _CASING_WIDTH = 0.18, 0.085, 0.16
_SIDE_BY_SIDE = np.array([0.16, 0.06])
"""From one kind of way to the next, in counters, so that a road does not hide a railway."""
_STEPS = np.linspace(0, 1, 13)[:, np.newaxis]
_BEND = np.hstack([(1 - _STEPS) ** 2, 2 * _STEPS * (1 - _STEPS), _STEPS**2])
"""Weights for points along a curve from one side of a hex, past its centre, to another."""
_RAIL_WIDTH, _TIE_WIDTH, _TIE_LENGTH, _TIE_SPACING = 0.045, 0.032, 0.17, 0.3
_CASING = inks.translucent(inks.WHITE, 0.7)
_FAINTEST_CASING_PX = 2.2


class Ways:
    def __init__(self, links: Iterable[Drawn]) -> None:
        self._rivers: dict[LinkLook, set[Pair]] = defaultdict(set)
        self._exits: dict[LinkLook, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.others: list[Drawn] = []
        """What is left to be marked as on any map."""
        for link in links:
            for look in link.looks:
                self._add(link, look)

    def _add(self, link: Drawn, look: LinkLook) -> None:
        first, second = link.between
        if link.on_border and look.style in _ALONG:
            self._rivers[look].add(pair(first, second))
        elif link.on_border and look.style in _ACROSS:
            self._exits[look][first].append(second)
            self._exits[look][second].append(first)
        else:
            self.others.append(link._replace(looks=(look,)))

    def paint_rivers(
        self,
        painter: QPainter,
        linework: Linework,
        coast: Curves | None,
        hex_size: float,
        unit: float,
    ) -> None:
        for look, pairs in sorted(self._rivers.items()):
            wet = [
                (first, second) in pairs or (second, first) in pairs
                for first, second in linework.sides.tolist()
            ]
            river = Curves(linework.chosen(np.flatnonzero(wet)), hex_size, _scale_of(painter))
            path = river.path(down_to=coast)
            painter.strokePath(path, inks.round_pen(look.colour, _RIVER_WIDTH * unit))
            if _is_near(painter, unit):
                gleam = inks.mix(look.colour, inks.WHITE, 0.4)
                painter.strokePath(path, inks.round_pen(gleam, _RIVER_WIDTH * unit / 2))

    def paint_roads(
        self, painter: QPainter, subject: Subject, seen: Sequence[str], unit: float
    ) -> None:
        for look, exits in sorted(self._exits.items()):
            bends = [
                bend for key in seen if key in exits for bend in _bends(subject, key, exits[key])
            ]
            if bends:
                aside = _lane(subject, look) * _SIDE_BY_SIDE * unit
                stroke_way(painter, _BEND @ np.array(bends) + aside, look, unit)


def ways_of(subject: Subject) -> Ways:
    return _ways_of(drawn_links(subject))


@remember_by_identity
def _ways_of(links: Mapping[str, Drawn]) -> Ways:
    return Ways(links.values())


def _lane(subject: Subject, look: LinkLook) -> int:
    """0, 1, -1 and so on, in the order of the link types."""
    types = subject.scenario.link_types.values()
    looks = [LinkLook(each.style, each.colour) for each in types if each.style in _ACROSS]
    place = looks.index(look)
    return (place + 1) // 2 * (1 if place % 2 else -1)


def _bends(subject: Subject, area_id: str, exits: Sequence[str]) -> list[list[Point]]:
    """The way through one hex: a single bend, or else a spoke to each side that it leaves by."""
    x, y = centre = subject.survey.figure(area_id).box.centre
    beyond = (
        subject.frame.nearest_copy(subject.survey.figure(key).box.centre, centre)
        for key in exits
        if key in subject.survey
    )
    sides = [((x + far_x) / 2, (y + far_y) / 2) for far_x, far_y in beyond]
    if len(sides) == 1:
        across, down = x - sides[0][0], y - sides[0][1]
        # A line that is heading for the edge of the map runs off it.
        if _is_off_the_grid(subject, (x + 2 * across, y + 2 * down)):
            sides.append((x + across, y + down))
    if len(sides) == 2:
        return [[sides[0], centre, sides[1]]]
    return [[side, ((side[0] + x) / 2, (side[1] + y) / 2), centre] for side in sides]


def _is_off_the_grid(subject: Subject, point: Point) -> bool:
    grid = subject.scenario.grid
    return bool(grid and not grid.lattice.holds(grid.lattice.cell_at(point)))


def _scale_of(painter: QPainter) -> float:
    return painter.deviceTransform().m11()


def _is_near(painter: QPainter, unit: float) -> bool:
    return _CASING_WIDTH * unit * _scale_of(painter) > _FAINTEST_CASING_PX


def stroke_way(painter: QPainter, curves: Coordinates, look: LinkLook, unit: float) -> None:
    whole = path_through(curves[:, ::2])
    if look.style == "dashes":
        painter.strokePath(whole, inks.round_pen(look.colour, _RAIL_WIDTH * unit))
        if _is_near(painter, unit):
            painter.strokePath(
                path_through(_ties(curves, unit)), _flat_pen(look.colour, _TIE_WIDTH * unit)
            )
        return
    if _is_near(painter, unit):
        painter.strokePath(whole, _flat_pen(_CASING, _CASING_WIDTH * unit))
    painter.strokePath(whole, inks.round_pen(look.colour, _ROAD_WIDTH * unit))


def _ties(curves: Coordinates, unit: float) -> Coordinates:
    """Evenly spaced, so that a spoke has fewer than a way right through a hex."""
    lines = np.asarray(shapely.linestrings(curves))
    counts = np.maximum(np.rint(shapely.length(lines) / (_TIE_SPACING * unit)), 1).astype(int)
    places = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)
    here, ahead = (
        shapely.get_coordinates(
            shapely.line_interpolate_point(
                lines.repeat(counts), (places + step) / counts.repeat(counts), normalized=True
            )
        )
        for step in (0.5, 0.6)
    )
    angles = np.arctan2(*(ahead - here).T)
    half = np.column_stack([np.cos(angles), -np.sin(angles)]) * _TIE_LENGTH * unit / 2
    return np.stack([here - half, here + half], axis=1)


def _flat_pen(colour: str, width: float) -> QPen:
    pen = QPen(inks.round_pen(colour, width))
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen
