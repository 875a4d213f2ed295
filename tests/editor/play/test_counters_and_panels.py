"""Single counters, boxes, regions, panels and previews, under rules that the table never met."""

from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolButton

from editor.odds.calculator import Calculator
from editor.play.sheet import Sheet
from engine import play
from engine.play.choices import Budget, Row
from engine.play.steps import Action
from tests.editor.driving import SHIFT


@pytest.fixture
def red(player, drill):
    player.sit_down(drill)
    player.choose("Speed", "To the end")
    return player


def places(player):
    return player.screen.table.sitting.game.position.places


def previewed(player):
    preview = player.screen.preview
    return preview.view.panel.title if preview.isVisible() else ""


def test_a_click_on_a_counter_picks_that_unit_alone(red):
    red.click_map(red.counter("red-2"))
    assert (red.screen.hand.held_forces, red.screen.hand.targets) == ({"red-2"}, {"middle", "lake"})
    red.hover("lake")
    assert previewed(red) == "March of 1"
    red.click_map("lake")
    assert (places(red)["red-1"], places(red)["red-2"]) == ("west", "lake")
    assert red.find("So far").panel.rows[0].cells == ("1",)
    red.click_map(red.counter("red-2"))
    assert red.notice == "This cannot act now: Walker “red-2” 2-4 (Red). Spent."


def test_a_counter_is_dragged_alone_or_with_those_that_were_added(red):
    red.drag(red.counter("red-1"), "lake")
    assert (places(red)["red-1"], places(red)["red-2"]) == ("lake", "west")
    red.press("Ctrl+Z")
    red.click_map(red.counter("red-1"))
    red.click("red-2")
    red.drag(red.counter("red-1"), "lake")
    assert (places(red)["red-1"], places(red)["red-2"]) == ("lake", "lake")


def test_shift_gathers_counters_from_several_areas(red):
    red.click_map(red.counter("red-1"))
    for walker in ("red-3", "red-2", "red-1"):
        red.click_map(red.counter(walker), modifiers=SHIFT)
    red.hover("lake")
    assert previewed(red) == "March of 2"
    assert "Rout, 33%" in red.screen.preview.view.accessibleDescription()
    red.click_map("lake")
    assert [walker for walker, at in places(red).items() if at == "lake"] == ["red-2", "red-3"]


def test_a_unit_comes_out_of_its_box_and_the_empty_box_goes(red):
    assert red.find("Reserve").accessibleDescription() == "Waiting, Walker “red-4” 4-4 (Red)"
    red.click("red-4")
    red.click_map("west")
    assert places(red)["red-4"] == "west"
    assert not red.find_all("Reserve")


def test_a_region_is_picked_on_the_map_and_its_urgent_panel_comes_forward(red):
    red.hover("east")
    assert previewed(red) == "To honour bank"
    assert "Honour bank" in red.screen.caption.text()
    red.choose("Speed", "Slow")
    red.click_map("east")
    assert red.screen.shelf.order == ["honours", "reserve", "hand"]
    assert set(red.canvas.picture.cards) == {"bank"}
    red.click("Show Hand")
    assert red.screen.shelf.order[0] == "hand"


def test_a_button_is_previewed_under_the_pointer_and_under_the_keys(red):
    QTest.mouseMove(red.find("Fair"))
    red.settle()
    assert previewed(red) == "To play Fair"
    red.find("Feast").setFocus()
    red.press("Shift+Tab")
    red.press("Tab")
    assert previewed(red) == "To play Feast"
    red.press("Space")
    assert "Red: play Feast." in red.log
    assert red.find("Hand").accessibleDescription() == "Fair"


def test_a_hand_is_seen_by_its_seat_alone(player, drill):
    def hands():
        return [each.accessibleDescription() for each in player.find_all("Hand")]

    player.sit_down(drill, Blue="Human")
    assert hands() == []
    player.click("I am Red")
    assert hands() == ["Feast\nFair"]
    player.click("Rest")
    player.click("Hide my secrets")
    assert hands() == []
    player.click("I am Blue")
    assert hands() == ["Storm\nSiege"]


def test_a_replay_shows_panels_come_and_go_but_no_hand(player, drill, tmp_path, monkeypatch):
    play(drill, seed=1, max_rounds=1, replay=tmp_path / "drill.jsonl")
    monkeypatch.setattr("tests.toy.drill.DrillGame.view", None)
    player.open_file(tmp_path / "drill.jsonl")
    player.scrub(0)
    assert player.screen.shelf.order == ["reserve"]
    player.scrub(1)
    assert player.screen.shelf.order == ["honours"]


def test_commands_that_the_rules_lack_are_left_out(red):
    red.click("More")
    entries = [
        each.text() for each in QApplication.activePopupWidget().actions() if each.isVisible()
    ]
    assert entries == ["Take over from here…", "Resign…"]


def test_the_calculator_asks_only_what_the_rules_offer(red):
    red.click("Odds")
    calculator = red.canvas.findChild(Calculator)
    assert not any(red.find_all(name) for name in ("Terrain", "Sea", "Attacker losses"))
    red.click("Add to Attacker Walker")
    red.find("Scouts").setFocus(Qt.FocusReason.TabFocusReason)
    for _ in range(3):
        QTest.keyClick(red.find("Scouts"), Qt.Key.Key_Up)
    red.click("Mud")
    red.wait_until(lambda: not calculator.results.reckoner.is_busy)
    assert red.find("Chances").accessibleDescription() == "Rout 50%, Tussle 17%, Repulse 33%"
    assert calculator.results.workings.accessibleDescription() == "Edge, 3"


def test_a_sheet_keeps_within_every_currency(qtbot, themed_application, valley):
    walkers = Row("Walker", Action("buy", "walker", 9), {"men": Fraction(1, 2)})
    boats = Row("Boat", Action("buy", "boat", 9), {"men": 1, "ore": 2})
    budgets = {"men": Budget(Fraction(5, 2), "men"), "ore": Budget(3, "ore")}
    sheet = Sheet(valley, "red", [walkers, boats], budgets)
    qtbot.addWidget(sheet)
    buttons = {each.accessibleName(): each for each in sheet.findChildren(QToolButton)}
    for name in ["More Boat"] * 2 + ["More Walker"] * 5 + ["Fewer Walker"]:
        buttons[name].click()
    assert sheet.counts == {walkers: 2, boats: 1}
    assert sheet.balance.text() == "½ of 2½ men left  ·  1 of 3 ore left"
    assert "1 men + 2 ore" in [each.text() for each in sheet.findChildren(QLabel)]
