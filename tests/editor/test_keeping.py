"""Work survives crashes, faults, full disks and other programs."""

import errno
import os
import shutil

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.application import FaultReporter
from editor.keeping.recovery import DISCARD, LATER, RECOVER
from editor.play.opening import table_for
from editor.window import MainWindow
from engine import library
from engine.play.sitting import HUMAN, Sitting
from model.files.copies import backups_of, copies_in
from model.files.home import own_folder
from tests.editor.driving import User


@pytest.fixture
def path(valley_file, tmp_path):
    return shutil.copy(valley_file, tmp_path / "valley.yaml")


@pytest.fixture
def owner(user, path):
    """A user who has a file of their own open."""
    user.window.files.open(path)
    user.design.home_file.timer.setInterval(10)
    return user


def rename_west(user, name="Łódź"):
    user.click_map("west")
    user.fill("Name", name)


def with_answer(text):
    def answer(box):
        (button,) = (each for each in box.buttons() if each.text() == text)
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    return answer


def edit_outside(path, old="name: East", new="name: Orient"):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def names(scenario):
    return scenario.areas["west"].name, scenario.areas["east"].name


@pytest.fixture
def after_a_crash(user, qtbot, tmp_path):
    """Leaves the files of the user's window as a killed editor would, and starts another."""

    def restart(*answers):
        user.window.recovery.keep_now()
        for kept in list(own_folder("recovery").iterdir()):
            if kept.suffix != ".lock":
                shutil.copy(kept, kept.with_stem("crashed"))
        window = MainWindow(QSettings(str(tmp_path / "other.ini"), QSettings.Format.IniFormat))
        window.show()
        windows.append(window)
        survivor = User(qtbot, window)
        unanswered = survivor.answering(*map(with_answer, answers))
        window.recovery.offer()
        assert not unanswered
        return survivor

    windows = []
    yield restart
    for window in windows:
        window.show_start_screen()
        window.close()
        window.deleteLater()


def crashed_copies():
    return list(own_folder("recovery").glob("crashed.*"))


def test_unsaved_work_is_recovered_for_its_own_file(owner, after_a_crash, path):
    rename_west(owner)
    survivor = after_a_crash(RECOVER)
    assert survivor.scenario == owner.scenario
    assert (survivor.document.path, survivor.document.is_modified) == (path, True)
    assert not crashed_copies()
    assert survivor.window.recovery.path.is_file()


@pytest.mark.parametrize(("answer", "is_kept"), [(DISCARD, False), (LATER, True)])
def test_a_recovery_copy_goes_only_when_the_designer_says_so(owner, after_a_crash, answer, is_kept):
    rename_west(owner)
    assert after_a_crash(answer).window.workspace is None
    assert bool(crashed_copies()) == is_kept


def test_an_unsaved_game_is_recovered(designer, after_a_crash):
    sitting = Sitting.start(designer.scenario, 1, {"red": HUMAN, "blue": HUMAN})
    designer.window.show_game(table_for(sitting))
    table = designer.window.play_screen.table
    table.has_unsaved_work = True
    recovered = after_a_crash(RECOVER).window.play_screen.table
    assert (recovered.seats, recovered.path) == (table.seats, None)
    assert recovered.sitting.game.position == table.sitting.game.position


def test_a_game_that_has_just_been_saved_leaves_no_copy(designer, tmp_path):
    sitting = Sitting.start(designer.scenario, 1, {"red": HUMAN, "blue": HUMAN})
    designer.window.show_game(table_for(sitting, tmp_path / "game.jsonl"))
    recovery = designer.window.recovery
    designer.window.play_screen.table.has_unsaved_work = True
    recovery.keep_now()
    assert list(recovery.path.parent.glob("*.jsonl"))
    designer.press("Ctrl+S")
    assert not list(recovery.path.parent.glob("*.jsonl"))


