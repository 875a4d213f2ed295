"""Files from earlier format versions are upgraded as they are read."""

import json

import pytest

from engine.api import play
from engine.library import load
from engine.play import replay_file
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
