"""What the lab costs beside the games themselves. Run with -s to see the figures."""

import time
import tracemalloc

import pytest

from engine import load
from engine.play.match import Match
from engine.playtest.plan import Plan, packed
from engine.playtest.run import Run
from engine.playtest.trial import Trial, play_trial
from engine.playtest.workers import Processes, Workers, cores
from tests.engine.playtest.scenes import tug_of_war


def seconds(clock, work, *arguments):
    start = clock()
    work(*arguments)
    return clock() - start


def test_memory_stays_flat_as_games_grow(tmp_path):
    held = []
    tracemalloc.start()
    for games in (1500, 6000):
        run = Run.kept_in(tmp_path / "run", tug_of_war(), Plan(games=games)).play(Workers())
        held.append(tracemalloc.get_traced_memory()[0] / 2**20)
        del run
    tracemalloc.stop()
    print(f"\n{held[0]:.2f} MB after 1,500 games, {held[1]:.2f} MB after 6,000")
    assert held[1] - held[0] < 0.25


def test_measuring_a_game_adds_little():
    scenario, plan = load("modern-world"), Plan()
    bare = measured = 0
    for number in range(1, 4):
        match = Match(scenario, plan.seed_of(number))
        times = (
            seconds(time.process_time, match.finish),
            seconds(time.process_time, play_trial, Trial(packed(scenario), plan, number)),
        )
        if number > 1:
            bare, measured = bare + times[0], measured + times[1]
    print(f"\nMeasured games take {measured / bare:.2f} times the CPU of bare ones")
    assert measured / bare < 1.2


@pytest.mark.skipif(cores() < 2, reason="needs two idle cores")
def test_two_workers_play_nearly_twice_the_games():
    scenario, taken = load("modern-world"), []
    for count in (1, 2):
        with Processes(count) as workers:
            Run(scenario, Plan(games=count, max_rounds=1)).play(workers)
            taken.append(seconds(time.perf_counter, Run(scenario, Plan(games=40)).play, workers))
    print(f"\nTwo workers play {taken[0] / taken[1]:.2f} times the games of one")
    assert taken[0] / taken[1] >= 1.7
