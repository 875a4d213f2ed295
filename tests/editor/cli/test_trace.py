"""The trace command writes an ordinary scenario, or says why it cannot."""

import json
import os
import subprocess
import sys

import pytest

from editor.cli.main import run
from engine.library import load
from engine.validation.run import validate
from model.files.images import underlay_content
from tests.bare_maps import NOT_SET_UP
from tests.model.geometry.tracing.boards import PAPER, TRUTH, drawn


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "Łódź_front.png"
    assert drawn().save(str(path))
    return path


@pytest.fixture
def output(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "game.yaml"


def trace(board, output, *options):
    return run(["trace", str(board), "-o", str(output), *options])


def test_it_needs_no_display_and_writes_a_scenario_and_its_picture(board, output):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    done = subprocess.run(
        [sys.executable, "-m", "editor.cli.main", "trace", board, "-o", output, "--json"],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
        check=True,
    )
    said, scenario = json.loads(done.stdout), load(output)
    assert {said["file"], said["picture"]} == set(map(str, output.parent.iterdir()))
    assert (scenario.name, len(scenario.areas)) == ("Łódź front", len(TRUTH))
    assert (scenario.map.width, scenario.underlay.width) == (600, 600)
    assert underlay_content(scenario) == board.read_bytes()
    assert {problem.code for problem in validate(scenario)} <= NOT_SET_UP


def test_the_options_reach_the_tracing(board, output):
    assert trace(board, output, "--smallest", "4000", "--no-underlay") == 0
    assert len(load(output).areas) == len(TRUTH) - 1
    assert list(output.parent.iterdir()) == [output]


def test_a_file_is_replaced_only_by_force_and_the_picture_never(board, output):
    output.write_text("mine", "utf-8")
    assert (trace(board, output), output.read_text("utf-8")) == (2, "mine")
    assert trace(board, board, "--force") == 2
    assert trace(board, output, "--force") == 0


@pytest.mark.parametrize(
    ("spoil", "options", "says"),
    [
        (lambda path: path.write_text("words", "utf-8"), [], "is not a picture"),
        (lambda path: path.unlink(), [], "no such file"),
        (lambda path: drawn([PAPER] * 6, [PAPER] * 2, line=0).save(str(path)), [], "No borders"),
        (lambda path: None, ["--gap", "999"], "--gap"),
        (lambda path: None, ["--template", "chess"], "no template"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(board, output, capsys, spoil, options, says):
    spoil(board)
    assert trace(board, output, *options) == 2
    assert says in capsys.readouterr().err
    assert not list(output.parent.iterdir())
