"""Tables of rules, catalogues and reports in the wide pane and in forms."""

import threading

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.report import Report
from tests.editor.driving import LEFT, PLAIN, rows
from tests.toy.campaign import CampaignRuleset


@pytest.fixture
def user(user, campaign):
    user.open(campaign)
    return user


def open_table(user, title):
    user.click_row(user.design.outline.tree, title)
    return user.design.tables.page


def click_cell(user, view, row, column):
    index = view.model().index(row, column)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.visualRect(index).center())
    user.settle()


def enter(user, view, row, column, text):
    click_cell(user, view, row, column)
    user.type(text)
    user.press("Return")


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.press("Ctrl+V")


def test_a_turned_table_is_typed_pasted_ordered_and_copied_as_it_is_printed(user, campaign):
    grid = open_table(user, "Combat table")
    enter(user, grid, 1, 0, "l")
    assert user.scenario.combat[0].results == ("lose", "hold", "hold")
    click_cell(user, grid, 0, 0)
    paste(user, "Die\t1:2\t1:1\t3:1\n1\tlose\tlose\twin\n2\tlose\thold\twin\n3\thold\twin\twin\n")
    assert [each.odds for each in user.scenario.combat] == ["1:2", "1:1", "3:1"]
    click_cell(user, grid, 0, 2)
    user.press("Alt+Left")
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    assert QGuiApplication.clipboard().text().splitlines()[::3] == [
        "1:2\t3:1\t1:1",
        "Hold\tWin\tWin",
    ]
    for _ in range(3):
        user.press("Ctrl+Z")
    assert user.scenario is campaign
    assert grid.model().columnCount() == 2


def test_a_schedule_gains_rows_keeps_its_limits_and_is_opened_by_its_problem(user):
    grid = open_table(user, "Arrivals")
    user.click("Add row")
    user.press("Ins")
    enter(user, grid, 1, 0, "12")
    assert "Turn: expected a whole number from 1 to 9, but found “12”." in user.notice
    enter(user, grid, 0, 2, "ea")
    click_cell(user, grid, 0, 3)
    user.press("Space")
    assert [(each.area, each.tired) for each in user.scenario.arrivals] == [
        ("east", True),
        (None, False),
    ]
    user.click("Close the table")
    user.problems()
    user.click_row(user.design.problems.tree, "An arrival is lost")
    grid = user.design.tables.page
    assert (grid.currentIndex().row(), grid.currentIndex().column()) == (1, 2)
    user.press("Ctrl+Del")
    assert [each.area for each in user.scenario.arrivals] == ["east"]


def test_a_cell_is_picked_from_its_list_with_the_mouse(user):
    grid = open_table(user, "Combat table")
    click_cell(user, grid, 3, 0)
    user.press("F2")
    combo = QApplication.focusWidget()
    QTest.mouseClick(combo, LEFT, PLAIN, QPoint(combo.width() - 6, combo.height() // 2))
    click_cell(user, combo.view(), 2, 0)
    assert user.scenario.combat[0].results == ("hold", "hold", "win")


def test_a_table_in_a_form_opens_large_and_closes_when_its_item_goes(user):
    user.document.select(("powers", "blue"))
    enter(user, user.find("Track grid"), 1, 0, "7")
    user.click("Open Track large")
    enter(user, user.design.tables.page, 0, 0, "5")
    assert [step.cost for step in user.scenario.powers["blue"].track] == [5, 7]
    assert not user.find_all("Add row")
    user.click("Delete", user.design.inspector)
    assert not user.design.shows_table


def test_a_catalogue_is_a_table_with_a_column_for_each_place_of_a_tuple(user):
    user.menu("Scenario", "Tables", "Unit types")
    view = user.design.tables.page
    enter(user, view, 0, [column.title for column in view.rows.columns].index("Factors 2"), "4")
    assert user.scenario.units["walker"].factors == (1, 4)
    user.click("Flies")
    user.fill("Reach", 5)
    assert user.scenario.units["walker"].wings.reach == 5
    user.click("Flies")
    assert user.scenario.units["walker"].wings is None


def test_a_report_sorts_by_number_follows_edits_and_copies(user):
    user.press("Ctrl+K")
    user.type("streng")
    user.press("Return")
    report = user.design.tables.page
    user.wait_until(lambda: report.shown)
    header = report.figures.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionPosition(1) + 15, 8))
    user.document.select(("units", "walker"))
    user.fill("Factors", 9)
    user.wait_until(lambda: report.shown is user.scenario)
    user.click("Copy all")
    assert QGuiApplication.clipboard().text() == "\tStrength\nBoat\t2\nWalker\t10\n"


def test_a_long_report_is_stopped(user, monkeypatch):
    stopped = threading.Event()

    def endless(scenario, progress):
        try:
            while not stopped.wait(0.01):
                progress(0.1, "Pondering")
        finally:
            stopped.set()

    monkeypatch.setattr(CampaignRuleset, "reports", {"long": Report("Long", "", endless)})
    user.menu("Scenario", "Reports", "Long")
    user.click("Stop", user.design.tables)
    user.wait_until(stopped.is_set)
    assert "Stopped" in user.design.tables.page.status.text()
    assert user.find("Work it out")


def test_a_command_that_the_rules_cannot_serve_says_why(user):
    assert not user.window.commands["calculator"].isEnabled()
    assert "no battle odds" in user.window.commands["calculator"].toolTip()
    user.press("O")
    assert user.notice == "The Campaign rules have no battle odds."
    user.press("Ctrl+K")
    user.type("calculator")
    listed = rows(QApplication.activePopupWidget().findChild(type(user.design.outline.tree)))
    assert "no battle odds" in listed[0].text(1)
