"""The table, the command palette, themes and what the window remembers."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSplitter

from editor.commands import COMMANDS
from editor.window import MainWindow
from tests.editor.driving import LEFT, PLAIN, SHIFT


class Sheet:
    def __init__(self, user, collection):
        user.press("Ctrl+T")
        user.click(collection.title(), user.design.tables)
        self.user = user
        self.table = user.design.tables.page
        self.titles = [field.title for field in self.table.rows.columns]

    def column(self, title):
        rows = self.table.rows
        return [rows.text(item_id, self.titles.index(title)) for item_id in rows.ids]

    def click(self, row, title, modifiers=PLAIN):
        index = self.table.rows.index(row, self.titles.index(title))
        self.table.scrollTo(index)
        QTest.mouseClick(
            self.table.viewport(), LEFT, modifiers, self.table.visualRect(index).center()
        )
        self.user.settle()

    def sort(self, title):
        header = self.table.horizontalHeader()
        left = header.sectionViewportPosition(self.titles.index(title))
        QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(left + 15, 8))

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.user.press("Ctrl+V")


@pytest.fixture
def areas(designer):
    return Sheet(designer, "areas")


def test_the_table_sorts_both_ways_and_filters(areas, designer):
    areas.sort("Name")
    assert areas.column("Name") == ["East", "Lake", "Middle", "West"]
    areas.sort("Name")
    assert areas.column("Name") == ["West", "Middle", "Lake", "East"]
    designer.fill("Filter the table", "hills")
    assert areas.column("Name") == ["Middle"]


def test_typing_in_a_cell_completes_a_name_and_selects_the_area(areas, designer):
    areas.click(1, "Owner")
    designer.type("b")
    designer.press("Return")
    assert designer.scenario.areas["middle"].owner == "blue"
    assert designer.document.selected("areas") == ["middle"]


def test_a_pasted_block_is_one_undo_step(areas, designer, valley):
    areas.click(0, "Owner")
    areas.paste("BLUE\thills\r\nRed\t\r\n")
    assert areas.column("Owner") == ["Blue", "Red", "Blue", ""]
    assert areas.column("Terrain") == ["Hills", "", "", ""]
    designer.press("Ctrl+Z")
    assert designer.scenario is valley


def test_one_pasted_value_fills_the_selected_cells_and_they_copy_back(areas, designer):
    areas.click(0, "Resources")
    areas.click(2, "Resources", SHIFT)
    areas.paste("3 ore")
    designer.press("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "3 Ore\n" * 3
    designer.press("Del")
    assert areas.column("Resources") == [""] * 4


@pytest.mark.parametrize(
    ("title", "text", "said"),
    [
        ("Owner", "Red\nBleu\n", "Row 2: Owner: there is no “Bleu”. Did you mean “Blue”?"),
        ("Stubbornness", "1\nmany\n", "Row 2: Stubbornness: expected a whole number"),
        ("Owner", "Red\n" * 9, "run past the last area"),
    ],
)
def test_a_bad_paste_names_its_cause_and_changes_nothing(
    areas, designer, valley, title, text, said
):
    areas.click(0, title)
    areas.paste(text)
    assert said in designer.notice
    assert designer.scenario is valley


def test_rows_pasted_with_their_headings_become_new_forces(designer):
    forces = Sheet(designer, "forces")
    forces.table.setFocus()
    forces.paste("Count\tUnit type\tarea\tPower\n4\twalker\tEast\tBlue\n\n")
    assert forces.column("Area") == ["West", "Lake", "Lake", "East"]
    assert forces.column("Count")[-1] == "4"


def test_the_palette_runs_a_command_and_finds_an_item(designer):
    designer.press("Ctrl+K")
    designer.type("spl")
    designer.press("Return")
    assert designer.canvas.tool is designer.design.tools["split"]
    designer.press("Ctrl+K")
    designer.type("midd")
    designer.press("Return")
    assert designer.document.selected("areas") == ["middle"]


def test_every_shortcut_is_in_its_tooltip_and_none_is_used_twice(window):
    keys = [key for command in COMMANDS.values() for key in command.keys]
    assert len(keys) == len(set(keys))
    for action in window.commands.values():
        assert (
            action.shortcut().toString(action.shortcut().SequenceFormat.NativeText)
            in action.toolTip()
        )


def test_the_dark_theme_recolours_the_window_and_its_icons(designer):
    def looks():
        icon = designer.window.commands["save"].icon().pixmap(24).toImage()
        ink = max((icon.pixelColor(x, 12) for x in range(24)), key=lambda colour: colour.alpha())
        return designer.design.outline.grab().toImage().pixelColor(
            2, 2
        ).lightness(), ink.lightness()

    designer.menu("View", "Dark Theme")
    dark_ground, dark_ink = looks()
    designer.menu("View", "Light Theme")
    light_ground, light_ink = looks()
    assert dark_ground < 80 < dark_ink
    assert light_ink < 80 < light_ground


def test_the_next_window_has_the_same_panes_and_switches(designer, settings, valley):
    handle = designer.design.inspector.parent().parent().handle(1)
    assert isinstance(handle.parent(), QSplitter)
    first_width = designer.design.inspector.width()
    QTest.mousePress(handle, LEFT, PLAIN, QPoint(0, 50))
    QTest.mouseMove(handle, QPoint(-90, 50))
    QTest.mouseRelease(handle, LEFT)
    designer.press("Ctrl+L")
    width = designer.design.inspector.width()
    again = MainWindow(settings)
    designer.qtbot.addWidget(again)
    again.resize(designer.window.size())
    again.show()
    again.show_document(valley, None)
    designer.settle()
    assert again.design.inspector.width() == width > first_width
    assert again.commands["legend"].isChecked()


def test_layers_are_switched_and_the_colouring_chosen_without_touching_the_scenario(
    designer, valley
):
    def drawn():
        designer.canvas.settle()
        return designer.canvas.grab().toImage()

    usual = drawn()
    designer.click("Layers")
    designer.pick_from_menu("Counters")
    assert designer.canvas.picture.counters("west", designer.canvas.scale) == []
    designer.menu("View", "Layers", "Counters")
    designer.click("Colours")
    designer.pick_from_menu("Stubbornness")
    west = designer.on_screen((20, 20))
    assert drawn().pixel(west) != usual.pixel(west)
    designer.menu("View", "Colour By", "Owner")
    assert drawn().pixel(west) == usual.pixel(west)
    assert designer.scenario is valley
