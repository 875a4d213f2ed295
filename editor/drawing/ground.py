"""The ground: paper, sea, land, terrain patterns, borders, and the picture under the map."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from editor.drawing import hex_curves, inks
from editor.drawing.boxes import Box, meeting
from editor.drawing.hex_art import paint_hex_terrain
from editor.drawing.linework import Linework, linework_of
from editor.drawing.links import drawn_links
from editor.drawing.look import OWNER
from editor.drawing.paths import clipped, path_along, path_of, path_through, restoring
from editor.drawing.patterns import (
    covers_ground,
    paint_motifs,
    paint_tiled,
    scattered_spots,
)
from editor.drawing.sizes import gauge_at, hex_line_unit, natural_unit, tolerance_at
from editor.drawing.subject import Subject
from editor.drawing.tints import Patch, Tints
from editor.drawing.underlay import Backdrop, backdrop_of
from editor.drawing.washes import paint_sea_stripes, paint_shading
from editor.drawing.ways import ways_of


class Rule(NamedTuple):
    """A kind of line. Lower layers are drawn first, and the width is in counters."""

    layer: int
    colour: str
    width: float


_SEA_ZONE = Rule(0, inks.SEA_LINE, 0.055)
_INNER_BORDER = Rule(1, inks.translucent(inks.FRONTIER, 0.62), 0.042)
_OPEN_WATER = Rule(2, inks.SEA_INK, 0.03)
_COAST = Rule(3, inks.COAST, 0.052)
_FRONTIER = Rule(4, inks.FRONTIER, 0.058)
_REGION_BORDER = Rule(5, inks.FRONTIER, 0.1)
_GRID_EDGE = Rule(3, inks.translucent(inks.FRONTIER, 0.7), 0.035)
_HEX_GRID = {
    _FRONTIER: Rule(4, inks.FRONTIER, 0.075),
    _SEA_ZONE: Rule(0, inks.translucent(inks.SEA_INK, 0.3), 0.026),
    _INNER_BORDER: Rule(1, inks.translucent(inks.FRONTIER, 0.36), 0.026),
}

_GLOW = ((0.9, 0.16), (0.56, 0.38), (0.26, 0.7))
"""Bands along the coast: the width of each in counters, and how shallow it looks."""
_REACH = 0.6
"""How far from an area its glow and borders show, in counters."""
_GRID_SPACING = 2
_RIBBON_WIDTH = 0.34
_BROAD_TOLERANCE = 4
"""Broad bands hide this many times more detail than fine lines."""
_OVER_TRACING, _OWNER_OVER_ART, _OTHERS_OVER_ART = 0.35, 0.38, 0.7
"""The opacity of the areas' colours on top of a picture."""
_SMALLEST_DETAILED_HEX_PX = 13


class _Pass(NamedTuple):
    """One piece of the ground being painted."""

    painter: QPainter
    window: Box
    scale: float
    unit: float
    areas: Mapping[Patch, list[str]]
    ruled: Mapping[Rule, Linework]
    coast: hex_curves.Curves | None = None
    """Where it is rounded off, and no longer follows the hexsides."""

    @property
    def tolerance(self) -> float:
        return tolerance_at(self.scale)


