"""Where games are played: in this process, or in others that may die without costing a batch."""

import faulthandler
import multiprocessing
import os
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Self

from engine.playtest.observer import GameRecord
from engine.playtest.plan import LabError
from engine.playtest.trial import Trial, play_trial, unpacked

DIED = "It brought down the process that played it, or hung beyond recall."

_TICK_SECONDS = 0.1
_NOT_STARTED = -1
_GENTLE_NICENESS = 5
_GRACE_SECONDS = 2


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Plays in the calling thread. Use any kind of workers in a `with` block."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Give up whatever is still being played."""

    def play(self, trials: Iterable[Trial], tick: Callable[[], None]) -> Iterator[GameRecord]:
        """In the order in which they end. `tick` is called often, and may raise to cancel."""
        for trial in trials:
            tick()
            yield play_trial(trial)


class Pool(Workers, ABC):
    """Keeps each of its slots busy with one game, so that no queue grows with the batch."""

    @abstractmethod
    def slots(self) -> int: ...

    @abstractmethod
    def submit(self, slot: int, trial: Trial) -> Future[GameRecord]: ...

    @abstractmethod
    def salvage(self, slot: int, trial: Trial, error: BaseException) -> GameRecord | None:
        """What to record of a game that did not come back, or None to play it again."""

    def play(self, trials: Iterable[Trial], tick: Callable[[], None]) -> Iterator[GameRecord]:
        waiting = iter(trials)
        running: dict[Future[GameRecord], tuple[int, Trial]] = {}
        ended: list[GameRecord] = []
        while True:
            idle = set(range(self.slots())) - {slot for slot, _ in running.values()}
            for slot, trial in zip(sorted(idle), waiting, strict=False):
                running[self.submit(slot, trial)] = slot, trial
            yield from ended
            if not running:
                return
            tick()
            ended = []
            for future in wait(running, _TICK_SECONDS, FIRST_COMPLETED).done:
                slot, trial = running.pop(future)
                try:
                    ended.append(future.result())
                except Exception as error:
                    if record := self.salvage(slot, trial, error):
                        ended.append(record)
                    else:
                        running[self.submit(slot, trial)] = slot, trial


class Processes(Pool):
    """Each slot has an executor of its own, so that a death points to one game."""

    def __init__(self, count: int | None = None, gentle: bool = False) -> None:
        """Gentle ones give way to the window."""
        # Spawned, as on Windows and macOS, since a fork would copy the editor's threads.
        self._context = multiprocessing.get_context("spawn")
        self._count, self._gentle = count or cores(), gentle
        self._executors: dict[int, ProcessPoolExecutor] = {}
        self._moves: dict[int, Any] = {}
        self._retried: dict[int, Trial] = {}
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)

    def slots(self) -> int:
        return self._count

    def submit(self, slot: int, trial: Trial) -> Future[GameRecord]:
        if slot not in self._executors:
            moves = self._moves[slot] = self._context.RawValue("q", _NOT_STARTED)
            self._executors[slot] = ProcessPoolExecutor(
                1, self._context, _start_worker, (self._lifeline, moves, self._gentle)
            )
        try:
            return self._executors[slot].submit(_play_in_worker, trial)
        except BrokenProcessPool:  # It died between games.
            self._executors.pop(slot).shutdown()
            return self.submit(slot, trial)

    def salvage(self, slot: int, trial: Trial, error: BaseException) -> GameRecord | None:
        if not isinstance(error, BrokenProcessPool):
            raise error
        self._executors.pop(slot).shutdown()
        # The first death may be none of the game's doing.
        if self._retried.get(slot) is not trial:
            self._retried[slot] = trial
            return None
        if (moves := self._moves[slot].value) == _NOT_STARTED:
            raise LabError(
                "The worker processes do not start. "
                "A script must call the lab under “if __name__ == '__main__':”."
            )
        return trial.crashed(DIED, moves)

    def close(self) -> None:
        self._held_end.close()
        for executor in self._executors.values():
            executor.shutdown(cancel_futures=True)
        self._lifeline.close()


_shared_moves: list[Any] = []
"""In a worker: where the parent can read how far the game has come."""


def _start_worker(lifeline: Connection, moves: Any, gentle: bool) -> None:
    def die_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=die_with_parent, daemon=True).start()
    if gentle and hasattr(os, "nice"):
        os.nice(_GENTLE_NICENESS)
    moves.value = 0
    _shared_moves.append(moves)


def _play_in_worker(trial: Trial) -> GameRecord:
    """A hang outside Python's own code is deaf to the watchdog, and ends this process."""
    limit, wound = 2 * trial.plan.patience + _GRACE_SECONDS, -float("inf")

    def on_move(moves: int) -> None:
        nonlocal wound
        _shared_moves[0].value = moves
        if time.monotonic() - wound > _GRACE_SECONDS / 2:
            wound = time.monotonic()
            faulthandler.dump_traceback_later(limit, exit=True, file=nowhere)

    unpacked(trial.scenario)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        try:
            on_move(0)
            return play_trial(trial, on_move)
        finally:
            faulthandler.cancel_dump_traceback_later()
