"""Reshaping and subdividing with a live preview."""

import pytest
from PySide6.QtWidgets import QToolButton

from editor.dialogs import previews
from editor.dialogs.recut import recut
from tests.model.starts.worlds import world


def previewed(user):
    user.wait_until(lambda: user.canvas.tool.outcome)
    return user.canvas.picture.scenario


@pytest.fixture
def roughener(designer):
    designer.click_map("middle")
    previews.reshape(designer.canvas, "roughen")
    return designer


def test_the_slider_changes_the_preview_and_apply_is_one_undo_step(roughener, valley):
    mild = previewed(roughener)
    roughener.find("Strength slider").setFocus()
    roughener.press("End")
    strong = previewed(roughener)
    lengths = [each.shapes["middle"].length for each in (valley, mild, strong)]
    assert lengths == sorted(set(lengths))
    assert roughener.scenario is valley
    roughener.click("Apply")
    assert roughener.scenario is strong
    assert roughener.document.history.count() == 1
    assert roughener.document.history.undoText() == "Roughen borders"
    assert roughener.canvas.tool is roughener.design.tools["select"]


def escape_from_the_slider(user):
    user.find("Strength slider").setFocus()
    user.press("Esc")


@pytest.mark.parametrize(
    "leave",
    [
        lambda user: user.click("Cancel"),
        lambda user: user.press("Esc"),
        lambda user: user.press("D"),
        escape_from_the_slider,
    ],
)
def test_leaving_shows_the_map_as_it_was(roughener, valley, leave):
    previewed(roughener)
    leave(roughener)
    assert roughener.canvas.picture.scenario is roughener.scenario is valley
    assert not roughener.find_all("Apply")


def test_picking_areas_for_a_form_ends_the_preview_for_good(roughener):
    switch = QToolButton(roughener.window, checkable=True)
    roughener.canvas.pick_areas(switch, lambda area_id: None, many=True)
    switch.click()
    roughener.press("Esc")
    assert roughener.canvas.tool is roughener.design.tools["select"]


def test_enter_waits_for_the_result(designer, valley):
    previews.reshape(designer.canvas, "roughen")
    designer.press("Return")
    designer.wait_until(lambda: designer.scenario is not valley)
    assert all(designer.scenario.shapes[key] != valley.shapes[key] for key in valley.shapes)


def test_the_preview_follows_the_selection_and_other_edits(roughener, valley):
    roughener.click_map("west")
    assert previewed(roughener).shapes["east"] is valley.shapes["east"]
    roughener.document.edit("Rename", lambda scenario: scenario.changed(name="Later"))
    assert previewed(roughener).name == "Later"


def test_a_refusal_shows_the_real_map_and_applies_nothing(roughener, valley):
    previewed(roughener)
    roughener.choose("Style", "Simplify")
    roughener.wait_until(lambda: roughener.canvas.picture.scenario is valley)
    roughener.click("Apply")
    assert roughener.scenario is valley


def test_a_sea_is_subdivided_by_straight_lines(designer):
    designer.click_map("lake")
    previews.subdivide(designer.canvas)
    designer.fill("Pieces", 3)
    designer.press("Return")
    designer.wait_until(lambda: len(designer.scenario.areas) > 4)
    pieces = designer.document.selected("areas")
    assert [designer.scenario.areas[key].kind for key in pieces] == ["sea"] * 3
    assert all(len(designer.scenario.shapes[key].exterior.coords) < 9 for key in pieces)


@pytest.mark.parametrize(("across", "down"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_the_card_keeps_clear_of_the_selection(user, across, down):
    user.open(world())
    sheet = user.scenario.map
    point = (0.1 + 0.8 * across) * sheet.width, (0.1 + 0.8 * down) * sheet.height
    user.click_map(point)
    previews.subdivide(user.canvas)
    previewed(user)
    assert not user.find("Subdivide", user.canvas).geometry().contains(user.on_screen(point))


def test_another_cut_gives_other_seas(user):
    user.open(world())
    recut(user.canvas)
    first = previewed(user)
    user.click("Another cut")
    assert previewed(user).shapes != first.shapes