class Ground:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._grid = subject.scenario.grid
        self._backdrop = backdrop_of(subject)
        self.tints = Tints(subject)

    def paint(self, painter: QPainter, window: Box, scale: float) -> None:
        subject, unit = self._subject, self._unit(scale)
        near = window.grown(
            _REACH * unit + (hex_curves.REACH * self._grid.size if self._grid else 0)
        )
        seen = subject.survey.within(near)
        linework = linework_of(subject.survey.shapes, subject.frame).within(near)
        areas = defaultdict(list)
        for area_id in seen:
            areas[self.tints[area_id]].append(area_id)
        work = _Pass(painter, near, scale, unit, areas, self._ruled(linework))
        if self._grid and _COAST in work.ruled and not (self._backdrop or self._is_too_fine(work)):
            coast = hex_curves.Curves(work.ruled[_COAST], self._grid.size, scale, is_coast=True)
            work = work._replace(coast=coast)
        painter.fillRect(subject.sheet.rect, QColor(inks.PAPER))
        if self._backdrop and self._backdrop.is_final_art:
            self._paint_over_art(work, self._backdrop)
        else:
            self._paint_own(work, self._backdrop)
        if self._grid:
            ways_of(subject).paint_rivers(painter, linework, work.coast, self._grid.size, unit)
            ways_of(subject).paint_roads(painter, subject, seen, unit)
        if subject.shading:
            outline = functools.partial(self._outline, work)
            paint_shading(painter, subject.shading, seen, outline, linework, unit)

    def changes_since(self, earlier: "Ground", areas: Iterable[str], scale: float) -> list[Box]:
        """Where the two differ, given that they share a sheet and which areas may have changed."""
        now, before = self._subject, earlier._subject
        if self._style() != earlier._style():
            return [Box.everywhere()]
        changed = {
            key
            for key in areas
            if self.tints[key] != earlier.tints[key]
            or now.shading.get(key) != before.shading.get(key)
            or now.survey.shapes.get(key) is not before.survey.shapes.get(key)
        }
        if self._grid and drawn_links(now) is not drawn_links(before):
            links = set(drawn_links(now).values()) ^ set(drawn_links(before).values())
            changed.update(end for link in links for end in link.between)
        # A road bends towards the centre of the next hex, and so moves with it.
        reach = _REACH * self._unit(scale) + (self._grid.size / 2 if self._grid else 0)
        boxes = {
            box for key in changed for each in (now, before) for box in each.survey.part_boxes(key)
        }
        return [box.grown(reach) for box in boxes]

    def _style(self) -> object:
        look, types = self._subject.look, self._subject.scenario.link_types.values()
        lanes = self._grid and [(each.style, each.colour) for each in types]
        return self.tints.palette(), self._backdrop, self._grid, lanes, look.shows("patterns")

    def _unit(self, scale: float) -> float:
        if self._grid:
            return hex_line_unit(self._grid.size, scale)
        return gauge_at(self._subject.frame, scale).unit

    def _is_too_fine(self, work: _Pass) -> bool:
        """Whether hexes are so small that their grid, patterns and shading would be a blur."""
        return bool(self._grid and self._grid.size * work.scale < _SMALLEST_DETAILED_HEX_PX)

    def _ruled(self, linework: Linework) -> dict[Rule, Linework]:
        tints, places = self.tints, defaultdict(list)
        for place, (first, second) in enumerate(linework.sides.tolist()):
            rule = _rule(tints[first], None if second is None else tints[second])
            places[_GRID_EDGE if self._grid and second is None else rule].append(place)
        return {rule: linework.chosen(np.array(chosen)) for rule, chosen in places.items()}

    def _paint_own(self, work: _Pass, backdrop: Backdrop | None) -> None:
        painter = work.painter
        seas = [patch for patch in work.areas if patch.water]
        if backdrop:
            backdrop.paint(painter, work.window)
        elif not self._grid:
            self._paint_paper_grid(work)
        with restoring(painter):
            painter.setOpacity(_OVER_TRACING if backdrop else 1)
            self._fill(work, seas)
            if not backdrop:
                self._paint_glow(work)
            self._fill(work, [patch for patch in work.areas if not patch.water])
            self._paint_mixed(work)
            self._paint_patterns(work)
            self._paint_ribbons(work)
            self._paint_region_bands(work)
            self._paint_slivers(work)
        self._paint_rules(work)

    def _paint_over_art(self, work: _Pass, art: Backdrop) -> None:
        """The art has its own seas and borders, so only what the colouring says is added."""
        on_sheet = work.window.within(self._subject.sheet)
        if on_sheet.within(art.box) != on_sheet:
            self._paint_own(work, None)
            work.painter.fillRect(art.box.rect, QColor(inks.PAPER))
        art.paint(work.painter, work.window)
        by_owner = self.tints.colouring == OWNER
        with restoring(work.painter):
            work.painter.setOpacity(_OWNER_OVER_ART if by_owner else _OTHERS_OVER_ART)
            for patch, ids in work.areas.items():
                if wash := patch.ribbon if by_owner else patch.colour:
                    work.painter.fillPath(self._outline(work, ids), QColor(wash))
        self._paint_ribbons(work)

    def _fill(self, work: _Pass, patches: Sequence[Patch]) -> None:
        painter, survey = work.painter, self._subject.survey
        if self._grid:
            with restoring(painter):
                # Hard edges leave no hairline between hexes, and the grid covers them.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                for patch in sorted(patches, key=lambda patch: patch.colour):
                    painter.fillPath(self._outline(work, work.areas[patch]), QColor(patch.colour))
            return
        fills = [(survey.figure(key), patch) for patch in patches for key in work.areas[patch]]
        # The largest first, so that an area that was never cut out of another still shows.
        for figure, patch in sorted(fills, key=lambda fill: (-fill[0].size, fill[0].box)):
            painter.fillPath(figure.path(work.tolerance), QColor(patch.colour))

    def _outline(self, work: _Pass, area_ids: Iterable[str]) -> QPainterPath:
        survey = self._subject.survey
        if self._grid:
            return path_of(map(survey.shapes.__getitem__, area_ids))
        outline = QPainterPath()
        for area_id in area_ids:
            outline.addPath(survey.figure(area_id).path(work.tolerance))
        return outline

    def _paint_glow(self, work: _Pass) -> None:
        if _COAST not in work.ruled or self._is_too_fine(work):
            return
        seas = [key for patch, ids in work.areas.items() if patch.water for key in ids]
        bands = [(inks.mix(inks.SEA, inks.SHALLOWS, share), width) for width, share in _GLOW]
        rounded = work.coast.path() if work.coast else None
        self._paint_bands(work, work.ruled[_COAST], seas, bands, rounded)

    def _paint_slivers(self, work: _Pass) -> None:
        outlines = defaultdict(list)
        shallows = inks.mix(inks.SEA, inks.SHALLOWS, _GLOW[-1][1])
        for outline, like in work.coast.slivers() if work.coast else ():
            outlines[shallows if self.tints[like].water else self.tints[like].colour].append(
                outline
            )
        for colour, alike in sorted(outlines.items()):
            path = path_through(np.array(alike))
            work.painter.fillPath(path, QColor(colour))
            # The hexes have hard edges, which would show round a softly edged fill.
            work.painter.strokePath(path, inks.round_pen(colour, 1 / work.scale))

    def _paint_ribbons(self, work: _Pass) -> None:
        if _FRONTIER not in work.ruled or self._is_too_fine(work):
            return
        frontiers = work.ruled[_FRONTIER]
        lands: dict[tuple[str | None, str], list[str]] = defaultdict(list)
        for patch, ids in work.areas.items():
            if patch.ribbon:
                lands[patch.owner, patch.ribbon] += ids
        for (owner, ribbon), land in lands.items():
            theirs = [
                owner in (self.tints[first].owner, self.tints[second].owner)
                for first, second in frontiers.sides.tolist()
            ]
            lines = frontiers.chosen(np.flatnonzero(theirs))
            self._paint_bands(work, lines, land, [(ribbon, _RIBBON_WIDTH)])

    def _paint_region_bands(self, work: _Pass) -> None:
        lands: dict[str, list[str]] = defaultdict(list)
        for patch, ids in work.areas.items():
            if patch.region:
                lands[patch.region] += ids
        for colour, land in lands.items():
            band = inks.mix(colour, inks.BLANK, 0.25), _RIBBON_WIDTH
            for rule in filter(work.ruled.__contains__, (_COAST, _REGION_BORDER)):
                self._paint_bands(work, work.ruled[rule], land, [band])

    def _paint_mixed(self, work: _Pass) -> None:
        if ids := [key for patch, ids in work.areas.items() if patch.is_mixed for key in ids]:
            paint_sea_stripes(work.painter, self._outline(work, ids), work.window, work.unit)

    def _paint_bands(
        self,
        work: _Pass,
        lines: Linework,
        areas: list[str],
        bands: Sequence[tuple[str, float]],
        rounded: QPainterPath | None = None,
    ) -> None:
        """Broad strokes along the lines or their rounded form, that show only on these areas."""
        shapes = [self._subject.survey.shapes[key] for key in areas]
        reach = np.array([-1, -1, 1, 1]) * max(width for _, width in bands) * work.unit / 2
        # Clipping is slow, so only to the areas that a band can reach.
        touches = meeting(shapely.bounds(shapes).reshape(-1, 4) + reach, lines.boxes)
        if reached := [areas[place] for place in np.flatnonzero(touches.any(axis=1))]:
            path = rounded or path_along(lines.lines, _BROAD_TOLERANCE * work.tolerance)
            with clipped(work.painter, self._outline(work, reached)):
                for colour, width in bands:
                    work.painter.strokePath(path, inks.round_pen(colour, width * work.unit))

    def _paint_patterns(self, work: _Pass) -> None:
        survey, grid = self._subject.survey, self._grid
        if self._is_too_fine(work):
            return
        window = work.window.within(self._subject.sheet)
        for patch, ids in work.areas.items():
            if patch.pattern == "plain":
                continue
            if covers_ground(patch.pattern):
                cell = grid.size / 2 if grid else work.unit
                paint_tiled(work.painter, patch.pattern, self._outline(work, ids), window, cell)
                continue
            if grid:
                hexes = [survey.shapes[key] for key in ids]
                paint_hex_terrain(
                    work.painter, patch.pattern, patch.colour, hexes, grid.size, work.scale
                )
            else:
                spots = scattered_spots(map(survey.figure, ids), window, work.unit, work.tolerance)
                paint_motifs(
                    work.painter, patch.pattern, patch.colour, spots, work.unit, bold=False
                )

    def _paint_rules(self, work: _Pass) -> None:
        for rule in sorted(work.ruled):
            if rule < _OPEN_WATER and self._is_too_fine(work):
                continue
            _, colour, width = _HEX_GRID.get(rule, rule) if self._grid else rule
            path = path_along(work.ruled[rule].lines, work.tolerance)
            if rule == _COAST and work.coast:
                _, faint, fine = _HEX_GRID[_SEA_ZONE]
                work.painter.strokePath(path, inks.round_pen(faint, fine * work.unit))
                path = work.coast.path()
            work.painter.strokePath(path, inks.round_pen(colour, width * work.unit))

    def _paint_paper_grid(self, work: _Pass) -> None:
        natural = natural_unit(self._subject.frame)
        unit = gauge_at(self._subject.frame, work.scale).unit
        spacing = _GRID_SPACING * natural * 2 ** round(math.log2(unit / natural))
        left, top, right, bottom = work.window.within(self._subject.sheet)
        lines = [QLineF(x, top, x, bottom) for x in _multiples(spacing, left, right)]
        lines += [QLineF(left, y, right, y) for y in _multiples(spacing, top, bottom)]
        work.painter.setPen(inks.round_pen(inks.PAPER_GRID, 0.025 * unit))
        work.painter.drawLines(lines)


def _rule(first: Patch, second: Patch | None) -> Rule:
    if second is None:
        return _OPEN_WATER if first.water else _COAST
    if first.water != second.water:
        return _COAST
    if first.water:
        return _SEA_ZONE
    if first.region != second.region:
        return _REGION_BORDER
    return _INNER_BORDER if first.owner == second.owner else _FRONTIER


def _multiples(spacing: float, low: float, high: float) -> list[float]:
    return [
        step * spacing for step in range(math.floor(low / spacing) + 1, math.ceil(high / spacing))
    ]
