"""Cutting water into zones along straight lines from cape to cape."""

import math
import random
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.borders import Borders, frame_seams
from model.geometry.faces import cut_faces, find_holders
from model.geometry.pieces import polygons_of, united
from model.geometry.segments import Coordinates, distances
from model.geometry.shapes import DECIMALS, GRID, Frame, Shape
from model.starts.real_world.chart import grid_of
from model.starts.real_world.merging import Group, Merger

_STEPS_ACROSS = 5
"""How many cells lie side by side in a zone of average size."""
_CAPE = 0.09
"""How far a headland must stand out to have borders end on it, in steps."""
_LEAST_SHORE = 22.0
"""Map units. No zone touches an area along less, if it can be helped."""
_SMALL_ISLAND = 320.0
"""Map units of coast. A smaller island lies wholly in one zone."""
_BERTH = 24.0
_OPEN_WATER_WEIGHT = 0.6
_WITHIN_NAMED_SEA = 0.07
_NARROWS = 2
"""A contact shorter than about this many steps is a narrows."""
_WIDEST_STRAIT = 20.0
_THROUGH_STRAIT = 8
_WHIM = 1.5
"""The seed makes parts of the water count for up to this many times more, or less."""
_SPARE = 2
"""Zones are judged for size when this many times the wanted number are left."""
_SMALLEST_SHARE = 0.1
_STRAIGHTENING = 3.5
"""The size of the bends that are taken out of borders, in steps."""
_OFFSHORE = 0.6
_STOP_GAP = 0.7
"""These two are in steps as well."""


def cut_zones(
    water: Shape,
    frame: Frame,
    count: int,
    seed: int,
    landfalls: Coordinates,
    waters: Mapping[str, BaseGeometry],
) -> list[Shape]:
    """About `count` connected zones, which keep to the named `waters` where that is easy.

    They stop short of small islands. `landfalls` are where the borders of other areas end.
    """
    open_water, shores = _clear_of_islets(water)
    step = math.sqrt(water.area / count) / _STEPS_ACROSS
    dice = random.Random(seed)
    cells = _cells(open_water, _corners(open_water, shores, frame, step, landfalls, dice), step)
    lengths = Borders({str(index): cell for index, cell in enumerate(cells)}, frame).lengths
    contacts = {(int(first), int(second)): length for (first, second), length in lengths.items()}
    seas = find_holders(cells, list(waters.values())) if waters else {}
    merger = Merger(_groups(cells, step, landfalls, dice), frame, partial(_reluctance, seas, step))
    for pair, length in contacts.items():
        merger.connect(*pair, length)
    # No border is drawn along a seam, so none may run there.
    for first, second in contacts:
        if frame_seams(frame) and cells[first].intersection(cells[second]).length == 0:
            merger.join(first, second)
    merger.reduce_to(round(count * _SPARE))
    merger.absorb(lambda zone: zone.area < _SMALLEST_SHARE * water.area / count)
    merger.reduce_to(count)
    zones = [
        shapely.coverage_union_all([cells[index] for index in group.members])
        for group in merger.groups.values()
    ]
    straight = shapely.coverage_simplify(zones, _STRAIGHTENING * step, simplify_boundary=False)
    return [united([zone]) for zone in straight]


def _clear_of_islets(water: Shape) -> tuple[Shape, list[BaseGeometry]]:
    """The water less a berth round each small island, and the shores that borders may end on."""
    rings, parts = shapely.get_rings(polygons_of(water), return_index=True)
    is_hole = np.diff(parts, prepend=-1) == 0
    is_islet = is_hole & (shapely.length(rings) <= _SMALL_ISLAND)
    berths = [
        Polygon(rings[at]).buffer(
            min(_BERTH, shapely.distance(np.delete(rings, at), rings[at]).min() / 3), 2
        )
        for at in np.flatnonzero(is_islet)
    ]
    return united([water - united(berths)]), list(rings[~is_islet])


def _reluctance(
    seas: Mapping[int, int], step: float, first: Group, second: Group, contact: float
) -> float:
    """Narrows make good borders, and heavy zones are slow to grow."""
    factor = _WITHIN_NAMED_SEA if seas.get(first.members[0]) == seas.get(second.members[0]) else 1
    if contact < _WIDEST_STRAIT and min(first.area, second.area) > step**2:
        factor *= _THROUGH_STRAIT
    return factor * (first.weight + second.weight) / (contact + _NARROWS * step)


