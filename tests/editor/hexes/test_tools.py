import itertools

import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.dialogs.grid import renumber_hexes, resize_grid
from editor.drawing.tints import hex_ground
from editor.tools.hexside import HexsideTool
from model.hexes.index import hex_index
from tests.editor.driving import LEFT, PLAIN, SHIFT
from tests.model.hexes.grids import LAYOUTS, ends_of, grid_map, groups, sides_with

WALL = {(7, row): "forest" for row in range(8)} | {(0, 0): "sea"}


@pytest.fixture
def lattice(user):
    user.open(grid_map(12, 8, LAYOUTS[3], 80, WALL))
    return user.scenario.grid.lattice


def flick(user, start, end):
    """A drag so fast that the window sees only its ends."""
    QTest.mousePress(user.canvas, LEFT, PLAIN, user.on_screen(start))
    QTest.mouseRelease(user.canvas, LEFT, PLAIN, user.on_screen(end))


def blue(user):
    cells = hex_index(user.scenario).cells
    return {cells[key] for key, area in user.scenario.areas.items() if area.owner == "blue"}


def take_brush(user, paint, tip):
    user.press("B")
    user.click(paint, user.design.tabs)
    user.click(tip)


def take_hexside_tool(user):
    user.canvas.use(HexsideTool(user.canvas))
    user.canvas.setFocus()


@pytest.mark.parametrize(("tip", "hexes"), [("Small", 1), ("Medium", 7), ("Large", 19)])
def test_the_brush_has_three_sizes(user, lattice, tip, hexes):
    take_brush(user, "Blue", tip)
    user.click_map(lattice.centre((4, 4)))
    assert len(blue(user)) == hexes


def test_a_fast_stroke_skips_no_hex(user, lattice):
    take_brush(user, "Blue", "Small")
    flick(user, lattice.centre((1, 1)), lattice.centre((10, 6)))
    painted = blue(user)
    touching = [(a, b) for a in painted for b in lattice.neighbours(a) if b in painted]
    assert painted >= {(1, 1), (10, 6)}
    assert groups(touching) == [painted]
    assert user.document.history.count() == 1


def test_a_stroke_of_sea_carries_on_from_the_sea_over_land(user, lattice):
    take_brush(user, "Sea", "Small")
    user.drag(lattice.centre((0, 0)), lattice.centre((0, 2)))
    assert user.scenario.areas["0103"].kind == "sea"


def test_a_flood_is_previewed_and_fills_up_to_other_terrain(user, lattice):
    take_brush(user, "Desert", "Flood fill")
    far = user.on_screen(lattice.centre((1, 6)))
    user.hover(lattice.centre((10, 3)))
    user.canvas.settle()
    unlit = user.canvas.grab().toImage().pixelColor(far)
    user.hover(lattice.centre((4, 4)))
    assert user.canvas.grab().toImage().pixelColor(far) != unlit
    user.click_map(lattice.centre((4, 4)))
    assert sum(area.terrain == "desert" for area in user.scenario.areas.values()) == 7 * 8 - 1


def test_one_drag_draws_a_river_along_the_shortest_run_of_sides_and_shift_erases(user, lattice):
    take_hexside_tool(user)
    ends = lattice.corners((2, 2))[0], lattice.corners((9, 5))[3]
    start, end = map(lattice.position, ends)
    flick(user, start, end)
    sides = sides_with(user.scenario, "river")
    (river,) = groups(ends_of(lattice, sides))
    assert river >= {*ends}
    assert len(sides) == len(lattice.corners_between(*ends)) - 1
    assert user.document.history.count() == 1
    user.drag(*map(lattice.position, lattice.corners_between(*ends)), modifiers=SHIFT)
    assert user.scenario.links == {}


def test_one_drag_draws_a_road_through_the_hexes_that_it_skipped(user, lattice):
    take_hexside_tool(user)
    user.click("Road")
    flick(user, lattice.centre((1, 1)), lattice.centre((9, 6)))
    sides = sides_with(user.scenario, "road")
    assert groups(sides)[0] >= {(1, 1), (9, 6)}
    assert len(sides) == lattice.distance((1, 1), (9, 6))


