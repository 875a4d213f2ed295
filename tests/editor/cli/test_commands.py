"""The command line's contract: its JSON, its exit codes, and never a traceback."""

import json
import os
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest

from editor.cli import qt_support
from editor.cli.main import run
from model import save, set_value


@pytest.fixture
def wartable(capsys):
    def call(*arguments, exit_code=0):
        assert run([str(argument) for argument in arguments]) == exit_code
        printed = capsys.readouterr()
        if "--json" in arguments:
            return json.loads(printed.out)
        return printed.out + printed.err

    return call


def in_a_process(*code, **environment):
    clean = {
        key: os.environ[key]
        for key in os.environ.keys() - {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    }
    return subprocess.run(
        [sys.executable, *map(str, code)], env=clean | environment, capture_output=True, check=False
    )


def test_list(wartable):
    assert {"id": "world-1941", "name": "World 1941", "ruleset": "conquest"} in wartable(
        "list", "--json"
    )
    assert "two-islands" in wartable("list")


def test_new_writes_a_scenario_that_plays_and_overwrites_nothing_unasked(wartable, tmp_path):
    path = tmp_path / "mine.yaml"
    wartable("new", "classic", "-o", path)
    assert wartable("validate", path, "--json") == {"problems": []}
    assert wartable("play", path, "--max-rounds", 1, "--json")["reason"] == "limit"
    assert "exists already" in wartable("new", "classic", "-o", path, exit_code=2)
    wartable("new", "classic", "-o", path, "--force")


def test_info_counts_factories_guns_and_cargo_but_not_what_an_event_places(wartable):
    info = wartable("info", "world-1941", "--json")
    pieces = Counter()
    for force in info["forces"]:
        pieces[force["power"]] += force["count"]
    assert pieces == {"ussr": 33, "germany": 45, "uk": 25, "japan": 37, "usa": 30}
    assert Counter(area["kind"] for area in info["areas"]) == {"land": 70, "sea": 58}
    assert len(info["links"]) == len({frozenset(link) for link in info["links"]}) == 309
    assert info["powers"][0] == {"id": "ussr", "name": "USSR", "side": "allies"}


def test_names_are_printed_as_they_are(wartable, valley, tmp_path):
    save(set_value(valley, ("powers", "red", "name"), "[bold]Red"), tmp_path / "mine.yaml")
    assert "[bold]Red" in wartable("info", tmp_path / "mine.yaml")


def test_only_errors_fail_validation_and_they_block_play(wartable, valley, tmp_path):
    path = tmp_path / "mine.yaml"
    save(valley.changed(victory={}), path)
    assert [each["severity"] for each in wartable("validate", path, "--json")["problems"]] == [
        "warning"
    ]
    save(set_value(valley, ("areas", "west", "terrain"), "hils"), path)
    (problem,) = wartable("validate", path, "--json", exit_code=1)["problems"]
    assert (problem["severity"], problem["where"]) == ("error", "areas/west/terrain")
    assert problem["message"] in wartable("play", path, exit_code=1)


def test_play_and_replay_give_the_same_object(wartable, valley_file, tmp_path):
    game = tmp_path / "game.jsonl"
    played = wartable(
        "play", valley_file, "--seed", 1, "--bot", "blue=random", "--replay", game, "--json"
    )
    assert set(played) == {"winners", "reason", "rounds", "digest"}
    assert wartable("replay", game, "--json") == played
    assert played != wartable("play", valley_file, "--seed", 2, "--json")
    assert "Victory for North in round" in wartable("play", valley_file, "--seed", 1)


def test_playtest(wartable, valley_file):
    report = wartable("playtest", valley_file, "--games", 30, "--jobs", 1, "--json")
    assert set(report) >= {"games", "sides", "draws", "unfinished", "crashed", "rounds"}
    north = report["sides"]["north"]
    assert north["low"] < north["rate"] == north["wins"] / 30 < north["high"]
    assert "95% interval" in wartable("playtest", valley_file, "--games", 3, "--jobs", 1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["info", "world-1914"], "did you mean world-1941?"),
        (["nonsense.yaml"], "nonsense.yaml: there is no such file"),
        (["info", "."], "is a folder"),
        (["new", "chess", "-o", "x.yaml"], "There is no template “chess”"),
        (["play", "two-islands", "--bot", "genius"], "There is no bot “genius”"),
        (["playtest", "two-islands", "--games", "0"], "--games"),
        (["replay", __file__], "line 1: this is not a Wartable replay"),
        (["export", "two-islands", "--to", "svg", "-o", "x.png"], "Name it .svg"),
        (["export", "two-islands", "--to", "bmp", "-o", "x"], "bmp"),
    ],
)
def test_bad_usage_and_unreadable_input_exit_with_2(wartable, arguments, said):
    assert said in wartable(*arguments, exit_code=2)


def test_no_command_writes_over_its_own_scenario(wartable, valley, tmp_path):
    save(valley, path := tmp_path / "mine.yaml")
    assert "the scenario itself" in wartable("play", path, "--replay", path, exit_code=2)
    assert "the scenario itself" in wartable("export", path, "--to", "svg", "-o", path, exit_code=2)


def test_a_fault_of_ours_is_a_message_and_no_traceback(wartable, valley_file, monkeypatch):
    monkeypatch.setattr("tests.toy.ruleset.GreedyBot.choose", lambda *_: 1 / 0)
    said = wartable("play", valley_file, exit_code=1)
    assert "ZeroDivisionError" in said
    assert "Traceback" not in said


def test_commands_that_draw_nothing_never_import_qt():
    code = (
        "import sys; from editor.cli.main import run;"
        "codes = [run(['list']), run(['validate', 'two-islands']),"
        " run(['play', 'two-islands', '--max-rounds', '1'])];"
        "sys.exit(any(codes) or 'PySide6' in sys.modules)"
    )
    assert in_a_process("-c", code, LC_ALL="C").returncode == 0


def test_pictures_are_exported_with_no_display(tmp_path):
    for kind in ("png", "svg"):
        arguments = ("export", "two-islands", "--to", kind, "-o", tmp_path / f"map.{kind}")
        assert in_a_process("-m", "editor.cli.main", *arguments).returncode == 0
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    assert ElementTree.parse(tmp_path / "map.svg").getroot().tag.endswith("svg")


on_linux = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="advice for Linux")


@on_linux
def test_without_a_display_the_editor_says_what_to_do():
    done = in_a_process("-m", "editor.cli.main")
    assert done.returncode == 1
    assert b"no display" in done.stderr


def test_missing_libraries_come_with_the_command_that_installs_them(monkeypatch):
    missing = {"libEGL.so.1", "libxcb-cursor.so.0"}
    monkeypatch.setattr(qt_support, "can_load", lambda library: library not in missing)
    monkeypatch.setattr("shutil.which", lambda program: program == "apt")
    for_a_window = qt_support.obstacle(True, {"DISPLAY": ":0"})
    assert for_a_window.endswith("sudo apt install libegl1 libxcb-cursor0")
    assert qt_support.obstacle(False, {}).endswith("sudo apt install libegl1")
