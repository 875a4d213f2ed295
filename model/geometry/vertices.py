"""Moving, adding and removing a vertex in all the areas that share it."""

from collections.abc import Callable, Collection, Mapping

import numpy as np
import shapely
from shapely import MultiLineString, MultiPoint, MultiPolygon, Polygon

from model.geometry.borders import frame_seams
from model.geometry.patch import Patch, outlines_of, well_joined
from model.geometry.picking import MapIndex
from model.geometry.pieces import (
    HAIRLINE,
    NOISE,
    GeometryError,
    areas_near,
    contact,
    is_hairline,
    is_vacant,
    on_grid,
    polygons_of,
    sheet_of,
    united,
)
from model.geometry.seams import folded, shifted, unrolled
from model.geometry.segments import Coordinates, closest_points, distances, segments_of, steps_of
from model.geometry.shapes import GRID, Frame, Point, Shape, Shapes

POCKET_SHARE = 1 / 3
"""Space that a dropped vertex shuts in joins its area if it is under this share of that area."""


def move_vertex(shapes: Shapes, frame: Frame, vertex: Point, to: Point) -> dict[str, Shape]:
    """Move a vertex. One on the sheet's edge slides along it, but a seam may be left or crossed."""
    if any(
        to[axis] != vertex[axis] and (vertex[axis] in (0, size) or not 0 <= to[axis] <= size)
        for axis, size in frame_seams(frame)
    ):
        return _moved_across_seams(shapes, frame, vertex, to)
    noded, index, vertex = _grasp(shapes, frame, vertex)
    held = _axes_held(vertex, index.joined_to(vertex), frame)
    target = np.clip(to, 0, sheet_of(frame).bounds[2:])
    movers = _with_twins(vertex, frame) if any(held) else [vertex]
    moves = {mover: on_grid(np.where(held, mover, target)) for mover in movers}
    if moves[vertex] == vertex:
        return dict(shapes)
    return _settled(noded, _moved(noded, moves), moves.values())


def _moved_across_seams(shapes: Shapes, frame: Frame, vertex: Point, to: Point) -> dict[str, Shape]:
    """Move it on the middle one of three sheets side by side, and see what changes hands."""
    margin = np.array([frame.width * frame.wrap_x, frame.height * frame.wrap_y])
    wide = Frame(*(2 * margin + (frame.width, frame.height)))
    spots = _with_twins(vertex, frame)
    corners = shapely.get_coordinates(_edges_at(shapes, spots)).tolist()
    ends = [frame.nearest_copy((x, y), vertex) for x, y in corners]
    swept = MultiPoint([vertex, to, *ends]).convex_hull.buffer(HAIRLINE)
    before = {key: shifted(shape, margin) for key, shape in unrolled(shapes, frame, swept).items()}
    after = move_vertex(before, wide, on_grid(margin + vertex), on_grid(margin + to))

    def surplus(more: Shapes, less: Shapes) -> dict[str, Shape]:
        return {
            key: folded(shifted(united([more[key].difference(less[key])]), -margin), frame)
            for key in before
            if after[key] is not before[key]
        }

    gains, losses = surplus(after, before), surplus(before, after)
    patch = Patch(shapes, gains, outlines_of([*gains.values(), *losses.values()]))
    for area_id in gains:
        patch.take(patch.inside(losses[area_id]), area_id)
        patch.give(patch.inside(gains[area_id]), area_id)
    return patch.finish()


def remove_vertex(shapes: Shapes, frame: Frame, vertex: Point) -> dict[str, Shape]:
    """Straighten a border by leaving out one of its vertices."""
    noded, index, vertex = _grasp(shapes, frame, vertex)
    far_ends = index.joined_to(vertex)
    if len(far_ends) > 2:
        raise GeometryError("Several borders meet at this vertex. Move it, or merge the areas.")
    moves = {vertex: far_ends[0]}
    if any(_axes_held(vertex, far_ends, frame)):
        for twin in _with_twins(vertex, frame)[1:]:
            ends = index.joined_to(twin)
            if len(ends) == 2 and np.equal(ends[0], ends[1]).any():
                moves[twin] = ends[0]
    return _settled(noded, _moved(noded, moves), moves.values())


def insert_vertex(shapes: Shapes, frame: Frame, point: Point) -> tuple[dict[str, Shape], Point]:
    """Add a vertex on the nearest edge, in every area that shares it, and say where it went."""
    if not shapes:
        raise GeometryError("There is no border to add a vertex to. Draw an area first.")
    links = shapely.shortest_line(shapely.boundary(list(shapes.values())), shapely.Point(point))
    x, y = shapely.get_coordinates(links[shapely.length(links).argmin()])[0]
    spots = _with_twins((x, y), frame)
    noded = _noded_around(shapes, spots)
    changed = {
        area_id: _redrawn(shape, lambda ring: _with_corners(ring, spots))
        for area_id, shape in areas_near(noded, MultiPoint(spots)).items()
    }
    return _settled(noded, changed, spots), on_grid((x, y))


