"""The ground: paper, sea, land, terrain patterns and borders."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from editor.drawing import inks
from editor.drawing.boxes import Box, box_array, places_meeting
from editor.drawing.caching import PER_AREA, Same, cached_per_thread
from editor.drawing.figures import Figure
from editor.drawing.linework import Between, Run, linework_of
from editor.drawing.paths import clipped
from editor.drawing.patterns import paint_pattern
from editor.drawing.sizes import gauge_at, natural_unit, tolerance_at
from engine.play.view import AreaView
from model.geometry.borders import borders
from model.schema.board import Area
from model.schema.catalogues import Pattern
from model.schema.scenario import Scenario


class Rule(NamedTuple):
    """A kind of line. Lower layers are drawn first, and the width is in counters."""

    layer: int
    colour: str
    width: float


_SEA_ZONE = Rule(0, inks.SEA_LINE, 0.045)
_INNER_BORDER = Rule(1, inks.translucent(inks.FRONTIER, 0.62), 0.042)
_OPEN_WATER = Rule(2, inks.SEA_INK, 0.03)
_COAST = Rule(3, inks.COAST, 0.052)
_FRONTIER = Rule(4, inks.FRONTIER, 0.058)

_GLOW = ((0.9, 0.16), (0.56, 0.38), (0.26, 0.7))
"""Bands along the coast: the width of each in counters, and how shallow it looks."""
_REACH = 0.6
"""How far from an area its glow and borders show, in counters."""
_GRID_SPACING = 2
_OWNER_FADE = 0.52
_FADE_NEAR_SEA = 0.33
_TOO_LIKE_SEA = 50
_RIBBON_WIDTH = 0.34


class Patch(NamedTuple):
    """How one area is printed."""

    figure: Figure
    colour: str
    pattern: Pattern
    water: bool
    owner: str | None
    ribbon: str
    """The deeper tint along its national border, if it has an owner."""


def owner_tint(colour: str) -> str:
    """A power's colour, faded; but less so where its land would be taken for sea."""
    faded = inks.mix(colour, inks.PARCHMENT, _OWNER_FADE)
    like_sea = math.dist(inks.channels(faded), inks.channels(inks.SEA)) < _TOO_LIKE_SEA
    bluish = inks.channels(faded)[2] == max(inks.channels(faded))
    return inks.mix(colour, inks.PARCHMENT, _FADE_NEAR_SEA) if like_sea and bluish else faded


class Ground:
    def __init__(
        self, scenario: Scenario, figures: Mapping[str, Figure], views: Mapping[str, AreaView]
    ) -> None:
        self._shapes = scenario.shapes
        self._frame = scenario.map.frame
        self._sheet = Box(0, 0, self._frame.width, self._frame.height)
        # The largest first, so that an area that was never cut out of another still shows.
        self._ids = sorted(figures, key=lambda area_id: -figures[area_id].size)
        snapshot = Same(scenario)
        self._patches = {
            key: _patch(snapshot, key, figures[key], views[key].owner if key in views else None)
            for key in self._ids
        }
        self._boxes = box_array(figures[key].box for key in self._ids)

    def paint(self, painter: QPainter, window: Box, scale: float) -> None:
        unit, tolerance = gauge_at(self._frame, scale).unit, tolerance_at(scale)
        near = window.grown(_REACH * unit)
        seen = {
            self._ids[place]: self._patches[self._ids[place]]
            for place in places_meeting(self._boxes, near)
        }
        runs = linework_of(borders(self._shapes, self._frame)).within(near)
        ruled: dict[Rule, list[Run]] = defaultdict(list)
        frontiers: dict[str | None, list[Run]] = defaultdict(list)
        for between, run in runs:
            rule = self._rule(between)
            ruled[rule].append(run)
            for side in between if rule is _FRONTIER else ():
                frontiers[side].append(run)

        on_sheet = near.within(self._sheet)
        self._paint_paper(painter, on_sheet, unit)
        seas = [patch for patch in seen.values() if patch.water]
        for patch in seas:
            painter.fillPath(patch.figure.path(tolerance), QColor(patch.colour))
        _paint_glow(painter, seas, ruled[_COAST], unit, tolerance)
        for area_id, patch in seen.items():
            if not patch.water:
                painter.fillPath(patch.figure.path(tolerance), QColor(patch.colour))
                _paint_ribbon(painter, patch, frontiers[area_id], unit, tolerance)
            paint_pattern(painter, patch.pattern, patch.figure, patch.colour, on_sheet, unit)
        for rule in sorted(ruled):
            _stroke(painter, ruled[rule], rule.colour, rule.width * unit, tolerance)

    def changes_since(self, earlier: "Ground", scale: float) -> list[Box]:
        """Where the two differ, given that they are on the same sheet."""
        reach = _REACH * gauge_at(self._frame, scale).unit
        changed = set(self._patches.items()).symmetric_difference(earlier._patches.items())
        boxes = [box for _, patch in changed for box in patch.figure.part_boxes]
        if self._shapes is not earlier._shapes:
            # A long border is cut and simplified afresh when any part of it moves.
            now, before = (
                linework_of(borders(each._shapes, self._frame)) for each in (self, earlier)
            )
            boxes += [run.box for _, run in set(now.runs).symmetric_difference(before.runs)]
        return [box.grown(reach) for box in boxes]

    def _rule(self, between: Between) -> Rule:
        first = self._patches[between[0]]
        if between[1] is None:
            return _OPEN_WATER if first.water else _COAST
        second = self._patches[between[1]]
        if first.water != second.water:
            return _COAST
        if first.water:
            return _SEA_ZONE
        return _INNER_BORDER if first.owner == second.owner else _FRONTIER

    def _paint_paper(self, painter: QPainter, window: Box, unit: float) -> None:
        painter.fillRect(self._sheet.rect, QColor(inks.PAPER))
        natural = natural_unit(self._frame)
        spacing = _GRID_SPACING * natural * 2 ** round(math.log2(unit / natural))
        left, top, right, bottom = window
        lines = [QLineF(x, top, x, bottom) for x in _multiples(spacing, left, right)]
        lines += [QLineF(left, y, right, y) for y in _multiples(spacing, top, bottom)]
        painter.setPen(inks.round_pen(inks.PAPER_GRID, 0.025 * unit))
        painter.drawLines(lines)