def test_going_back_shortens_a_railway_and_escape_drops_it(user, lattice):
    take_hexside_tool(user)
    user.click("Railway")
    chain = lattice.cells_between((2, 2), (6, 2))
    user.drag(*map(lattice.centre, [*chain, chain[-2]]))
    assert sides_with(user.scenario, "railway") == set(itertools.pairwise(chain[:-1]))
    before = user.scenario
    user.drag(lattice.centre((2, 5)), lattice.centre((6, 5)), release=False)
    user.press("Esc")
    QTest.mouseRelease(user.canvas, LEFT)
    assert user.scenario is before


def test_a_click_draws_on_the_nearest_side(user, lattice):
    take_hexside_tool(user)
    (x, y), (other_x, other_y) = lattice.centre((3, 3)), lattice.centre((3, 4))
    user.click_map(((x + other_x) / 2, (y + other_y) / 2))
    assert sides_with(user.scenario, "river") == {((3, 3), (3, 4))}


def test_hex_commands_say_that_they_need_a_grid(designer):
    take_hexside_tool(designer)
    refusals = []
    designer.document.refused.connect(refusals.append)
    designer.click_map("west")
    resize_grid(designer.document, designer.window)
    renumber_hexes(designer.document, designer.window)
    assert ["no hex grid" in refusal for refusal in refusals] == [True] * 3


def confirm(user):
    user.click("OK", QApplication.activeModalWidget())
    user.wait_until(lambda: user.document.history.count() == 1)


def test_the_grid_is_cropped_to_the_selection_as_one_undo_step(user):
    user.open(grid_map())
    user.document.select_items("areas", ["0302", "0505"])
    resize_grid(user.document, user.window)
    user.click("Crop to the selection")
    summary = QApplication.activeModalWidget().summary.text()
    assert summary.startswith("3 columns and 4 rows, from 0302")
    confirm(user)
    assert len(user.scenario.areas) == 12


def test_a_size_that_leaves_nothing_cannot_be_confirmed(user):
    user.open(grid_map())
    resize_grid(user.document, user.window)
    user.fill("Rows at the top", -7)
    user.press("Tab")
    assert not user.find("OK").isEnabled()


def test_the_hexes_are_renumbered(user):
    user.open(grid_map())
    renumber_hexes(user.document, user.window)
    user.choose("Written as", "A1")
    confirm(user)
    assert list(user.scenario.areas)[-1] == "H7"


@pytest.mark.parametrize(
    ("margins", "warning"),
    [
        ({"left": 3}, "start below 0, or before A. So 0101 becomes 0401."),
        ({"right": 90}, "as many digits as the highest. So 0101 becomes 00101."),
        ({"left": 1, "top": -2, "right": 5}, None),
        ({"left": 3, "keep_numbers": False}, None),
    ],
    ids=str,
)
def test_resizing_says_when_the_hexes_cannot_keep_their_numbers(user, lattice, margins, warning):
    resize_grid(user.document, user.window)
    dialog = QApplication.activeModalWidget()
    dialog.form.change(**margins)
    summary = dialog.summary.text()
    dialog.reject()
    assert summary.endswith(warning or "at the bottom right.")


def test_a_road_into_the_sea_is_drawn_with_a_warning(user, lattice):
    take_hexside_tool(user)
    user.click("Road")
    flick(user, lattice.centre((2, 2)), lattice.centre((4, 2)))
    assert user.notice == ""
    flick(user, lattice.centre((0, 2)), lattice.centre((0, 0)))
    assert "“Road” now runs through 1 sea area" in user.notice
    assert any((0, 0) in side for side in sides_with(user.scenario, "road"))


def test_carried_hexes_show_their_terrain(user, lattice):
    user.click_map(lattice.centre((7, 3)))
    user.press("Ctrl+C")
    user.press("Ctrl+V")
    user.hover(lattice.centre((3, 3)))
    seen = user.canvas.grab().toImage().pixelColor(user.on_screen(lattice.centre((3, 3))))
    forest = QColor(hex_ground(user.scenario.terrains[user.scenario.areas["0804"].terrain].colour))
    assert seen.getRgb() == pytest.approx(forest.getRgb(), abs=10)
