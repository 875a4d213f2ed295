"""Every side's progress is in sight at once where there is room."""

from editor.play.goals_table import GoalsTable
from engine.play.view import Goal

GOALS = (
    Goal("all", "red", 0.5, "1 of 2"),
    Goal("all", "blue", 0, "0 of 2"),
    Goal("own", "blue", 1, "met"),
)


def cells(table):
    def cell(line, column):
        bar = table.itemWidget(line, column)
        return bar.format() if bar else line.text(column)

    lines = [table.headerItem(), *map(table.topLevelItem, range(table.topLevelItemCount()))]
    return [[cell(line, column) for column in range(table.columnCount())] for line in lines]


def test_sides_stand_side_by_side_unless_the_table_is_too_narrow(qtbot, valley):
    table = GoalsTable(valley)
    qtbot.addWidget(table)
    table.show_goals(GOALS, 600)
    assert cells(table) == [
        ["Red", "Blue", "Victory rule"],
        ["1 of 2", "0 of 2", "all"],
        ["", "met", "own"],
    ]
    table.show_goals(GOALS, 330)
    assert cells(table) == [
        ["Side", "Progress", "Victory rule"],
        ["Red", "1 of 2", "all"],
        ["Blue", "0 of 2", "all"],
        ["Blue", "met", "own"],
    ]
