"""Every shipped scenario and template joins this test simply by existing.

Large ones are only begun here. tests/acceptance plays them all to the end.
"""

import functools
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from engine import library, validate
from engine.play.match import new_game
from model.files.scenario_file import to_text
from tests.conformance import EVERY_SCENARIO, Effort, check_game, check_recording, fingerprints
from tests.table_conformance import check_scenario_from, check_set_up

ON_A_TEMPLATE = Effort(visits=1, options=4, moves=400)
ON_A_SCENARIO = Effort(visits=1, options=2, moves=40)

each_scenario = pytest.mark.parametrize("path", EVERY_SCENARIO.values(), ids=EVERY_SCENARIO)
loaded = functools.cache(library.load)


def is_template(path):
    return path in library.templates().values()


@each_scenario
def test_it_has_no_problems_and_is_stored_as_saving_would_write_it(path):
    assert validate(loaded(path)) == []
    assert to_text(loaded(path)) == path.read_text(encoding="utf-8")


@each_scenario
def test_its_set_up_can_be_shown(path):
    check_set_up(loaded(path), random.Random(1))


@each_scenario
@pytest.mark.parametrize("bots", ["random", "standard"])
def test_its_games_conform(path, bots):
    effort = ON_A_TEMPLATE if is_template(path) else ON_A_SCENARIO
    check_game(loaded(path), 1, bots, max_rounds=2, share_checked=0.005, effort=effort)


@pytest.mark.parametrize("path", library.templates().values(), ids=library.templates())
def test_a_template_is_recorded_as_it_was_seen_and_its_opening_makes_a_scenario(path, tmp_path):
    check_recording(loaded(path), tmp_path / "game.jsonl", moves=100)
    check_scenario_from(new_game(loaded(path), 1))


@pytest.mark.parametrize("rules", ["valley", "drill"])
def test_the_toy_rulesets_conform(rules, request, tmp_path):
    scenario = request.getfixturevalue(rules)
    check_set_up(scenario, random.Random(1))
    check_game(scenario, seed=1, bots="random", max_rounds=8, share_checked=1)
    check_recording(scenario, tmp_path / "game.jsonl", moves=70)


def test_games_agree_whatever_the_hash_seed():
    moves = 150
    program = (
        "from tests.conformance import fingerprints, library;"
        f"print(*fingerprints(library.templates().values(), {moves}))"
    )
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.run(
        [sys.executable, "-c", program],
        env={**os.environ, "PYTHONHASHSEED": other_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
        text=True,
    )
    assert elsewhere.stdout.split() == fingerprints(library.templates().values(), moves)
