"""The conformance test over whole games."""

import json
import os
import subprocess
import sys

import pytest

from engine import library
from engine.conformance.games import check_game, check_recording
from engine.conformance.table import check_scenario_from
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.match import new_game
from tests.every_scenario import EVERY_SCENARIO

each_scenario = pytest.mark.parametrize("path", EVERY_SCENARIO.values(), ids=EVERY_SCENARIO)


@each_scenario
@pytest.mark.parametrize("bots", ["random", "standard"])
@pytest.mark.parametrize("seed", [2, 3])
def test_whole_games_conform(path, bots, seed):
    check_game(library.load(path), seed, bots, DEFAULT_MAX_ROUNDS, share_checked=0.02)


@each_scenario
def test_it_is_recorded_as_it_was_seen_and_its_opening_makes_a_scenario(path, tmp_path):
    scenario = library.load(path)
    check_recording(scenario, tmp_path / "game.jsonl", moves=1000)
    check_scenario_from(new_game(scenario, 1))


@each_scenario
def test_games_and_replays_agree_whatever_the_hash_seed(path, tmp_path):
    def run(hash_seed, *arguments):
        done = subprocess.run(
            [sys.executable, "-m", "editor.cli.main", *map(str, arguments), "--json"],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        )
        return json.loads(done.stdout)

    game = ("play", path, "--seed", 7, "--max-rounds", 2)
    played = run("1", *game, "--replay", tmp_path / "game.jsonl")
    assert run("2", *game) == played
    assert run("3", "replay", tmp_path / "game.jsonl") == played
