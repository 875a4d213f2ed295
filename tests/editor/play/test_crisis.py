"""A person plays crisis with the mouse."""

from tests.engine.rulesets.crisis.table import world_of_1933
from tests.engine.rulesets.crisis.test_checks import template


def test_a_person_produces_keeps_a_reserve_trumps_and_courts_a_country(player):
    player.sit_down(template())
    player.choose("Speed", "To the end")
    player.wait_to_be_asked()
    assert player.prompt.startswith("You have 4 resources.")
    player.click("Take 2 builds")
    player.click("Build nothing")
    player.answer("Finish anyway")
    player.click("Flag")
    while not player.prompt.startswith("Trump?"):
        if player.screen.table.is_held:
            player.click("End my turn")
        player.wait_to_be_asked()
    assert player.find("I am provoked or attacked").isVisible()
    player.click("Trump")
    player.hover("arnmark")
    assert "Succeeds, 56%" in player.screen.preview.view.accessibleDescription()
    player.click_map("arnmark")
    assert "Havmark brings Arnmark over" in player.notice or "Arnmark in vain" in player.notice


def test_the_map_comes_back_to_a_persons_choices_with_no_stale_marks(player):
    player.sit_down(world_of_1933())
    player.choose("Speed", "To the end")
    board, hand, returns = player.canvas, player.screen.hand, 0
    while returns < 2:
        player.wait_to_be_asked()
        if lit := hand.targets | hand.origins:
            assert any(board.visible_rect().contains(*board.picture.anchor(at)) for at in lit)
            assert (board.routes, player.screen.battle.report) == ({}, None)
            returns += 1
        board.centre_on(board.picture.anchor("tokyo"))
        choices = hand.choices
        counts = {row: row.suggested for row in choices.rows() if row.suggested}
        hand.play(choices.confirmed(counts) if counts else (choices.options[-1].action,))
