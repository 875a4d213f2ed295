"""Dividing an area into compact pieces of similar size."""

from collections.abc import Sequence

import numpy as np
import shapely

from model.geometry.balancing import Cells, balanced_cells, samples_of
from model.geometry.borders import contacts
from model.geometry.patch import Patch, Polygons
from model.geometry.pens import roughen
from model.geometry.pieces import (
    GeometryError,
    polygons_of,
    require_drawn,
    require_unused,
    united,
)
from model.geometry.reshaping import reshape
from model.geometry.seams import copies_on_sheet, folded, gathered
from model.geometry.segments import Indices
from model.geometry.shapes import Frame, Shape, Shapes
from model.progress import Progress, unwatched

NATURAL = 0.75
"""The roughness of a border on land."""

SMALLEST_PIECE = 16
"""In square map units."""

ATTEMPTS = 8
EVEN_ENOUGH = 1.3
"""The largest piece over the smallest, at which no further attempt is made."""

UNCUT_ISLAND = 0.6
"""An island under this share of one piece goes whole to one of them."""

FOOTHOLD = 0.2
"""A piece that would get less than this share of its size on another island stays off it."""

_PLAIN_SHEET = Frame(0, 0)


def subdivide(
    shapes: Shapes,
    frame: Frame,
    area_id: str,
    new_ids: Sequence[str],
    seed: int,
    roughness: float = NATURAL,
    progress: Progress = unwatched,
) -> dict[str, Shape]:
    """One piece for each new id, and the largest for the old. Roughness 0 cuts straight."""
    require_drawn(shapes, [area_id])
    for new_id in new_ids:
        require_unused(shapes, new_id)
    if not new_ids:
        raise GeometryError("Ask for at least two pieces.")
    ids = [area_id, *new_ids]
    ground = united(gathered({area_id: shapes[area_id]}, frame).values())
    pieces = _best_pieces(ground, len(ids), seed, progress)
    if not pieces:
        raise GeometryError("“{}” is too small for so many pieces. Ask for fewer.", area_id)

    firsts, seconds = shapely.STRtree(pieces).query(pieces, "touches")
    outlines = shapely.boundary(pieces)
    walls = shapely.intersection(outlines[firsts], outlines[seconds])[firsts < seconds]
    lines = [line for line in shapely.get_parts(walls) if line.length]
    cuts = shapely.MultiLineString(lines)
    on_sheet = shapely.intersection(copies_on_sheet(cuts, frame), shapes[area_id].envelope)
    patch = Patch(shapes, [area_id], shapely.GeometryCollection(list(on_sheet)))
    for new_id, piece in zip(new_ids, pieces[1:], strict=True):
        faces = patch.inside(folded(piece, frame)) & patch.held_by([area_id])
        patch.take(faces, area_id)
        patch.give(faces, new_id)
    return reshape(patch.finish(), frame, ids, roughen(seed), roughness, True, progress)


def _best_pieces(ground: Shape, count: int, seed: int, progress: Progress) -> list[Shape]:
    """The most even of a few attempts, largest piece first. Empty if there is no room."""
    if ground.area < count * SMALLEST_PIECE:
        return []
    random = np.random.default_rng(seed)
    samples = samples_of(ground, count, random)
    best: list[Shape] = []
    for attempt in range(ATTEMPTS if len(samples) >= count else 0):
        progress(attempt / ATTEMPTS, "Dividing")
        pieces = _pieces(ground, balanced_cells(samples, count, ground.area, random))
        if len(pieces) == count and (not best or _unevenness(pieces) < _unevenness(best)):
            best = pieces
            if _unevenness(best) < EVEN_ENOUGH:
                break
    return best


def _unevenness(pieces: list[Shape]) -> float:
    return pieces[0].area / pieces[-1].area


def _pieces(ground: Shape, cells: Cells) -> list[Shape]:
    patch = Patch({"ground": ground}, ["ground"], cells.walls(ground.envelope.length))
    faces = patch.faces[patch.held_by(["ground"])]
    inner_points = shapely.point_on_surface(faces)
    holders = cells.holding(shapely.get_coordinates(inner_points))
    share = ground.area / len(cells.sites)
    for part in polygons_of(ground):
        here = shapely.intersects(part, inner_points)
        if here.any():
            holders[here] = _in_one_piece_each(faces[here], holders[here], share)
    pieces = [united(faces[holders == holder]) for holder in np.unique(holders)]
    return sorted(pieces, key=lambda piece: -piece.area)


def _in_one_piece_each(faces: Polygons, holders: Indices, share: float) -> Indices:
    """On one island, what a cell holds beyond a bay goes to the neighbour there."""
    sizes = shapely.area(faces)
    if sizes.sum() < UNCUT_ISLAND * share:
        return np.full_like(holders, np.bincount(holders, sizes).argmax())
    largest = {int(holders[face]): int(face) for face in sizes.argsort()}
    settled = {
        face: holder
        for holder, face in largest.items()
        if sizes[face] >= min(FOOTHOLD * share, sizes.max())
    }
    touching = contacts(faces, _PLAIN_SHEET)
    while frontier := [
        face
        for face in range(len(faces))
        if face not in settled and touching[face].keys() & settled
    ]:
        for face in frontier:
            beside = sorted(touching[face].keys() & settled)
            settled[face] = settled[max(beside, key=touching[face].__getitem__)]
    return np.array([settled.get(face, holder) for face, holder in enumerate(holders)])
