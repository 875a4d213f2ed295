"""The picture under the map is chosen, moved, scaled and removed with the mouse."""

import pytest

from editor.tools.underlay import UnderlayTool
from model.files.images import underlay_content
from tests.editor.driving import SHIFT
from tests.model.geometry.tracing.boards import drawn


def choose(user, button, path):
    user.answering(user.with_file(path))
    user.click(button)


@pytest.fixture
def pictured(designer, tmp_path):
    """A square picture in the middle of the toy map, which is 600 by 400."""
    drawn().scaled(200, 200).save(str(tmp_path / "square.png"))
    designer.canvas.use(UnderlayTool(designer.canvas))
    choose(designer, "Choose a picture…", tmp_path / "square.png")
    designer.wait_until(lambda: designer.scenario.underlay)
    return designer


def place(user):
    underlay = user.scenario.underlay
    return pytest.approx((underlay.left, underlay.top, underlay.width, underlay.height), abs=2)


def test_a_chosen_picture_fits_the_map_and_shows_its_form(pictured):
    assert place(pictured) == (100, 0, 400, 400)
    assert pictured.find("Used for")


def test_a_drag_moves_it_in_one_undo_step_and_escape_cancels(pictured):
    pictured.drag((300, 200), (350, 180))
    assert place(pictured) == (150, -20, 400, 400)
    pictured.canvas.setFocus()
    pictured.drag((300, 200), (100, 100), release=False)
    pictured.press("Escape")
    assert not pictured.canvas.tool.is_busy()
    pictured.press("Ctrl+Z")
    assert place(pictured) == (100, 0, 400, 400)


def test_a_corner_scales_it_and_with_shift_stretches_it(pictured):
    pictured.drag((100, 0), (220, 80))
    assert place(pictured) == (200, 100, 300, 300)
    pictured.drag((200, 100), (50, 200), modifiers=SHIFT)
    assert place(pictured) == (50, 200, 450, 200)
    pictured.click("Fit to the map")
    assert place(pictured) == (100, 0, 400, 400)


def test_a_corner_cannot_be_dragged_past_its_opposite(pictured):
    pictured.drag((500, 400), (20, 5), modifiers=SHIFT)
    assert place(pictured) == (100, 0, 10, 10)


def test_it_is_replaced_by_a_picture_but_not_by_anything_else(pictured, tmp_path):
    (tmp_path / "notes.png").write_text("words", "utf-8")
    choose(pictured, "Replace…", tmp_path / "notes.png")
    pictured.wait_until(lambda: "is not a picture" in pictured.notice)
    drawn().save(str(tmp_path / "wide.png"))
    choose(pictured, "Replace…", tmp_path / "wide.png")
    pictured.wait_until(lambda: pictured.scenario.underlay.file.startswith("wide"))
    assert underlay_content(pictured.scenario) == (tmp_path / "wide.png").read_bytes()


def test_removing_it_can_be_undone_and_redone_under_any_tool(pictured):
    pictured.click("Remove")
    assert (pictured.scenario.underlay, pictured.document.selection) == (None, ())
    pictured.design.use_tool("select")
    pictured.press("Ctrl+Z")
    assert underlay_content(pictured.scenario)
    pictured.document.history.redo()
    assert (pictured.scenario.underlay, pictured.document.selection) == (None, ())
