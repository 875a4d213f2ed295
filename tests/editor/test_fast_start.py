"""From the start screen to a game on a new map, and the Map and Edit menus on the way."""

from editor.dialogs.recut import RecutTool
from engine import library


def test_five_clicks_lead_from_launch_to_bots_playing_on_a_map_of_europe(user):
    user.click("From the real world")
    user.click("Create")
    user.wait_until(lambda: user.window.workspace)
    user.click("Quick Set-up")
    user.click("Apply")
    user.wait_until(lambda: user.scenario.forces)
    assert 55 <= len(user.scenario.playable_areas()) <= 70
    assert user.problems() == []
    assert user.document.history.count() == 1
    user.click("Play", user.window.toolbar)
    user.wait_until(lambda: "buys" in user.window.play_screen.log.toPlainText())


def test_the_usual_keys_copy_and_paste(designer):
    designer.click_map(designer.counter("red-walker"))
    designer.press("Ctrl+C")
    designer.press("Ctrl+V")
    designer.click_map("middle")
    designer.wait_until(lambda: len(designer.scenario.forces) == 4)
    pasted = list(designer.scenario.forces.values())[-1]
    assert (pasted.area, pasted.unit, pasted.count) == ("middle", "walker", 2)


def test_the_seas_of_any_map_are_recut_from_the_map_menu(user):
    islands = library.load("two-islands")
    user.open(islands)
    user.menu("Map", "Recut Seas…")
    assert isinstance(user.canvas.tool, RecutTool)
    user.fill("Zones", 7)
    user.click("Apply")
    user.wait_until(lambda: user.document.is_modified)
    assert [area.kind for area in user.scenario.areas.values()].count("sea") == 7
    assert len(user.scenario.forces) == len(islands.forces)
    user.press("Ctrl+Z")
    assert user.scenario is islands
