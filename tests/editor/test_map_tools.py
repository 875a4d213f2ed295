"""The tools of the map, through mouse and keys, under a ruleset that the editor has never seen."""

import math

import pytest
import shapely
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from model.adjacency import adjacent_pairs, neighbours
from model.edits.areas import blank_map
from tests.editor.driving import LEFT, SHIFT


@pytest.fixture
def drawer(user, valley):
    user.open(blank_map(valley))
    return user


def covered(scenario):
    """The ground that the areas cover, once it is known that none covers another's."""
    shapes = list(scenario.shapes.values())
    whole = shapely.union_all(shapes)
    assert whole.area == pytest.approx(sum(shape.area for shape in shapes))
    return whole


def test_clicks_draw_an_area_that_closes_on_its_first_corner(drawer):
    drawer.click_map((100, 100), (300, 100), (300, 300), (100, 300), (101, 101))
    assert drawer.scenario.shapes["area-1"].area == pytest.approx(40_000, rel=0.02)
    assert drawer.document.selected("areas") == ["area-1"]


def test_an_area_drawn_over_its_neighbour_is_clipped_and_adjacent_at_once(drawer):
    drawer.click_map((100, 100), (300, 100), (300, 300), (100, 300))
    drawer.press("Return")
    first = drawer.scenario.shapes["area-1"]
    drawer.click_map((250, 150), (450, 150), (450, 250), (250, 250))
    drawer.press("Return")
    assert drawer.scenario.shapes["area-1"].area == pytest.approx(first.area)
    assert not covered(drawer.scenario).interiors
    assert adjacent_pairs(drawer.scenario) == [("area-1", "area-2")]


def test_a_corner_clicked_near_a_neighbours_snaps_to_it(drawer):
    drawer.click_map((100, 100), (300, 100), (300, 300), (100, 300))
    drawer.press("Return")
    drawer.click_map((303, 102), (450, 100), (450, 300), (303, 298))
    drawer.press("Return")
    assert adjacent_pairs(drawer.scenario) == [("area-1", "area-2")]
    assert covered(drawer.scenario).geom_type == "Polygon"


def test_one_freehand_stroke_draws_an_area(drawer):
    angles = [step * math.tau / 24 for step in range(26)]
    drawer.drag(*[(300 + 100 * math.cos(angle), 200 + 100 * math.sin(angle)) for angle in angles])
    assert drawer.scenario.shapes["area-1"].area == pytest.approx(math.pi * 100**2, rel=0.05)


def test_a_bow_tie_is_refused_with_a_reason_and_can_be_mended(drawer):
    drawer.click_map((100, 100), (300, 300), (300, 100), (100, 300))
    drawer.press("Return")
    assert "crosses itself" in drawer.notice
    assert not drawer.scenario.areas
    drawer.press("Backspace")
    drawer.press("Return")
    assert list(drawer.scenario.areas) == ["area-1"]


def test_escape_drops_the_outline_and_then_the_tool(drawer):
    drawer.click_map((100, 100), (300, 100), (300, 300))
    drawer.press("Esc")
    assert drawer.canvas.tool is drawer.design.tools["draw"]
    drawer.press("Return")
    assert not drawer.scenario.areas
    drawer.press("Esc")
    assert drawer.canvas.tool is drawer.design.tools["select"]


def test_the_view_scrolls_when_drawing_reaches_its_edge(drawer):
    drawer.canvas.zoom_by(4)
    before = drawer.canvas.visible_rect().left()
    drawer.click_map((300, 200))
    drawer.hover(QPoint(drawer.canvas.width() - 3, 200))
    drawer.wait_until(lambda: drawer.canvas.visible_rect().right() > 600)
    assert drawer.canvas.visible_rect().left() > before


