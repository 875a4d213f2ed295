"""Follows docs/tutorial.md in the window. WARTABLE_PICTURES=docs/images renews its pictures."""

import os
import time
from pathlib import Path

from engine import load
from tests.editor.conftest import *  # noqa: F403
from tests.editor.playtest.test_lab_window import Researcher

COAST = (
    *((150, 330), (260, 170), (470, 120), (640, 210), (800, 130), (1060, 150), (1230, 260)),
    *((1300, 470), (1220, 700), (1080, 800), (880, 690), (700, 800), (430, 770), (220, 600)),
)


def picture(user, name):
    if folder := os.environ.get("WARTABLE_PICTURES"):
        until = time.monotonic() + 2
        user.wait_until(lambda: time.monotonic() > until)
        assert user.window.grab().save(str(Path(folder) / f"tutorial-{name}.png"))


def subdivide(user, pieces):
    before = len(user.scenario.areas)
    user.menu("Map", "Subdivide…")
    user.fill("Pieces", pieces)
    user.click("Apply")
    user.wait_until(lambda: len(user.scenario.areas) == before + pieces - 1)


def test_from_a_blank_map_to_a_balance_report(user, qtbot, tmp_path):
    user.click("Blank map")
    user.click_map(*COAST, COAST[0])
    user.menu("Map", "Roughen Borders…")
    drawn = user.scenario
    user.click("Apply")
    user.wait_until(lambda: user.scenario is not drawn)
    subdivide(user, 14)
    user.press("G")
    user.click_map((40, 40))
    subdivide(user, 5)
    user.menu("Map", "Invent Names")
    user.press("Esc")
    user.press("Esc")
    picture(user, "map")

    user.press("Q")
    user.fill("Powers", 2)
    user.click("Apply")
    user.wait_until(lambda: user.scenario.forces)
    user.press("B")
    user.click("Mountains", user.design.tabs)
    user.click_map((760, 400), (760, 600))
    picture(user, "set-up")
    assert [each for each in user.problems() if each.severity == "error"] == []

    user.press("F5")
    user.choose("Speed", "To the end")
    user.wait_until(user.window.play_screen.result.text)
    picture(user, "game")
    user.press("Esc")

    user.press("F6")
    lab = Researcher(qtbot, user.window.lab)
    qtbot.waitUntil(
        lambda: "100 games: " in lab.window.results.sheet.toPlainText(), timeout=600_000
    )
    lab.rest()
    picture(lab, "report")
    lab.answering(lab.with_file(tmp_path / "report.html"))
    lab.click("Export…")
    lab.rest()
    assert "data:image/" in (tmp_path / "report.html").read_text(encoding="utf-8")

    lab.window.close()
    user.settle()
    user.answering(user.with_file(tmp_path / "isle"))
    user.press("Ctrl+S")
    assert load(tmp_path / "isle.yaml") == user.scenario
