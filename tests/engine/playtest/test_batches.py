"""Batches of games: their counts, their workers, their faults and their files."""

import json
from collections import Counter
from pathlib import Path

import pytest

from engine import UnplayableError, load, play, playtest
from engine.library import templates
from engine.play.replay_file import read_replay
from engine.playtest import shelf
from engine.playtest.journal import Journal
from engine.playtest.observer import record_of
from engine.playtest.plan import Plan, edition_of, packed
from engine.playtest.run import Run
from engine.playtest.trial import Trial, play_trial
from engine.playtest.workers import Workers
from model import set_value
from model.files.errors import FileError
from model.progress import Cancelled
from tests.engine.playtest.scenes import mirrored, tug_of_war
from tests.engine.rulesets.conquest.islands import rich_against_poor


class Backwards(Workers):
    """Ends its games in the wrong order, as a cluster may."""

    def play(self, trials, tick):
        return super().play(reversed(list(trials)), tick)


def test_games_cut_off_are_counted_apart_from_draws(valley):
    truce = {"result": "draw", "when": {"kind": "cities", "who": "blue"}}
    report = playtest(set_value(valley, ("victory", "truce"), truce), games=40, max_rounds=2)
    wins = sum(side.wins for side in report.sides.values())
    assert min(wins, report.draws, report.unfinished) > 0
    assert wins + report.draws + report.unfinished == report.games == 40


def test_u18_a_mirrored_map_is_even_once_the_first_turn_alternates():
    assert playtest(tug_of_war(), games=80).verdict.side == "blue"
    report = playtest(tug_of_war(), games=80, rotate_first=True)
    assert report.verdict.side is None
    assert report.sides["north"].rate == pytest.approx(0.5, abs=0.1)


def test_u19_a_three_times_richer_island_wins_and_a_short_game_is_no_draw():
    islands = rich_against_poor(1, 10, 1)
    report = playtest(islands, games=3)
    assert (report.sides["rich"].wins, report.heat.captures) == (3, {"poor-0": 1})
    assert report.bought["transport"] >= 1
    short = playtest(islands, games=2, max_rounds=1)
    assert (short.unfinished, short.draws) == (2, 0)


def test_a_record_agrees_with_the_games_own_log():
    run = Run(mirrored(12), Plan(games=1)).play(Workers())
    report, lines = run.report(), run.history(1).lines
    bought = sum(
        (Counter(at.entry.details["units"]) for at in lines if at.entry.kind == "buy"), Counter()
    )
    taken = Counter(
        line.area for line in lines if line.entry.kind in ("capture", "liberate", "occupy")
    )
    assert report.heat.battles == Counter(at.area for at in lines if at.phrase.mark == "battle")
    assert (report.bought, report.heat.captures) == (bought, taken)
    assert min(len(bought), len(taken)) > 0
    buys = [at.entry.details for at in lines if at.entry.kind == "buy"]
    reds = sum((Counter(buy["units"]) for buy in buys if buy["power"] == "red"), Counter())
    assert (report.bought_by["red"], report.bought_by["blue"]) == (reds, bought - reds)
    assert report.tracks["Income"]["red"][0].median == 10


@pytest.mark.parametrize("template", templates())
def test_under_every_ruleset_a_replay_measures_the_same_as_its_game(template):
    scenario, plan = load(templates()[template]), Plan(max_rounds=2, rotate_first=True)
    played = play_trial(Trial(packed(scenario), plan, 2))
    assert (played.error, len(played.leaders), bool(played.entered)) == (
        "",
        played.rounds + 1,
        True,
    )
    assert record_of(Run(scenario, plan).history(2), 2) == played


