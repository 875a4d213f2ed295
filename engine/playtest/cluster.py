"""Plays games on a dask.distributed cluster, whose workers have Wartable installed."""

import time
from concurrent.futures import Future
from typing import Any

from engine.playtest.observer import GameRecord
from engine.playtest.plan import LabError
from engine.playtest.trial import Trial, play_trial
from engine.playtest.workers import DIED, Pool, Processes, Workers

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2
_DESERTED_SECONDS = 60
_GAMES_PER_THREAD = 2
"""One is played while the next is on its way."""


def workers_for(jobs: int | None, scheduler: str | None) -> Workers:
    """Without either, a process for each core."""
    return Cluster(scheduler) if scheduler else Processes(jobs)


class Cluster(Pool):
    """Dask itself plays a game again when a worker is lost."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            advice = "Install Wartable with its extra “cluster”"
            raise LabError(f"A cluster needs dask.distributed. {advice}.") from None
        dask: Any = distributed
        self._address, self._killed = address, dask.KilledWorker
        try:
            self._client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise LabError(f"The scheduler at {address} cannot be reached: {error}") from None
        self._executor = self._client.get_executor(pure=False)
        self._threads, self._counted, self._manned = 0, -float("inf"), time.monotonic()

    def slots(self) -> int:
        now = time.monotonic()
        if now - self._counted > _RECOUNT_SECONDS:
            try:
                self._threads, self._counted = sum(self._client.nthreads().values()), now
            except Exception as error:  # Dask has many words for a lost connection.
                raise self._failure(error) from None
        if self._threads:
            self._manned = now
        elif now - self._manned > _DESERTED_SECONDS:
            raise LabError(f"The cluster at {self._address} has had no workers for a minute.")
        return max(1, self._threads * _GAMES_PER_THREAD)

    def submit(self, slot: int, trial: Trial) -> Future[GameRecord]:
        try:
            future: Future[GameRecord] = self._executor.submit(_play, _Parcel(trial))
        except Exception as error:
            raise self._failure(error) from None
        return future

    def salvage(self, slot: int, trial: Trial, error: BaseException) -> GameRecord:
        if isinstance(error, self._killed):
            return trial.crashed(DIED)
        raise self._failure(error)

    def close(self) -> None:
        self._client.close()

    def _failure(self, error: BaseException) -> LabError:
        return LabError(f"The cluster at {self._address} failed: {type(error).__name__}: {error}")


class _Parcel:
    """Dask would search a tuple for tasks of its own."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial


def _play(parcel: _Parcel) -> GameRecord:
    return play_trial(parcel.trial)
