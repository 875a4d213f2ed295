"""Lifting areas off the map and putting areas down on it, leaving no gap and no overlap."""

from collections.abc import Callable, Collection, Iterator

import numpy as np
import shapely
from shapely import Polygon

from model.geometry.borders import contacts
from model.geometry.faults import TOO_THIN
from model.geometry.patch import Faces, Patch, outlines_of
from model.geometry.pieces import (
    HAIRLINE,
    GeometryError,
    healthy,
    is_vacant,
    polygons_of,
    sheet_of,
    united,
)
from model.geometry.seams import folded, gathered, unrolled
from model.geometry.shapes import GRID, Frame, Shape, Shapes

LEAST_KEPT = 0.5
"""Land that would be clipped to less than this share of itself is refused."""

SHORE_SAMPLES = 120
"""At so many points round lifted ground, the seas are asked which of them is nearest."""


def put_down(
    shapes: Shapes,
    frame: Frame,
    arriving: Shapes,
    seas: Collection[str],
    lifted: Collection[str] = (),
) -> dict[str, Shape]:
    """Lift some areas, and put down the `arriving` ones, which may be the same or be new.

    Arrivals may run on past a seam. They cut themselves out of the `seas`, and are clipped by
    other land and by the sheet. The seas close over where an area was. Inland its neighbours do,
    and beside undrawn space it is left empty.
    """
    staying = {area_id: shape for area_id, shape in shapes.items() if area_id not in lifted}
    old = {area_id: shapes[area_id] for area_id in lifted}
    new = {area_id: folded(healthy(shape), frame) for area_id, shape in arriving.items()}
    shares = list(
        _shared_among_seas(old, {key: staying[key] for key in staying if key in seas}, frame)
    )
    concerned = shapely.GeometryCollection([*map(healthy, old.values()), *new.values()])
    members = [*old, *unrolled(staying, frame, _with_margin(concerned))]
    cuts = outlines_of([*new.values(), *(ground for _, ground in shares)])
    patch = Patch(shapes, members, cuts)

    vacated = patch.held_by(old)
    for area_id in old:
        patch.take(vacated, area_id)
    land = staying.keys() - seas
    arrived = np.zeros_like(vacated)
    for area_id, shape in new.items():
        won = patch.inside(shape) & ~patch.held_by(land) & ~arrived
        if area_id not in seas:
            _require_room(patch, area_id, won, shape, healthy(arriving[area_id]).area)
        arrived |= won
        patch.hand_over(won, area_id)

    heirs = patch.holders()
    for sea_id, ground in shares:
        for face in np.flatnonzero(patch.inside(ground)):
            heirs[face] = heirs[face] or sea_id
    empty = np.array([holder is None for holder in patch.holders()], dtype=bool)
    crumbs = patch.thinner_than(TOO_THIN) & shapely.dwithin(patch.faces, cuts, GRID)
    loose = (vacated & empty) | (crumbs & ~patch.held_by(land))
    loose |= _pockets(patch, empty & ~vacated, arrived, staying)
    _Closing(patch, frame, loose).close(heirs, seas)
    return patch.finish(old.keys() - new.keys())


def _with_margin(place: shapely.GeometryCollection) -> Shape:
    """Boxes round the parts, wide enough to reach what lies just across a seam."""
    boxes = shapely.envelope(polygons_of(place))
    return united(shapely.buffer(boxes, HAIRLINE, join_style="mitre"))


def _require_room(patch: Patch, area_id: str, won: Faces, on_sheet: Shape, size: float) -> None:
    if on_sheet.area < LEAST_KEPT * size:
        raise GeometryError("Most of “{}” would be off the sheet. Put it further in.", area_id)
    sizes = shapely.area(patch.faces)
    if sizes[won].sum() >= LEAST_KEPT * size:
        return
    lost = sizes * (patch.inside(on_sheet) & ~won)
    if not lost.any():
        raise GeometryError("“{}” would be too small to draw. Leave it larger.", area_id)
    raise GeometryError(
        "Most of “{}” would lie on “{}”. Put it on the sea or on empty space.",
        area_id,
        str(patch.holders()[lost.argmax()]),
    )


