"""A person plays influence with the mouse."""

import pytest
from PySide6.QtWidgets import QScrollArea

from engine import library
from model import set_value


@pytest.fixture
def red(player):
    """Red holds its whole deck, and the only round is of two turns and then scores."""
    scenario = library.load(library.templates()["influence"])
    options = scenario.options.changed(hand_size=12, turns=2, scoring_rounds=(1,))
    scenario = set_value(
        scenario.changed(options=options), ("victory", "most-vp", "when", "of", 0, "value"), 1
    )
    player.sit_down(scenario)
    player.choose("Speed", "To the end")
    player.wait_to_be_asked()
    return player


def game(player):
    return player.screen.table.sitting.game


def press(player, name):
    player.click(name, player.screen.panel)
    player.wait_until(lambda: player.screen.hand.choices or player.screen.table.history.result)


def test_a_round_of_engaging_and_trading_ends_in_a_score_sheet(red):
    assert "Engage ×2" in red.find("Hand").accessibleDescription()
    press(red, "Engage")
    red.click_map("rimstad")
    assert "Red exhausts Isnes, cutting the price by 3." in red.log
    assert red.prompt == "Choose a slot for your cube in Southland."
    press(red, "Temporary")
    assert game(red).position.arenas["south"].temporary[0] == "red"
    press(red, "Trade")
    red.fill("Services", 1)
    press(red, "Confirm")
    press(red, "Import nothing")
    press(red, "Keep them")
    press(red, "Take the step")
    while red.screen.hand.choices:
        press(red, "Accept the loss")
    assert "Red exports 1 Services for 15 money." in red.log
    assert red.screen.shelf.order[0] == "scoring-1"
    total = red.find("Final scoring").panel.rows[-1]
    assert total.cells[0] == str(game(red).player("red").points)


def test_too_many_types_are_refused_with_the_rule(red):
    press(red, "Trade")
    for resource in ("Energy", "Food", "Goods"):
        red.fill(resource, 1)
    red.click("Confirm")
    assert red.notice == "You may export at most 2 types. (Rule: Trade)"


def test_a_short_list_of_choices_needs_no_scrolling(red):
    press(red, "Engage")
    assert red.screen.panel.findChild(QScrollArea).verticalScrollBar().maximum() == 0
