"""Germany's first turn of World 1941, by mouse."""

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QApplication, QLabel

from editor.odds.calculator import Calculator
from engine.play.rulings import Ruling

ARMY = {"infantry": 5, "tank": 3, "fighter": 2}


def sit_as_germany(player):
    """A person who does nothing plays the USSR, so that no bot has changed the set-up."""
    player.click("Play World 1941")
    player.take_seats(Germany="Human")
    player.choose("Speed", "To the end")
    player.click("No research")
    player.click("Finish buying")
    assert "still have 27 money" in QApplication.activeModalWidget().text()
    player.answer("Finish anyway")
    player.click("Finish moving")
    player.click("No research")


def fight_it_out(player):
    player.wait_to_be_asked()
    while "Battles" in player.screen.status.text():
        assert player.screen.battle.isVisible()
        for odds in player.find_all("Odds of fighting on"):
            player.wait_until(lambda odds=odds: "Attacker wins" in odds.text())
        player.click("Confirm" if player.find_all("Confirm") else "Fight on")
        player.wait_to_be_asked()


def test_a_turn_is_played_saved_resumed_and_scrubbed(player, tmp_path):
    sit_as_germany(player)
    for unit in ["Infantry"] * 3 + ["Tank"] * 4:
        player.click(f"More {unit}")
    assert not player.find("More Infantry").isEnabled()
    player.click("Confirm")
    assert "Germany buys 4 Tank for 20." in player.log

    player.click_map("eastern-europe")
    assert {"ukraine", "karelia"} <= player.screen.hand.targets
    player.click("Fewer Infantry")
    player.drag("eastern-europe", "ukraine", release=False)
    assert {action.path[-1] for action in player.canvas.planned.actions} == {"ukraine"}
    player.wait_until(lambda: "Attacker wins" in player.screen.caption.text())
    player.drag("eastern-europe", "ukraine")
    assert player.pieces("ukraine", "germany") == ARMY

    player.click_map("germany")
    for unit in ("Infantry", "Paratroop", "Tank", "Tank", "Fighter", "Bomber"):
        player.click(f"Fewer {unit}")
    player.click_map("karelia")
    player.click("Finish the combat move")
    fight_it_out(player)
    assert "Germany lands 2 Infantry in Karelia." in player.log
    assert player.canvas.picture.areas["ukraine"].owner == "germany"

    player.click(player.screen.hand.choices.options[-1].label)
    assert "Fighter in Ukraine" in QApplication.activeModalWidget().text()
    player.answer("Go back")
    player.drag("ukraine", "eastern-europe")
    player.click("Finish moving")
    at_home = player.pieces("germany", "germany")
    player.save_as(tmp_path / "mine.jsonl")
    log = player.log

    player.click("Leave the table")
    player.click("mine.jsonl")
    assert player.log == log
    player.click_map("germany")
    assert "Germany places 4 Tank in Germany." in player.log
    player.click_log("Germany places 4 Tank")
    assert player.pieces("germany", "germany")["tank"] == at_home["tank"] + 4

    player.scrub(0)
    assert player.canvas.picture.areas["ukraine"].owner == "ussr"
    player.click_log("Germany attacks Ukraine")
    assert player.screen.battle.report.attackers.units == ARMY
    player.scrub(1)
    assert "Germany captures Ukraine" in player.log
    assert player.screen.table.moment == player.screen.table.history.last


def test_a_refusal_names_its_rule_and_the_bot_takes_over_after_an_undo(player):
    skip_to_the_combat_move(player)
    player.drag("algeria", "egypt")
    assert player.notice == "Infantry cannot go that far. (Rule: movement)"
    player.press("Esc")
    assert player.screen.hand.origin is None

    player.drag("germany", "karelia")
    player.pick_from_menu("Send Bomber from Germany to raid Karelia")
    assert "to bomb Karelia" in player.log
    assert player.notice.startswith("Left behind: 1 Infantry.")
    player.press("Ctrl+Z")
    assert "to bomb Karelia" not in player.log
    assert player.pieces("karelia", "germany") == {}

    player.drag("libya", "egypt")
    player.click("Let the bot finish this phase")
    player.wait_to_be_asked()
    assert "Combat move" not in player.screen.status.text()
    assert "Germany attacks" in player.log


def skip_to_the_combat_move(player):
    sit_as_germany(player)
    player.click("Finish buying")
    player.answer("Finish anyway")


