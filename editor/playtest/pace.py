"""Adds the time left to a job's progress."""

import time

from model.progress import Progress

_FIRST_GUESS_SECONDS = 3


class Paced:
    """It times from the first advance, so that starting workers or resuming misleads nobody."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._opening: float | None = None
        self._start: tuple[float, float] | None = None

    def __call__(self, share: float, doing: str) -> None:
        now = time.monotonic()
        if self._opening is None:
            self._opening = share
        elif self._start is None and share > self._opening:
            self._start = now, share
        if self._start and share > self._start[1] and now - self._start[0] > _FIRST_GUESS_SECONDS:
            left = (now - self._start[0]) * (1 - share) / (share - self._start[1])
            doing = f"{doing}, about {duration_words(left)} left"
        self._progress(share, doing)


def duration_words(seconds: float) -> str:
    if seconds < 57:
        return f"{max(5, 5 * round(seconds / 5))} s"
    return f"{round(seconds / 60)} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
