"""The small map in the corner."""

import pytest
from PySide6.QtCore import QPoint, Qt

from editor.canvas.minimap import Minimap
from model.edits.values import set_value

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def minimap(designer):
    card = Minimap(designer.canvas)
    card.show()
    designer.canvas.zoom_by(4)
    return card


def test_clicking_and_dragging_go_there_and_select_nothing(qtbot, designer, minimap):
    sheet, canvas = designer.scenario.map, designer.canvas

    def shares():
        centre = canvas.visible_rect().center()
        return centre.x() / sheet.width, centre.y() / sheet.height

    qtbot.mousePress(minimap, LEFT, pos=QPoint(minimap.width() // 4, minimap.height() // 2))
    assert shares() == pytest.approx((0.25, 0.5), abs=0.03)
    qtbot.mouseMove(minimap, QPoint(minimap.width() * 3 // 4, minimap.height() // 4))
    assert shares() == pytest.approx((0.75, 0.25), abs=0.03)
    qtbot.mouseRelease(minimap, LEFT)
    assert designer.document.selection == ()


def test_it_keeps_to_its_corner(designer, minimap):
    designer.window.resize(1500, 900)
    designer.settle()
    assert 0 < designer.canvas.width() - minimap.geometry().right() < 16


def test_it_follows_the_view_and_the_map(qtbot, designer, minimap):
    def changes_after(action):
        before = minimap.grab().toImage()
        action()
        qtbot.waitUntil(lambda: minimap.grab().toImage() != before)

    changes_after(lambda: None)
    changes_after(lambda: designer.canvas.scroll_by(200, 0))
    flooded = set_value(designer.scenario, ("areas", "west", "kind"), "sea")
    changes_after(lambda: designer.document.edit("Flood", lambda _: flooded))
