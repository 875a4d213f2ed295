"""The borders of a map as short runs, so that a tile strokes only those that it shows."""

import threading
from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from editor.drawing.boxes import Box, places_meeting
from editor.drawing.caching import Same, cached_per_thread
from model.changes import changed_keys
from model.geometry.borders import Matching, Pieces
from model.geometry.segments import Coordinates, Indices, segments_of
from model.geometry.shapes import GRID, Frame, Shapes

Objects: TypeAlias = NDArray[np.object_]

_RUN_LENGTH = 48
_latest = threading.local()


class Linework(NamedTuple):
    lines: Objects
    boxes: Coordinates
    sides: Objects
    """For each line the ids of the areas on its two sides, the second None if there is none."""

    def within(self, window: Box) -> "Linework":
        return self.chosen(places_meeting(self.boxes, window))

    def chosen(self, places: Indices) -> "Linework":
        return Linework(
            self.lines[places], self.boxes.T.take(places, 1).T, self.sides.take(places, 0)
        )


_NO_LINES = Linework(np.empty(0, object), np.empty((0, 4)), np.empty((0, 2), object))


def linework_of(shapes: Shapes, frame: Frame) -> Linework:
    return _linework_of(Same(shapes), frame)


@cached_per_thread(4)
def _linework_of(snapshot: Same[Shapes], frame: Frame) -> Linework:
    """Made from the last one, as an edit leaves most borders as they were."""
    shapes = snapshot.value
    earlier, earlier_frame, linework = getattr(_latest, "map", ({}, frame, _NO_LINES))
    changed = changed_keys(earlier, shapes)
    if frame != earlier_frame or len(changed) >= len(shapes):
        earlier, changed, linework = {}, frozenset(shapes), _NO_LINES
    amended = _amended(linework, earlier, shapes, changed, frame) if changed else linework
    _latest.map = shapes, frame, amended
    return amended


def _amended(
    linework: Linework, earlier: Shapes, shapes: Shapes, changed: Collection[str], frame: Frame
) -> Linework:
    """Take up the lines that the changed areas had or may now share, and match those afresh."""
    touched = [each[key] for each in (earlier, shapes) for key in changed if key in each]
    reach = Box(*shapely.total_bounds(touched)) if earlier else Box(0, 0, 0, 0)
    near = places_meeting(linework.boxes, reach.grown(GRID))
    kept = np.ones(len(linework.lines), bool)
    ids = [key for key in shapes if key in changed]
    segments, owners = segments_of(shapes[key] for key in ids)
    freed: dict[str, list[int]] = {}
    for place, (first, second) in zip(near.tolist(), linework.sides[near].tolist(), strict=True):
        if second is None or first in changed or second in changed:
            kept[place] = False
            for side in (first, second):
                if side is not None and side not in changed:
                    freed.setdefault(side, []).append(place)
    places = [place for lines in freed.values() for place in lines]
    loose, line_of_loose = _segments(linework.lines[places])
    owner_of_line = np.arange(len(freed)).repeat([len(lines) for lines in freed.values()])
    matching = Matching(
        np.concatenate([segments, loose]),
        np.concatenate([owners, len(ids) + owner_of_line[line_of_loose]]),
        frame,
    )
    found = (
        _runs(pieces, [*ids, *freed]) for pieces in (matching.shared_off_seams(), matching.outer())
    )
    parts = zip(linework.chosen(kept.nonzero()[0]), *found, strict=True)
    lines, boxes, sides = map(np.concatenate, parts)
    # Stored by column, boxes are searched several times faster.
    return Linework(lines, np.asfortranarray(boxes), sides)


def _segments(lines: Objects) -> tuple[Coordinates, Indices]:
    points, line_of_point = shapely.get_coordinates(lines, return_index=True)
    starts = np.flatnonzero(line_of_point[:-1] == line_of_point[1:])
    return np.stack([points[starts], points[starts + 1]], axis=1), line_of_point[starts]


def _runs(pieces: Pieces, ids: Sequence[str]) -> Linework:
    """Join the pieces that follow one another between the same two areas."""
    segments, first, second = pieces
    if not len(segments):
        return _NO_LINES
    apart = (segments[1:, 0] != segments[:-1, 1]).any(axis=1)
    opens = np.concatenate([[True], apart | (np.diff(first) != 0) | (np.diff(second) != 0)])
    places = np.arange(len(segments))
    opens = (places - np.maximum.accumulate(places * opens)) % _RUN_LENGTH == 0
    wanted = np.column_stack([opens, np.ones_like(opens)]).ravel()
    run_of_point = (opens.cumsum() - 1).repeat(2)[wanted]
    lines = np.asarray(shapely.linestrings(segments.reshape(-1, 2)[wanted], indices=run_of_point))
    # The number that stands for nobody picks the last of these.
    names = np.array([*ids, None], object)
    sides = names[np.column_stack([first[opens], second[opens]])]
    return Linework(lines, shapely.bounds(lines), sides)