def _shared_among_seas(old: Shapes, seas: Shapes, frame: Frame) -> Iterator[tuple[str, Shape]]:
    """Where several seas lie round lifted ground, the part of it that is nearest to each."""
    for ground in polygons_of(united(gathered(old, frame).values())):
        around = unrolled(seas, frame, ground.boundary)
        if len(around) < 2:
            continue
        stops = (np.arange(SHORE_SAMPLES) + 0.5) / SHORE_SAMPLES
        shore = shapely.line_interpolate_point(ground.exterior, stops, normalized=True)
        on_shore = {
            shore[place]: sea_id
            for sea_id, sea in around.items()
            for place in np.flatnonzero(shapely.dwithin(sea, shore, GRID))
        }
        if len(set(on_shore.values())) > 1:
            yield from _nearest_parts(ground, on_shore, frame)


def _nearest_parts(
    ground: Polygon, sites: dict[shapely.Point, str], frame: Frame
) -> Iterator[tuple[str, Shape]]:
    diagram = shapely.voronoi_polygons(
        shapely.MultiPoint(list(sites)), extend_to=ground, ordered=True
    )
    cells, owners = shapely.get_parts(diagram), np.array(list(sites.values()))
    for sea_id in dict.fromkeys(sites.values()):
        nearest = united(map(healthy, cells[owners == sea_id]))
        yield sea_id, folded(united([nearest.intersection(ground)]), frame)


def _pockets(patch: Patch, empty: Faces, arrived: Faces, shapes: Shapes) -> Faces:
    """Empty space that the arrivals shut in, if it is smaller than they are."""
    sizes = shapely.area(patch.faces)
    pockets: Faces = empty & (sizes < sizes[arrived].sum())
    for face in np.flatnonzero(pockets):
        is_beside = shapely.intersects(patch.faces[face], patch.faces[arrived]).any()
        pockets[face] = is_beside and is_vacant(patch.faces[face], shapes)
    return pockets


class _Closing:
    """Lets the settled faces of a patch spread over the loose ones."""

    def __init__(self, patch: Patch, frame: Frame, loose: Faces) -> None:
        self._patch = patch
        self._edge = sheet_of(frame).exterior
        self._loose = np.flatnonzero(loose).tolist()
        self._touching = contacts(patch.faces, frame)
        self._holders = {face: key for face, key in enumerate(patch.holders()) if not loose[face]}

    def close(self, heirs: list[str | None], seas: Collection[str]) -> None:
        self._spread(lambda face, holder: holder is not None and holder == heirs[face])
        self._spread(lambda _, holder: holder in seas)
        self._holders |= dict.fromkeys(filter(self._is_open, self._unsettled()))
        self._spread(lambda _, holder: holder is None)
        self._spread(lambda _, holder: True)
        settled = np.array([self._holders.get(face) for face in range(len(self._patch.faces))])
        loose = np.isin(np.arange(len(settled)), self._loose)
        for holder in dict.fromkeys(settled[loose]):
            self._patch.hand_over(loose & (settled == holder), holder)

    def _unsettled(self) -> list[int]:
        return [face for face in self._loose if face not in self._holders]

    def _is_open(self, face: int) -> bool:
        """Whether undrawn space lies beside it."""
        outlines = shapely.boundary(self._patch.faces[[face, *self._touching[face]]])
        return not outlines[0].difference(shapely.union_all([*outlines[1:], self._edge])).is_empty

    def _spread(self, may_take: Callable[[int, str | None], bool]) -> None:
        while True:
            taken = {}
            for face in self._unsettled():
                lengths = self._touching[face]
                takers = [
                    other
                    for other in lengths
                    if other in self._holders and may_take(face, self._holders[other])
                ]
                if takers:
                    taken[face] = self._holders[max(takers, key=lengths.__getitem__)]
            if not taken:
                return
            self._holders |= taken
