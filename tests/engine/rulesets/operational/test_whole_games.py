"""Whole games under every rule at once, and on maps from quick set-up."""

import pytest

from engine import library, validate
from engine.conformance.games import Effort, check_game
from engine.play.match import Match
from engine.quick_setup import quick_set_up
from model.starts.territories.wishes import Wishes
from tests.engine.rulesets.operational.oddities import everything


@pytest.mark.parametrize("bots", ["random", "standard"])
def test_a_game_with_every_rule_conforms(bots):
    check_game(everything(), 1, bots, max_rounds=3, share_checked=0, effort=Effort(1, 3))


@pytest.mark.parametrize(
    "wishes", [Wishes(powers=3, neutral=0), Wishes(powers=4, teams=True)], ids=["three", "teams"]
)
def test_quick_set_up_makes_a_sound_scenario_in_which_the_bots_fight(wishes):
    scenario = quick_set_up(library.load(library.templates()["operational"]), wishes)
    assert validate(scenario) == []
    cities = [area for area in scenario.areas.values() if "supply_city" in area.bases]
    assert all(area.name and area.terrain == "city" for area in cities)
    match = Match(scenario, 1)
    for staff in match.game.on_map("headquarters"):
        beside = match.game.board.crossings[staff.hex]
        is_behind = all(match.game.are_friends(staff.power, match.game.owner(at)) for at in beside)
        assert is_behind or match.game.stack_in(staff.hex)
    assert match.finish().reason in scenario.victory
    assert sum(match.game.position.steps_lost.values()) > 0
