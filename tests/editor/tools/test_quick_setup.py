import pytest
import shapely
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from editor.tools.quick_setup import QuickSetUpTool
from model.edits.areas import delete_areas
from tests.editor.driving import LEFT, PLAIN
from tests.model.starts.worlds import lands_of, world


def begin(user, scenario):
    user.open(scenario)
    tool = QuickSetUpTool(user.canvas)
    user.canvas.use(tool)
    user.canvas.setFocus()
    return tool


@pytest.fixture
def tool(user):
    return begin(user, world())


def preview(user, tool):
    user.wait_until(lambda: tool.proposal)
    return user.canvas.picture.scenario


def capitals(scenario):
    return {key for key, area in scenario.areas.items() if area.capital_of}


def central(scenario, area_ids):
    """Those in the middle first, where the panel is not."""
    middle = shapely.Point(scenario.map.width / 2, scenario.map.height / 2)
    return sorted(area_ids, key=lambda key: scenario.shapes[key].centroid.distance(middle))


def test_apply_alone_makes_a_playable_scenario_in_one_undo_step(user, tool):
    user.click("Apply")
    user.wait_until(lambda: user.scenario.forces)
    assert [problem for problem in user.problems() if problem.severity != "note"] == []
    assert user.canvas.tool is user.design.tools["select"]
    assert not user.find_all("Shuffle")
    user.press("Ctrl+Z")
    assert user.scenario is world()


def test_the_preview_follows_the_panel_and_is_what_enter_applies(user, tool):
    user.fill("Powers", 6)
    user.fill("Neutral %", 0)
    user.click("Two teams")
    shown = preview(user, tool)
    assert (len(shown.powers), len(shown.sides)) == (6, 2)
    assert all(shown.areas[key].owner for key in lands_of(shown))
    assert user.scenario is world()
    user.canvas.setFocus()
    user.press("Return")
    assert user.scenario is shown


def test_shuffle_offers_another_set_up(user, tool):
    first = preview(user, tool)
    user.click("Shuffle")
    assert preview(user, tool) != first


def test_clicks_place_and_remove_capitals(user, tool):
    chosen = central(world(), lands_of(world()))[0:9:3]
    user.click_map(*chosen)
    assert capitals(preview(user, tool)) == set(chosen)
    user.click_map(chosen[1])
    assert capitals(preview(user, tool)) == {chosen[0], chosen[2]}


def test_a_number_that_was_asked_for_is_filled_up_round_the_clicks(user, tool):
    user.fill("Powers", 5)
    chosen = central(world(), lands_of(world()))[0]
    user.click_map(chosen)
    found = capitals(preview(user, tool))
    assert (len(found), chosen in found) == (5, True)


def test_a_click_on_the_sea_or_the_panel_places_nothing(user, tool):
    sea = central(world(), world().areas.keys() - set(lands_of(world())))[0]
    user.click_map(sea)
    assert "is not land" in user.notice
    tool.panel.move(user.on_screen(lands_of(world())[0]) - QPoint(3, 3))
    QTest.mouseClick(tool.panel, LEFT, PLAIN, QPoint(3, 3))
    assert tool.wishes.capitals == ()


def test_the_panel_can_be_dragged_but_not_off_the_map(user, tool):
    grip = QPoint(3, 3)
    tool.panel.move(200, 100)
    QTest.mousePress(tool.panel, LEFT, PLAIN, grip)
    QTest.mouseMove(tool.panel, grip + QPoint(-50, -150))
    QTest.mouseRelease(tool.panel, LEFT, PLAIN, grip)
    assert tool.panel.pos() == QPoint(150, 0)


@pytest.mark.parametrize(
    "leave",
    [
        lambda user: user.click("Cancel"),
        lambda user: user.press("Escape"),
        lambda user: user.design.use_tool("select"),
    ],
)
def test_leaving_changes_nothing(user, tool, leave):
    preview(user, tool)
    leave(user)
    assert user.canvas.picture.scenario is user.scenario is world()
    assert user.canvas.tool is user.design.tools["select"]
    assert not user.find_all("Shuffle")


def test_a_symmetric_map_suggests_its_number_of_powers(user):
    tool = begin(user, world(symmetry="three_players"))
    assert len(preview(user, tool).powers) == tool.wishes.powers == 3


def test_an_edit_meanwhile_is_not_lost(user, tool):
    preview(user, tool)
    user.document.edit("Rename", lambda scenario: scenario.changed(name="Renamed"))
    user.click("Apply")
    user.wait_until(lambda: user.scenario.forces)
    assert user.scenario.name == "Renamed"


def test_a_refusal_is_shown_in_the_panel(user, campaign):
    cramped = delete_areas(campaign, ["west", "middle"])
    tool = begin(user, cramped)
    user.click("Apply")
    user.wait_until(lambda: not tool.panel.jobs.is_busy)
    assert "2 powers need 2 land areas" in tool.panel.status.text()
    assert tool.panel.status.isVisible()
    assert user.scenario is cramped
