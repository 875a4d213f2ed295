"""The whole job, by mouse and keys alone: from a blank sheet to a won game."""

from editor.panels.problems import FIX


def name_selection(user, name):
    user.press("F2")
    user.type(name)
    user.press("Esc")


def draw_the_map(user):
    user.click_map((200, 200), (600, 200), (600, 650), (200, 650), (200, 200))
    name_selection(user, "Homeland")
    user.drag((550, 220), (900, 160), (1220, 240), (1240, 620), (880, 700), (550, 620))
    name_selection(user, "Farland")
    user.press("S")
    user.drag((850, 100), (850, 760))
    name_selection(user, "Marches")
    user.press("G")
    user.click_map((60, 60))
    return [area_id for area_id, area in user.scenario.areas.items() if area.kind == "land"]


def paint(user, brush, *areas):
    user.click(brush, user.design.tabs)
    user.click_map(*areas)


def test_a_scenario_is_drawn_set_up_mended_saved_reopened_and_won(user, tmp_path):
    user.click("Blank map")
    home, far, marches = draw_the_map(user)

    user.press("B")
    paint(user, "Blue", home, marches)
    paint(user, "Orange", far)
    paint(user, "Mountains", marches)
    paint(user, "Factory", home, far)
    paint(user, "Fort", marches)
    paint(user, "Oil", home)
    user.fill("Value to paint", 9)
    user.click_map(home, marches)
    user.fill("Value to paint", 3)
    user.click_map(far)

    user.press("F")
    user.drag_from_palette("Tank", marches)
    user.fill("Count", 6)
    user.click("Orange", user.design.tabs)
    user.drag_from_palette("Infantry", far)

    user.click("Victory")
    user.click("New victory rule", user.design.inspector)
    user.type("Conquest")
    user.choose("Kind of If", "Areas held")
    user.click("Pick on the map")
    user.click_map(home, far)
    user.press("Return")
    user.click("All of them")
    user.click("Move Up")
    user.choose("Checked at", "Turn end")
    assert "if it holds all of Homeland and Farland" in user.find("In words").text()

    assert "no-capital" in [problem.code for problem in user.problems()]
    while fixable := [problem for problem in user.problems() if problem.code == "no-capital"]:
        user.click_row(user.design.problems.tree, fixable[0].message, FIX)
    assert user.problems() == []

    designed = user.scenario
    user.answering(user.with_file(tmp_path / "first"))
    user.press("Ctrl+S")
    user.press("Ctrl+N")
    user.answering(user.with_file(tmp_path / "first.yaml"))
    user.press("Ctrl+O")
    assert user.scenario == designed
    assert user.scenario is not designed
    assert user.scenario.areas[marches].terrain == "mountains"
    assert user.scenario.areas[home].resources == {"oil": 1}

    user.press("F5")
    user.choose("Speed", "To the end")
    result = user.window.play_screen.result
    user.wait_until(result.text)
    assert result.text().startswith("Victory for Blue")
    assert "“Conquest”" in result.text()
