"""The lab as a designer uses it."""

import json
import time

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from editor.playtest import lab as lab_state
from editor.playtest.window import LabWindow
from engine import playtest
from engine.library import as_base
from engine.playtest.workers import Workers
from model import set_value
from model.files.scenario_file import save
from model.variants.editing import attached
from tests.editor.driving import LEFT, PLAIN, User
from tests.engine.playtest.replays import REMARK, fill_with_replays
from tests.engine.playtest.scenes import tug_of_war

GIFT = ("events", "gift", "effects", 0, "amount")


class Researcher(User):
    """Works in the lab's window."""

    def rest(self):
        lab = self.window.lab
        self.wait_until(lambda: not (lab.games.is_busy or lab.errands.is_busy))

    def sees(self, text):
        sheet = self.window.tabs.currentWidget().sheet
        self.wait_until(lambda: text in sheet.toPlainText() and sheet.is_current)

    def turn_to(self, page):
        bar = self.window.tabs.tabBar()
        QTest.mouseClick(bar, LEFT, PLAIN, bar.tabRect(self.window.tabs.indexOf(page)).center())
        self.settle()

    def follow(self, after, link):
        self.sees(after)
        sheet = self.window.tabs.currentWidget().sheet
        sheet.moveCursor(QTextCursor.MoveOperation.Start)
        assert sheet.find(after) and sheet.find(link)
        inside = sheet.textCursor()
        inside.setPosition(inside.selectionStart() + 1)
        QTest.mouseClick(sheet.viewport(), LEFT, PLAIN, sheet.cursorRect(inside).center())
        self.rest()


@pytest.fixture
def open_lab(qtbot, user, monkeypatch):
    """Presses the one button. Games are few, and are played without other processes."""
    monkeypatch.setattr("editor.playtest.settings.DEFAULT_GAMES", 12)

    def open_it(scenario, workers=Workers):
        if workers:
            monkeypatch.setattr(lab_state, "Processes", lambda gentle: workers())
        user.open(scenario)
        user.click("Playtest", user.window.toolbar)
        assert isinstance(user.window.lab, LabWindow)
        return Researcher(qtbot, user.window.lab)

    return open_it


def test_one_button_gives_a_verdict_whose_links_lead_to_the_editor_and_to_replays(user, open_lab):
    scenario = set_value(
        tug_of_war(9), ("events", "thaw"), {"when": {"kind": "round", "value": 30}}
    )
    lab = open_lab(scenario, workers=None)
    lab.sees("12 games: 0 drawn")
    lab.sees("favours North")
    lab.rest()
    assert "North wins 100%" in user.find("Playtest so far").text()
    lab.follow("“thaw” never happens", "Show")
    assert user.document.selection == (("events", "thaw"),)
    lab.turn_to(lab.window.map)
    lab.click("Changes of owner")
    assert list(lab.window.map.view.picture.subject.shading) == ["middle"]
    lab.turn_to(lab.window.games)
    lab.fill("Game number", 7)
    lab.click("Watch")
    lab.rest()
    assert user.window.play_screen.table.history.seed == playtest(scenario, games=7).listed[6].seed


def test_a_stopped_run_is_kept_and_resumes_while_editing_goes_on(user, open_lab):
    played = []

    class Stalling(Workers):
        def play(self, trials, tick):
            for game in super().play(trials, tick):
                played.append(game.number)
                yield game
                while len(played) == 3:
                    tick()
                    time.sleep(0.01)

    lab = open_lab(tug_of_war(), Stalling)
    lab.wait_until(lambda: "3 of 12 games" in lab.window.ticker.text())
    user.document.edit("Tilt", lambda scenario: set_value(scenario, GIFT, 4))
    lab.click("Stop")
    lab.sees("3 games: ")
    lab.wait_until(lambda: "stale" in lab.window.past.topLevelItem(0).text(0))
    lab.click("Resume")
    lab.sees("12 games: ")
    lab.rest()
    assert played == list(range(1, 13))
    assert lab.window.lab.shown.results.report == playtest(tug_of_war(), games=12)

    lab.click("Stale: the scenario has changed. Compare")
    lab.sees("gift: now")
    lab.click("Compare")
    lab.sees("points (")
    assert len(played) == 24
    lab.rest()
    lab.wait_until(lambda: lab.window.past.topLevelItem(0).isSelected())
    assert "stale" not in lab.window.ticker.text()
    lab.sees("points (")

    lab = open_lab(tug_of_war())
    lab.sees("12 games: ")
    assert (lab.window.past.topLevelItemCount(), lab.window.lab.is_stale) == (2, False)


def test_a_variant_is_compared_with_its_base(open_lab, tmp_path):
    save(tug_of_war(), tmp_path / "base.yaml")
    lab = open_lab(attached(tug_of_war(6), as_base(tmp_path / "base.yaml")))
    lab.sees("12 games: ")
    lab.rest()
    lab.turn_to(lab.window.compare)
    assert lab.find("Earlier version").currentText().startswith("its base, ")
    lab.click("Compare")
    lab.sees("points (")


def test_a_swept_value_and_a_bid_are_each_applied_with_one_click(user, open_lab, tmp_path):
    lab = open_lab(tug_of_war(6))
    lab.sees("12 games: ")
    lab.rest()
    lab.turn_to(lab.window.bid)
    lab.fill("Games a try", 5)
    lab.click("Find the bid")
    lab.sees("money to Blue (95% interval")
    lab.click("Apply the bid")
    lab.click("Apply the bid")
    assert [key for key in user.scenario.events if "bid" in key] == ["bid-for-blue"]
    lab.press("Ctrl+Z")
    assert user.scenario == tug_of_war(6)

    lab.turn_to(lab.window.sweep)
    lab.fill("Find a number", "gift amount")
    lab.wait_until(lambda: lab.find("Values").text() == "2, 4, 6, 8, 10")
    lab.fill("Values", "0, 9")
    lab.click("Sweep")
    lab.sees("most evenly at 0")
    lab.rest()
    lab.follow("Drawn / cut off", "Use")
    assert user.scenario == tug_of_war(0)
    lab.answering(User.with_file(tmp_path / "sweep.json"))
    lab.click("Export…")
    lab.rest()
    assert json.loads((tmp_path / "sweep.json").read_text(encoding="utf-8"))["fairest"] == 0


def test_other_bots_and_testers_stand_beside_the_run(user, open_lab, tmp_path):
    fill_with_replays(tmp_path / "sent", tug_of_war())
    lab = open_lab(tug_of_war())
    lab.sees("12 games: ")
    lab.rest()
    lab.click("Second opinion")
    lab.pick_from_menu("From random bots")
    lab.sees("with random bots")
    lab.rest()
    lab.answering(User.with_file(tmp_path / "sent"))
    lab.click("Read testers’ replays…")
    lab.sees("with standard bots")
    lab.follow(REMARK, "Watch")
    assert user.window.play_screen.table.moment == 5
    lab.click_row(lab.window.past, "Testers, version 2")
    lab.sees("1 unfinished")


def test_a_scenario_with_errors_is_refused_in_words(open_lab):
    lab = open_lab(set_value(tug_of_war(), ("areas", "west", "owner"), "nobody"))
    lab.wait_until(lambda: "Mend 1 error before a playtest" in lab.window.message.text())
    assert lab.find("Run the playtest").isEnabled()