def test_an_island_drawn_in_the_sea_is_cut_out_of_it_and_is_what_a_click_picks(designer):
    designer.press("D")
    designer.click_map((60, 280), (140, 280), (140, 360), (60, 360), (60, 280))
    assert covered(designer.scenario).area == pytest.approx(600 * 400)
    assert neighbours(designer.scenario)["area-1"] == ("lake",)
    designer.press("V")
    designer.click_map("west", (100, 320))
    assert designer.document.selected("areas") == ["area-1"]


def test_fill_makes_the_rest_of_the_sheet_sea(drawer):
    drawer.click_map((100, 100), (300, 100), (300, 300), (100, 100))
    drawer.press("G")
    drawer.click_map((500, 300))
    assert drawer.scenario.areas["sea-1"].kind == "sea"
    assert covered(drawer.scenario).area == pytest.approx(600 * 400)


def test_a_dragged_line_splits_and_merging_joins_again(designer):
    designer.press("S")
    designer.drag((330, 1), (330, 230))
    assert designer.scenario.areas["area-1"].terrain == "hills"
    assert "area-1" in designer.scenario.regions["shore"].areas
    assert neighbours(designer.scenario)["east"] == ("area-1", "lake")
    designer.press("V")
    designer.click_map("middle")
    designer.click_map("area-1", modifiers=SHIFT)
    designer.press("M")
    assert list(designer.scenario.areas) == ["west", "middle", "east", "lake"]
    assert designer.scenario.shapes["middle"].area == pytest.approx(200 * 200)


def test_deleting_an_area_takes_its_forces_and_undo_brings_all_back(designer, valley):
    designer.click_map("lake")
    designer.press("Del")
    assert list(designer.scenario.forces) == ["red-walker"]
    designer.press("Ctrl+Z")
    assert designer.scenario is valley
    assert designer.document.selected("areas") == ["lake"]
    designer.press("Ctrl+Shift+Z")
    assert "lake" not in designer.scenario.shapes


def test_a_shared_vertex_moves_for_every_area_that_has_it(designer):
    designer.press("N")
    designer.drag((200, 200), (230, 240))
    shapes = designer.scenario.shapes
    for area_id in ("west", "middle", "lake"):
        assert shapes[area_id].boundary.distance(shapely.Point(230, 240)) < 1
    assert covered(designer.scenario).area == pytest.approx(600 * 400)
    assert designer.document.history.count() == 1


def test_a_vertex_is_added_on_the_nearest_edge_and_removed_by_delete(designer):
    designer.press("N")
    designer.drag((202, 100), (250, 100))
    assert designer.scenario.shapes["west"].area == pytest.approx(45_000, rel=0.01)
    designer.hover((250, 100))
    designer.press("Del")
    assert designer.scenario.shapes["west"].area == pytest.approx(40_000)
    assert covered(designer.scenario).area == pytest.approx(600 * 400)


def test_escape_cancels_a_drag(designer, valley):
    designer.press("N")
    designer.drag((200, 200), (230, 240), release=False)
    designer.press("Esc")
    QTest.mouseRelease(designer.canvas, LEFT)
    assert designer.scenario is valley


def test_many_areas_are_selected_by_box_owner_or_region(designer):
    designer.drag((5, 5), (395, 215))
    assert designer.document.selected("areas") == ["west", "middle"]
    designer.menu("Select", "By Owner", "Blue")
    assert designer.document.selected("areas") == ["east"]
    designer.click_map("middle", button=Qt.MouseButton.RightButton)
    designer.pick_from_menu("Select All of Shore")
    assert designer.document.selected("areas") == ["west", "middle", "east"]


def test_links_are_added_typed_blocked_and_removed(designer):
    designer.press("L")
    designer.drag("west", "east")
    assert ("east", "west") in adjacent_pairs(designer.scenario)
    designer.click("Ford")
    designer.click_map("east", "west")
    assert [link.types for link in designer.scenario.links.values()] == [("ford",)]
    designer.click("Block")
    designer.drag("west", "middle")
    assert neighbours(designer.scenario)["middle"] == ("east", "lake")
    designer.click("Remove", designer.design.mode_bar)
    designer.drag("middle", "west")
    assert "west" in neighbours(designer.scenario)["middle"]


