"""Whole games, secrets, events and the lab's levers."""

import pytest

from engine import validate
from engine.conformance.games import Effort, check_game
from engine.play.goals import view_with_goals
from engine.play.match import Match, new_game
from engine.play.rulings import Ruling, ruled
from engine.play.steps import Refusal
from engine.registry import ruleset_of
from model.edits.values import set_value
from tests.engine.rulesets.influence.desk import EVERYONE, Desk, spheres


@pytest.mark.parametrize(
    "players", [EVERYONE, ("usa", "russia", "china"), ("eu", "russia")], ids=len
)
@pytest.mark.parametrize("bots", ["random", "standard"])
def test_whole_games_conform_at_each_player_count(players, bots):
    scenario = spheres(*players)
    assert validate(scenario) == []
    game = check_game(scenario, 1, bots, 50, share_checked=0.01, effort=Effort(1, 4))
    assert (game.round, game.outcome.rule) == (6, "most-vp")


def test_a_hand_is_its_holders_secret(desk):
    assert set(desk.game.seen_by("eu").player("usa").hand) == {"?"}
    assert desk.game.seen_by("eu").player("eu").hand == desk.eu.hand
    assert "hand" in desk.game.view("eu").panels
    assert "hand" not in desk.game.view().panels
    desk.turn("usa", "base").do("cash").do("discard", "base")
    assert [entry.details.get("secret") for entry in desk.game.log] == ["usa"]


def test_progress_to_victory_shows_who_leads():
    goals = {goal.side: goal for goal in view_with_goals(new_game(spheres(), 1)).goals}
    assert (goals["usa"].figures, goals["china"].figures) == ("25 to 15", "5 to 25")
    assert goals["china"].share < goals["usa"].share < 1


def test_the_score_sheet_adds_up_to_the_vp():
    match = Match(spheres(), 2)
    match.finish()
    view = match.game.view()
    *lines, total = view.panels["scoring-6"].rows
    for place, seat in enumerate(match.game.position.players):
        figures = [int(line.cells[place].replace("–", "0")) for line in lines]
        assert sum(figures) == int(total.cells[place]) == view.tracks.rows[seat][0]
    assert len(lines) == 1 + 7 + 3 + 3 + 2


def test_forces_bases_and_investments_are_set_up_as_designed():
    scenario = set_value(spheres(), ("bases",), {"port": {}})
    scenario = set_value(scenario, ("areas", "japan", "bases"), ("port",))
    scenario = set_value(scenario, ("areas", "iraq", "invested"), True)
    force = {"power": "usa", "unit": "army", "count": 2, "area": "laos"}
    desk = Desk(set_value(scenario, ("forces",), {"marines": force}))
    assert (desk.usa.bases, desk.usa.investments) == (("japan",), ("iraq",))
    assert desk.arena("east-asia").armies == {"usa": 2}


def test_events_change_allies_stocks_armies_and_options():
    effects = [
        {"kind": "change_owner", "areas": ["iraq", "egypt"], "power": "china"},
        {"kind": "change_owner", "areas": ["japan"]},
        {"kind": "change_stock", "power": "eu", "resource": "goods", "amount": 50},
        {"kind": "place_units", "power": "eu", "units": {"army": 2}, "areas": ["mali"]},
        {"kind": "switch_option", "option": "executive_orders", "value": "false"},
    ]
    scenario = set_value(spheres(), ("areas", "iraq", "invested"), True)
    game = new_game(set_value(scenario, ("events",), {"coup": {"effects": effects}}), 1)
    assert [game.owner(key) for key in ("iraq", "egypt", "japan")] == ["china", "china", None]
    assert (game.stock("eu", "goods"), game.measure("eu", "armies"), game.income("usa")) == (
        10,
        2,
        0,
    )
    assert "issue" not in {option.action.verb for option in game.decision.options(game)}
    assert list(game.broken_invariants()) == []


def test_a_correction_waits_until_an_action_is_over(desk):
    desk.armies("africa", eu=1)
    removed = ruled(
        desk.turn("usa", *desk.usa.hand).game, Ruling("remove_units", "eu", "mali", "army", 3)
    )
    assert removed.measure("eu", "armies") == 0
    with pytest.raises(Refusal, match="Wait until"):
        ruled(desk.do("cash").game, Ruling("take_money", "usa"))


def test_the_lab_bids_in_vp_and_can_choose_who_opens():
    yardsticks = ruleset_of(spheres()).yardsticks
    assert new_game(yardsticks.with_bid(spheres(), "eu", 4), 1).player("eu").points == 15 + 4
    by_points = set_value(spheres(), ("options", "opening_order"), "fewest_points_first")
    assert new_game(by_points, 1).decision.seat == "china"
    assert new_game(yardsticks.with_first(by_points, 3), 1).decision.seat == "usa"
    assert set(yardsticks.tracks) <= set(new_game(spheres(), 1).view().tracks.columns)
