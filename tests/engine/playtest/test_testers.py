"""Testers' replays give the same report as bots' games."""

from pathlib import Path

import pytest

from engine import playtest
from engine.playtest.testers import read_testers
from model.files.errors import FileError
from tests.engine.playtest.replays import REMARK, fill_with_replays
from tests.engine.playtest.scenes import tug_of_war


def test_replays_are_grouped_by_version_and_each_game_is_counted_once(tmp_path):
    fill_with_replays(tmp_path, tug_of_war())
    folder, bots = read_testers(tmp_path), playtest(tug_of_war(), games=3)
    first, second = (group.report for group in folder.groups)
    assert (first.sides, first.heat, first.tracks) == (bots.sides, bots.heat, bots.tracks)
    assert first.source.edition == bots.source.edition
    assert first.source.players == {"red": "people", "blue": "people"}
    assert (second.source.version, second.games, second.unfinished) == ("2", 1, 1)
    (remark,) = folder.groups[0].remarks
    assert (remark.text, Path(remark.file).name, remark.moment) == (REMARK, "a.jsonl", 5)
    assert ["wreck.jsonl, line 1" in folder.notes[0], "a-so-far" in folder.notes[1]] == [True, True]


def test_a_folder_without_replays_is_refused(tmp_path):
    with pytest.raises(FileError, match="holds no replay"):
        read_testers(tmp_path)
    with pytest.raises(FileError, match="no such folder"):
        read_testers(tmp_path / "gone")
