"""The real-world wizard, used with mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from editor.wizards.real_world import RealWorldWizard
from tests.editor.driving import LEFT, PLAIN, SHIFT
from tests.model.starts.real_world.soundness import assert_sound, shapes_by_name


@pytest.fixture
def wizard(user):
    user.window.start_screen.wizard_chosen.emit(RealWorldWizard)
    return user.window.wizard


@pytest.fixture
def isles(user, wizard):
    """The wizard, showing the countries of the British Isles."""
    user.choose("Place", "British Isles")
    user.choose("Divide into", "Countries")
    ready(user)
    return wizard


def ready(user):
    user.wait_until(lambda: user.window.wizard.scenario)
    return user.window.wizard.scenario


def spot(wizard, area_id):
    return wizard.view.to_screen(wizard.view.picture.anchor(area_id)).toPoint()


def drag(widget, start, end, modifiers=PLAIN):
    QTest.mousePress(widget, LEFT, modifiers, start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, modifiers, end)


def test_create_alone_gives_europe(user, wizard):
    user.click("Create")
    user.wait_until(lambda: user.window.document)
    assert user.scenario.name == "Europe"
    assert_sound(user.scenario)


def test_brushing_gives_provinces_away_and_can_be_undone_and_redone(user, isles):
    before = isles.scenario
    user.click("Brush")
    drag(isles.view, spot(isles, "ireland"), spot(isles, "britain"))
    brushed = ready(user)
    assert brushed.shapes["ireland"].area > before.shapes["ireland"].area
    isles.view.setFocus()
    user.press("Ctrl+Z")
    assert ready(user) == before
    user.click("Redo")
    assert ready(user) == brushed


def test_shift_brushes_a_new_area_and_escape_drops_a_stroke(user, isles):
    before, start = isles.scenario, spot(isles, "ireland")
    user.click("Brush")
    QTest.mousePress(isles.view, LEFT, SHIFT, start)
    QTest.keyClick(isles.view, Qt.Key.Key_Escape)
    QTest.mouseRelease(isles.view, LEFT, SHIFT, start)
    assert isles.scenario is before
    drag(isles.view, start, start, SHIFT)
    assert len(shapes_by_name(ready(user), "land")) == len(shapes_by_name(before, "land")) + 1


def test_a_click_magnifies_and_the_strength_can_then_be_changed(user, isles):
    plain = isles.scenario.shapes["ireland"].area
    user.click("Magnify")
    QTest.mouseClick(isles.view, LEFT, PLAIN, spot(isles, "ireland"))
    magnified = ready(user).shapes["ireland"].area
    user.fill("Strength %", 120)
    user.press("Return")
    assert plain < ready(user).shapes["ireland"].area < magnified


def test_the_seas_are_counted_and_recut(user, isles):
    user.fill("Sea zones", 9)
    user.press("Return")
    before = shapes_by_name(ready(user), "sea")
    user.click("Recut the seas")
    after = shapes_by_name(ready(user), "sea")
    assert len(before) == len(after) == 9
    assert before != after


def test_a_box_dragged_over_open_sea_is_refused(user, isles):
    world = isles.world
    drag(world, world.to_screen(-18, 50).toPoint(), world.to_screen(-15, 53).toPoint())
    user.wait_until(lambda: "only open sea" in isles.status.text())
    assert isles.places.currentIndex() == -1


def test_the_world_gets_more_areas_unless_a_number_was_chosen(user, wizard):
    usual = wizard.form.settings.land_areas
    user.choose("Place", "The whole world")
    assert wizard.form.settings.land_areas > usual
    user.fill("Land areas", 30)
    user.press("Return")
    user.choose("Place", "Europe")
    assert wizard.form.settings.land_areas == 30


def test_the_preview_has_the_focus_and_back_leaves_an_untouched_map_at_once(user, wizard):
    user.settle()
    assert wizard.view.hasFocus()
    user.click("Back")
    assert user.window.wizard is None


def test_back_and_quitting_ask_before_dropping_a_lens(user, isles):
    user.click("Magnify")
    QTest.mouseClick(isles.view, LEFT, PLAIN, spot(isles, "ireland"))
    ready(user)
    assert len(isles.preview.lenses) == 1
    answers = QMessageBox.StandardButton
    user.answering(*map(user.with_button, (answers.Cancel, answers.Cancel, answers.Discard)))
    user.press("Ctrl+Q")
    user.click("Back")
    assert user.window.wizard is isles
    user.click("Back")
    assert user.window.wizard is None