def test_autosave_follows_the_edits_and_leaves_nothing_once_they_are_saved(owner):
    recovery = owner.window.recovery
    recovery.timer.setInterval(10)
    rename_west(owner)
    owner.window.files.show(owner.scenario.changed(name="Second"))
    rename = owner.scenario.changed(name="Third")
    owner.document.edit("Rename", lambda _: rename)
    owner.wait_until(lambda: [each.name for each in copies_in(recovery.path.parent)] == ["Third"])
    owner.press("Ctrl+Z")
    owner.wait_until(lambda: not recovery.path.exists())


def test_a_fault_is_shown_keeps_a_copy_and_leaves_the_editor_running(owner):
    rename_west(owner)
    FaultReporter(owner.window).report(KeyError, KeyError("<b>x"), None)
    box = QApplication.activeModalWidget()
    assert "recovery copy" in box.text()
    assert owner.window.recovery.path.is_file()
    box.close()
    owner.settle()
    owner.press("Ctrl+S")
    assert not owner.document.is_modified


def test_a_full_disk_leaves_the_file_and_offers_another_place(owner, path, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def free_some_space(box):
        assert "No space left" in box.text()
        assert path.read_bytes() == before
        monkeypatch.setattr(os, "fsync", sync)
        with_answer("Save elsewhere…")(box)

    before, sync = path.read_bytes(), os.fsync
    rename_west(owner)
    monkeypatch.setattr(os, "fsync", full)
    owner.answering(free_some_space, owner.with_file(tmp_path / "other"))
    owner.press("Ctrl+S")
    assert names(library.load(tmp_path / "other.yaml")) == ("Łódź", "East")
    assert not list(tmp_path.glob(".*.tmp"))


def test_a_read_only_file_is_not_replaced_until_it_can_be(owner, path):
    def unlock(box):
        assert "read-only" in box.text()
        path.chmod(0o644)
        with_answer("Try again")(box)

    path.chmod(0o444)
    rename_west(owner)
    unanswered = owner.answering(unlock)
    owner.press("Ctrl+S")
    assert not unanswered
    assert names(library.load(path)) == ("Łódź", "East")


def test_a_clean_document_reloads_by_itself_and_that_can_be_undone(owner, path):
    edit_outside(path)
    owner.wait_until(lambda: names(owner.scenario) == ("West", "Orient"))
    assert not owner.document.is_modified
    owner.press("Ctrl+Z")
    assert names(owner.scenario) == ("West", "East")


def test_a_file_that_is_broken_outside_is_not_reloaded(owner, path):
    edit_outside(path, "name: East", "nmae: East")
    owner.wait_until(lambda: "did you mean “name”" in owner.notice)
    assert names(owner.scenario) == ("West", "East")


def test_a_file_that_goes_leaves_unsaved_work(owner, path):
    path.unlink()
    owner.wait_until(lambda: owner.document.is_modified)
    owner.press("Ctrl+S")
    assert library.load(path) == owner.scenario


@pytest.mark.parametrize(
    ("answer", "in_editor", "on_disk"),
    [
        ("Replace it", ("Łódź", "East"), ("Łódź", "East")),
        ("Load it", ("West", "Orient"), ("West", "Orient")),
        ("Cancel", ("Łódź", "East"), ("West", "Orient")),
    ],
)
def test_changes_on_both_sides_are_put_to_the_designer(owner, path, answer, in_editor, on_disk):
    rename_west(owner)
    edit_outside(path)
    owner.answering(with_answer(answer))
    owner.press("Ctrl+S")
    assert (names(owner.scenario), names(library.load(path))) == (in_editor, on_disk)
    assert len(backups_of(path)) == (answer == "Replace it")


def test_a_backup_is_previewed_and_restored_as_an_edit(owner, path):
    for name in ("First", "Second"):
        rename_west(owner, name)
        owner.press("Ctrl+S")
    owner.menu("File", "Restore a Backup…")
    dialog = QApplication.activeModalWidget()
    QTest.keyClick(dialog.moments, Qt.Key.Key_Down)
    owner.wait_until(lambda: "West" in dialog.changes.toPlainText())
    owner.click("Restore", dialog)
    assert (names(owner.scenario)[0], names(library.load(path))[0]) == ("West", "Second")
    owner.press("Ctrl+Z")
    assert not owner.document.is_modified
