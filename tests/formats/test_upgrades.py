"""Files from earlier format versions are upgraded as they are read."""

import json

import pytest

from engine.api import play, playtest
from engine.library import load
from engine.play import replay_file
from engine.play.sitting import HUMAN, Sitting
from engine.playtest import journal
from engine.playtest.run import Run
from model.files import scenario_file
from model.files.errors import FileError
from model.files.scenario_file import save
from model.schema.scenario import FORMAT


def renaming(old, new):
    return lambda data: {new if key == old else key: value for key, value in data.items()}


def written_as(valley_file, tmp_path, **changes):
    text = valley_file.read_text(encoding="utf-8")
    for old, new in changes.items():
        text = text.replace(f"\n{old}:", f"\n{new}:")
    (tmp_path / "old.yaml").write_text(text, encoding="utf-8")
    return tmp_path / "old.yaml"


def test_there_is_an_upgrade_to_each_version():
    assert len(scenario_file.UPGRADES) + 1 == FORMAT


def test_upgrades_run_in_order_and_only_once(valley, valley_file, tmp_path, monkeypatch):
    steps = (renaming("zones", "spaces"), renaming("spaces", "areas"))
    monkeypatch.setattr(scenario_file, "UPGRADES", steps)
    path = written_as(valley_file, tmp_path, areas="zones")
    assert load(path) == valley.changed(format=3)
    save(load(path), path)
    monkeypatch.setattr(scenario_file, "UPGRADES", (None, None))
    assert load(path).areas == valley.areas


def test_a_ruleset_upgrades_its_own_part(valley, valley_file, tmp_path, monkeypatch):
    monkeypatch.setattr(type(valley), "UPGRADES", (renaming("troops", "units"),))
    path = written_as(valley_file, tmp_path, units="troops")
    assert load(path) == valley.changed(ruleset_format=2)
    save(load(path), path)
    monkeypatch.setattr(type(valley), "UPGRADES", ())
    with pytest.raises(FileError, match="has version 2, and this Wartable reads up to 1"):
        load(path)


def test_every_line_of_a_replay_is_upgraded(valley, tmp_path, monkeypatch):
    path = tmp_path / "game.jsonl"
    play(valley, bots="random", replay=path)
    moments = replay_file.read_replay(path).history.moments
    lines = map(json.loads, path.read_text(encoding="ascii").splitlines())
    aged = map(renaming("seed", "luck"), map(renaming("log", "story"), lines))
    path.write_text("\n".join(map(json.dumps, aged)), encoding="ascii")
    steps = (renaming("luck", "seed"), renaming("story", "log"))
    monkeypatch.setattr(replay_file, "UPGRADES", steps)
    assert replay_file.read_replay(path).history.moments == moments


def test_a_saved_position_is_checked_as_written_and_then_upgraded(valley, tmp_path, monkeypatch):
    Sitting.start(valley, 1, {"red": HUMAN}).save(tmp_path / "saved.jsonl")

    def add_weather(line):
        return (
            line | {"position": line["position"] | {"weather": 0}} if "position" in line else line
        )

    monkeypatch.setattr(replay_file, "UPGRADES", (add_weather,))
    assert replay_file.read_replay(tmp_path / "saved.jsonl").position["weather"] == 0


def test_an_old_playtest_is_upgraded_and_takes_no_more_games(valley, tmp_path, monkeypatch):
    path = tmp_path / "run.playtest"
    report = playtest(valley, games=3, keep=path)
    path.write_bytes(path.read_bytes().replace(b'"ending":', b'"end":'))
    monkeypatch.setattr(journal, "UPGRADES", (renaming("end", "ending"),))
    assert Run.reopened(journal.Journal(path)).report().sides == report.sides
    with pytest.raises(FileError, match="since changed"):
        playtest(valley, games=4, keep=path)


def test_games_under_changed_rules_never_join_a_playtest(valley, tmp_path, monkeypatch):
    playtest(valley, games=3, keep=tmp_path / "run.playtest")
    monkeypatch.setattr(journal, "code_edition", lambda ruleset: "mended")
    with pytest.raises(FileError, match="since changed"):
        playtest(valley, games=4, keep=tmp_path / "run.playtest")