def _corners(
    water: Shape,
    shores: Sequence[BaseGeometry],
    frame: Frame,
    step: float,
    landfalls: Coordinates,
    dice: random.Random,
) -> Coordinates:
    """The places where a border may end or bend. Those on a seam match across it."""
    stops = [_stops(_with_stops(shore, step), step, landfalls) for shore in shores]
    points = np.concatenate([*stops, _moorings(water, step, dice)])
    for axis, size in frame_seams(frame):
        along = np.arange(step / 2, frame[1 - axis], step).round(DECIMALS)
        on_seam = grid_of(np.array([0, size]), along)[:, :: -1 if axis else 1]
        off_seam = points[points[:, axis] % size > 0]
        points = np.concatenate([off_seam, on_seam[shapely.intersects_xy(water, *on_seam.T)]])
    return points


def _cells(water: Shape, points: Coordinates, step: float) -> list[Polygon]:
    """The water in triangles between the points, merged where land is in the way."""
    rings = [_with_stops(ring, step) for ring in shapely.get_rings(polygons_of(water))]
    lines = shapely.get_parts(
        shapely.delaunay_triangles(shapely.multipoints(points), only_edges=True)
    )
    shapely.prepare(water)
    cores = [shapely.line_interpolate_point(lines, at, normalized=True) for at in (0.02, 0.98)]
    ends = np.stack([shapely.get_coordinates(each) for each in cores], axis=1)
    afloat = lines[shapely.contains_properly(water, shapely.linestrings(ends))]
    faces = cut_faces([*rings, *afloat], GRID)
    return [faces[index] for index in sorted(find_holders(faces, [water]))]


def _with_stops(ring: BaseGeometry, step: float) -> BaseGeometry:
    return shapely.transform(ring.segmentize(step), lambda corners: corners.round(DECIMALS))


def _stops(ring: BaseGeometry, step: float, landfalls: Coordinates) -> Coordinates:
    corners = shapely.get_coordinates(ring)
    along = np.append(0, distances(corners[1:], corners[:-1]).cumsum())
    capes = shapely.get_coordinates(shapely.LineString(corners).simplify(_CAPE * step))
    spots = corners @ (1, 1j)
    is_landfall = np.isin(spots, landfalls @ (1, 1j))
    is_cape = np.isin(spots, capes @ (1, 1j))
    chosen = list(np.flatnonzero(is_landfall))
    for wanted, gap in ((is_cape, _LEAST_SHORE), (~is_cape, _STOP_GAP * step)):
        clear = np.ones(len(along), dtype=bool)
        for index in chosen:
            clear &= np.abs(along - along[index]) > gap
        while (left := np.flatnonzero(wanted & clear)).size:
            chosen.append(left[0])
            clear &= np.abs(along - along[left[0]]) > gap
    return corners[chosen]


def _moorings(water: Shape, step: float, dice: random.Random) -> Coordinates:
    """Points in open water, on a grid."""
    left, top, right, bottom = water.bounds
    xs = np.arange(left + dice.random() * step, right, step)
    points = grid_of(xs, np.arange(top + dice.random() * step, bottom, step)).round(DECIMALS)
    coast = water.boundary
    shapely.prepare(coast)
    is_open = ~shapely.dwithin(coast, shapely.points(points), _OFFSHORE * step)
    return points[is_open & shapely.contains_xy(water, *points.T)]


def _groups(
    cells: Sequence[Polygon],
    step: float,
    landfalls: Coordinates,
    dice: random.Random,
) -> dict[int, Group]:
    """Water counts for more where many areas lie near it, so zones are smaller there."""
    groups = {}
    for index, cell in enumerate(cells):
        centre = cell.centroid.x, cell.centroid.y
        bustle = np.exp(-distances(landfalls, centre) / step).sum()
        weight = cell.area * (_OPEN_WATER_WEIGHT + bustle) * _WHIM ** dice.uniform(-1, 1)
        groups[index] = Group([index], float(weight), centre, cell.area)
    return groups
