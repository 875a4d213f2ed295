"""Batches of games, and their counts."""

import pytest

from engine import UnplayableError, load, play, playtest
from engine.playtest.statistics import win_rate
from model import set_value


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_intervals(wins, games, low, high):
    rate = win_rate(wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_games_cut_off_are_counted_apart_from_draws(valley):
    truce = {"result": "draw", "when": {"kind": "cities", "who": "blue"}}
    report = playtest(set_value(valley, ("victory", "truce"), truce), games=40, max_rounds=2)
    wins = sum(side.wins for side in report.sides.values())
    assert min(wins, report.draws, report.unfinished) > 0
    assert wins + report.draws + report.unfinished == report.games == 40


def test_a_crash_is_counted_with_a_seed_that_repeats_it(valley, monkeypatch):
    monkeypatch.setattr(
        "tests.toy.ruleset.ToyGame.income", lambda game, power: 1 / (game.round < 4)
    )
    valley = set_value(valley, ("victory", "rich"), {"when": {"kind": "income", "value": 9}})
    report = playtest(valley, games=20)
    assert 0 < report.crashed < 20
    with pytest.raises(ZeroDivisionError):
        play(valley, seed=report.crashes[0].seed)


def test_the_number_of_processes_does_not_change_the_results():
    scenario = load("two-islands")
    alone, shared = (
        playtest(scenario, games=4, seed=5, jobs=jobs, max_rounds=4) for jobs in (1, 2)
    )
    assert alone == shared


def test_a_scenario_with_an_error_is_not_played(valley):
    with pytest.raises(UnplayableError, match="it has 1 error"):
        playtest(set_value(valley, ("areas", "west", "owner"), "nobody"))
