"""A person plays the operational rules with the mouse."""

from engine.library import load


def test_moving_and_attacking_in_the_minsk_pocket(player):
    player.sit_down(load("minsk-pocket"), Axis="Human")
    player.wait_to_be_asked()
    player.click("Leave the rest balanced")
    player.click_map(player.counter("panzer-corps-xlvii"))
    assert {"0919", "0720"} <= player.screen.hand.targets
    player.click_map("0919")
    assert player.pieces("0919", "axis") == {"panzer_corps": 1}

    player.click("On to combat")
    player.click_map(player.counter("infantry-corps-xx"))
    assert player.screen.hand.targets == {"0717"}
    player.click_map("0717")
    shown = {row.label: row.cells[0] for row in player.screen.hand.choices.panels()[0].rows}
    assert (shown["Defence"], shown["Column"]) == ("1 to 4", "3:2 to 6:1")
    assert "proves to have" not in player.log

    player.click("Commit to these attacks")
    player.wait_until(lambda: "proves to have strength" in player.log)
