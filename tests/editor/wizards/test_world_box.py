"""The box on the small world map is drawn, moved and resized with the mouse and keys."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.wizards.world_box import WorldBox
from model.starts.places import PLACES
from tests.editor.driving import LEFT, PLAIN, SHIFT


@pytest.fixture
def world(qtbot):
    made = WorldBox()
    qtbot.addWidget(made)
    made.setFixedWidth(316)
    made.show()
    made.set_box((0, 0, 40, 30))
    return made


def drag(world, start, end, release=True):
    QTest.mousePress(world, LEFT, PLAIN, world.to_screen(*start).toPoint())
    QTest.mouseMove(world, world.to_screen(*end).toPoint())
    if release:
        QTest.mouseRelease(world, LEFT, PLAIN, world.to_screen(*end).toPoint())


@pytest.mark.parametrize(
    ("start", "end", "box"),
    [
        ((-5, -5), (-20, 20), (-20, -5, -5, 20)),
        ((20, 15), (30, 10), (10, -5, 50, 25)),
        ((40, 15), (50, 20), (0, 0, 50, 30)),
        ((0, 30), (10, 20), (10, 0, 40, 20)),
    ],
    ids=["new", "moved", "side", "corner"],
)
def test_a_drag_changes_the_box(qtbot, world, start, end, box):
    with qtbot.waitSignal(world.changed):
        drag(world, start, end)
    assert world.box == pytest.approx(box, abs=0.5)


def test_a_click_or_an_escaped_drag_changes_nothing(qtbot, world):
    with qtbot.assertNotEmitted(world.changed):
        drag(world, (-9, -5), (-9, -5))
        drag(world, (20, 15), (30, 10), release=False)
        QTest.keyClick(world, Qt.Key.Key_Escape)
        QTest.mouseRelease(world, LEFT)
    assert world.box == (0, 0, 40, 30)


def test_a_box_can_cross_the_date_line(world):
    world.set_box((135, 0, 175, 30))
    drag(world, (155, 15), (175, 15))
    assert world.box == pytest.approx((155, 0, 195, 30), abs=0.5)


def test_the_keys_move_and_resize_it(world):
    QTest.keyClick(world, Qt.Key.Key_Right)
    QTest.keyClick(world, Qt.Key.Key_Up, SHIFT)
    assert world.box == (4, 0, 44, 33)


def test_the_wheel_zooms_about_the_pointer(world):
    held, other = world.to_screen(10, 10), world.to_screen(20, 10)
    wheel = QWheelEvent(
        held,
        QPointF(),
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        PLAIN,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(world, wheel)
    assert world.to_screen(10, 10).toTuple() == pytest.approx(held.toTuple())
    assert world.to_screen(20, 10).x() > other.x()


def test_every_favourite_place_is_taken_as_it_is(world):
    for box in PLACES.values():
        world.set_box(box)
        assert world.box == box
