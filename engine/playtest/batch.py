"""Plays many games, on several cores. A seed gives the same results for any number of them."""

import functools
import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from engine.play.dice import derive_seed
from engine.play.match import BotChoice, Match
from engine.playtest.tally import GameRecord
from engine.registry import find_schema
from model.files.scenario_file import from_text, to_text
from model.schema.scenario import Scenario


@dataclass(frozen=True)
class Batch:
    scenario: Scenario
    bots: BotChoice
    max_rounds: int

    def records(self, games: int, seed: int, jobs: int) -> Iterator[GameRecord]:
        seeds = [derive_seed(seed, "game", number) for number in range(games)]
        if min(jobs, games) == 1:
            yield from map(self.play, seeds)
            return
        # Spawned, as on Windows and macOS, since a fork would copy the editor's threads.
        pool = ProcessPoolExecutor(
            min(jobs, games), multiprocessing.get_context("spawn"), _leave_interrupts_to_parent
        )
        task = functools.partial(_play_remotely, to_text(self.scenario), self.bots, self.max_rounds)
        try:
            yield from pool.map(task, seeds)
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, seed: int) -> GameRecord:
        match = None
        try:
            match = Match(self.scenario, seed, self.bots, self.max_rounds)
            result = match.finish()
        except Exception as error:  # One broken game must not cost the others.
            rounds = match.game.round if match else 0
            return GameRecord(seed, "crashed", rounds, error=f"{type(error).__name__}: {error}")
        if match.game.outcome and match.game.outcome.rule is None:
            return GameRecord(seed, "unfinished", result.rounds)
        return GameRecord(seed, "won" if result.winners else "drawn", result.rounds, result.winners)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@functools.lru_cache(maxsize=1)
def _scenario_from(text: str) -> Scenario:
    return from_text(text, "the scenario under test", find_schema)


def _play_remotely(text: str, bots: BotChoice, max_rounds: int, seed: int) -> GameRecord:
    return Batch(_scenario_from(text), bots, max_rounds).play(seed)
