"""Showing, panning and zooming the map."""

import pytest
import shapely
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QNativeGestureEvent, QPalette, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from editor.canvas.map_view import MapView
from editor.drawing.paths import painting
from editor.drawing.picture import MapPicture
from tests.editor.drawing.scenes import archipelago, army, differing, pixels, scene

LEFT, MIDDLE, RIGHT = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.MiddleButton,
    Qt.MouseButton.RightButton,
)
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Recording(MapView):
    def __init__(self):
        super().__init__()
        self.calls = []

    def pressed(self, event):
        self.calls.append("pressed")

    def moved(self, event):
        self.calls.append("moved")

    def released(self, event):
        self.calls.append("released")

    def paint_overlay(self, painter):
        painter.fillRect(QRectF(20, 20, 10, 10), QColor("magenta"))


@pytest.fixture
def show(qtbot):
    def shown(scenario, view_class=MapView):
        view = view_class()
        qtbot.addWidget(view)
        view.resize(701, 450)
        view.set_picture(MapPicture(scenario))
        view.show()
        view.settle()
        return view

    return shown


def frame(view):
    return view.grab().toImage()


def drag(qtbot, view, button):
    qtbot.mousePress(view, button, pos=QPoint(300, 200))
    qtbot.mouseMove(view, QPoint(340, 230))
    qtbot.mouseRelease(view, button, pos=QPoint(340, 230))


def test_it_stays_fitted_until_it_is_moved(show):
    view = show(archipelago())
    view.resize(1200, 900)
    assert view.visible_rect().contains(QRectF(0, 0, 1000, 600))
    assert view.visible_rect().width() < 1050
    view.scroll_by(5, 0)
    scale = view.scale
    view.resize(500, 400)
    assert view.scale == scale


def test_the_wheel_zooms_about_the_pointer(show, qtbot):
    view, spot = show(archipelago()), QPointF(500, 120)
    before, scale = view.to_map(spot), view.scale
    turn = QPoint(), QPoint(0, 360), Qt.MouseButton.NoButton, NO_KEYS, Qt.ScrollPhase.NoScrollPhase
    with qtbot.waitSignal(view.view_changed):
        QApplication.sendEvent(view, QWheelEvent(spot, spot, *turn, False))
    assert view.scale > 1.5 * scale
    assert view.to_map(spot) == pytest.approx(before, abs=2)


def test_pinching_zooms(show):
    view, spot = show(archipelago()), QPointF(100, 100)
    scale = view.scale
    pinch = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice(), 2
    QApplication.sendEvent(view, QNativeGestureEvent(*pinch, spot, spot, spot, 0.3, QPointF()))
    assert view.scale > 1.2 * scale


def test_zoom_and_scrolling_have_limits(show):
    view = show(archipelago())
    view.zoom_by(1e9)
    assert view.visible_rect().width() > 10
    view.zoom_by(1e-12)
    assert view.visible_rect().width() < 2500
    view.scroll_by(1e6, 1e6)
    assert view.visible_rect().intersects(QRectF(0, 0, 1000, 600))


@pytest.mark.parametrize(
    ("view_class", "button"), [(MapView, LEFT), (Recording, MIDDLE), (Recording, RIGHT)]
)
def test_dragging_pans(show, qtbot, view_class, button):
    view = show(archipelago(), view_class)
    held = view.to_map(QPointF(300, 200))
    with qtbot.assertNotEmitted(view.context_requested):
        drag(qtbot, view, button)
    assert view.to_screen(held).toTuple() == pytest.approx((340, 230), abs=1)
    assert view.cursor().shape() == Qt.CursorShape.ArrowCursor


def test_the_left_button_goes_to_the_subclass_unless_space_is_held(show, qtbot):
    view = show(archipelago(), Recording)
    before = view.visible_rect()
    drag(qtbot, view, LEFT)
    assert view.calls == ["pressed", "moved", "released"]
    assert view.visible_rect() == before
    qtbot.keyPress(view, Qt.Key.Key_Space)
    drag(qtbot, view, LEFT)
    assert len(view.calls) == 3
    assert view.visible_rect() != before
    qtbot.keyRelease(view, Qt.Key.Key_Space)
    drag(qtbot, view, LEFT)
    assert len(view.calls) == 6


def test_a_right_click_asks_for_a_menu(show, qtbot):
    view = show(archipelago())
    with qtbot.waitSignal(view.context_requested) as asked:
        qtbot.mouseClick(view, RIGHT, pos=QPoint(50, 60))
    assert asked.args == [QPointF(50, 60)]


def test_zooming_to_a_speck_centres_it_at_a_sensible_scale(show):
    view = show(archipelago())
    view.zoom_to(QRectF(850, 200, 0, 0))
    assert view.visible_rect().center().toTuple() == pytest.approx((850, 200), abs=1)
    assert 200 < view.visible_rect().width() < 500


