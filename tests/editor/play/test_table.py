"""The table under a ruleset that it has never heard of: secrets, testers' tools and replays."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QToolButton

from editor.play.sheet import Sheet
from engine import load, play
from engine.play.choices import Budget, Row
from engine.play.replay_file import read_replay, write_replay
from engine.play.sitting import HUMAN, Sitting
from engine.play.steps import Action
from model import save

Button = QMessageBox.StandardButton


@pytest.fixture
def recorded(valley, tmp_path):
    path = tmp_path / "game.jsonl"
    return path, play(valley, seed=1, replay=path)


def words_on_show(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_a_scenario_opens_into_its_briefing_and_a_click_on_a_lit_area_plays(
    player, valley, tmp_path
):
    briefed = valley.changed(author="Ann", briefing="Hold <b>the ford</b>.", opens_to_play=True)
    save(briefed, tmp_path / "valley.yaml")
    player.open_file(tmp_path / "valley.yaml")
    words = words_on_show(QApplication.activeModalWidget())
    assert all(part in words for part in ("By Ann", "<b>the ford</b>", "all of West and East"))
    player.take_seats()
    assert (player.prompt, player.screen.hand.targets) == ("Claim an area.", {"middle", "lake"})
    player.click_map("lake")
    assert "Red claims Lake." in player.log


def test_people_at_one_screen_never_see_each_others_secrets(player, intrigue):
    def everything():
        return f"{player.log} {words_on_show(player.screen)}"

    player.sit_down(intrigue, Blue="Human")
    player.click("I am Red")
    player.click("Scheme for lake")
    assert "Red schemes for Lake." in everything()
    assert "You scheme for lake." in everything()
    assert not player.find_all("Pass")
    for step in ("Hide my secrets", "I am Blue"):
        player.click(step)
        assert "lake" not in everything().lower().replace("claim lake", "")
    player.click("Spy")
    assert "Spies report schemes for Lake." in player.log
    assert not player.find("Undo").isEnabled()
    player.click("Hide my secrets")
    player.click("I am Red")
    assert "Spies" not in player.log


def test_counts_are_chosen_on_a_sheet(player, intrigue):
    player.sit_down(intrigue)
    player.click("More Hoard coins")
    player.click("More Hoard coins")
    player.click("Confirm")
    assert player.find("Tracks").panel.rows[0].cells == ("2",)


def test_one_more_loss_of_a_kind_is_one_fewer_of_another(qtbot, themed_application, valley):
    walkers = Row("Walker", Action("lose", "walker", 2), {"hits": 1}, suggested=2)
    boats = Row("Boat", Action("lose", "boat", 1), {"hits": 1})
    sheet = Sheet(valley, "red", [walkers, boats], {"hits": Budget(2, "hits", is_exact=True)})
    qtbot.addWidget(sheet)
    buttons = {each.accessibleName(): each for each in sheet.findChildren(QToolButton)}
    buttons["More Boat"].click()
    assert (sheet.counts, sheet.is_complete) == ({walkers: 1, boats: 1}, True)
    buttons["Fewer Walker"].click()
    assert not sheet.is_complete


def test_turns_go_by_file_and_begin_with_what_has_happened_since(player, valley, tmp_path):
    player.sit_down(valley, Blue="Human, by file")
    player.click_map("lake")
    player.answering(player.with_file(tmp_path / "post.jsonl"))
    player.click("Save to send…")
    player.open_file(tmp_path / "post.jsonl")
    assert player.find("Blue").currentText() == "Human"
    owners = []
    dialog = QApplication.activeModalWidget()
    dialog.accepted.connect(lambda: owners.append(player.canvas.picture.areas["lake"].owner))
    player.click("Play on")
    player.wait_to_be_asked()
    assert [*owners, player.canvas.picture.areas["lake"].owner] == [None, "red"]
    assert player.screen.hand.choices.seat == "blue"


def test_a_tester_comments_corrects_and_resigns(player, valley, tmp_path):
    player.sit_down(valley)
    player.click_map("middle", button=Qt.MouseButton.RightButton)
    player.pick_from_menu("Comment here…")
    player.fill("Text", "Too <i>steep")
    player.answer("Pin")
    player.click("More")
    player.pick_from_menu("Correct the position…")
    player.choose("Area", "Middle")
    player.choose("Unit", "Walker")
    player.answer("Correct")
    assert player.pieces("middle", "red") == {"walker": 1}
    assert player.canvas.pinned == {"middle"}
    player.click("More")
    player.pick_from_menu("Resign…")
    player.answer("Resign")
    assert player.screen.result.text() == "Victory for Blue in round 1, by resignation."
    player.save_as(tmp_path / "tested.jsonl")
    player.open_file(tmp_path / "tested.jsonl")
    assert player.log.splitlines()[1:] == [
        "Comment on Middle: Too <i>steep",
        "Correction: Red gets 1 Walker in Middle.",
        "Resignation by North.",
    ]
    assert player.find("Comments").placeholderText() == "Comments (1)"
    player.choose("Comments", "Too <i>steep")
    assert player.pieces("middle", "red") == {}


def test_a_person_takes_a_seat_from_a_bot_and_hands_it_back(player, valley):
    player.sit_down(valley, Red="Bot: standard")
    player.click("Pause")
    player.click("Seats and briefing")
    player.choose("Blue", "Human")
    player.click("Play on")
    player.wait_to_be_asked()
    assert player.screen.hand.choices.seat == "blue"
    player.click("Seats and briefing")
    player.choose("Blue", "Bot: standard")
    player.click("Play on")
    player.choose("Speed", "To the end")
    player.wait_until(player.screen.result.text)


@pytest.mark.parametrize("way_out", ["Ctrl+N", "Ctrl+Q"])
def test_an_unsaved_game_is_not_dropped_unasked(player, valley, way_out):
    player.sit_down(valley)
    player.click("Pass")
    unanswered = player.answering(player.with_button(Button.Cancel))
    player.press(way_out)
    assert not unanswered
    assert player.screen is not None


def test_escape_does_not_leave_a_game_that_a_person_is_playing(player, valley):
    player.sit_down(valley)
    player.press("Esc")
    assert player.screen is not None


def test_a_round_that_is_jumped_to_stands_near_the_top_of_the_log(player, tmp_path):
    world = load("world-1941")
    sitting = Sitting.start(world, 1, dict.fromkeys(world.powers, HUMAN))
    while sitting.game.round < 7:
        sitting.play([Action("done")])
    write_replay(tmp_path / "long.jsonl", sitting.history, sitting.seats)
    player.open_file(tmp_path / "long.jsonl")
    player.choose("Round", player.find("Round").itemText(3))
    log = player.screen.log
    assert 0 < log.cursorRect(log.document().find("Round 4")).top() < log.height() / 2


def test_a_replay_is_taken_over_without_touching_its_file(player, recorded, tmp_path):
    path, result = recorded
    player.open_file(path)
    player.choose("Round", "Round 2")
    assert player.screen.status.text() == "Round 2"
    player.click("Take over from here")
    player.click("Play on")
    player.click("Pass")
    player.answering(player.with_file(tmp_path / "branch.jsonl"))
    player.press("Ctrl+S")
    assert read_replay(path).history.result == result
    assert Action("pass") in [
        m.action for m in read_replay(tmp_path / "branch.jsonl").history.moments
    ]


def test_a_position_of_a_replay_becomes_a_scenario(player, recorded):
    player.open_file(recorded[0])
    player.choose("Round", f"Round {recorded[1].rounds}")
    owners = {area: shown.owner for area, shown in player.canvas.picture.areas.items()}
    player.click("More")
    player.pick_from_menu("Make a scenario of this position")
    assert {area_id: area.owner for area_id, area in player.scenario.areas.items()} == owners
    assert owners["middle"] is not None
    assert player.document.is_modified


def test_the_map_follows_the_action_when_it_is_out_of_sight(player, recorded):
    player.open_file(recorded[0])
    player.canvas.zoom_by(4, player.on_screen("west").toPointF())
    middle = player.canvas.picture.anchor("middle")
    assert not player.canvas.visible_rect().contains(*middle)
    player.click_log("claims Middle")
    assert player.canvas.visible_rect().contains(*middle)


def test_a_cut_off_replay_plays_as_far_as_it_can(player, recorded):
    path, _ = recorded
    path.write_bytes(path.read_bytes()[:-30])
    player.open_file(path)
    assert "damaged or cut off" in player.screen.result.text()
    player.choose("Speed", "To the end")
    player.click("Resume")
    player.wait_until(lambda: player.screen.table.is_at_present)
    assert player.canvas.picture.areas["middle"].owner is not None


def test_a_bot_that_crashes_stops_the_game_and_says_so(player, valley, monkeypatch):
    monkeypatch.setattr("tests.toy.ruleset.GreedyBot.choose", lambda *_: 1 / 0)
    player.sit_down(valley, Red="Bot: standard")
    player.wait_until(lambda: "ZeroDivisionError" in player.screen.result.text())
