"""Which areas share a border, how long it is and where it runs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from model.caching import remember_by_identity
from model.geometry.bounds import boxes_of
from model.geometry.segments import Coordinates, Indices, lengths_of, polylines, segments_of
from model.geometry.shapes import DECIMALS, GRID, Frame, Pair, Shape, Shapes, pair

ON_LINE = 0.75 * GRID
"""A point of a slanting edge strays up to this far from it when rounded to the grid."""


class _Stretches(NamedTuple):
    """Where segment `own` runs along segment `other`, in shares of the length of `own`."""

    own: Indices
    other: Indices
    begin: Coordinates
    end: Coordinates


class Pieces(NamedTuple):
    """Segments, each with the number of the area on either side."""

    segments: Coordinates
    first: Indices
    second: Indices


NOBODY = -1
"""The second side of a piece of outline that is shared with no other area."""


class Matching:
    """Which segments of different areas run together. `owners` must be in rising order."""

    def __init__(self, segments: Coordinates, owners: Indices, frame: Frame) -> None:
        self._segments, self._owners = segments.round(DECIMALS), owners
        self._on_seam = _fold_seams(self._segments, frame)

        first, second = _twins(self._segments)
        unmatched = lengths_of(self._segments) > 0
        unmatched[first] = unmatched[second] = False
        self._unmatched = np.flatnonzero(unmatched)
        self._stretches = _stretches(self._segments, owners, self._unmatched)

        own, other, begin, end = self._stretches
        pieces = np.concatenate([self._segments[first], _cut(self._segments[own], begin, end)])
        own, other = np.concatenate([first, own]), np.concatenate([second, other])
        once = owners[own] < owners[other]
        self.shared = Pieces(pieces[once], owners[own[once]], owners[other[once]])
        self._shared_on_seam = self._on_seam[own[once]]

    def shared_off_seams(self) -> Pieces:
        kept, (segments, first, second) = ~self._shared_on_seam, self.shared
        return Pieces(segments[kept], first[kept], second[kept])

    def outer(self) -> Pieces:
        """What is shared with nobody and is on no seam."""
        exposed = self._unmatched[~self._on_seam[self._unmatched]]
        whole = np.setdiff1d(exposed, self._stretches.own)
        rests = np.array(list(self._uncovered_rests())).reshape(-1, 3)
        partial = rests[:, 0].astype(np.intp)
        pieces = [self._segments[whole], _cut(self._segments[partial], rests[:, 1], rests[:, 2])]
        owners = self._owners[np.concatenate([whole, partial])]
        return Pieces(np.concatenate(pieces), owners, np.full_like(owners, NOBODY))

    def _uncovered_rests(self) -> Iterator[tuple[int, float, float]]:
        """What neighbours leave of partly shared segments, as (segment, begin, end)."""
        covered: dict[int, list[tuple[float, float]]] = defaultdict(list)
        for own, _, begin, end in zip(*self._stretches, strict=True):
            if not self._on_seam[own]:
                covered[own].append((begin, end))
        for own, spans in covered.items():
            least = GRID / lengths_of(self._segments[[own]])[0]
            reached = 0.0
            for begin, end in [*sorted(spans), (1.0, 1.0)]:
                if begin - reached > least:
                    yield own, reached, begin
                reached = max(reached, end)


class Borders:
    """The borders of one map. Get it from `borders`, which remembers."""

    def __init__(self, shapes: Shapes, frame: Frame) -> None:
        self._ids = list(shapes)
        self._matching = Matching(*segments_of(shapes.values()), frame)

    @cached_property
    def lengths(self) -> Mapping[Pair, float]:
        """Each pair of areas that share a border, across a seam too. A corner is no border."""
        shared = self._matching.shared
        codes, code_of_piece = np.unique(self._pair_codes(shared), return_inverse=True)
        totals = np.bincount(code_of_piece, weights=lengths_of(shared.segments))
        return dict(zip(map(self._pair, codes.tolist()), totals.tolist(), strict=True))

    @cached_property
    def lines(self) -> Mapping[Pair, list[Coordinates]]:
        """Each shared border as polylines, without what lies on a seam."""
        drawn = self._matching.shared_off_seams()
        joined = polylines(drawn.segments, self._pair_codes(drawn))
        return {self._pair(code): lines for code, lines in joined.items()}

    @cached_property
    def outer(self) -> Mapping[str, list[Coordinates]]:
        """For every area, the outline that it shares with nobody and that is on no seam."""
        segments, owners, _ = self._matching.outer()
        joined = polylines(segments, owners)
        return {area_id: joined.get(place, []) for place, area_id in enumerate(self._ids)}

    def _pair_codes(self, pieces: Pieces) -> Indices:
        return pieces.first * len(self._ids) + pieces.second

    def _pair(self, code: int) -> Pair:
        first, second = divmod(code, len(self._ids))
        return pair(self._ids[first], self._ids[second])


@remember_by_identity
def borders(shapes: Shapes, frame: Frame) -> Borders:
    return Borders(shapes, frame)


@remember_by_identity
def bordering(shapes: Shapes, frame: Frame, area_id: str) -> set[str]:
    """The areas that share a border with this one, found without going over the whole map."""
    boxes, own = boxes_of(shapes), np.array(shapes[area_id].bounds)
    near = (boxes[:, :2] <= own[2:] + GRID) & (boxes[:, 2:] >= own[:2] - GRID)
    for axis, size in frame_seams(frame):
        if own[axis] <= 0 or own[axis + 2] >= size:
            near[:, axis] |= (boxes[:, axis] <= 0) | (boxes[:, axis + 2] >= size)
    ids = list(shapes)
    nearby = {ids[place]: shapes[ids[place]] for place in np.flatnonzero(near.all(axis=1))}
    pairs = Borders(nearby, frame).lengths
    return {end for ends in pairs if area_id in ends for end in ends} - {area_id}


def contacts(pieces: Iterable[Shape], frame: Frame) -> list[dict[int, float]]:
    """For each piece, the places of those that it borders on, with the length of that border."""
    numbered = {str(place): piece for place, piece in enumerate(pieces)}
    found: list[dict[int, float]] = [{} for _ in numbered]
    for (first, second), length in Borders(numbered, frame).lengths.items():
        found[int(first)][int(second)] = found[int(second)][int(first)] = length
    return found


def _fold_seams(segments: Coordinates, frame: Frame) -> NDArray[np.bool_]:
    """Move what lies on the far side of a seam to the near side, and say what is on a seam."""
    on_seam = np.zeros(len(segments), dtype=bool)
    for axis, size in frame_seams(frame):
        starts, ends = segments[:, 0, axis], segments[:, 1, axis]
        along = (starts == ends) & ((starts == 0) | (starts == size))
        segments[along, :, axis] = 0
        on_seam |= along
    return on_seam


def frame_seams(frame: Frame) -> list[tuple[int, float]]:
    """The axis (0 for x) and the size of the sheet along it, for each way that the map wraps."""
    ways = [(frame.wrap_x, frame.width), (frame.wrap_y, frame.height)]
    return [(axis, round(size, DECIMALS)) for axis, (wraps, size) in enumerate(ways) if wraps]


def _twins(segments: Coordinates) -> tuple[Indices, Indices]:
    """The segments that occur exactly twice: the earlier of each pair, in order, and the later."""
    steps = np.rint(segments / GRID).astype(np.int64)
    corners = (steps[..., 0] << 32) + steps[..., 1]
    low, high = np.minimum(*corners.T), np.maximum(*corners.T)
    order = np.lexsort((high, low))
    repeats = (np.diff(low[order]) == 0) & (np.diff(high[order]) == 0)
    padded = np.concatenate([[False], repeats, [False]])
    places = np.flatnonzero(repeats & ~padded[:-2] & ~padded[2:])
    places = places[(low != high)[order[places]]]
    places = places[np.argsort(order[places])]
    return order[places], order[places + 1]


def _stretches(segments: Coordinates, owners: Indices, among: Indices) -> _Stretches:
    """Where segments of two areas run along each other without having the same ends."""
    lines = np.asarray(shapely.linestrings(segments[among]))
    own, other = among[shapely.STRtree(lines).query(lines)]
    foreign = owners[own] != owners[other]
    own, other = own[foreign], other[foreign]

    # Measure both ends of `other` along `own` and across it.
    length = lengths_of(segments[own])[:, np.newaxis]
    heading = (segments[own, 1] - segments[own, 0]) / length
    offsets = segments[other] - segments[own, :1]
    along = offsets[..., 0] * heading[:, :1] + offsets[..., 1] * heading[:, 1:]
    across = offsets[..., 1] * heading[:, :1] - offsets[..., 0] * heading[:, 1:]
    common = along.clip(0, length)
    with np.errstate(divide="ignore", invalid="ignore"):
        apart = across[:, :1] + (common - along[:, :1]) * np.diff(across) / np.diff(along)
    shared = (np.abs(np.diff(common)[:, 0]) > ON_LINE) & (np.abs(apart) <= ON_LINE).all(axis=1)
    begin, end = np.sort(common / length, axis=1)[shared].T
    return _Stretches(own[shared], other[shared], begin, end)


def _cut(segments: Coordinates, begin: Coordinates, end: Coordinates) -> Coordinates:
    """The part of each segment between two shares of its length."""
    shares = np.column_stack([begin, end])[..., np.newaxis]
    pieces: Coordinates = segments[:, :1] + shares * (segments[:, 1:] - segments[:, :1])
    return pieces.round(DECIMALS)
