"""Plays one game of a batch, wherever that happens, and survives its crashing or hanging."""

import ctypes
import functools
import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.playtest.observer import GameRecord, Observer
from engine.playtest.plan import Plan
from engine.registry import find_schema, ruleset_of
from model.files.scenario_file import from_data
from model.schema.scenario import Scenario

_LOOKS = 10
"""The watchdog counts its looks and not the clock, which runs on while a laptop sleeps."""
_MOVES_KEPT_OF_LAST_ROUND = 3000
"""A round that never ends would make too long a replay."""


class Trial(NamedTuple):
    scenario: str
    """Packed."""
    plan: Plan
    number: int

    def crashed(self, error: str, moves: int = 0, rounds: int = 0) -> GameRecord:
        seed = self.plan.seed_of(self.number)
        return GameRecord(
            number=self.number, seed=seed, ending="crashed", rounds=rounds, error=error, moves=moves
        )


class _Hung(BaseException):
    """Not an Exception, so that no handler in a bot swallows it."""


@functools.lru_cache(maxsize=2)
def unpacked(text: str) -> Scenario:
    return from_data(json.loads(text), find_schema)


def play_trial(trial: Trial, on_move: Callable[[int], None] | None = None) -> GameRecord:
    scenario = unpacked(trial.scenario)
    moves = round_began = rounds = 0
    try:
        with _watchdog(lambda: moves, trial.plan.patience):
            match = trial.plan.match(scenario, trial.number)
            game = match.game
            observer = Observer(game.scenario, ruleset_of(scenario).all_phrases())
            for move in match.moves():
                observer.see(move.log, game.owner, game.view)
                moves += 1
                if game.round != rounds:
                    rounds, round_began = game.round, moves
                if on_move:
                    on_move(moves)
            assert game.outcome is not None, "the game stopped without an outcome"
            winners, rule = game.outcome
            return observer.record(
                game.owner, game.view(), winners, rule, number=trial.number, seed=match.seed
            )
    except _Hung:
        error = f"It hung: one move took more than {trial.plan.patience:g} s."
    except Exception as fault:  # One broken game must not cost the others.
        error = f"{type(fault).__name__}: {fault}"
    return trial.crashed(error, min(moves, round_began + _MOVES_KEPT_OF_LAST_ROUND), rounds)


@contextmanager
def _watchdog(moves: Callable[[], int], patience: float) -> Iterator[None]:
    """Raises _Hung in this thread once `moves` has stood still for so many seconds."""
    player, is_over = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def watch() -> None:
        seen, idle = moves(), 0
        while not is_over.wait(patience / _LOOKS):
            seen, idle = (seen, idle + 1) if moves() == seen else (moves(), 0)
            if idle >= _LOOKS:
                # Unlike a signal, this works on Windows, and in a cluster's threads.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(player, ctypes.py_object(_Hung))
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        is_over.set()
        watcher.join()
