"""Plays a game on another thread, a little ahead of the window."""

import contextlib
import queue
import threading
from collections.abc import Iterator
from typing import NamedTuple

from engine.play.log import LogEntry, Narrator, Phrase
from engine.play.match import BotChoice, Match, Result, result_of
from engine.play.view import View
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

_FRAMES_AHEAD = 400
_STOP_CHECK_SECONDS = 0.05


class Line(NamedTuple):
    text: str
    phrase: Phrase
    entry: LogEntry


class Frame(NamedTuple):
    """The position after a move, with what the log says of it."""

    view: View
    lines: list[Line]
    result: Result | None


class Runner:
    def __init__(self, scenario: Scenario, seed: int, bots: BotChoice) -> None:
        self._frames: queue.Queue[Frame | Exception] = queue.Queue(_FRAMES_AHEAD)
        self._stopped = threading.Event()
        frames = _frames(scenario, seed, bots)
        self._thread = threading.Thread(target=self._run, args=(frames,), daemon=True)
        self._thread.start()

    def take(self) -> Frame | Exception | None:
        """The next frame, or what made the game crash, or None if the bots are still thinking."""
        try:
            return self._frames.get_nowait()
        except queue.Empty:
            return None

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, frames: Iterator[Frame]) -> None:
        try:
            for frame in frames:
                if not self._hand_over(frame):
                    return
        except Exception as error:  # Shown in the log, rather than lost with the thread.
            self._hand_over(error)

    def _hand_over(self, frame: Frame | Exception) -> bool:
        while not self._stopped.is_set():
            with contextlib.suppress(queue.Full):
                self._frames.put(frame, timeout=_STOP_CHECK_SECONDS)
                return True
        return False


def _frames(scenario: Scenario, seed: int, bots: BotChoice) -> Iterator[Frame]:
    narrator = Narrator(scenario, ruleset_of(scenario).all_phrases())
    match = Match(scenario, seed, bots)
    for move in match.moves():
        lines = [
            Line(narrator.text(entry), narrator.phrases[entry.kind], entry) for entry in move.log
        ]
        if lines:
            yield Frame(
                match.game.view(), lines, result_of(match.game) if match.game.outcome else None
            )
