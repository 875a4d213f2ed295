"""Remembering what was worked out for the last few maps."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import TypeVar

from model.geometry.shapes import Frame, Shapes

Answer = TypeVar("Answer")

MAPS_REMEMBERED = 4


def remembered(work_out: Callable[[Shapes, Frame], Answer]) -> Callable[[Shapes, Frame], Answer]:
    """Cache by the identity of `shapes`, which snapshots share and nobody changes in place."""
    recent: deque[tuple[Shapes, Frame, Answer]] = deque(maxlen=MAPS_REMEMBERED)
    lock = Lock()

    @wraps(work_out)
    def recall(shapes: Shapes, frame: Frame) -> Answer:
        with lock:
            for place, entry in enumerate(recent):
                if entry[0] is shapes and entry[1] == frame:
                    del recent[place]
                    recent.append(entry)
                    return entry[2]
        # Outside the lock, so that the window never waits for a background check of another map.
        answer = work_out(shapes, frame)
        with lock:
            recent.append((shapes, frame, answer))
        return answer

    return recall
