"""A person plays the crisis template with the mouse."""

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
    assert "Havmark wins over Arnmark" in player.log or "courts Arnmark in vain" in player.log
