"""The manual's example ruleset gets the start screen, forms and the play table."""

import pytest

from engine import library


@pytest.fixture
def author(skirmish, player):
    """The ruleset is installed before the window opens."""
    player.click("Skirmish rules")
    player.click("Template")
    player.wait_until(lambda: player.window.workspace)
    return player


def test_its_field_is_edited_and_then_counts_in_a_turn_played_by_hand(author):
    assert author.document.path is None
    author.document.select(("areas", "northwest"))
    author.fill("Levy", 9)
    author.press("Return")
    author.wait_until(lambda: author.scenario.areas["northwest"].levy == 9)
    author.press("Shift+F5")
    author.take_seats()
    author.wait_to_be_asked()
    assert author.prompt == "Place your new armies: 10 to go."
    author.click_map("northwest")
    author.wait_until(lambda: author.prompt.startswith("Attack"))
    assert author.pieces("northwest", "red") == {"army": 13}
    author.drag(author.counters("northwest")["army"], "north")
    author.wait_until(lambda: "Red attacks North with 12 Army." in author.log)


def test_a_template_that_cannot_be_read_is_named_and_left_out(skirmish, request):
    path = library.templates()["skirmish"]
    sound = path.read_bytes()
    request.addfinalizer(lambda: path.write_bytes(sound))
    path.write_bytes(sound.replace(b"levy: 2", b"levy: many"))
    user = request.getfixturevalue("user")
    rules = user.window.start_screen.rules
    user.wait_until(rules.trouble.isVisible)
    assert "“skirmish” cannot be read" in rules.trouble.text()
    assert not user.find("Skirmish rules").isEnabled()
    user.click("Hex grid")
    assert user.find("Rules").findText("Skirmish") == -1
