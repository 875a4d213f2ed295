"""Every shipped scenario and template joins this test simply by existing.

Large ones are only begun here. tests/acceptance plays them all to the end.
"""

import functools
import random

import pytest

from engine import library, validate
from engine.conformance.games import Effort, check_game, check_recording
from engine.conformance.hash_seeds import check_hash_seeds
from engine.conformance.set_up import check_set_up
from engine.conformance.table import check_scenario_from
from engine.play.match import new_game
from model.files.scenario_file import file_text
from tests.every_scenario import EVERY_SCENARIO

ON_A_TEMPLATE = Effort(visits=1, options=4, moves=400)
ON_A_SCENARIO = Effort(visits=1, options=2, moves=40)

each_scenario = pytest.mark.parametrize("path", EVERY_SCENARIO.values(), ids=EVERY_SCENARIO)
loaded = functools.cache(library.load)


def is_template(path):
    return path in library.templates().values()


@each_scenario
def test_it_has_no_problems_and_is_stored_as_saving_would_write_it(path):
    assert validate(loaded(path)) == []
    assert file_text(loaded(path), path) == path.read_text(encoding="utf-8")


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
    check_hash_seeds(list(library.templates().values()), moves=150)