def _multiples(spacing: float, low: float, high: float) -> list[float]:
    return [
        step * spacing for step in range(math.floor(low / spacing) + 1, math.ceil(high / spacing))
    ]


@cached_per_thread(PER_AREA)
def _patch(snapshot: Same[Scenario], area_id: str, figure: Figure, owner: str | None) -> Patch:
    scenario = snapshot.value
    area = scenario.areas.get(area_id) or Area(scenery=True)
    power = None if area.scenery else scenario.powers.get(owner or "")
    terrain = scenario.terrains.get(area.terrain or "")
    if area.kind == "sea":
        tint = power or terrain
        colour = inks.mix(inks.SEA, tint.colour, 0.18) if tint else inks.SEA
    else:
        colour = (
            owner_tint(power.colour) if power else terrain.colour if terrain else inks.PARCHMENT
        )
    if area.kind == "mixed":
        colour = inks.mix(colour, inks.SEA, 0.45)
    if area.scenery:
        colour = inks.mix(colour, inks.SCENERY, 0.25 if area.kind == "sea" else 0.85)
    ribbon = inks.mix(colour, power.colour, 0.5) if power else ""
    pattern = terrain.pattern if terrain else "plain"
    return Patch(figure, colour, pattern, area.kind == "sea", owner if power else None, ribbon)


def _stroke(
    painter: QPainter, runs: Iterable[Run], colour: str, width: float, tolerance: float
) -> None:
    painter.setPen(inks.round_pen(colour, width))
    for run in runs:
        painter.drawPolyline(run.polygon(tolerance))


def _paint_glow(
    painter: QPainter, seas: Sequence[Patch], coast: Sequence[Run], unit: float, tolerance: float
) -> None:
    if not (seas and coast):
        return
    water = QPainterPath()
    for patch in seas:
        water.addPath(patch.figure.path(tolerance))
    with clipped(painter, water):
        for width, shallowness in _GLOW:
            _stroke(
                painter,
                coast,
                inks.mix(inks.SEA, inks.SHALLOWS, shallowness),
                width * unit,
                4 * tolerance,
            )


def _paint_ribbon(
    painter: QPainter, patch: Patch, frontier: Sequence[Run], unit: float, tolerance: float
) -> None:
    if patch.ribbon and frontier:
        with clipped(painter, patch.figure.path(tolerance)):
            _stroke(painter, frontier, patch.ribbon, _RIBBON_WIDTH * unit, 4 * tolerance)
