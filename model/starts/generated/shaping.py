"""Makes the areas' shapes from their borders, ruling those at sea as straight as can be."""

import numpy as np
import shapely
from numpy.typing import NDArray

from model.geometry.pieces import mean_width, polygons_of, sheet_of
from model.geometry.segments import Coordinates, Indices
from model.geometry.shapes import DECIMALS, GRID, Frame, Shape
from model.starts.generated.mesh import Mask, UnluckyError
from model.starts.generated.outlines import Border
from model.starts.generated.spreading import NOBODY

_Lines = NDArray[np.object_]

_UNSEEN = 0.3
_SEA_TOLERANCES = np.array([70, 35, 18, 9, 4, _UNSEEN])
"""How far a ruled sea border may stray from the traced one, boldest first."""
_CLEARANCE = 5
_LANDFALL = 14
"""So close to its ends, a ruled border needs no clearance."""
_SEAM_GAP, _SEAM_REACH = 4, 16
_PROBE = 0.05
_THINNEST_PART = 0.8


def shapes_from(borders: list[Border], frame: Frame, is_land: Mask) -> list[Shape]:
    """A shape for each area, in the sheet's own coordinates."""
    sides = np.array([border[:2] for border in borders])
    lines = np.array([_on_sheet(border.points, frame) for border in borders])
    at_sea = (sides != NOBODY).all(axis=1) & ~is_land[sides].any(axis=1)
    lines = _ruled(shapely.simplify(lines, _UNSEEN), at_sea, frame)
    linework = _with_copies(lines, frame)[0].tolist()
    if frame.wrap_x:
        linework += [shapely.LineString([(x, 0), (x, frame.height)]) for x in (0, frame.width)]
    noded = shapely.union_all(linework, grid_size=GRID)
    faces = polygons_of(shapely.polygonize([noded]).normalize())
    sheet = sheet_of(frame)
    faces = [face for face in faces if sheet.covers(face.envelope)]
    parts: list[list[shapely.Polygon]] = [[] for _ in is_land]
    for face, owner in zip(faces, _owners(faces, lines, sides, frame), strict=True):
        if owner == NOBODY or mean_width(face) < _THINNEST_PART:
            raise UnluckyError
        parts[owner].append(face)
    if not all(parts):
        raise UnluckyError
    return [own[0] if len(own) == 1 else shapely.MultiPolygon(own) for own in parts]


def _on_sheet(points: Coordinates, frame: Frame) -> shapely.LineString:
    points = points + np.array(frame[:2]) / 2
    if frame.wrap_x:
        # Points keep off the seam, which would otherwise shave slivers from their areas.
        off_seam = points[:, 0] - np.rint(points[:, 0] / frame.width) * frame.width
        push = _SEAM_GAP * np.maximum(0, 1 - np.abs(off_seam) / _SEAM_REACH)
        points[:, 0] += np.where(off_seam.round(DECIMALS) < 0, -push, push)
    # The nudge keeps a half from being rounded one way here and another where the next line begins.
    return shapely.LineString((points + GRID / 777).round(DECIMALS))


def _with_copies(lines: _Lines, frame: Frame) -> tuple[_Lines, Indices]:
    """The lines, with those that cross a seam on both sides of it, and where each came from."""
    found, sources = [lines], [np.arange(len(lines))]
    if frame.wrap_x:
        left, _, right, _ = shapely.bounds(lines).T
        for shift, crosses in ((frame.width, left < 0), (-frame.width, right > frame.width)):
            found.append(_shifted(lines[crosses], shift))
            sources.append(np.flatnonzero(crosses))
    return np.concatenate(found), np.concatenate(sources)


def _shifted(lines: _Lines, across: float) -> _Lines:
    way = np.array([across, 0])
    return np.asarray(shapely.transform(lines, lambda points: (points + way).round(DECIMALS)))


def _ruled(traced: _Lines, at_sea: Mask, frame: Frame) -> _Lines:
    """All sea borders are tried at once and not in turn, so that copies come out alike."""
    caution = np.zeros(len(traced), np.intp)
    lines = traced.copy()
    changing = at_sea
    while changing.any():
        lines[changing] = shapely.simplify(traced[changing], _SEA_TOLERANCES[caution[changing]])
        changing = _in_the_way(lines, traced, at_sea, frame) & (caution < len(_SEA_TOLERANCES) - 1)
        caution += changing
    return lines


def _in_the_way(lines: _Lines, traced: _Lines, at_sea: Mask, frame: Frame) -> Mask:
    """The ruled borders that cross or graze another line, or that have jumped over one."""
    lines, sources = _with_copies(lines, frame)
    ruled = np.flatnonzero(at_sea[sources])
    tree = shapely.STRtree(lines)
    ends = shapely.buffer(shapely.boundary(lines[ruled]), _LANDFALL, quad_segs=3)
    grazing, grazed = tree.query(shapely.difference(lines[ruled], ends), "dwithin", _CLEARANCE)
    crossing, _ = tree.query(lines[ruled], "crosses")
    faulty = np.zeros(len(traced), bool)
    faulty[sources[ruled[grazing[ruled[grazing] != grazed]]]] = True
    faulty[sources[ruled[crossing]]] = True
    own = np.flatnonzero(at_sea)
    swept = [
        shapely.Polygon([*shapely.get_coordinates(old), *shapely.get_coordinates(new)[::-1]])
        for old, new in zip(traced[own], lines[own], strict=True)
    ]
    middles = shapely.line_interpolate_point(lines, 0.5, normalized=True)
    jumping, jumped = shapely.STRtree(middles).query(np.array(swept), "intersects")
    faulty[own[jumping[own[jumping] != sources[jumped]]]] = True
    return faulty


def _owners(faces: list[shapely.Polygon], lines: _Lines, sides: Indices, frame: Frame) -> Indices:
    """Each face's area, found by probing just to the left and right of the borders."""
    probed, sources = _with_copies(lines, frame)
    inside = shapely.clip_by_rect(probed, -GRID, -GRID, frame.width + GRID, frame.height + GRID)
    stretches, stretch_sources = shapely.get_parts(inside, return_index=True)
    points, stretch = shapely.get_coordinates(stretches, return_index=True)
    ways = np.diff(points, axis=0)
    lengths = np.sqrt((ways * ways).sum(axis=1)) * (np.diff(stretch) == 0)
    ranked = np.lexsort((-lengths, stretch[:-1]))
    longest = ranked[np.flatnonzero(np.diff(stretch[:-1][ranked], prepend=-1))]
    middles = points[longest] + ways[longest] / 2
    leftward = ways[longest, ::-1] * [1, -1] * (_PROBE / lengths[longest, np.newaxis])
    probes = shapely.points(np.concatenate([middles - leftward, middles + leftward]))
    labels = sides[sources[stretch_sources[stretch[longest]]]][:, ::-1].T.ravel()
    face, probe = shapely.STRtree(np.asarray(probes)).query(np.array(faces), "contains")
    owners = np.full(len(faces), NOBODY)
    owners[face] = labels[probe]
    if (owners[face] != labels[probe]).any():
        raise UnluckyError
    return owners
