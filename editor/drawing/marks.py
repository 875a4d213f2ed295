"""What play draws over the map: routes and battles."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from editor.drawing import inks
from editor.drawing.boxes import Box, turns
from editor.drawing.elements import Solid
from editor.drawing.paths import path_of, restoring
from editor.drawing.picture import MapPicture
from editor.drawing.sizes import gauge_at
from model.geometry.segments import Coordinates
from model.geometry.shapes import Point

_BOW = 0.1
_ROUNDING_PASSES = 4
_TAIL, _NECK, _BARB, _HEAD = 0.07, 0.2, 0.52, 0.95
"""Half the width of an arrow at three places, and the length of its head, in counters."""
_MOST_CUT = 0.45
"""The share of its length that an arrow may give up, to stop short of its target's markings."""
_HEX_CLEARANCE = 0.24
"""What an arrow on a grid gives up at each end, in hexes."""
_BURST_RAYS = 11


def route_points(picture: MapPicture, path: Sequence[str]) -> list[Point]:
    """The anchors along a path, each step taken the short way round a wrapping map."""
    frame = picture.scenario.map.frame
    points: list[Point] = []
    for area_id in path:
        if area_id in picture.scenario.shapes:
            anchor = picture.anchor(area_id)
            point = frame.nearest_copy(anchor, points[-1]) if points else anchor
            if point not in points[-1:]:
                points.append(point)
    return points


def paint_route(
    painter: QPainter,
    picture: MapPicture,
    path: Sequence[str],
    colour: QColor,
    scale: float,
    clear_of: Sequence[Box] = (),
) -> None:
    """An arrow through the areas. What runs past a seam comes in at the other side."""
    points = route_points(picture, path)
    if len(points) < 2:
        return
    frame = picture.scenario.map.frame
    unit = gauge_at(frame, scale).unit
    near = [
        Box.around(frame.nearest_copy(box.centre, points[-1]), box.width, box.height)
        for box in clear_of
    ]
    line = _curve(np.array(points))
    if grid := picture.scenario.grid:
        # A hex is little larger than its counter, whose figures must stay in view.
        clearance = _HEX_CLEARANCE * min(grid.size, line.length)
        line = _part(line, clearance, line.length - clearance)
    elif near:
        line = _stopping_short(line, near)
    arrow = path_of(shapely.get_parts(_arrow(line, unit)))
    seen = Box.of_rect(arrow.boundingRect())
    for shift in turns(frame):
        if seen.moved(*shift).meets(picture.extent):
            _paint_arrow(painter, arrow.translated(*shift), picture.extent, colour, unit)


def _paint_arrow(
    painter: QPainter, arrow: QPainterPath, sheet: Box, colour: QColor, unit: float
) -> None:
    with restoring(painter):
        painter.setClipRect(sheet.rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(arrow, inks.round_pen(inks.translucent(inks.WHITE, 0.85), 0.18 * unit))
        painter.setPen(inks.round_pen(colour.darker(170).name(), 0.05 * unit))
        painter.setBrush(colour)
        painter.drawPath(arrow)


def paint_battle(painter: QPainter, picture: MapPicture, area_id: str, scale: float) -> None:
    """A red outline round the area, and a burst above its markings."""
    if area_id not in picture.scenario.shapes:
        return
    unit = gauge_at(picture.scenario.map.frame, scale).unit
    marks = picture.markings(scale).of_area(area_id)
    x, y = picture.anchor(area_id)
    if marks:
        topmost = min((mark.box for mark in marks), key=lambda box: box.top)
        x, y = topmost.centre[0], topmost.top - 0.55 * unit
    with restoring(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(inks.round_pen(inks.RED, 0.1 * unit))
        painter.setBrush(QColor(inks.translucent(inks.RED, 0.1)))
        painter.drawPath(picture.outline(area_id))
        for radius, colour in ((0.8, inks.WHITE), (0.68, inks.RED), (0.4, inks.GOLD)):
            Solid(_burst((x, y), radius * unit), colour).paint(painter)


def _burst(centre: Point, radius: float) -> tuple[Point, ...]:
    reaches = ([1, 0.55, 0.82, 0.55] * _BURST_RAYS)[: 2 * _BURST_RAYS]
    angles = (step * math.pi / _BURST_RAYS for step in range(len(reaches)))
    return tuple(
        (centre[0] + radius * reach * math.sin(angle), centre[1] - radius * reach * math.cos(angle))
        for reach, angle in zip(reaches, angles, strict=True)
    )


def _curve(points: Coordinates) -> shapely.LineString:
    """A smooth line from the first point to the last. One step bows, so two ways never coincide."""
    if len(points) == 2:
        across, down = points[1] - points[0]
        points = np.insert(
            points, 1, points.mean(axis=0) + _BOW * np.array([down, -across]), axis=0
        )
    for _ in range(_ROUNDING_PASSES):
        quarter = np.diff(points, axis=0) / 4
        cuts = np.stack([points[:-1] + quarter, points[1:] - quarter], axis=1).reshape(-1, 2)
        points = np.vstack([points[:1], cuts, points[-1:]])
    return shapely.LineString(points)


def _stopping_short(line: shapely.LineString, boxes: Sequence[Box]) -> shapely.LineString:
    covered = line.intersection(shapely.union_all([shapely.box(*box) for box in boxes]))
    entries = shapely.line_locate_point(line, shapely.points(shapely.get_coordinates(covered)))
    return _part(line, 0, max(entries.min(initial=line.length), (1 - _MOST_CUT) * line.length))


def _part(line: shapely.LineString, start: float, end: float) -> shapely.LineString:
    stops = shapely.line_interpolate_point(line, np.linspace(start, end, len(line.coords)))
    return shapely.LineString(shapely.get_coordinates(stops))


def _arrow(line: shapely.LineString, unit: float) -> shapely.Geometry:
    unit = min(unit, line.length / (2 * _HEAD))
    stations = np.linspace(0, line.length - _HEAD * unit, len(line.coords))
    spine = shapely.get_coordinates(shapely.line_interpolate_point(line, stations))
    tip = np.array(line.coords[-1])
    headings = np.diff(np.vstack([spine, tip]), axis=0)
    angles = np.arctan2(headings[:, 1], headings[:, 0])
    sideways = np.column_stack([-np.sin(angles), np.cos(angles)]) * unit
    swell = sideways * np.linspace(_TAIL, _NECK, len(spine))[:, np.newaxis]
    barb = sideways[-1] * _BARB
    outline = np.vstack(
        [spine + swell, spine[-1] + barb, tip, spine[-1] - barb, (spine - swell)[::-1]]
    )
    return shapely.make_valid(shapely.Polygon(outline), method="structure", keep_collapsed=False)