def test_reveal_pans_only_to_what_is_out_of_sight(show):
    view = show(archipelago())
    view.zoom_by(3)
    before = view.visible_rect()
    view.reveal(QRectF(520, 310, 20, 20))
    assert view.visible_rect() == before
    view.reveal(QRectF(900, 50, 20, 20))
    assert view.visible_rect().contains(QRectF(900, 50, 20, 20))


def test_a_wrapping_map_scrolls_without_end_and_shows_no_seam(show):
    view = show(scene({"land": shapely.box(0, 0, 1000, 600)}, wrap_x=True))
    view.zoom_by(1.37)
    view.scroll_by(5500 * view.scale, 0)
    view.settle()
    assert view.to_map(QPointF(340, 100))[0] == pytest.approx(990, abs=2)
    assert view.to_screen((10, 300)).x() - view.to_screen((990, 300)).x() == pytest.approx(
        20 * view.scale, abs=1
    )
    row = pixels(frame(view))[100]
    assert (row == row[0]).all()


def test_the_overlay_is_painted_on_every_copy(show):
    view = show(archipelago(wrap_x=True), Recording)
    view.zoom_by(0.5)
    view.settle()
    marked = (pixels(frame(view)) == (255, 0, 255)).all(axis=2).any(axis=0)
    assert (marked[1:] & ~marked[:-1]).sum() == 2


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_what_is_hit_is_what_is_drawn_at_any_display_scale(show, monkeypatch, ratio):
    monkeypatch.setattr(MapView, "devicePixelRatioF", lambda _: ratio)
    land, areas = {"land": shapely.box(0, 0, 1000, 600)}, {"land": {"label_at": (50, 50)}}
    images = []
    for forces in ({}, army("land", 1)):
        view = show(scene(land, areas, forces=forces))
        view.zoom_by(1.7)
        view.settle()
        image = frame(view).scaled(view.size() * ratio)
        image.setDevicePixelRatio(ratio)
        with painting(image) as painter:
            view.render(painter, QPoint())
        images.append(image)
    rows, columns = differing(*images).nonzero()
    first, last = (QPointF(end(columns), end(rows)) / ratio for end in (min, max))
    inward = QPointF(3, 3)
    hits = [
        view.picture.piece_at(view.to_map(spot), view.scale)
        for spot in (first + inward, last - inward, first - inward, last + inward)
    ]
    assert list(map(bool, hits)) == [True, True, False, False]


def changed_area(scenario, area_id, **changes):
    return scenario.changed(
        areas=scenario.areas | {area_id: scenario.areas[area_id].changed(**changes)}
    )


EDITS = {
    "owner": lambda before: changed_area(before, "west", owner="blue"),
    "kind": lambda before: changed_area(before, "atoll", kind="sea"),
    "name": lambda before: changed_area(before, "speck", name="A Much Longer Name"),
    "forces": lambda before: before.changed(forces=army("east", 5)),
    "link": lambda before: before.changed(links={"way": {"between": ["speck", "crescent"]}}),
    "shape": lambda before: before.changed(
        shapes=before.shapes | {"east": shapely.box(400, 420, 600, 500)}
    ),
    "sheet": lambda before: before.changed(map={"width": 1200, "height": 700}),
    "everything": lambda _: scene({}, wrap_x=True),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_change_is_right_in_the_very_next_frame(show, edit):
    before = archipelago(wrap_x=True)
    after = EDITS[edit](before)
    view = show(before)
    earlier = frame(view)
    view.set_picture(MapPicture(after))
    assert differing(frame(view), earlier).any()
    assert not differing(frame(view), frame(show(after))).any()


def test_a_change_shows_at_once_in_the_middle_of_a_zoom(show):
    view = show(archipelago())
    view.zoom_by(1.1)
    view.set_picture(MapPicture(changed_area(view.picture.scenario, "crescent", owner="blue")))
    colour = frame(view).pixelColor(view.to_screen((300, 300)).toPoint())
    assert colour.blue() > colour.red()


def test_tiles_sharpen_by_themselves_after_a_zoom(show, qtbot):
    view, settled = show(archipelago()), show(archipelago())
    view.zoom_by(2.5)
    settled.zoom_by(2.5)
    settled.settle()
    wanted = frame(settled)
    assert differing(frame(view), wanted).any()
    qtbot.waitUntil(lambda: frame(view) == wanted)


def test_the_surround_follows_the_palette(show):
    view = show(archipelago())
    view.setPalette(QPalette(QColor("#202020")))
    assert frame(view).pixelColor(2, 2).lightness() < 50


def test_the_legend_comes_and_goes_in_a_bottom_corner(show):
    view = show(archipelago())
    plain = frame(view)
    view.set_legend_visible(True)
    assert differing(frame(view), plain).any(axis=1).nonzero()[0].min() > 350
    view.set_legend_visible(False)
    assert frame(view) == plain