def test_neither_the_number_of_processes_nor_their_order_changes_the_report():
    plan = Plan(games=300, seed=5, within=15)
    alone = Run(tug_of_war(2), plan).play(Workers()).report()
    assert Run(tug_of_war(2), plan.but(games=60)).play(Backwards()).report() == alone
    assert playtest(tug_of_war(2), games=300, seed=5, within=15, jobs=2) == alone
    assert max(rate.margin for rate in alone.sides.values()) <= 0.15
    sooner = playtest(tug_of_war(2), games=alone.games - 1, seed=5)
    assert max(rate.margin for rate in sooner.sides.values()) > 0.15


@pytest.mark.parametrize(("bot", "error"), [("raises", "ZeroDivisionError"), ("spins", "It hung")])
def test_a_faulty_game_is_kept_as_a_replay_and_the_batch_goes_on(tmp_path, bot, error):
    scenario = tug_of_war(ruleset="faulty")
    settings = {"games": 4, "seed": 1, "patience": 0.5 if bot == "spins" else 60}
    report = playtest(scenario, bots=bot, keep=tmp_path / "run", **settings)
    sound = playtest(scenario, **settings).listed
    assert 0 < report.crashed < report.games == 4
    assert all(game in sound for game in report.listed if game not in report.crashes)
    crash = report.crashes[0]
    assert error in crash.error
    assert (report.findings[0].code, report.findings[0].game) == ("crash", crash.number)
    history = read_replay(Path(crash.file)).history
    assert (history.seed, history.round_at(history.last)) == (crash.seed, 2)


def test_the_seed_of_a_crash_repeats_it():
    scenario = tug_of_war(ruleset="faulty")
    with pytest.raises(ZeroDivisionError):
        play(
            scenario, bots="raises", seed=playtest(scenario, bots="raises", games=9).crashes[0].seed
        )


def test_an_interrupted_batch_resumes_even_from_half_a_line(tmp_path):
    path, played = tmp_path / "run.playtest", []

    def interrupt():
        played.append(1)
        if len(played) == 7:
            raise Cancelled

    with pytest.raises(Cancelled):
        playtest(tug_of_war(), games=20, keep=path, on_game=interrupt)
    path.write_bytes(path.read_bytes()[:-30])
    resumed = playtest(tug_of_war(), games=20, keep=path, on_game=interrupt)
    assert resumed == playtest(tug_of_war(), games=20)
    assert len(played) == 21
    playtest(tug_of_war(), games=25, keep=path)
    playtest(tug_of_war(), games=5, keep=path)
    reopened = Run.reopened(Journal(path))
    assert [game.number for game in reopened.records()] == list(range(1, 26))


def test_a_file_of_other_games_is_refused_and_left_alone(tmp_path, valley_file):
    playtest(tug_of_war(), games=2, keep=(path := tmp_path / "run"))
    kept = path.read_bytes()
    for scenario, seed in ((tug_of_war(1), 0), (tug_of_war(), 1)):
        with pytest.raises(FileError, match="holds a playtest of another"):
            playtest(scenario, seed=seed, keep=path)
    assert path.read_bytes() == kept
    with pytest.raises(FileError, match="line 1: this is not a Wartable playtest"):
        Journal(valley_file)
    path.write_text(json.dumps({"kind": "wartable playtest", "format": 2}), encoding="utf-8")
    with pytest.raises(FileError, match="Update Wartable"):
        Journal(path)


def test_an_edition_changes_with_what_is_played(valley):
    turned = valley.changed(powers=dict(reversed(valley.powers.items())))
    assert edition_of(valley.changed(description="New words")) == edition_of(valley)
    assert edition_of(turned) != edition_of(valley)


def test_the_oldest_past_runs_make_way(valley, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_KEPT", 2)
    for seed in range(3):
        shelf.shelved_run(valley, Plan(seed=seed))
    assert [journal.heading.plan.seed for journal in shelf.past_runs(valley)] == [2, 1]


def test_a_scenario_with_an_error_is_not_played(valley):
    with pytest.raises(UnplayableError, match="it has 1 error"):
        playtest(set_value(valley, ("areas", "west", "owner"), "nobody"))
