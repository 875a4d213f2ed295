"""Under every ruleset, a damaged scenario, replay or saved game opens or is refused by name."""

import pytest

from engine import library, play
from tests.formats.freezing import TEMPLATES, save_in_mid_game
from tests.formats.fuzzing import fuzz, try_replay, try_scenario

SEEDS = range(300)
SOURCES = [*map(library.templates().get, TEMPLATES), library.locate("mare-nostrum")]
pytestmark = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)


def test_scenarios(source, tmp_path):
    assert 0 < fuzz(source, try_scenario, tmp_path, SEEDS) < len(SEEDS)


def test_replays(source, tmp_path):
    play(library.load(source), max_rounds=1, replay=tmp_path / "game.jsonl")
    assert 0 < fuzz(tmp_path / "game.jsonl", try_replay, tmp_path, SEEDS) < len(SEEDS)


def test_saved_games(source, tmp_path):
    save_in_mid_game(library.load(source), tmp_path / "game.jsonl")
    assert 0 < fuzz(tmp_path / "game.jsonl", try_replay, tmp_path, SEEDS) < len(SEEDS)
