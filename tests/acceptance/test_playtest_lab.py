"""The lab on many conquest games, on a real cluster, and with a hang that only a kill ends."""

import os
import signal
from pathlib import Path

import pytest

from engine import LabError, bid, playtest, with_bid
from engine.play.replay_file import read_replay
from engine.playtest import cluster
from engine.playtest.workers import DIED
from tests.engine.playtest.scenes import mirrored, tug_of_war
from tests.engine.rulesets.conquest.islands import rich_against_poor


def test_u18_a_mirrored_map_with_alternating_first_turn_comes_out_near_half():
    report = playtest(mirrored(), games=300, rotate_first=True)
    assert report.unfinished < 30
    assert report.verdict.balance == "even"


def test_u19_the_richer_island_builds_ships_invades_and_wins():
    report = playtest(rich_against_poor(3, 3, 1), games=30)
    assert report.sides["rich"].rate >= 0.9
    assert report.bought["transport"] >= 1
    assert (report.draws, report.sides["poor"].wins) == (0, 0)


def test_extra_money_is_found_out_and_the_bid_cancels_it():
    biased = mirrored(extra_money=24)
    assert playtest(biased, games=100, rotate_first=True).verdict.side == "red"
    found = bid(biased, "blue", rotate_first=True)
    assert 0 < found.low <= found.bid <= found.high
    assert found.confirmed
    evened = playtest(with_bid(biased, "blue", found.bid), games=200, seed=7, rotate_first=True)
    assert evened.verdict.shares["blue"].rate == pytest.approx(0.5, abs=0.12)


@pytest.mark.parametrize("bot", ["sleeps", "dies"])
def test_a_dead_worker_or_a_hang_outside_python_costs_one_game(bot, tmp_path):
    faulty = tug_of_war(ruleset="faulty")
    report = playtest(faulty, games=4, seed=1, bots=bot, jobs=2, patience=1, keep=tmp_path / "run")
    assert 0 < report.crashed < report.games == 4
    assert report.crashes[0].error == DIED
    history = read_replay(Path(report.crashes[0].file)).history
    assert history.round_at(history.last) == 2


@pytest.fixture
def local_cluster():
    distributed = pytest.importorskip("distributed")
    # Started in any other way, dask probes a public address.
    with distributed.LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        processes=True,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        n_workers=2,
        threads_per_worker=1,
    ) as started:
        yield started


def test_a_cluster_that_loses_a_worker_gives_the_same_report(local_cluster):
    victim, ended = local_cluster.workers[0].pid, []

    def kill_one_on_the_way():
        ended.append(1)
        if len(ended) == 10:
            os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))

    address = local_cluster.scheduler_address
    report = playtest(mirrored(), games=60, scheduler=address, on_game=kill_one_on_the_way)
    assert local_cluster.workers[0].pid != victim
    assert report == playtest(mirrored(), games=60)


@pytest.mark.parametrize("bot", ["spins", "dies"])
def test_on_a_cluster_a_faulty_game_costs_no_other(local_cluster, bot):
    faulty, settings = tug_of_war(ruleset="faulty"), {"games": 6, "seed": 1, "patience": 2}
    report = playtest(faulty, bots=bot, scheduler=local_cluster.scheduler_address, **settings)
    expected = playtest(faulty, bots="raises", **settings)
    assert [game.number for game in report.crashes] == [game.number for game in expected.crashes]
    assert report.sides == expected.sides


def test_a_scheduler_that_has_gone_is_named(local_cluster, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    address, ended = local_cluster.scheduler_address, []

    def close_on_the_way():
        ended.append(1)
        if len(ended) == 3:
            local_cluster.close()

    with pytest.raises(LabError, match=f"The cluster at {address}"):
        playtest(tug_of_war(), games=200, scheduler=address, on_game=close_on_the_way)
    with pytest.raises(LabError, match="cannot be reached"):
        playtest(tug_of_war(), scheduler=address)
