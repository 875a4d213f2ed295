"""A designer makes a map from a picture, with the mouse and keys."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.wizards.picture import PictureWizard
from model.files.images import underlay_content
from model.geometry.picking import MapIndex
from tests.editor.driving import LEFT, PLAIN
from tests.model.geometry.tracing.boards import PAPER, TRUTH, drawn

IN_THE_WEST = (100, 60)
ON_THE_ISLAND = (450, 310)


@pytest.fixture
def board(tmp_path):
    assert drawn().save(str(tmp_path / "board.png"))
    return tmp_path / "board.png"


@pytest.fixture
def wizard(user):
    user.window.start_screen.wizard_chosen.emit(PictureWizard)
    user.settle()
    return user.window.wizard


def drop(wizard, path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    details = (Qt.DropAction.CopyAction, dragged, LEFT, PLAIN)
    QApplication.sendEvent(wizard, QDragEnterEvent(QPointF(600, 300), *details))
    QApplication.sendEvent(wizard, QDropEvent(QPointF(600, 300), *details))


def spot(wizard, point):
    return wizard.view.to_screen(point).toPoint()


def created(user):
    user.click("Create")
    user.wait_until(lambda: user.window.workspace)
    return user.scenario


def kind_at(scenario, point):
    return scenario.areas[MapIndex(scenario.shapes, scenario.map.frame).area_at(point)].kind


def test_choosing_a_picture_and_creating_is_enough(user, wizard, board):
    user.answering(user.with_file(board))
    user.click("Choose a picture…")
    user.wait_until(lambda: wizard.scenario)
    scenario = created(user)
    assert [area.kind for area in scenario.areas.values()] == [kind for _, kind in TRUTH]
    assert underlay_content(scenario) == board.read_bytes()
    assert {problem.code for problem in user.problems()} <= {"no-capital", "victory-impossible"}


def test_a_click_flips_an_area_for_good_and_a_drag_only_pans(user, wizard, board):
    drop(wizard, board)
    user.wait_until(lambda: wizard.scenario)
    QTest.mouseClick(wizard.view, LEFT, PLAIN, spot(wizard, IN_THE_WEST))
    start = spot(wizard, (500, 100))
    QTest.mousePress(wizard.view, LEFT, PLAIN, start)
    QTest.mouseMove(wizard.view, start + QPoint(40, 0))
    QTest.mouseRelease(wizard.view, LEFT, PLAIN, start + QPoint(40, 0))
    user.fill("Smallest area", 4000)
    user.press("Tab")
    user.click("Keep the picture under the map")
    scenario = created(user)
    kinds = [kind_at(scenario, point) for point in (IN_THE_WEST, (500, 100), ON_THE_ISLAND)]
    assert kinds == ["sea", "land", "sea"]
    assert scenario.underlay is None


def test_a_second_click_flips_an_area_back(user, wizard, board):
    drop(wizard, board)
    user.wait_until(lambda: wizard.scenario)
    for _ in range(2):
        QTest.mouseClick(wizard.view, LEFT, PLAIN, spot(wizard, IN_THE_WEST))
    assert kind_at(created(user), IN_THE_WEST) == "land"


def test_bad_pictures_are_explained_and_a_good_one_can_follow(user, wizard, board, tmp_path):
    user.click("Create")
    assert "Choose a picture" in wizard.notice.text()
    (tmp_path / "notes.png").write_text("words", "utf-8")
    drop(wizard, tmp_path / "notes.png")
    user.wait_until(lambda: "is not a picture" in wizard.notice.text())
    drawn([PAPER] * 6, [PAPER] * 2, line=0).save(str(tmp_path / "blank.png"))
    drop(wizard, tmp_path / "blank.png")
    user.wait_until(lambda: "No borders" in wizard.notice.text())
    drop(wizard, board)
    user.wait_until(lambda: wizard.scenario)
    assert len(created(user).areas) == len(TRUTH)