def test_a_dragged_counter_moves_its_own_type_and_the_map_holds_still(player):
    skip_to_the_combat_move(player)
    player.canvas.zoom_to(player.canvas.picture.bounds(["eastern-europe", "ukraine"]))
    seen = player.canvas.visible_rect()
    player.drag(player.counters("eastern-europe")["tank"], "ukraine")
    assert player.pieces("ukraine", "germany") == {"tank": 3}

    player.click_map("eastern-europe")
    player.click("None")
    player.click("More Fighter")
    player.drag(player.counters("eastern-europe")["infantry"], "ukraine")
    assert player.pieces("ukraine", "germany") == {"tank": 3, "fighter": 1}

    player.screen.hand.pick_up("libya")
    player.screen.hand.drop("egypt")
    assert player.pieces("egypt", "germany")
    assert player.canvas.visible_rect() == seen


def test_a_counter_that_cannot_move_sends_no_others(player):
    skip_to_the_combat_move(player)
    player.canvas.zoom_to(player.canvas.picture.bounds(["germany", "ukraine"]))
    player.drag(player.counters("germany")["aa-gun"], "ukraine")
    assert player.pieces("ukraine", "germany") == {}
    assert "AA gun cannot move now." in [each.text() for each in player.screen.findChildren(QLabel)]


def test_a_folded_stack_moves_as_one(player):
    skip_to_the_combat_move(player)
    player.canvas.fit()
    (stack,) = player.counters("eastern-europe").values()
    player.drag(stack, "ukraine")
    assert set(player.pieces("ukraine", "germany")) == set(ARMY)


def test_following_the_action_shows_nothing_beyond_the_map(player):
    sit_as_germany(player)
    board = player.canvas
    board.centre_on(board.picture.anchor("australia"))
    board.show_place("barents-sea")
    assert board.rect().contains(board.to_screen(board.picture.anchor("barents-sea")).toPoint())
    assert board.visible_rect().top() > board.picture.extent.top - 1 / board.scale


def test_the_last_placement_can_be_undone_before_the_bots_move(player):
    sit_as_germany(player)
    assert "3 / 2 / 2" in [each.text() for each in player.screen.panel.findChildren(QLabel)]
    for step in ("More Tank", "More Submarine", "Confirm"):
        player.click(step)
    player.answer("Finish anyway")
    player.click("Finish the combat move")
    player.click("Finish moving")
    player.click_map("germany")
    assert player.notice == ""
    player.click_map("baltic-sea")
    assert player.screen.status.text().endswith("Germany  ·  Placing")
    player.press("Ctrl+Z")
    assert "places 1 Submarine" not in player.log
    player.click_map("baltic-sea")
    player.click("End my turn")
    player.wait_until(lambda: "UK buys" in player.log)


def test_the_calculator_is_at_hand_and_a_battle_explains_its_idle_units(player):
    skip_to_the_combat_move(player)
    player.click("Odds")
    player.canvas.findChild(Calculator).close()
    player.drag("central-mediterranean", "east-mediterranean")
    player.click("Finish the combat move")
    player.wait_to_be_asked()
    words = [each.text() for each in player.screen.battle.findChildren(QLabel) if each.isVisible()]
    assert "Submarine units of USSR, UK and USA may not fire in round 1." in words


def test_a_scenario_made_in_mid_turn_starts_with_the_turn_and_says_what_shifts(player):
    skip_to_the_combat_move(player)
    player.drag("eastern-europe", "ukraine")
    player.click("More")
    player.pick_from_menu("Make a scenario of this position")
    notice = QApplication.activeModalWidget().text()
    assert "where this turn began" in notice
    assert "begin with Germany, and end with USSR" in notice
    player.screen.table.has_unsaved_work = False
    player.answer("Make the scenario")
    assert "Germany moves first" in player.scenario.briefing
    assert {
        force.power for force in player.scenario.forces.values() if force.area == "ukraine"
    } == {"ussr"}


def test_an_arrow_stops_short_of_the_counters_that_it_points_at(player):
    skip_to_the_combat_move(player)
    player.drag("baltic-sea", "north-sea")
    board = player.canvas
    QApplication.sendEvent(board, QEvent(QEvent.Type.Leave))
    board.settle()
    with_arrows = board.grab().toImage()
    board.routes = {}
    without = board.grab().toImage()
    assert with_arrows != without
    for spot in player.counters("north-sea").values():
        around = QRect(spot, spot).adjusted(-5, -5, 5, 5)
        assert with_arrows.copy(around) == without.copy(around)


def test_allies_keep_their_own_colours_in_a_battle(player):
    skip_to_the_combat_move(player)
    reinforcement = Ruling("add_units", "ussr", "north-sea", "submarine")
    player.screen.table.change(lambda sitting: sitting.rule(reinforcement))
    player.drag("baltic-sea", "north-sea")
    player.click("Finish the combat move")
    player.wait_to_be_asked()
    assert player.find_all("USSR Submarine")
    assert player.find_all("UK Battleship")
    assert not player.find_all("UK Submarine")
