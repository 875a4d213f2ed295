"""The atlas's rivers as runs of hexsides, which meet where the rivers do and reach the sea."""

import itertools
import math
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

import numpy as np
import shapely
from shapely import LineString

from model.geometry.atlas import Feature, Layer, read_layer
from model.geometry.hexes import Cell, Lattice, Node, Side
from model.geometry.segments import as_point
from model.geometry.shapes import Point
from model.hexes.projection import GridOnGlobe, Soundings

_RANK_AT_50_KM = 8
"""Lesser rivers are left out. Hexes twice as large leave out two more ranks."""
_MEETING_KM = 4
_ESTUARY_KM = 20
_FARTHEST_SEA = 2
"""How many hexes a river's mouth may be from the nearest sea hex."""
_SHORTEST_ALONE = 2
"""In hexes, for a river that meets no other."""
_ROUND_ABOUT = np.array(list(itertools.product((-1, -0.5, 0, 0.5, 1), repeat=2)))


def river_sides(
    globe: GridOnGlobe, land: Container[Cell], rivers: Sequence[Feature] | None = None
) -> list[Side]:
    """Of these rivers, or else of those in the atlas that suit the scale."""
    lattice = globe.lattice
    lines = _whole_rivers(globe, _main_rivers(globe) if rivers is None else rivers)
    runs = [_run_along(lattice, line) for line in lines]
    tree = shapely.STRtree(lines)
    reach = _MEETING_KM / globe.km_per_hex * lattice.size
    for place, line in enumerate(lines):
        met_any = False
        for end in (line.coords[-1], line.coords[0]):
            near = tree.query(shapely.Point(end), predicate="dwithin", distance=reach)
            if met := sorted(set(near.tolist()) - {place}):
                runs[place] = _joined(lattice, runs[place], runs[met[0]])
                met_any = True
            elif _is_at_sea(globe, (end[0], end[1])):
                runs[place] = _down_to_the_sea(lattice, runs[place], land)
            runs[place].reverse()
        if not met_any and line.length < _SHORTEST_ALONE * lattice.size:
            runs[place] = runs[place][:1]
    sides = (lattice.side_between(*ends) for run in runs for ends in itertools.pairwise(run))
    return [side for side in dict.fromkeys(sides) if side[0] in land and side[1] in land]


def _main_rivers(globe: GridOnGlobe) -> list[Feature]:
    least_rank = max(round(_RANK_AT_50_KM - 2 * math.log2(globe.km_per_hex / 50)), 1)
    rivers = read_layer(Layer.RIVERS)
    return [river for river in rivers if river.rank <= least_rank and not _is_canal(river)]


def _whole_rivers(globe: GridOnGlobe, rivers: Sequence[Feature]) -> list[LineString]:
    """The greatest first, each in one piece through its lakes."""
    by_name: dict[str, list[LineString]] = defaultdict(list)
    for river in sorted(globe.on_map(rivers), key=lambda river: river.rank):
        by_name[river.name].extend(shapely.get_parts(river.shape))
    merged = (shapely.line_merge(shapely.MultiLineString(parts)) for parts in by_name.values())
    return [line for lines in merged for line in shapely.get_parts(lines)]


def _is_canal(river: Feature) -> bool:
    return "Canal" in river.kind + river.name


def _run_along(lattice: Lattice, line: LineString) -> list[Node]:
    course = line.simplify(lattice.size / 4).segmentize(lattice.size * 0.8)
    corners = [lattice.corner_at(as_point(point)) for point in shapely.get_coordinates(course)]
    legs = (lattice.corners_between(*ends) for ends in itertools.pairwise(corners))
    return _without_loops(itertools.chain.from_iterable(legs))


def _without_loops(corners: Iterable[Node]) -> list[Node]:
    run: list[Node] = []
    for corner in corners:
        if corner in run:
            del run[run.index(corner) :]
        run.append(corner)
    return run


def _joined(lattice: Lattice, run: list[Node], other: list[Node]) -> list[Node]:
    """The run, with its end carried on to the other."""
    end = lattice.position(run[-1])
    nearest = min(other, key=lambda corner: math.dist(lattice.position(corner), end))
    return _without_loops(run + lattice.corners_between(run[-1], nearest))


def _is_at_sea(globe: GridOnGlobe, point: Point) -> bool:
    reach = _ESTUARY_KM / globe.km_per_hex * globe.lattice.size
    return (
        not Soundings(globe, _ROUND_ABOUT * reach + point).within(read_layer(Layer.PROVINCES)).all()
    )


def _down_to_the_sea(lattice: Lattice, run: list[Node], land: Container[Cell]) -> list[Node]:
    """An estuary that is too narrow to be a hex of sea is more river."""
    near = set(lattice.cells_round(run[-1]))
    for _ in range(_FARTHEST_SEA):
        near |= {other for cell in near for other in lattice.neighbours(cell)}
    sea = sorted(cell for cell in near if cell not in land and lattice.holds(cell))
    shore = [corner for cell in sea for corner in lattice.corners(cell)]
    return _joined(lattice, run, shore) if shore else run
