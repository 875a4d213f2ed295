"""Opening, saving and playing from the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from engine import library
from engine.api import play
from engine.play.match import result_sentence
from model.edits.values import set_value

Button = QMessageBox.StandardButton


def rename_west(designer):
    designer.click_map("west")
    designer.fill("Name", "Occident")


def test_one_click_opens_a_shipped_scenario_as_a_copy_with_no_problems(user):
    user.click("World 1941")
    assert len(user.scenario.playable_areas()) == 128
    assert user.document.path is None
    assert user.problems() == []


def test_every_shipped_scenario_on_the_start_screen_gets_its_picture(user):
    tiles = [user.find(name) for name in ("Two islands", "World 1941")]
    user.wait_until(lambda: all(not tile.picture.pixmap().isNull() for tile in tiles))
    assert len({tile.picture.pixmap().toImage().pixel(100, 100) for tile in tiles}) > 1


def test_cancelling_the_question_keeps_unsaved_work(designer):
    rename_west(designer)
    unanswered = designer.answering(designer.with_button(Button.Cancel))
    designer.press("Ctrl+Q")
    assert not unanswered
    assert designer.window.isVisible()
    assert designer.scenario.areas["west"].name == "Occident"


def test_unsaved_work_is_saved_on_the_way_out_and_listed_as_recent(designer, tmp_path):
    rename_west(designer)
    designer.answering(designer.with_button(Button.Save), designer.with_file(tmp_path / "mine"))
    designer.press("Ctrl+N")
    assert designer.window.workspace is None
    designer.click("mine.yaml")
    assert designer.scenario.areas["west"].name == "Occident"
    assert not designer.window.isWindowModified()


def test_work_is_dropped_only_when_the_designer_says_so(designer):
    rename_west(designer)
    assert designer.window.isWindowModified()
    unanswered = designer.answering(designer.with_button(Button.Discard))
    designer.press("Ctrl+N")
    assert not unanswered
    assert designer.window.workspace is None


def test_a_failed_save_says_so_and_leaves_the_work_unsaved(designer, tmp_path):
    designer.document.path = tmp_path / "gone" / "mine.yaml"
    rename_west(designer)
    said = []
    designer.answering(lambda box: (said.append(box.text()), box.reject()))
    designer.press("Ctrl+S")
    assert "there is no folder" in said[0]
    assert designer.document.is_modified


def test_a_broken_file_is_reported_with_its_line_and_the_open_one_stays(designer, valley, tmp_path):
    broken = tmp_path / "broken.yaml"
    broken.write_text("format: 1\nruleset: toy\nmap: {width: wide}\n", encoding="utf-8")
    designer.answering(designer.with_file(broken))
    designer.press("Ctrl+O")
    assert "broken.yaml, line 3" in QApplication.activeModalWidget().text()
    assert designer.scenario is valley


def press_enter(dialog):
    QTest.keyClick(dialog, Qt.Key.Key_Return)


def test_the_map_is_exported_as_a_picture(designer, tmp_path):
    designer.answering(designer.with_file(tmp_path / "map.png"), press_enter)
    designer.press("Ctrl+E")
    designer.wait_until(lambda: "Exported" in designer.notice)
    assert QImage(str(tmp_path / "map.png")).width() >= 600


def test_an_error_blocks_play_but_not_saving(user, valley, tmp_path):
    user.open(set_value(valley, ("areas", "east", "owner"), "nobody-at-all"))
    user.press("F5")
    assert user.window.play_screen is None
    assert user.notice.startswith("Mend 1 error before you play.")
    user.answering(user.with_file(tmp_path / "unfinished.yaml"))
    user.press("Ctrl+S")
    assert library.load(tmp_path / "unfinished.yaml").areas["east"].owner == "nobody-at-all"


def test_play_shows_the_unsaved_scenario_to_its_result_and_leaves_it_untouched(designer):
    rename_west(designer)
    edited = designer.scenario
    designer.press("F5")
    screen = designer.window.play_screen
    designer.choose("Speed", "To the end")
    designer.wait_until(screen.result.text)
    assert screen.result.text() == result_sentence(edited, play(edited, seed=1))
    assert "claims Middle." in screen.log.toPlainText()
    assert screen.map_view.picture.areas["middle"].owner is not None
    designer.press("Esc")
    assert designer.window.play_screen is None
    assert designer.scenario is edited
    assert designer.canvas.picture.areas["middle"].owner is None


def test_a_paused_game_stands_still_and_steps_one_move_at_a_time(user):
    user.open(library.load(library.templates()["classic"]))
    user.press("F5")
    log = user.window.play_screen.log
    user.wait_until(log.toPlainText)
    user.click("Pause")
    paused = log.toPlainText()
    user.choose("Speed", "To the end")
    user.qtbot.wait(150)
    assert log.toPlainText() == paused
    user.click("Step")
    user.wait_until(lambda: log.toPlainText() != paused)
    stepped = log.toPlainText()
    user.qtbot.wait(150)
    assert log.toPlainText() == stepped
    assert not user.window.play_screen.result.text()