def test_joining_neighbours_says_that_they_are_adjacent_already(designer):
    designer.press("L")
    designer.drag("west", "middle")
    assert designer.notice == "West and Middle are adjacent already."


def test_one_stroke_paints_several_areas_as_one_undo_step_and_spares_the_sea(designer, valley):
    designer.press("B")
    designer.click("Blue", designer.design.tabs)
    designer.drag("west", "lake", "middle")
    assert [area.owner for area in designer.scenario.areas.values()] == ["blue"] * 3 + [None]
    designer.press("Ctrl+Z")
    assert designer.scenario is valley


def test_brushes_place_and_take_away_bases_resources_and_a_rulesets_own_numbers(designer):
    tabs = designer.design.tabs
    designer.press("B")
    designer.click("Fort", tabs)
    designer.click_map("east")
    designer.click_map("west", modifiers=SHIFT)
    designer.click("Ore", tabs)
    designer.click_map("east", "east")
    designer.click_map("middle", modifiers=SHIFT)
    designer.fill("Stubbornness to paint", 5)
    designer.click_map("east")
    designer.click("Sea", tabs)
    designer.click_map("middle")
    west, middle, east, _ = designer.scenario.areas.values()
    assert (west.bases, east.bases) == ((), ("fort",))
    assert (middle.resources, east.resources) == ({"ore": 1}, {"ore": 2})
    assert (east.stubbornness, middle.kind) == (5, "sea")


def test_units_are_dragged_from_the_palette_and_stack_up(designer):
    designer.press("F")
    designer.click("Blue", designer.design.tabs)
    designer.drag_from_palette("Walker", "east")
    designer.click_map("east", "east")
    designer.click_map("east", modifiers=SHIFT)
    force = designer.scenario.forces[designer.document.selected("forces")[0]]
    assert (force.power, force.unit, force.count, force.area) == ("blue", "walker", 2, "east")


def test_a_unit_is_not_put_where_it_cannot_stand(designer, valley):
    designer.press("F")
    designer.drag_from_palette("Boat", "west")
    assert designer.notice == "It is out of its element there."
    assert designer.scenario is valley


def test_counters_are_moved_split_loaded_and_recounted(designer):
    designer.drag(designer.counter("red-walker"), "middle")
    assert designer.scenario.forces["red-walker"].area == "middle"
    designer.drag(designer.counter("red-walker"), "west", modifiers=SHIFT)
    assert [each.count for each in designer.scenario.forces.values() if each.power == "red"] == [
        1,
        1,
    ]
    designer.drag(designer.counter("blue-walker"), "east")
    assert designer.scenario.forces["blue-walker"].aboard is None
    designer.drag(designer.counter("blue-walker"), designer.counter("blue-boat"))
    designer.press("+")
    walkers = designer.scenario.forces["blue-walker"]
    assert (walkers.aboard, walkers.area, walkers.count) == ("blue-boat", None, 2)


def test_each_tool_gives_its_own_hint(designer):
    hints = set()
    for key in "VDGSNLBF":
        designer.press(key)
        hints.add(designer.window.hint.text())
    assert len(hints) == 8


def test_a_line_across_the_sea_spares_the_island_on_its_way(designer):
    designer.press("D")
    designer.click_map((280, 280), (340, 280), (340, 320), (280, 320), (280, 280))
    designer.document.select()
    designer.press("S")
    designer.drag((310, 200), (310, 400))
    assert [area.kind for area in designer.scenario.areas.values()][3:] == ["sea", "land", "sea"]


def test_a_map_that_is_all_in_view_does_not_scroll_under_a_stroke(drawer):
    before = drawer.canvas.visible_rect()
    drawer.click_map((300, 200))
    drawer.hover(QPoint(200, drawer.canvas.height() - 3))
    drawer.qtbot.wait(120)
    assert drawer.canvas.visible_rect() == before
