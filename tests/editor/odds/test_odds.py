"""The odds calculator, and the odds under the pointer, by mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.odds.calculator import Calculator
from editor.odds.charts import survivor_columns
from engine import load, odds
from engine.library import templates
from model import set_value
from model.edits.items import delete_items
from tests.editor.driving import LEFT, PLAIN, User

CLASSIC = load(templates()["classic"])


@pytest.fixture
def designer(user):
    user.open(CLASSIC)
    return user


def answered(user, results):
    user.wait_until(lambda: not results.reckoner.is_busy)
    return results.odds


class AtCalculator(User):
    @classmethod
    def of(cls, user):
        calculator = user.window.map_view.findChild(Calculator)
        assert calculator.isVisible()
        return cls(user.qtbot, calculator)

    @property
    def odds(self):
        return answered(self, self.window.results)


def opened(user):
    user.press("Ctrl+B")
    return AtCalculator.of(user)


def test_counts_are_typed_or_clicked_and_the_odds_follow(designer):
    asker = opened(designer)
    assert asker.odds is None
    assert "attacking unit" in asker.window.results.remark.text()
    asker.fill("Attacker Infantry", 12)
    asker.click("Add to Attacker Fighter")
    asker.fill("Defender Infantry", 7)
    asker.click("Add to Bombarding Battleship")
    asker.choose("Terrain", "Mountains")
    asker.click("Keep a land unit")
    setting = {"bombard": "battleship", "terrain": "mountains", "circumstances": "keep"}
    assert asker.odds == odds(CLASSIC, "12 infantry, fighter", "7 infantry", **setting)
    asker.click("Swap sides")
    assert asker.window.question.attack.units == {"infantry": 7}
    asker.click("Sea")
    assert not asker.find_all("Attacker Infantry")
    assert asker.window.question.defence.units == {"fighter": 1}


def test_losses_and_technologies_are_chosen_from_menus(designer):
    asker = opened(designer)
    for counter in ("Attacker Infantry", "Attacker Bomber", "Defender Tank"):
        asker.click(f"Add to {counter}")
    asker.click("Attacker losses")
    asker.pick_from_menu("Bomber")
    asker.click("Attacker technologies")
    asker.pick_from_menu("Heavy bombers")
    setting = {"attacker_losses": "bomber", "attacker_technologies": "heavy"}
    assert asker.odds == odds(CLASSIC, "infantry, bomber", "tank", **setting)


def test_areas_are_picked_on_the_map_and_edits_are_followed(designer):
    asker = opened(designer)
    asker.click("Pick the area")
    designer.click_map("high-tor")
    for area in ("westfold", "greywood"):
        asker.click("Add an area")
        designer.click_map(area)
    assert asker.odds == odds(CLASSIC, "4 infantry, tank, fighter", area="high-tor")
    assert designer.document.selection == ()
    designer.document.edit("Arm", lambda old: set_value(old, ("units", "tank", "attack"), 5))
    assert asker.odds == odds(designer.scenario, "4 infantry, tank, fighter", area="high-tor")
    designer.document.edit("Disband", lambda old: delete_items(old, "units", ["tank"]))
    designer.document.edit("Sink", lambda old: delete_items(old, "areas", ["high-tor"]))
    assert asker.odds == odds(CLASSIC, "4 infantry, fighter", "2 infantry", terrain="mountains")


def test_the_tool_shows_the_odds_of_the_selected_areas_and_opens_them(designer):
    designer.press("O")
    card = designer.canvas.tool.card
    designer.click_map("westfold", "greywood")
    designer.hover("aldermark")
    assert not card.isVisible()
    designer.hover("high-tor")
    expected = odds(CLASSIC, "4 infantry, tank, fighter", area="high-tor")
    assert answered(designer, card.results) == expected
    assert designer.canvas.rect().contains(card.geometry())
    designer.click_map("high-tor")
    assert AtCalculator.of(designer).odds == expected


def test_a_counter_dragged_over_an_enemy_shows_its_odds(designer):
    card = designer.design.tools["odds"].card
    designer.drag(designer.counter("westfold-tank"), "high-tor", release=False)
    assert answered(designer, card.results) == odds(CLASSIC, "tank", area="high-tor")
    assert card.isVisible()
    designer.press("Esc")
    designer.hover("eastfold")
    assert not card.isVisible()


def test_the_calculator_reads_the_table_in_play_and_leaves_with_it(designer):
    designer.press("F5")
    designer.press("P")
    view, asker = designer.window.map_view, opened(designer)
    asker.click("Pick the area")
    QTest.mouseClick(view, LEFT, PLAIN, view.to_screen(view.picture.anchor("corvane")).toPoint())
    assert asker.window.question.defence.power == "orange"
    designer.window.stop_play()
    assert not [each for each in designer.window.findChildren(Calculator) if each.isVisible()]


def test_a_ruleset_without_odds_offers_none(user, valley):
    user.open(valley)
    user.press("O")
    assert not user.window.commands["calculator"].isEnabled()
    assert "no battle odds" in user.notice


def test_the_chart_runs_from_the_attacker_s_best_ending_to_the_defender_s():
    columns = survivor_columns(odds(CLASSIC, "2 infantry", "infantry"))
    ends = [(column.side, column.survivors) for column in columns]
    assert ends == [("attacker", 2), ("attacker", 1), ("neither", 0), ("defender", 1)]
    assert sum(column.chance for column in columns) == pytest.approx(1)


def test_the_tool_survives_the_return_of_a_deleted_area(designer):
    designer.press("O")
    designer.click_map("westfold")
    designer.press("Delete")
    assert "westfold" not in designer.scenario.areas
    designer.press("Ctrl+Z")
    assert "Point at an enemy's area" in designer.window.hint.text()


def test_the_card_hides_the_map_behind_it(designer):
    designer.press("O")
    designer.click_map("westfold")
    for area in ("aldermark", "high-tor"):
        designer.hover(area)
    card = designer.canvas.tool.card
    assert card.isVisible()
    answered(designer, card.results)
    seen, box = designer.canvas.grab().toImage(), card.geometry()
    margin = {
        seen.pixelColor(box.left() + 4, y).name() for y in range(box.top(), box.bottom())[9:-9]
    }
    assert margin == {card.palette().base().color().name()}


def test_keys_in_the_calculator_leave_the_design_alone_and_escape_closes_it(designer):
    designer.document.edit("Arm", lambda old: set_value(old, ("units", "tank", "attack"), 5))
    designer.click_map("westfold")
    before, asker = designer.scenario, opened(designer)
    asker.find("Swap sides").setFocus()
    for key in ("Delete", "Ctrl+Z"):
        asker.press(key)
        assert designer.scenario is before
    QTest.keyClick(asker.window, Qt.Key.Key_Escape)
    assert not asker.window.isVisible()
    assert designer.document.selected("areas") == ["westfold"]
