"""Small samples of the acceptance tests on killed saves and damaged files."""

import pytest

from engine.api import play
from tests.formats.fuzzing import fuzz, try_replay, try_scenario
from tests.formats.fuzzing_imports import READERS, fuzz_reader
from tests.formats.killing import survive_kills


def test_a_killed_save_loses_nothing(valley, tmp_path):
    survive_kills(valley, tmp_path / "valley.yaml", 2)


def test_damaged_scenarios_open_or_are_refused(valley_file, tmp_path):
    assert 0 < fuzz(valley_file, try_scenario, tmp_path, range(60)) < 60


def test_damaged_replays_open_or_are_refused(valley, tmp_path):
    play(valley, bots="random", replay=tmp_path / "game.jsonl")
    assert 0 < fuzz(tmp_path / "game.jsonl", try_replay, tmp_path, range(60)) < 60


@pytest.mark.parametrize("reader", READERS)
def test_damaged_imports_open_or_are_refused(reader, tmp_path):
    assert 0 < fuzz_reader(reader, tmp_path, range(16)) < 16
