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
from model.schema.board import Underlay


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


def test_a_replay_cut_anywhere_shows_its_whole_lines_and_says_where_it_stops(recorded):
    path, _ = recorded
    whole = path.read_bytes()
    opening_ends = whole.index(b"\n", whole.index(b"\n") + 1)
    for length in range(opening_ends + 1, len(whole) - 2, 13):
        path.write_bytes(whole[:length])
        replay = read_replay(path)
        assert len(replay.history.moments) >= whole[:length].count(b"\n") - 1
        assert replay.shortfall().startswith("The replay stops in Round")
        with pytest.raises((Divergence, FileError), match="stops in round"):
            recompute(replay)


@pytest.mark.parametrize(
    "damage",
    [
        {"log": [["no such kind", {}]]},
        {"log": [["claimed", {}]]},
        {"log": [["message", {"text": "", "area": ["west"]}]]},
        {"view": {"areas": {"west": 7}}},
        {"view": {"goals": [["conquest", "blue", 1e300, ""]]}},
        {"dice": "many"},
        {"position": {}, "fingerprint": "0"},
    ],
)
def test_a_replay_is_shown_up_to_a_damaged_line(recorded, damage):
    rewrite_line(recorded[0], 4, lambda move: move.update(damage))
    replay = read_replay(recorded[0])
    assert replay.history.last == 1
    assert "at line 4 of its file" in replay.shortfall()


def test_viewing_a_replay_runs_no_rules(recorded, monkeypatch):
    monkeypatch.delattr("tests.toy.ruleset.ToyRuleset.start")
    monkeypatch.setattr("tests.toy.ruleset.ToyRuleset.phrases", {})
    history = read_replay(recorded[0]).history
    assert any(line.text.endswith("claims Middle.") for line in history.lines)
    assert max(goal.share for goal in history.view_at(history.last).goals) == 1


@pytest.mark.parametrize(("use", "travels"), [("final_art", True), ("tracing", False)])
def test_only_final_art_travels_in_a_replay(valley, tmp_path, use, travels):
    images = {"art.png": bytes(range(256))}
    pictured = valley.changed(underlay=Underlay(file="art.png", use=use), images=images)
    play(pictured, replay=tmp_path / "game.jsonl")
    assert read_replay(tmp_path / "game.jsonl").history.scenario == (
        pictured if travels else valley
    )
