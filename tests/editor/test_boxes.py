"""Forces off the map, and forces that are each a counter of their own."""

import pytest
from PySide6.QtTest import QTest

from tests.editor.driving import LEFT, PLAIN, SHIFT, rows


@pytest.fixture
def user(user, campaign):
    user.open(campaign)
    return user


def red(user):
    forces = user.scenario.forces.values()
    return sorted((each.box or each.area, each.count) for each in forces if each.power == "red")


def row_on_screen(user, text, which=0):
    tree = user.design.boxes.tree
    entry = [each for each in rows(tree) if text in each.text(0)][which]
    return tree.viewport().mapToGlobal(tree.visualItemRect(entry).center())


def drag(user, source, start, end, modifiers=PLAIN):
    QTest.mousePress(source, LEFT, PLAIN, source.mapFromGlobal(start))
    QTest.mouseMove(source, source.mapFromGlobal(end))
    QTest.mouseRelease(source, LEFT, modifiers, source.mapFromGlobal(end))
    user.settle()


def test_forces_are_dragged_between_the_boxes_and_the_map(user, campaign):
    user.press("Shift+F")
    user.click("Add to Pool")
    user.pick_from_menu("Walker")
    user.type("++")
    assert red(user) == [("pool", 3), ("west", 1)]
    tree, canvas = user.design.boxes.tree.viewport(), user.canvas
    drag(user, tree, row_on_screen(user, "Walker"), canvas.mapToGlobal(user.on_screen("west")))
    assert red(user) == [("pool", 2), ("west", 1), ("west", 1)]
    drag(user, tree, row_on_screen(user, "Walker"), row_on_screen(user, "Reserve"), SHIFT)
    assert red(user) == [("pool", 1), ("reserve", 1), ("west", 1), ("west", 1)]
    counter = canvas.mapToGlobal(user.on_screen(user.counter("red-walker")))
    drag(user, canvas, counter, row_on_screen(user, "Reserve"))
    assert red(user) == [("pool", 1), ("reserve", 2), ("west", 1)]
    user.document.history.setIndex(0)
    assert user.scenario is campaign


def test_each_button_stays_beside_its_box(user):
    user.press("Shift+F")
    for box in ("Pool", "Reserve"):
        user.click(f"Add to {box}")
        user.pick_from_menu("Walker")
        for title in ("Pool", "Reserve"):
            adder = user.find(f"Add to {title}")
            middle = adder.mapToGlobal(adder.rect().center())
            assert middle.y() == pytest.approx(row_on_screen(user, title).y(), abs=2)


def test_boxes_are_worked_by_keys_and_refuse_with_the_rules_reason(user):
    user.press("Shift+F")
    user.press("Ins")
    user.pick_from_menu("Boat")
    user.press("Alt+Down")
    assert user.notice == "Boats are never in reserve."
    user.press("Ctrl+C")
    user.press("Del")
    assert red(user) == [("west", 1)]
    user.choose("Whose boxes", "Blue")
    user.click_row(user.design.boxes.tree, "Pool")
    user.press("Ctrl+V")
    (pasted,) = (force for force in user.scenario.forces.values() if force.box)
    assert (pasted.power, pasted.unit, pasted.box) == ("blue", "boat", "pool")
    user.click("Move to an area")
    user.click_map("lake")
    assert not any(force.box for force in user.scenario.forces.values())


def test_each_click_places_a_counter_that_has_fields_of_its_own(user):
    user.press("F")
    user.click_map("middle", "middle")
    assert red(user) == [("middle", 1), ("middle", 1), ("west", 1)]
    assert not user.find_all("Count")
    user.fill("Formation", "Guards")
    user.click("Reduced")
    user.document.select(("areas", "middle"))
    user.click("Walker (Red)", user.design.inspector)
    assert user.find("Formation").text() == ""
    user.document.select(("areas", "middle"))
    assert user.find("Walker “Guards” (reduced, Red)")


def test_quick_set_up_asks_only_what_the_rules_leave_open(user):
    user.press("Q")
    assert not any(user.find_all(name) for name in ("Two teams", "Neutral %"))
    user.click("Apply")
    user.wait_until(lambda: user.scenario.name == "Furnished")
    assert len(user.scenario.sides) == len(user.scenario.powers) == 2
    assert all(area.owner for area in user.scenario.areas.values() if area.kind == "land")
