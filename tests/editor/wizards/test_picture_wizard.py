"""A designer makes a map from a picture, with the mouse and keys."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from editor.drawing.paths import painting
from editor.wizards.picture import PictureWizard
from model.adjacency import neighbours
from model.files.images import underlay_content
from model.geometry.picking import MapIndex
from tests.bare_maps import NOT_SET_UP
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
    assert {problem.code for problem in user.problems()} <= NOT_SET_UP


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


def test_a_third_click_turns_an_area_back(user, wizard, board):
    drop(wizard, board)
    user.wait_until(lambda: wizard.scenario)
    for _ in range(3):
        QTest.mouseClick(wizard.view, LEFT, PLAIN, spot(wizard, IN_THE_WEST))
    assert kind_at(created(user), IN_THE_WEST) == "land"


def test_bad_pictures_are_explained_and_a_good_one_can_follow(user, wizard, board, tmp_path):
    user.click("Create")
    assert "Choose a picture" in wizard.status.text()
    (tmp_path / "notes.png").write_text("words", "utf-8")
    drop(wizard, tmp_path / "notes.png")
    user.wait_until(lambda: "is not a picture" in wizard.status.text())
    drawn([PAPER] * 6, [PAPER] * 2, line=0).save(str(tmp_path / "blank.png"))
    drop(wizard, tmp_path / "blank.png")
    user.wait_until(lambda: "No borders" in wizard.status.text())
    drop(wizard, board)
    user.wait_until(lambda: wizard.scenario)
    assert len(created(user).areas) == len(TRUTH)


def test_a_second_click_makes_margin_and_back_asks_before_dropping_it(user, wizard, board):
    drop(wizard, board)
    user.wait_until(lambda: wizard.scenario)
    for _ in range(2):
        QTest.mouseClick(wizard.view, LEFT, PLAIN, spot(wizard, IN_THE_WEST))
    user.answering(user.with_button(QMessageBox.StandardButton.Cancel))
    user.click("Back")
    assert sum(area.scenery for area in created(user).areas.values()) == 1


def test_a_refusal_is_shown_once(user, wizard):
    user.click("Create")
    texts = [each.text() for each in wizard.findChildren(QLabel) if each.isVisible()]
    assert texts.count("Choose a picture first.") == 1


@pytest.mark.parametrize(("left", "right"), [(0, 0), (0, 50), (30, 40)])
def test_a_wrapping_board_loses_its_side_margins_and_joins_up(user, wizard, tmp_path, left, right):
    board = drawn()
    picture = QImage(left + board.width() + right, board.height(), QImage.Format.Format_RGB32)
    picture.fill(QColor("black"))
    with painting(picture) as painter:
        painter.drawImage(left, 0, board)
    assert picture.save(str(tmp_path / "world.png"))
    drop(wizard, tmp_path / "world.png")
    user.click("Wraps east to west")
    user.wait_until(lambda: wizard.scenario)
    scenario = created(user)
    assert scenario.map.width == pytest.approx(board.width(), abs=6)
    assert scenario.underlay.left == pytest.approx(-left, abs=3)
    index = MapIndex(scenario.shapes, scenario.map.frame)
    west, east = (index.area_at((across, 60)) for across in (1, scenario.map.width - 1))
    assert east in neighbours(scenario)[west]
    assert {problem.code for problem in user.problems()} <= NOT_SET_UP
