"""A network of railways from hex to hex: real lines, as far as they join neighbouring cities."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Container, Sequence

import numpy as np
import shapely

from model.geometry.atlas import Layer, read_layer
from model.geometry.hexes import Cell, Lattice, Side, side_of
from model.hexes.projection import GridOnGlobe

Track = dict[Cell, dict[Cell, float]]
"""For each hex, the neighbours that a railway runs to, each with its cost: less on a main line."""

_COST_PER_RANK = 0.04
_COST_WHEN_LAID = 1
"""Below that of new track, so that routes share a line and do not run side by side."""
_BEARABLE_DETOUR = 1.5
"""Two stations get a line of their own if the way round is longer than this, as a multiple."""
_LONGEST_DETOUR = 3
_HEXES_BETWEEN_EXITS = 9


def railway_sides(globe: GridOnGlobe, land: Container[Cell], cities: Sequence[Cell]) -> list[Side]:
    lattice = globe.lattice
    track = _track(globe, land)
    stations = [city for city in cities if city in track]
    laid: Track = defaultdict(dict)
    for start, end in _neighbouring(lattice, [*stations, *_exits(lattice, track, stations)]):
        distance = lattice.distance(start, end)
        if not _route(laid, start, end, _BEARABLE_DETOUR * distance):
            route = _route(track, start, end, _LONGEST_DETOUR * distance)
            for here, there in itertools.pairwise(_eased(lattice, route)):
                laid[here][there] = laid[there][here] = _COST_WHEN_LAID
                track[here][there] = track[there][here] = _COST_WHEN_LAID
    return sorted({side_of(here, there) for here in laid for there in laid[here]})


def _track(globe: GridOnGlobe, land: Container[Cell]) -> Track:
    railways = list(globe.on_map(read_layer(Layer.RAILWAYS)))
    lines, railway_of = shapely.get_parts([each.shape for each in railways], return_index=True)
    # In steps shorter than a hexside, so that no hex is skipped.
    stepped = shapely.segmentize(lines, globe.lattice.size / 2)
    points, line_of = shapely.get_coordinates(stepped, return_index=True)
    cells = globe.lattice.cells_at(points)
    track: Track = defaultdict(dict)
    for place in np.flatnonzero(np.diff(line_of) == 0).tolist():
        here, there = cells[place : place + 2]
        if here != there and here in land and there in land:
            cost = 1 + railways[railway_of[line_of[place]]].rank * _COST_PER_RANK
            track[here][there] = track[there][here] = min(cost, track[here].get(there, cost))
    return dict(track)


def _exits(lattice: Lattice, track: Track, stations: Sequence[Cell]) -> list[Cell]:
    """Where the main lines leave the map."""
    at_edge = [cell for cell in track if not all(map(lattice.holds, lattice.neighbours(cell)))]
    exits: list[Cell] = []
    for cell in sorted(at_edge, key=lambda cell: (min(track[cell].values()), cell)):
        if all(lattice.distance(cell, other) >= _HEXES_BETWEEN_EXITS for other in exits):
            exits.append(cell)
    return [cell for cell in exits if cell not in stations]


def _neighbouring(lattice: Lattice, stations: Sequence[Cell]) -> list[list[Cell]]:
    """Pairs of stations, the closest first."""
    centres = shapely.MultiPoint([lattice.centre(station) for station in stations])
    edges = shapely.get_parts(shapely.delaunay_triangles(centres, only_edges=True))
    by_length = sorted(edges, key=lambda edge: edge.length)
    return [lattice.cells_at(shapely.get_coordinates(edge)) for edge in by_length]


def _route(track: Track, start: Cell, end: Cell, most: float) -> list[Cell]:
    """The cheapest way by rail, or none if it costs more than `most`."""
    came_from: dict[Cell, Cell] = {}
    waiting = [(0.0, start, start)]
    while waiting and end not in came_from:
        cost, cell, previous = heapq.heappop(waiting)
        if cell in came_from or cost > most:
            continue
        came_from[cell] = previous
        for other, step in track.get(cell, {}).items():
            heapq.heappush(waiting, (cost + step, other, cell))
    route = [end] if end in came_from else []
    while route and route[-1] != start:
        route.append(came_from[route[-1]])
    return route


def _eased(lattice: Lattice, route: Sequence[Cell]) -> list[Cell]:
    """Without the sharp bends that come of a line clipping the corner of a hex."""
    eased: list[Cell] = []
    for cell in route:
        while len(eased) > 1 and lattice.distance(eased[-2], cell) == 1:
            eased.pop()
        eased.append(cell)
    return eased
