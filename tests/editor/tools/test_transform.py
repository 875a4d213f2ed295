"""The Transform tool, through the mouse and the keyboard."""

import pytest
from PySide6.QtCore import QPoint

from editor.dialogs.long_edit import LongEdit
from editor.tools.transform import TransformTool
from model.edits.values import set_value
from model.geometry.faults import find_faults
from tests.editor.driving import SHIFT
from tests.model.edits.islands import LAYOUTS, flower_at, stubbornness, with_flower, with_island

PIXEL = 2


def take_up(user, scenario, area_ids):
    user.open(scenario)
    user.canvas.use(TransformTool(user.canvas))
    user.document.select_items("areas", area_ids)
    user.canvas.setFocus()
    user.settle()


def done(user):
    user.wait_until(lambda: not LongEdit.of(user.canvas).is_busy)
    assert find_faults(user.scenario.shapes, user.scenario.map.frame) == ()
    return user.scenario


def isle_lies_at(user, *bounds):
    return done(user).shapes["isle"].bounds == pytest.approx(bounds, abs=PIXEL)


@pytest.fixture
def mover(user, valley):
    take_up(user, with_island(valley), ["isle", "cape"])
    return user


def test_a_drag_inside_the_box_moves_as_one_undo_step(mover):
    before = mover.scenario
    mover.drag((100, 300), (300, 320))
    assert isle_lies_at(mover, 260, 290, 320, 350)
    mover.press("Ctrl+Z")
    assert mover.scenario is before


def test_shift_moves_straight(mover):
    mover.drag((100, 300), (300, 320), modifiers=SHIFT)
    assert isle_lies_at(mover, 260, 270, 320, 330)


def test_a_corner_scales_about_the_opposite_one(mover):
    mover.drag((160, 330), (260, 390))
    assert isle_lies_at(mover, 60, 270, 180, 390)


def test_shift_stretches_freely(mover):
    mover.drag((160, 330), (260, 330), modifiers=SHIFT)
    assert isle_lies_at(mover, 60, 270, 180, 330)


def test_the_top_handle_turns_and_shift_snaps(mover):
    mover.drag(mover.on_screen((110, 270)) - QPoint(0, 26), (200, 305), modifiers=SHIFT)
    assert done(mover).shapes["isle"].bounds == (80, 250, 140, 310)


@pytest.mark.parametrize(
    ("mode", "bounds"),
    [
        ("Mirror left–right", (100, 270, 160, 330)),
        ("90° right", (80, 250, 140, 310)),
        ("90° left", (80, 290, 140, 350)),
    ],
)
def test_the_bar_mirrors_and_turns(mover, mode, bounds):
    mover.click(mode)
    assert isle_lies_at(mover, *bounds)


def test_escape_drops_the_drag(mover):
    before = mover.scenario
    mover.drag((100, 300), (300, 320), release=False)
    mover.press("Esc")
    mover.click_map((300, 320))
    assert done(mover) is before


def test_a_drop_on_other_land_is_refused_by_name(mover):
    before = mover.scenario
    mover.drag((100, 300), (100, 100))
    assert done(mover) is before
    assert "“Isle” would lie on “West”" in mover.notice


def test_a_click_selects_what_to_move(mover):
    mover.click_map((150, 280))
    mover.drag((140, 290), (340, 290))
    assert done(mover).shapes["cape"].bounds[0] == pytest.approx(320, abs=PIXEL)
    assert isle_lies_at(mover, 60, 270, 120, 330)


def test_an_edit_made_meanwhile_is_not_overwritten(mover):
    mover.canvas.tool.modes()[0].choose()
    mover.document.edit("Rename", lambda scenario: scenario.changed(name="Later"))
    assert done(mover).name == "Later"
    assert "changed meanwhile" in mover.notice


def test_a_drag_over_the_seam_leaves_parts_on_both_sides(user, valley):
    take_up(user, set_value(with_island(valley), ("map", "wrap_x"), True), ["isle"])
    user.canvas.scroll_by(-300, 0)
    user.drag((90, 300), (0, 300))
    assert len(done(user).shapes["isle"].geoms) == 2


def test_hexes_are_dragged_and_turned_by_their_contents(user, valley):
    scenario, flower = with_flower(valley, LAYOUTS[0])
    take_up(user, scenario, flower)
    user.drag(*map(scenario.grid.lattice.centre, [(3, 3), (8, 6)]))
    done(user)
    user.click("60° right")
    assert stubbornness(done(user), flower_at(scenario, (8, 6))) == [0, 6, 1, 2, 3, 4, 5]
    assert user.scenario.shapes == scenario.shapes
