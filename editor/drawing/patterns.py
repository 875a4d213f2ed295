"""Terrain patterns: small line drawings scattered over an area, as on a printed map."""

import functools
import math
from collections.abc import Iterable, Mapping
from typing import TypeGuard

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from editor.drawing import inks
from editor.drawing.art import Art, Illustration, Texture, fills_its_frame, paint_art, shape_of
from editor.drawing.boxes import Box
from editor.drawing.figures import Figure
from editor.drawing.paths import clipped, path_through
from model.geometry.segments import Coordinates
from model.geometry.shapes import Point
from model.schema.catalogues import Pattern

_Lines = tuple[tuple[Point, ...], ...]


def _hump(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    return tuple(
        (x + width * (step / 8 - 0.5), y - height * math.sin(step * math.pi / 8))
        for step in range(9)
    )


def _dash(x: float, y: float, across: float, down: float = 0) -> tuple[Point, ...]:
    return (x, y), (x + across, y + down)


def _square(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)


_MOTIFS: Mapping[Pattern, _Lines] = {
    "hills": (_hump(-0.08, 0.12, 0.48, 0.2), _hump(0.17, 0.0, 0.34, 0.13)[2:]),
    "mountains": (
        ((-0.33, 0.2), (-0.07, -0.24), (0.18, 0.2)),
        ((0.09, 0.03), (0.18, -0.1), (0.35, 0.2)),
        ((-0.07, -0.24), (-0.04, -0.04), (-0.1, 0.06)),
    ),
    "forest": (
        (
            (0, -0.27),
            (0.11, -0.07),
            (0.05, -0.07),
            (0.17, 0.13),
            (-0.17, 0.13),
            (-0.05, -0.07),
            (-0.11, -0.07),
            (0, -0.27),
        ),
        _dash(0, 0.13, 0, 0.12),
    ),
    "desert": tuple(
        _dash(x, y, 0.025)
        for x, y in (
            (-0.28, 0.1),
            (-0.1, -0.14),
            (0.02, 0.16),
            (0.16, -0.05),
            (0.3, 0.2),
            (-0.3, -0.2),
            (0.26, -0.27),
        )
    ),
    "swamp": (
        _dash(-0.28, 0.1, 0.56),
        _dash(-0.14, 0.21, 0.28),
        _dash(0, 0.1, 0, -0.28),
        _dash(-0.07, 0.1, -0.1, -0.2),
        _dash(0.07, 0.1, 0.1, -0.2),
    ),
    "snow": (
        _dash(0, -0.17, 0, 0.34),
        _dash(-0.15, -0.085, 0.3, 0.17),
        _dash(-0.15, 0.085, 0.3, -0.17),
    ),
    "city": (
        _square(-0.25, -0.2, 0.2, 0.16),
        _square(0.04, -0.2, 0.16, 0.26),
        _square(-0.2, 0.05, 0.15, 0.16),
    ),
}
"""Each is drawn about (0, 0) in a cell one wide."""

_ART_SIZE = 0.66
_TILE_CELLS = 3
_TILE_OVERLAP = 0.01
"""So that no hairline shows between tiles."""
_ROW_HEIGHT = 0.8
_JITTER = 0.1
_CLEARANCE = 0.36
_LINE_WIDTH = 0.042
_DEPTH = 0.26
_BOLD_DEPTH, _BOLD_LINE_WIDTH = 0.38, 0.048
_PROBES = np.array(
    [(0, 0), *((math.cos(step), math.sin(step)) for step in np.arange(8) * math.pi / 4)]
)
"""A motif stands only where all these points, at the clearance from it, are in its area."""
_NUDGES = np.random.default_rng(0).uniform(-_JITTER, _JITTER, (31, 37, 2))
"""For each column and row, repeating, so that motifs do not stand in ranks."""


def scattered_spots(
    figures: Iterable[Figure], window: Box, cell: float, tolerance: float
) -> Coordinates:
    """Where motifs stand in these areas. A spot is the same whichever window shows it."""
    spots, found = _spots(window, cell), [np.empty((0, 2))]
    for figure in figures:
        inner = figure.box.grown(-_CLEARANCE * cell)
        near = spots[((spots > inner[:2]) & (spots < inner[2:])).all(axis=1)]
        if len(near):
            probes = near[:, np.newaxis] + _PROBES * _CLEARANCE * cell
            outline = figure.outline(tolerance)
            found.append(
                near[shapely.contains_xy(outline, probes[..., 0], probes[..., 1]).all(axis=1)]
            )
    return np.concatenate(found)


def paint_motifs(
    painter: QPainter, pattern: Texture, ground: str, spots: Coordinates, cell: float, bold: bool
) -> None:
    if isinstance(pattern, Art):
        side = cell * _ART_SIZE
        size = shape_of(pattern.content).scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        boxes = [Box.around((x, y), size.width(), size.height()) for x, y in spots.tolist()]
        paint_art(painter, pattern, boxes)
        return
    depth, width = (_BOLD_DEPTH, _BOLD_LINE_WIDTH) if bold else (_DEPTH, _LINE_WIDTH)
    pen = inks.round_pen(inks.mix(ground, inks.INK, depth), width * cell)
    painter.strokePath(_motifs(pattern, spots, cell), pen)


def covers_ground(pattern: Texture) -> TypeGuard[Art]:
    """A picture with no clear background is laid edge to edge, rather than scattered."""
    return isinstance(pattern, Art) and fills_its_frame(pattern.content)


def paint_tiled(
    painter: QPainter, art: Art, outline: QPainterPath, window: Box, cell: float
) -> None:
    shape = shape_of(art.content)
    width = cell * _TILE_CELLS
    height = width * max(shape.height() / shape.width(), 1 / _TILE_CELLS)
    left, top, right, bottom = Box.of_rect(outline.boundingRect() & window.rect)
    tiles = [
        Box(0, 0, width, height).grown(width * _TILE_OVERLAP).moved(across * width, down * height)
        for across in range(math.floor(left / width), math.ceil(right / width))
        for down in range(math.floor(top / height), math.ceil(bottom / height))
    ]
    with clipped(painter, outline):
        paint_art(painter, art, tiles)


def paint_motif(painter: QPainter, pattern: Texture, ground: str, box: Box) -> None:
    """One motif, for a swatch."""
    if isinstance(pattern, Art):
        Illustration(pattern, box.grown(-0.1 * box.height)).paint(painter)
        return
    cell = box.height * 1.15
    pen = inks.round_pen(inks.mix(ground, inks.INK, 0.6), _LINE_WIDTH * cell)
    painter.strokePath(_motifs(pattern, np.array([box.centre]), cell), pen)


def _motifs(pattern: Pattern, spots: Coordinates, cell: float) -> QPainterPath:
    path = QPainterPath()
    for line in _MOTIFS.get(pattern, ()):
        path.addPath(path_through(spots[:, np.newaxis] + np.multiply(line, cell)))
    return path


@functools.lru_cache(1)
def _spots(window: Box, cell: float) -> Coordinates:
    left, top, right, bottom = window.grown(cell)
    columns, rows = np.meshgrid(
        np.arange(math.floor(left / cell), math.ceil(right / cell)),
        np.arange(math.floor(top / cell / _ROW_HEIGHT), math.ceil(bottom / cell / _ROW_HEIGHT)),
    )
    nudges = _NUDGES[columns % _NUDGES.shape[0], rows % _NUDGES.shape[1]]
    places = np.stack([columns + rows % 2 / 2, rows], axis=-1) + nudges
    spots: Coordinates = places.reshape(-1, 2) * (cell, cell * _ROW_HEIGHT)
    return spots