def _grasp(shapes: Shapes, frame: Frame, point: Point) -> tuple[Shapes, MapIndex, Point]:
    noded = _noded_around(shapes, _with_twins(point, frame))
    index = MapIndex(noded, frame)
    vertex = index.vertex_near(point, GRID)
    if vertex is None or not index.joined_to(vertex):
        raise GeometryError("There is no vertex here. Pick a corner of an area.")
    return noded, index, vertex


def _noded_around(shapes: Shapes, spots: Collection[Point]) -> Shapes:
    return well_joined(shapes, areas_near(shapes, _edges_at(shapes, spots)))


def _edges_at(shapes: Shapes, spots: Collection[Point]) -> MultiLineString:
    segments, _ = segments_of(areas_near(shapes, MultiPoint(list(spots))).values())
    reaches = [distances(closest_points(segments, spot), spot) <= GRID for spot in spots]
    return MultiLineString(list(segments[np.any(reaches, axis=0)]))


def _with_twins(point: Point, frame: Frame) -> list[Point]:
    """The point, and the same place on the other side of each seam that it lies on."""
    places = [point]
    for axis, size in frame_seams(frame):
        if point[axis] in (0, size):
            across = size - point[axis]
            places += [(across, y) if axis == 0 else (x, across) for x, y in places]
    return places


def _axes_held(vertex: Point, far_ends: list[Point], frame: Frame) -> list[bool]:
    """For x and for y, whether an edge along the side of the sheet holds the vertex there."""
    held = [
        vertex[axis] in (0, size) and any(end[axis] == vertex[axis] for end in far_ends)
        for axis, size in enumerate(sheet_of(frame).bounds[2:])
    ]
    if all(held):
        raise GeometryError("This vertex is a corner of the sheet, so it has to stay.")
    return held


def _moved(shapes: Shapes, moves: Mapping[Point, Point]) -> dict[str, Shape]:
    def move(ring: Coordinates) -> Coordinates:
        moved = ring.copy()
        for vertex, target in moves.items():
            moved[(ring == vertex).all(axis=1)] = target
        return moved

    sharers = areas_near(shapes, MultiPoint(list(moves)), reach=0)
    return {area_id: _redrawn(shape, move) for area_id, shape in sharers.items()}


def _with_corners(ring: Coordinates, spots: list[Point]) -> Coordinates:
    for spot in spots:
        steps = steps_of(shapely.LineString(ring))
        away = distances(closest_points(steps, spot), spot)
        if away.min() <= NOISE:
            corners = np.concatenate([steps[:, 0], steps[:1, 0]])
            ring = np.insert(corners, away.argmin() + 1, on_grid(spot), axis=0)
    return ring


def _redrawn(shape: Shape, change: Callable[[Coordinates], Coordinates]) -> Shape:
    def ring_of(old: shapely.LinearRing) -> Coordinates:
        ring = change(shapely.get_coordinates(old))
        corners: Coordinates = ring[:-1][(ring[:-1] != ring[1:]).any(axis=1)]
        if len(corners) < 3:
            raise GeometryError("An outline needs at least three corners. Delete the area instead.")
        return corners

    parts = [
        Polygon(ring_of(part.exterior), [ring_of(hole) for hole in part.interiors])
        for part in polygons_of(shape)
    ]
    redrawn = parts[0] if isinstance(shape, Polygon) else MultiPolygon(parts)
    return shape if redrawn == shape else redrawn


def _settled(before: Shapes, changed: Shapes, spots: Collection[Point]) -> dict[str, Shape]:
    """Refuse a change that breaks the map; else join it to whatever it has come to touch."""
    after = {**before, **changed}
    if not all(shape.is_valid for shape in changed.values()):
        raise GeometryError("That would make a border cross another. Try a smaller change.")
    for area_id, shape in changed.items():
        gained = shape.difference(before[area_id])
        for other_id, other in areas_near(after, gained).items():
            if other_id != area_id and not is_hairline(other.intersection(gained)):
                raise GeometryError(
                    "That would make “{}” overlap “{}”. Stop at the border.", area_id, other_id
                )

    landing = MultiPoint(list(spots))
    patch = Patch(after, changed, _edges_at(after, spots))
    if areas_near(after, landing).keys() - changed.keys():
        _hand_out_pockets(patch, after, changed, landing)
    return patch.finish()


def _hand_out_pockets(patch: Patch, shapes: Shapes, takers: Shapes, landing: MultiPoint) -> None:
    """A vertex dropped on a winding border shuts in slivers, which go to the area that moved."""
    empty = ~patch.held_by(shapes) & shapely.dwithin(patch.faces, landing, GRID)
    for face in patch.faces[empty]:
        taker = max(takers, key=lambda area_id: contact(face, takers[area_id]))
        is_small = face.area < POCKET_SHARE * takers[taker].area
        if is_small and is_vacant(face, shapes) and contact(face, takers[taker]) > HAIRLINE * 2:
            patch.give(patch.inside(face), taker)
