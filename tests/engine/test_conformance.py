"""Every shipped scenario and template joins this test simply by existing."""

import json
import os
import subprocess
import sys

import pytest

from engine import library, validate
from model.files.scenario_file import to_text
from tests.conformance import EVERY_SCENARIO, check_game

each_scenario = pytest.mark.parametrize("path", EVERY_SCENARIO.values(), ids=EVERY_SCENARIO)


@each_scenario
def test_it_has_no_problems_and_is_stored_as_saving_would_write_it(path):
    scenario = library.load(path)
    assert validate(scenario) == []
    assert to_text(scenario) == path.read_text(encoding="utf-8")


@each_scenario
@pytest.mark.parametrize("bots", ["random", "standard"])
def test_its_games_conform(path, bots):
    check_game(library.load(path), seed=1, bots=bots, max_rounds=2, share_checked=0.01)


def test_the_toy_ruleset_conforms(valley):
    check_game(valley, seed=1, bots="random", max_rounds=20, share_checked=1)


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
