"""Has bots think on another thread, a little ahead of the window."""

import contextlib
import queue
import threading
from collections.abc import Iterator

from engine.play.sitting import Played

_MOVES_AHEAD = 400
_STOP_CHECK_SECONDS = 0.05


class Runner:
    def __init__(self, moves: Iterator[Played]) -> None:
        self._moves: queue.Queue[Played | Exception] = queue.Queue(_MOVES_AHEAD)
        self._stopped = threading.Event()
        threading.Thread(target=self._run, args=(moves,), daemon=True).start()

    def take(self) -> Played | Exception | None:
        """The next move, or what made the game crash, or None if the bots are still thinking."""
        try:
            return self._moves.get_nowait()
        except queue.Empty:
            return None

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, moves: Iterator[Played]) -> None:
        try:
            for move in moves:
                if not self._hand_over(move):
                    return
        except Exception as error:  # Shown at the table, rather than lost with the thread.
            self._hand_over(error)

    def _hand_over(self, move: Played | Exception) -> bool:
        while not self._stopped.is_set():
            with contextlib.suppress(queue.Full):
                self._moves.put(move, timeout=_STOP_CHECK_SECONDS)
                return True
        return False
