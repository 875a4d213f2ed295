"""Recording a game, and playing it again."""

import json

import pytest

from engine import play
from engine.play.log import LogEntry, Narrator, Phrase
from engine.play.match import Match
from engine.play.replay import Divergence, recompute
from engine.play.replay_file import read_replay
from model import FileError, save, set_value
from model.edits.items import change_id


@pytest.fixture
def recorded(valley, tmp_path):
    path = tmp_path / "game.jsonl"
    return path, play(valley, seed=1, replay=path)


def rewrite_line(path, number, change):
    lines = path.read_text(encoding="utf-8").splitlines()
    data = json.loads(lines[number - 1])
    change(data)
    lines[number - 1] = json.dumps(data)
    path.write_text("\n".join(lines), encoding="utf-8")


def test_a_replay_outlives_any_later_edit_of_its_scenario(valley, tmp_path):
    odd = set_value(valley, ("areas", "west", "name"), "Glücksklee\u2028東京")
    save(odd, tmp_path / "valley.yaml")
    result = play(odd, seed=1, replay=tmp_path / "game.jsonl")
    save(change_id(odd, "areas", "west", "occident"), tmp_path / "valley.yaml")
    replay = read_replay(tmp_path / "game.jsonl")
    assert recompute(replay) == result
    assert replay.history.scenario == odd


def test_the_recorded_changes_add_up_to_the_last_view_without_any_rules(valley, recorded):
    history = read_replay(recorded[0]).history
    owners = {area: shown.owner for area, shown in history.view_at(history.last).areas.items()}
    match = Match(valley, 1)
    match.finish()
    assert owners == match.game.position.owners


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda move: move["action"].update(path=["east"]), "line 3: in round 1 the recorded"),
        (lambda move: move.update(dice=[9]), "line 3: in round 1 the dice are"),
        (
            lambda move: move.update(log=[["message", {"text": "Hi"}]]),
            "line 3: in round 1 the action has other",
        ),
    ],
)
def test_the_first_divergence_is_named(recorded, change, said):
    rewrite_line(recorded[0], 3, change)
    with pytest.raises(Divergence, match=said):
        recompute(read_replay(recorded[0]))


def test_a_replay_from_a_newer_wartable_says_so(recorded):
    rewrite_line(recorded[0], 1, lambda heading: heading.update(format=99, seats="changed"))
    with pytest.raises(FileError, match="version 99"):
        read_replay(recorded[0])


def test_windows_line_ends_and_a_byte_order_mark_change_nothing(recorded):
    path, result = recorded
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert recompute(read_replay(path)) == result


def test_a_game_that_crashes_is_recorded_up_to_the_crash(valley, tmp_path, monkeypatch):
    monkeypatch.setattr("tests.toy.ruleset.GreedyBot.choose", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play(valley, replay=tmp_path / "game.jsonl")
    with pytest.raises(Divergence, match="stops in round 1"):
        recompute(read_replay(tmp_path / "game.jsonl"))


def test_a_phrase_from_a_file_cannot_reach_into_objects(valley):
    narrator = Narrator(valley, {"spy": Phrase("{text.__class__}")})
    with pytest.raises(KeyError):
        narrator.text(LogEntry("spy", {"text": ""}))
